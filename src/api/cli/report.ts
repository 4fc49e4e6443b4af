import type { ErrorCode } from "../../domain/errors.ts";
import type { Result } from "../router.ts";
import { jsonOf } from "../toolbox.ts";
import { savePicture } from "../files.ts";
import type { Style } from "./std.ts";
import { err, EXIT, out } from "./terminal.ts";

const CHANGES: Readonly<Record<string, Style>> = { "+ ": "green", "- ": "red", "~ ": "yellow" };

/** How to show a result. */
export interface Manner {
  readonly json: boolean;
  /** Where a picture goes. Without it, JSON holds the picture itself. */
  readonly picture?: string;
  /** The number of the step whose result it is. */
  readonly step?: number;
}

/** Text from other programs must not steer the terminal. */
export function harmless(text: string): string {
  return text.replace(/(?![\t\n]|\r\n)\p{Cc}/gu, "\ufffd");
}

function painted(line: string): string {
  const style = CHANGES[line.slice(0, 2)];
  return style ? out.paint(style, line) : line;
}

/** The exit code of a command that ends with this error code, or with none. */
export function exitCodeOf(code: ErrorCode | undefined): number {
  return code === undefined ? EXIT.ok : code === "invalid" ? EXIT.usage : EXIT.failed;
}

/** Prints a result, an error on stderr, and saves its pictures. JSON always goes to stdout. */
export async function report(result: Result, { json, picture, step }: Manner): Promise<void> {
  const { text, code, images = [] } = result;
  if (json && picture === undefined) return out.print(JSON.stringify({ step, ...jsonOf(result) }));
  if (code && !json) return err.print(err.paint("red", `${code}:`) + harmless(text.slice(code.length + 1)));
  if (!json) out.print((step ? `${step}. ` : "") + harmless(text).split("\n").map(painted).join("\n"));
  const saved = [];
  for (const image of images) {
    const { mimeType, width, height } = image;
    const file = await savePicture(image, picture);
    saved.push({ mimeType, width, height, file });
    if (!json) out.print(`saved ${file} (${mimeType})`);
  }
  if (json) {
    out.print(
      JSON.stringify({ ...jsonOf({ ...result, images: [] }), images: saved.length > 0 ? saved : undefined }),
    );
  }
}
