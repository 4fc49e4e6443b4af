import type { Router } from "../../router.ts";
import type { Cells } from "../columns.ts";

/** Rows whose passwords stay hidden in replies. Every password that is remembered makes every reply dearer. */
const REMEMBERED_ROWS = 100;

/** Learns which columns go into password fields, and has the router hide their cells. */
export class PasswordWatch implements Disposable {
  readonly #router: Router;
  readonly #listening: Disposable;
  readonly #recent: string[][] = [];
  readonly #heard: string[] = [];

  constructor(router: Router) {
    this.#router = router;
    this.#listening = router.onPassword((text) => this.#heard.push(text));
  }

  /** Hides a row's passwords before any step uses them. */
  conceal(passwords: string[]): void {
    const old = this.#recent.push(passwords) > REMEMBERED_ROWS ? this.#recent.shift() ?? [] : [];
    for (const text of old) if (!this.#recent.some((row) => row.includes(text))) this.#router.forget(text);
    for (const text of passwords) this.#router.conceal(text);
  }

  /**
   * The columns that have gone into a password field since it was last asked. The step named those of `named`; a
   * paste brings one of those that were named `earlier`.
   */
  take(cells: Cells, named: readonly string[], earlier: readonly string[]): string[] {
    const among = (columns: readonly string[], test: (cell: string) => boolean): string[] =>
      columns.filter((column) => cells.has(column) && cells.get(column) !== "" && test(cells.get(column)));
    return this.#heard.splice(0).flatMap((text) =>
      [
        among(named, (cell) => cell === text),
        among(named, (cell) => text.includes(cell) || cell.includes(text)),
        among(earlier, (cell) => cell === text),
      ].find(({ length }) => length > 0) ?? []
    );
  }

  [Symbol.dispose](): void {
    this.#listening[Symbol.dispose]();
  }
}
