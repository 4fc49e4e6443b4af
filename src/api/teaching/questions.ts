/** What cannot be told from one row is asked, never guessed. */
import { DeskError } from "../../domain/errors.ts";
import { listed, quote } from "../../domain/text.ts";
import { columnKey } from "../replay/columns.ts";

/** The answer that keeps a value the same for every row. */
export const FIXED = "fixed";

/** A doubt, and the answers that would settle it. */
export interface Question {
  readonly text: string;
  readonly options: readonly string[];
}

/** Hands out the answers that were given, in order, and keeps the questions that have none. */
export class Questions {
  readonly open: Question[] = [];
  readonly #answers: string[];

  constructor(answers: readonly string[]) {
    this.#answers = [...answers];
  }

  ask(text: string, options: readonly string[]): string | undefined {
    const answer = this.#answers.shift();
    if (answer === undefined) return void this.open.push({ text, options });
    const chosen = options.find((option) => columnKey(option) === columnKey(answer));
    if (chosen !== undefined) return chosen;
    throw new DeskError(
      "invalid",
      `${text} ${quote(answer)} is no answer to that. Give one of ${listed(options)}.`,
    );
  }
}
