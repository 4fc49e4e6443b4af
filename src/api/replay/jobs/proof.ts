import type { Status } from "../results/store.ts";

/**
 * How a step has confirmed a commit.
 * - `message`: a text that came outside any dialog, which alone cannot be a question
 * - `sign`: anything else that a `wait` or a `read` found
 * - `dialog`: only that a dialog which a step names has opened
 */
export type Confirmation = "message" | "sign" | "dialog";

const WEAKEST_FIRST: readonly (Confirmation | undefined)[] = [undefined, "dialog", "sign", "message"];

/** What is known of one record so far, and the status that follows from it. */
export class Proof {
  /** Whether any step has changed anything. */
  hasActed = false;
  #isCommitted = false;
  #confirmation?: Confirmation;
  /** Whether an earlier commit stands, whatever becomes of the last. */
  #isPartlyIn = false;
  #wasMarked = false;

  /** Whether the program may hold the record. */
  get isCommitted(): boolean {
    return this.#isCommitted;
  }

  get confirmation(): Confirmation | undefined {
    return this.#confirmation;
  }

  /** Takes note of a commit. One that the job has not marked may only have been a step on the way, such as a search. */
  commit({ isMarked }: { isMarked: boolean }): void {
    this.#isPartlyIn ||= this.#wasMarked || this.#confirmation !== undefined;
    this.#wasMarked ||= isMarked;
    this.#isCommitted = true;
    this.#confirmation = undefined;
  }

  confirm(how: Confirmation): void {
    const isStronger = WEAKEST_FIRST.indexOf(how) > WEAKEST_FIRST.indexOf(this.#confirmation);
    if (this.#isCommitted && isStronger) this.#confirmation = how;
  }

  /** `tidying` is a fault in a step that had nothing left to enter or to check. */
  status(ending: "done" | "refused" | "tidying" | "fault"): Status {
    if (ending === "done") return this.#isCommitted && !this.#confirmation ? "sent" : "ok";
    if (!this.#isCommitted) return "failed";
    const isIn = this.#confirmation === "message";
    if (ending === "refused") return isIn || this.#isPartlyIn ? "unknown" : "failed";
    return isIn && ending === "tidying" ? "ok" : "unknown";
  }
}
