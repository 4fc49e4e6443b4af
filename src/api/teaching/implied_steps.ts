/** A field that already holds the row's value is left alone, but other rows need a step for it. */
import { fieldsIn, identityOf, isCell, valueOf } from "../../domain/teaching/controls.ts";
import { outwards } from "../../domain/tree/view.ts";
import { fillsField, type ShownStep } from "./demonstration.ts";
import { stepOf } from "./named_deeds.ts";

/** Steps for the fields of the step's window that were on show before it. */
function stepsFor({ before, window }: ShownStep, known: Set<string>): ShownStep[] {
  if (!before || !window) return [];
  return [...fieldsIn(before)].flatMap(([identity, target]) => {
    const { role, disabled, password, toggle } = target.element;
    const value = valueOf(target);
    const isOwn = target.locator.window === window.handle && !known.has(identity);
    if (!isOwn || disabled || password || isCell(target) || (role === "radiobutton" && value !== "checked")) {
      return [];
    }
    known.add(identity);
    const args = role === "radiobutton" || toggle === value ? { state: value } : { value };
    const step = stepOf({ tool: "set", arguments: args, target, window: window.handle, before });
    return step.target ? [{ ...step, implied: true }] : [];
  });
}

/** The steps, with an implied one for each untouched field before the command that follows its neighbours. */
export function withImplied(steps: readonly ShownStep[]): ShownStep[] {
  const known = new Set(steps.flatMap(({ target }) => outwards(target).map(identityOf)));
  return steps.flatMap((step, at) => {
    const previous = steps[at - 1];
    const endsFields = previous && fillsField(previous) && !fillsField(step) && step.tool !== "wait";
    if (!endsFields) return [step];
    const implied = stepsFor({ ...step, window: previous.window }, known);
    return [
      ...implied.map((one) => ({
        ...one,
        arguments: { ...one.arguments, window: previous.arguments.window },
      })),
      step,
    ];
  });
}
