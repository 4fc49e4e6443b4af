/** Finds what is wrong with a job or a record before any step runs. */
import { toDeskError } from "../../../domain/errors.ts";
import { Cells } from "../columns.ts";
import { type Script, STAND_IN } from "../play/script.ts";
import type { SheetRecord } from "../results/records.ts";
import { flattened, type Step } from "../steps/format.ts";
import { Doubt } from "./column_formats.ts";
import type { Filling } from "./filling.ts";
import { cellsOf, disagreement, type Plan } from "./plan.ts";

/** Rows that the steps are tried on before the first runs. A step that fits none of them is at fault itself. */
const SAMPLE = 100;

/** Throws unless every step, and every column that one names, is in order. */
export function vetJob(script: Script, { sheet: { columns, rows } }: Plan): void {
  const texts = [...rows.slice(0, SAMPLE).map(({ cells }) => cells), columns.map(() => STAND_IN)];
  script.check(texts.map((cells) => new Cells(columns, cells)));
}

/** Why a record cannot be entered, so that it fails before half of it is in the program. Throws a {@link Doubt}. */
export function faultIn(
  script: Script,
  plan: Plan,
  record: SheetRecord,
  filling?: Filling,
): string | undefined {
  const { cells, lines } = cellsOf(plan, record);
  // A branch may never be taken, so only its condition is looked at.
  const vet = (steps: readonly Step[], row: Cells): void => {
    for (const step of steps) {
      script.checkParts([step], [row]);
      if ("tool" in step) filling?.check(step, row);
      else if ("lines" in step) lines.forEach((line) => vet(step.lines, line));
      else {for (const inner of flattened([step])) {
          if ("tool" in inner && inner.save) row.save(inner.save, STAND_IN);
        }}
    }
  };
  try {
    vet(script.job.steps, cells);
    return disagreement(plan, record);
  } catch (thrown) {
    if (thrown instanceof Doubt) throw thrown;
    return toDeskError(thrown).message;
  }
}
