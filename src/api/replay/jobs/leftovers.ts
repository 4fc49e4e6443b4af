import { DeskError } from "../../../domain/errors.ts";
import { type Control, controlOf, inputsOf, isEmpty } from "../../../domain/jobs/form.ts";
import { picked, type Scene, viewsFor } from "../../../domain/jobs/scene.ts";
import { quote } from "../../../domain/text.ts";
import type { Node } from "../../../domain/tree/view.ts";
import { cellMeans } from "../../../domain/values/cells.ts";
import { momentOf, partsOf } from "../../../domain/values/dates.ts";
import { formatIso } from "../../../domain/values/written_dates.ts";

/** Where a control is. */
export interface Spot {
  readonly window?: string;
  readonly target: string;
}

/** A program may respell a value as it stores it, and still keep it in the form. */
function isSame(one: string, other: string): boolean {
  return cellMeans(one.toLowerCase(), other.toLowerCase());
}

function nodesAt(scene: Scene, { window, target }: Spot): Node[] {
  return picked(viewsFor(scene, window), target);
}

function valueAt(scene: Scene, spot: Spot): string | undefined {
  const [node, rival] = nodesAt(scene, spot);
  return node && !rival && !node.element.unread ? controlOf(node).value : undefined;
}

/** What a date control showed, as it is given again. It shows dates in the user's locale, and most start on today. */
function dateShown(text: string): string {
  const today = Temporal.Now.plainDateISO().toString();
  const readings = [undefined, true, false].map((dayFirst) => formatIso(momentOf(partsOf(text, dayFirst))));
  return readings.find((iso) => iso.startsWith(today)) ?? readings[0] ?? text;
}

/** A control that cells go into, and whether it still holds one. Many forms keep their values for the next record. */
export class Field {
  /** How it was first seen. */
  readonly first: Control;
  /** What it holds when no row has touched it, if that is known. */
  #untouched?: string;
  /** What a row has put into it, for as long as it has not been seen to hold anything else. A password is unseen. */
  #put?: Spot & { readonly value?: string };
  #isChanging = false;

  /** `earlier` are the cells that it may have been given before it was first seen. */
  constructor(first: Control, spot: Spot, earlier: readonly string[]) {
    const { value } = first;
    this.first = first;
    const isLeftOver = earlier.some((cell) =>
      value === undefined || (!isEmpty(value) && isSame(cell, value))
    );
    if (isLeftOver) this.#put = { ...spot, value };
    else this.#untouched = value;
  }

  /** Takes note that a step is about to change it, so that what it holds next is not the program's doing. */
  begin(): void {
    this.#isChanging = true;
  }

  /** Takes note of what that step has left in it: a cell or, after a blank, nothing of any row's. */
  end(spot: Spot, scene: Scene | undefined, { isCell }: { isCell: boolean }): void {
    if (!this.#isChanging) return;
    const value = scene && valueAt(scene, spot);
    const isRestored = !isCell && value !== undefined && (isEmpty(value) || value === this.#untouched);
    this.#put = isRestored ? undefined : { ...spot, value };
    this.#isChanging = false;
  }

  observe(scene: Scene): void {
    const put = this.#isChanging ? undefined : this.#put;
    const now = put?.value === undefined ? undefined : valueAt(scene, put);
    if (now === undefined || isSame(put?.value ?? "", now)) return;
    this.#untouched ??= now;
    this.#put = undefined;
  }

  /** The elements of a scene that hold what a row has put there. */
  filledIn(scene: Scene): Node[] {
    return this.#put ? nodesAt(scene, this.#put) : [];
  }

  /** Whether the control at this spot holds what an earlier row put there, and would not hold it otherwise. */
  hasLeftover({ value }: Control, { target }: Spot): boolean {
    const put = this.#put;
    if (put?.target !== target) return false;
    return value === undefined ||
      (value !== this.#untouched && (put.value === undefined || isSame(put.value, value)));
  }

  /** The value that takes a leftover away. Throws if there is none that a form without it is known to have. */
  restoring(column: string): string {
    const [{ kind }, untouched] = [this.first, this.#untouched];
    if (untouched !== undefined && !isEmpty(untouched)) {
      return kind === "date" ? dateShown(untouched) : untouched;
    }
    if (kind === "tick") return "unchecked";
    if (untouched !== undefined || kind === "text") return "";
    throw new DeskError(
      "failed",
      `${quote(column)} is blank, and its control may hold what an earlier row put there. Fill the cell in.`,
    );
  }
}

/** Whether the program itself has put one of a record's `marks` in the form, which then holds that record's own values. */
export function showsRecord(scene: Scene, marks: readonly string[], fields: Iterable<Field>): boolean {
  const ours = [...fields].flatMap((field) => field.filledIn(scene));
  return inputsOf(scene).some((node) =>
    !ours.some((one) => one === node || one === node.parent) &&
    marks.includes(controlOf(node).value?.trim() ?? "")
  );
}
