import { DeskError, toDeskError } from "../../../domain/errors.ts";
import { UNFINISHED } from "../../../domain/teaching/deeds.ts";
import { interpret } from "../../../domain/teaching/interpret.ts";
import { quote } from "../../../domain/text.ts";
import type { Session } from "../../../services/session.ts";
import { resolveWindow } from "../../../services/targeting/windows.ts";
import { watchProgram } from "../../../services/teaching/watch.ts";
import { listWindows } from "../../../services/window_list.ts";
import { presentSavedJob } from "../../../tools/present/job.ts";
import { assemble } from "../../assemble.ts";
import { onInterrupt } from "../../lifetime.ts";
import type { Demonstration } from "../../teaching/demonstration.ts";
import { requireReplaceable, writeJob } from "../../teaching/job_file.ts";
import { type MadeJob, makeJob } from "../../teaching/make_job.ts";
import { type Material, readMaterial } from "../../teaching/material.ts";
import { stepsOf } from "../../teaching/named_deeds.ts";
import type { Request } from "../command.ts";
import { usage } from "../flags.ts";
import { openMachine } from "../host.ts";
import { err, EXIT, out } from "../terminal.ts";

const { createInterface } = await import("node:readline");
const { stdin } = await import("node:process");

/** Resolves to the next line that is typed, or to nothing once the input has ended. */
type NextLine = () => Promise<string | undefined>;

async function watch(
  session: Session,
  name: string,
  nextLine: NextLine,
  signal: AbortSignal,
): Promise<Demonstration> {
  const window = resolveWindow(session, name, await listWindows(session));
  session.windows.checkReachable(window);
  const stop = new AbortController();
  using strip = session.overlays.strip("Enter in its console ends it");
  const onReady = (): void => {
    strip.show(`Deskhand is watching ${window.title}`);
    err.print(`Watching ${quote(window.title)}. Enter one row there, then press Enter here.`);
    nextLine().then(() => stop.abort());
  };
  const timeline = await watchProgram(session, window, { stop: stop.signal, signal, onReady });
  const steps = stepsOf(interpret(timeline));
  if (steps.length > 0) return { steps, end: timeline.before(Infinity).snapshot };
  throw new DeskError("not_found", `Nothing was done in ${quote(window.title)}, so no job was written.`);
}

/** Asks the person whatever one row leaves open. */
async function withAnswers(
  shown: Demonstration,
  material: Material | undefined,
  nextLine: NextLine,
): Promise<MadeJob> {
  for (const answers: string[] = [];;) {
    const made = makeJob(shown, material, answers);
    const [question] = made.questions;
    if (!question) return made;
    const { text, options } = question;
    err.print(`${text} Type one of: ${options.join(", ")}`);
    const line = await nextLine();
    if (line === undefined) throw new DeskError("ambiguous", `No answer came to: ${text}`);
    const answer = options.find((option) => option.toLowerCase() === line.trim().toLowerCase());
    if (answer !== undefined) answers.push(answer);
  }
}

/** What was shown is kept even if it cannot be matched to the sheet, as a job that will not run as it is. */
function draftOf(shown: Demonstration, thrown: unknown): MadeJob {
  const what = `the columns. ${toDeskError(thrown).message} The row that was entered is not marked as done`;
  return makeJob({ ...shown, steps: [...shown.steps, { tool: UNFINISHED, arguments: { what } }] });
}

/** `deskhand teach FILE --window W` */
export async function teach({ host, settings, values, words: [path] }: Request): Promise<number> {
  const [name, each, sheet, encoding, results] = ["window", "each", "sheet", "encoding", "results"]
    .map((flag) => values.get(flag)?.[0]);
  if (!path || !name?.trim()) {
    throw usage(
      "teach needs a file and a window. Write: deskhand teach job.json --window CRM --each rows.xlsx",
    );
  }
  const stray = ["sheet", "encoding", "results", "key"].find((flag) =>
    each === undefined && values.has(flag)
  );
  if (stray) throw usage(`--${stray} is for a job over rows. Add --each rows.xlsx.`);
  // Whatever can be refused is refused before the person has entered a row.
  await requireReplaceable(path);
  const source = { sheet, encoding, results, key: values.get("key") };
  const material = each === undefined ? undefined : await readMaterial({ ...source, each });

  using machine = openMachine(host, { ...settings, cdp: undefined });
  const { session } = assemble(machine, settings, {
    keep: ["read", "write", "net", "env"],
    files: [path, each, results],
  });
  const lines = createInterface({ input: stdin, terminal: false })[Symbol.asyncIterator]();
  const nextLine: NextLine = async () => (await lines.next()).value;
  let shown: Demonstration;
  {
    using interrupt = onInterrupt();
    const watching = watch(session, name, nextLine, interrupt.signal);
    if (await watching.then(() => false, () => interrupt.signal.aborted)) return EXIT.interrupted;
    shown = await watching;
  }
  const made = await withAnswers(shown, material, nextLine).catch((thrown) => draftOf(shown, thrown));
  out.print(presentSavedJob(await writeJob(made, { path, each, sheet, encoding, results })));
  return made.summary.unfinished.length > 0 ? EXIT.failed : EXIT.ok;
}
