import { DeskError } from "../../../domain/errors.ts";
import { quote } from "../../../domain/text.ts";
import type { StepRunner } from "../../../services/step_runner.ts";
import { listWindows } from "../../../services/window_list.ts";
import { Cells } from "../columns.ts";
import { StepFault } from "../play/fault.ts";
import { Playback } from "../play/playback.ts";
import type { Run } from "../play/run.ts";
import { stopFor } from "./messages.ts";

/** Keeps the program ready for the next record, with a job's `before` and `recover`. It throws why the run must stop. */
export class Readiness {
  /** Whether the program has yet to be started and signed in to. */
  needsBefore = true;
  readonly #run: Run;

  constructor(run: Run) {
    this.#run = run;
  }

  /** Whether the program has gone since this was last asked. */
  async hasProgramGone(): Promise<boolean> {
    const { watch, script } = this.#run;
    const isGone = await script.stage.router.look(async (session) =>
      watch.isGone(await listWindows(session))
    );
    if (isGone) watch.forget();
    return isGone;
  }

  /** Runs `before` if it is due. */
  async prepare(): Promise<void> {
    const { script } = this.#run;
    const { before } = script.job;
    if ((await this.hasProgramGone() || this.needsBefore) && before) {
      await new Playback(this.#run, { cells: new Cells(), canBeRefused: () => false }).play(before).catch(
        (thrown) => {
          throw stopFor(script, '"before" failed', StepFault.of(undefined, thrown));
        },
      );
    }
    this.needsBefore = false;
  }

  /** Puts the program back as it was when `atStart` first looked at it. */
  async recover(cells: Cells, atStart: StepRunner): Promise<void> {
    const { script } = this.#run;
    try {
      await new Playback(this.#run, { cells, recovers: true }).play(script.job.recover ?? []);
      const dialog = await script.stage.router.strayDialog(atStart);
      if (dialog) throw new DeskError("blocked", `No step dealt with the dialog ${quote(dialog.title)}.`);
    } catch (thrown) {
      this.needsBefore = await this.hasProgramGone();
      if (!this.needsBefore) throw stopFor(script, '"recover" failed', StepFault.of(undefined, thrown));
    }
  }

  /** Clears away what an earlier run left. No window is in use yet, so a step that names none would go to any. */
  async recoverFromLastRun(cells: Cells): Promise<void> {
    let hasWindow = false;
    await new Playback(this.#run, {
      cells,
      recovers: true,
      take: async ({ args, call }) => {
        if (!hasWindow && args.window === undefined) return;
        await call(args);
        hasWindow = true;
      },
    }).play(this.#run.script.job.recover ?? []).catch(() => {
      // What is still in the way stops the first record before it has changed anything.
    });
  }
}
