/** Takes a password from the person, without it showing or standing in a command line. */
import { decodeTextFile } from "../../domain/content/text_file.ts";
import { usage } from "./flags.ts";
import { err } from "./terminal.ts";

/** Asks each question in turn at the console. Gives fewer answers if the person breaks off. */
async function ask(questions: readonly string[]): Promise<string[]> {
  const [{ createInterface }, { stdin }] = await Promise.all([
    import("node:readline"),
    import("node:process"),
  ]);
  // With no output, nothing is echoed.
  const console = createInterface({ input: stdin, terminal: true, historySize: 0 });
  const lines = console[Symbol.asyncIterator]();
  const answers: string[] = [];
  for (const question of questions) {
    err.ask(question);
    const { done, value } = await lines.next();
    err.print("");
    if (done) break;
    answers.push(value);
  }
  console.close();
  return answers;
}

/** A line that is typed twice at a hidden prompt, or else piped in. Nothing if the person breaks off. */
export async function readHidden(prompt: string): Promise<string | undefined> {
  if (!Deno.stdin.isTerminal()) {
    return decodeTextFile(await new Response(Deno.stdin.readable).bytes()).text.replace(/\r?\n$/, "");
  }
  const [first, second] = await ask([`${prompt}: `, "Once more: "]);
  if (second === undefined || first === second) return second;
  throw usage("The two differ, so nothing was stored. Try again.");
}
