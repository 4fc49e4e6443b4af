/** How long a program gets to show a late answer, until a step has shown how long its answers take. */
export const LATE_ANSWER_MS = 5_000;

/** How often a step waits that long in vain before it takes it that nothing comes late. */
const MOST_VAIN_WAITS = 3;

/** How late the answers to one step have come. */
export class Pace {
  /** Whether the step has met different texts for different records, so that an old one is waited out. */
  varies = false;
  #slowest?: number;
  #vainWaits = 0;

  /** For how long after a command a late answer is awaited. */
  get patienceMs(): number {
    if (this.#slowest === undefined) return this.#vainWaits < MOST_VAIN_WAITS ? LATE_ANSWER_MS : 0;
    return this.#slowest > 0 ? Math.max(2 * this.#slowest, LATE_ANSWER_MS) : 0;
  }

  /** Takes note of an answer that came so long after its command, or 0 if it was there at the first look. */
  answered(milliseconds: number): void {
    this.#slowest = Math.max(this.#slowest ?? 0, milliseconds);
  }

  unanswered(): void {
    this.#vainWaits++;
  }
}
