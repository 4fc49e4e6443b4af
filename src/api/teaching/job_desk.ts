/** What stands behind the tool `job`. Making and running jobs takes packages, which are loaded on first use. */
import { DeskError } from "../../domain/errors.ts";
import type { Call } from "../../services/call.ts";
import type { Begun, JobStatus, SavedJob } from "../../services/results/job.ts";
import type { Session } from "../../services/session.ts";
import type { JobFiles, Jobs } from "../../tools/jobs.ts";
import type { JobStage } from "../replay/jobs/contract.ts";
import { isDatabaseAddress, parseDatabaseAddress } from "../replay/results/database_address.ts";
import type { Router } from "../router.ts";
import { BackgroundRun, previewJob } from "./background_run.ts";
import { RememberedActions } from "./remembered_actions.ts";

/** What a run needs besides a router. */
export type Surroundings = Pick<JobStage, "environment" | "paused" | "person" | "overlays">;

export class JobDesk implements Jobs {
  readonly #router: Router;
  readonly #surroundings: Surroundings;
  #remembered?: RememberedActions;
  #run?: BackgroundRun;
  #isClosed = false;

  constructor(router: Router, surroundings: Surroundings) {
    this.#router = router;
    this.#surroundings = surroundings;
  }

  admit(results: string | undefined): void {
    if (results === undefined || !isDatabaseAddress(results)) return;
    for (const password of parseDatabaseAddress(results).passwords) this.#router.conceal(password);
  }

  async begin({ each, ...rest }: Partial<JobFiles>, session: Session): Promise<Begun> {
    this.#requireIdle();
    const begun = each === undefined
      ? {}
      : await (await import("./from_chat.ts")).firstRecord({ ...rest, each });
    this.#forget();
    this.#remembered = new RememberedActions(this.#router, session);
    return begun;
  }

  async save(files: JobFiles, session: Session, { signal }: Call): Promise<SavedJob> {
    this.#requireIdle();
    if (this.#remembered?.session !== session) {
      throw new DeskError(
        "invalid",
        "No actions are remembered. Call job begin, then enter a row. One that you entered before that is not marked " +
          "as done, so it must be taken out of the sheet.",
      );
    }
    const shown = await this.#remembered.demonstration(signal);
    const saved = await (await import("./from_chat.ts")).saveJob(shown, files);
    this.#forget();
    return saved;
  }

  preview(files: JobFiles): Promise<JobStatus> {
    return previewJob({ ...this.#surroundings, router: this.#router.fork() }, files);
  }

  start(files: JobFiles): void {
    this.#requireIdle();
    if (this.#isClosed) throw new DeskError("failed", "The server is closing.");
    this.#forget();
    const router = this.#router.fork();
    const busy = new DeskError(
      "blocked",
      "A job is running, and has the desktop. Reading works. Call job status, or job stop.",
    );
    this.#run = new BackgroundRun({ ...this.#surroundings, router }, files, this.#router.refuseInput(busy));
  }

  stop(): void {
    this.#run?.stop();
  }

  status(seconds: number, call: Call): Promise<JobStatus> {
    if (!this.#run) throw new DeskError("not_found", "This server has run no job. Start one with job run.");
    return this.#run.status(seconds, call);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#run?.interrupt();
  }

  #forget(): void {
    this.#remembered?.[Symbol.dispose]();
    this.#remembered = undefined;
  }

  #requireIdle(): void {
    if (this.#run?.isRunning) {
      throw new DeskError("blocked", "A job is running already. Call job status, or job stop.");
    }
  }
}
