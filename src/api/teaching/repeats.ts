/** Finds the steps that were done more than once: for several lines of a record, or for several records. */
import { fillsField, type ShownStep } from "./demonstration.ts";
import { shapeOf, slotsOf } from "./slots.ts";

/** Runs of steps that follow each other, alike but for their values. */
export interface Repeat {
  readonly start: number;
  readonly runs: readonly (readonly ShownStep[])[];
}

/** The steps without each `set` that a later one corrected before any command. */
export function withoutSlips(steps: readonly ShownStep[]): ShownStep[] {
  const place = ({ tool, arguments: { window, target, state } }: ShownStep): string | undefined =>
    tool === "set" && !/expanded|collapsed|selected/.test(`${state}`) && !/\brow new\b/.test(`${target}`)
      ? JSON.stringify([window, target])
      : undefined;
  return steps.filter((step, at) => {
    const command = steps.findIndex((other, later) => later > at && !fillsField(other));
    return !place(step) ||
      !steps.slice(at + 1, command < 0 ? undefined : command).some((other) => place(other) === place(step));
  });
}

/** The longest steps with values in them that were done `times` times running. */
export function repeatIn(steps: readonly ShownStep[], times: number): Repeat | undefined {
  const shapes = steps.map(shapeOf);
  for (let length = Math.floor(steps.length / times); length > 0; length--) {
    for (let start = 0; start + length * times <= steps.length; start++) {
      const span = shapes.slice(start, start + length * times);
      if (!span.every((shape, at) => shape === span[at % length])) continue;
      const runs = Array.from(
        { length: times },
        (_, run) => steps.slice(start + run * length).slice(0, length),
      );
      if (runs[0]?.flatMap(slotsOf).some(({ kind }) => kind !== "command")) return { start, runs };
    }
  }
}

/** The steps of each record, if the same steps were done for several. Otherwise they are all one record's. */
export function splitRecords(steps: readonly ShownStep[]): readonly (readonly ShownStep[])[] {
  for (let times = Math.floor(steps.length / 2); times > 1; times--) {
    const runs = steps.length % times === 0 ? repeatIn(steps, times)?.runs : undefined;
    if (runs?.flat().length === steps.length && !runs[0]?.every(fillsField)) return runs;
  }
  return [steps];
}
