import { toDeskError } from "../../../domain/errors.ts";
import { head, quote } from "../../../domain/text.ts";
import { StepRunner } from "../../../services/step_runner.ts";
import type { Router } from "../../router.ts";
import { Cells } from "../columns.ts";
import { called, type Played, Player, type Stage, STAND_IN } from "../player.ts";
import { referencesIn } from "../references.ts";
import type { StepsFile } from "../steps_file.ts";
import type { Status } from "./entries.ts";
import type { Journal } from "./journal.ts";
import { PasswordWatch } from "./passwords.ts";
import type { Sheet, SheetRow } from "./sheet.ts";

/** Rows that the steps are tried on before the first runs. A step that fits none of them is at fault itself. */
const SAMPLE = 100;

/** Characters of a message in the results. */
const LONGEST_MESSAGE = 500;

/** What became of a row. With no `status`, nothing of it was done. `stop` is why the run cannot go on. */
export interface RowEnd {
  readonly row: SheetRow;
  readonly status?: Status;
  readonly message: string;
  readonly stop?: string;
}

/** Why steps did not all succeed. `unsure` is whether one may have taken effect for all that is known. */
interface Fault {
  readonly message: string;
  readonly acted: boolean;
  readonly unsure?: boolean;
  /** Whether no step ran at all. */
  readonly untouched?: boolean;
}

/** What rows are entered on. `halt` gives the reason once the person has stopped the run. */
export interface RowStage extends Stage {
  halt(): string | undefined;
}

function oneLine(text: string): string {
  return head(text.replace(/\s*\n\s*/g, " "), LONGEST_MESSAGE);
}

/** What is wrong with a step. */
function complaintOf({ step, result }: Played): string | undefined {
  return result.code ? oneLine(`${called(step)} failed. ${result.text}`) : undefined;
}

/** Enters rows, each from its first step and with nothing left over from the last. */
export class RowRunner implements Disposable {
  readonly #stage: RowStage;
  readonly #sheet: Sheet;
  readonly #steps: Player;
  readonly #recover?: Player;
  readonly #passwords: PasswordWatch;

  /** Throws unless every step, and every column that one names, is in order. */
  constructor(stage: RowStage, { steps, recover }: StepsFile, sheet: Sheet) {
    this.#stage = stage;
    this.#sheet = sheet;
    this.#steps = new Player(stage, steps);
    this.#recover = recover && new Player(stage, recover);
    const texts = [
      ...sheet.rows.slice(0, SAMPLE).map(({ cells }) => cells),
      sheet.columns.map(() => STAND_IN),
    ];
    const sample = texts.map((cells) => new Cells(sheet.columns, cells));
    this.#steps.check(sample);
    this.#recover?.check(sample);
    this.#passwords = new PasswordWatch(stage.router);
  }

  /** Does the rows that are due, giving each one's end as it comes, until one has a reason to stop. */
  async *run(journal: Journal): AsyncGenerator<RowEnd> {
    for (const row of journal.due) {
      const halt = this.#stage.halt();
      const end = halt ? { row, message: "", stop: halt } : await this.#enter(row, journal);
      yield end;
      if (end.stop) return;
    }
  }

  [Symbol.dispose](): void {
    this.#passwords[Symbol.dispose]();
  }

  async #enter(row: SheetRow, journal: Journal): Promise<RowEnd> {
    const cells = new Cells(this.#sheet.columns, row.cells);
    const secrets = journal.secretColumns.filter((column) => cells.has(column));
    this.#passwords.conceal(secrets.map((column) => cells.get(column)));
    const atStart = new StepRunner();
    await this.#stage.router.strayDialog(atStart);
    journal.begin(row);
    const fault = this.#unfit(row) ??
      await this.#attempt(
        this.#steps,
        cells,
        atStart.fork(),
        (column) => journal.mask(column, row),
      );
    const halt = fault && this.#stage.halt();
    if (halt && !fault.acted) {
      journal.withdraw(row);
      return { row, message: "", stop: halt };
    }
    const status = !fault ? "ok" : halt || fault.unsure ? "unknown" : "failed";
    const message = halt ? `${halt} Part of this row had been entered.` : fault?.message ?? "";
    journal.end(row, cells, { status, message });
    return { row, status, message, stop: halt ?? (fault && await this.#recovery(fault, cells, atStart)) };
  }

  /** A cell that its step cannot take fails the row before half of it is in the program. */
  #unfit(row: SheetRow): Fault | undefined {
    try {
      this.#steps.check([new Cells(this.#sheet.columns, row.cells)]);
    } catch (thrown) {
      return { message: oneLine(toDeskError(thrown).message), acted: false, untouched: true };
    }
  }

  async #attempt(
    player: Player,
    cells: Cells,
    steps: StepRunner,
    onSecret?: (column: string) => void,
  ): Promise<Fault | undefined> {
    const earlier: string[] = [];
    let acted = false;
    for await (const played of player.play(cells, steps)) {
      const { step, result: { code }, acts } = played;
      const { columns } = referencesIn(step.args);
      for (const column of this.#passwords.take(cells, columns, earlier)) onSecret?.(column);
      earlier.push(...columns);
      acted ||= acts;
      const message = complaintOf(played);
      // A program that has not answered may yet do what it was told.
      if (message) {
        return {
          message,
          acted,
          unsure: (acts && code === "timeout") || (acted && code === "not_responding"),
        };
      }
    }
    return await leftOpen(this.#stage.router, steps);
  }

  /** Puts the program back after a row that did not succeed. Resolves to why the run must stop, if it must. */
  async #recovery({ untouched }: Fault, cells: Cells, atStart: StepRunner): Promise<string | undefined> {
    if (!this.#recover) return 'The run stopped at this row, because the steps have no "recover".';
    if (untouched) return undefined;
    const fault = await this.#attempt(this.#recover, cells, new StepRunner()) ??
      await leftOpen(this.#stage.router, atStart);
    return fault && (this.#stage.halt() ?? `The run stopped, because "recover" failed. ${fault.message}`);
  }
}

/** A dialog that no step dealt with is how most programs refuse a row, and the next row would be typed into it. */
async function leftOpen(router: Router, steps: StepRunner): Promise<Fault | undefined> {
  const dialog = await router.strayDialog(steps);
  return dialog &&
    {
      message: oneLine(`No step dealt with the dialog ${quote(dialog.title)}: ${quote(dialog.text, 300)}`),
      acted: true,
    };
}
