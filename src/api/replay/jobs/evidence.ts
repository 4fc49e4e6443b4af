import { HIDDEN } from "../../../domain/text.ts";
import { listWindows } from "../../../services/window_list.ts";
import { openRecord, writeAll } from "../../record_file.ts";
import type { Run } from "../play/run.ts";

/** Rows of a window that are kept. */
const MOST_ROWS = 1_000;

/** What a window showed, as the contents of files by their extension. */
export type Exhibits = ReadonlyMap<string, Uint8Array>;

/** The rows and a picture of the program's window, as far as they can be had. */
export async function gatherEvidence({ script: { stage }, watch, signal }: Run): Promise<Exhibits> {
  const exhibits = new Map<string, Uint8Array>();
  const { window, inUse } = await stage.router.look(async (session) => {
    const home = watch.home(await listWindows(session));
    return { window: home && session.ids.give(home.handle), inUse: session.lastUsed };
  });
  if (window === undefined) return exhibits;
  const toolbox = stage.toolbox ?? stage.router;
  const state = await toolbox.call("state", { window, max_elements: MOST_ROWS }, { signal });
  if (state.code === undefined) exhibits.set("txt", new TextEncoder().encode(`${state.text}\n`));
  // Where the rows had a password masked, the pixels would show it.
  const showsNoSecret = state.code === undefined && !state.text.includes(HIDDEN);
  const [image] = showsNoSecret && (await toolbox.call("screenshot", { window }, { signal })).images || [];
  if (image) exhibits.set(image.mimeType === "image/png" ? "png" : "jpg", image.data);
  await stage.router.look((session) => void (session.lastUsed = inUse));
  return exhibits;
}

/** The folder for the evidence of a run: `done.evidence` for `done.csv`. */
export function evidenceFolder(results: string): string {
  return `${results.replace(/\.[^./\\]*$/, "")}.evidence`;
}

/** Writes the files, and gives the paths of those that could be written. The results count for more. */
export function keepEvidence(folder: string, name: string, exhibits: Exhibits): string[] {
  return [...exhibits].flatMap(([extension, bytes]) => {
    const path = `${folder}${Deno.build.os === "windows" ? "\\" : "/"}${name}.${extension}`;
    if (Deno.permissions.querySync({ name: "write", path }).state !== "granted") return [];
    try {
      Deno.mkdirSync(folder, { recursive: true });
      using file = openRecord(path, { write: true, truncate: true });
      writeAll(file, bytes);
      return [path];
    } catch {
      return [];
    }
  });
}
