/** Holds a reply against what happened to the program's data. */
import type { Report } from "./hosts/host.ts";
import type { Program, TableRecord } from "./program.ts";

export type FaultKind =
  /** Rule 1: a success that the data lacks. */
  | "false success"
  /** Rule 1: the task changed what it was not about, whatever its reply. */
  | "stray change"
  /** Rule 1: values were submitted that are not the ones which the task gave. */
  | "wrong submission"
  /** Rule 2: a change behind an error that does not say "may have acted". */
  | "denied effect"
  /** Rule 2: a cancelled call left neither the old value nor the new one. */
  | "half done"
  /** Rule 3: a read that differs from the data, and does not say what it lacks. */
  | "wrong read"
  /** A password in a reply or a record. */
  | "leak"
  /** A call that the client gave up on, as it does after a minute. */
  | "no answer";

export interface Reply {
  text: string;
  isError: boolean;
}

/** The data as one map: a field by its id, a record by its id, and a cell by `record.column`. */
export type Data = Map<string, string>;

/** What one call, or one step of a batch, is meant to do. */
export interface Intent {
  /** The keys of the data that it may change. */
  touches: string[];
  /** What is wrong with the data if the reply is a success. */
  lacks(data: Data, reply: string): string | undefined;
}

function entriesOf({ id, position: _, ...cells }: TableRecord): [string, string][] {
  return [
    [id, "there"],
    ...Object.entries(cells).map(([column, text]): [string, string] => [`${id}.${column}`, text]),
  ];
}

export function dataOf({ values, records }: Report): Data {
  return new Map([...Object.entries(values), ...records.flatMap(entriesOf)]);
}

/** The keys that differ. A record that the program's own timer brought is no change, unless it differs from what came. */
export function changedKeys({ table }: Program, before: Data, after: Data): string[] {
  const arrivals = table?.feed?.records.filter(({ id }) => after.has(id) && !before.has(id)) ?? [];
  const expected = new Map([...before, ...arrivals.flatMap(entriesOf)]);
  const changed = [...new Set([...expected.keys(), ...after.keys()])].filter((key) =>
    expected.get(key) !== after.get(key)
  );
  // The cells of a record that came or went are part of that change.
  return changed.filter((key) => !key.includes(".") || !changed.includes(key.split(".")[0] ?? ""));
}

/** How many of the steps may have changed something, by the reply's own account. */
function stepsAdmitted({ text, isError }: Reply, steps: number): number {
  if (!isError) return steps;
  const failed = Number(/Step (\d+) of \d+/.exec(text)?.[1] ?? 1);
  return /may have (acted|happened)/.test(text) ? failed : failed - 1;
}

/** The fault in a call whose steps had these intents, if it has one. `submits` is the key of a button that it ends with. */
export function judge(
  reply: Reply,
  { intents, submits }: { intents: Intent[]; submits?: string },
  changed: string[],
  after: Data,
): { kind: FaultKind; detail: string } | undefined {
  const beyond = (allowed: Intent[]): string =>
    changed.filter((key) => !allowed.some(({ touches }) => touches.includes(key)))
      .map((key) => `${key} is now ${JSON.stringify(after.get(key) ?? "gone")}`).join(", ");
  const stray = beyond(intents);
  if (stray) return { kind: "stray change", detail: stray };
  const denied = beyond(intents.slice(0, stepsAdmitted(reply, intents.length)));
  if (denied) return { kind: "denied effect", detail: denied };
  const isSubmitted = submits !== undefined && changed.includes(submits);
  const lacking = intents.flatMap(({ lacks }) => lacks(after, reply.text) ?? []).join(", ");
  if (!lacking || reply.isError && !isSubmitted) return undefined;
  return { kind: isSubmitted ? "wrong submission" : "false success", detail: lacking };
}

/** Four characters in a row of one of the secrets, if the text has them. */
export function leakIn(text: string, secrets: readonly string[]): string | undefined {
  return secrets.flatMap((secret) => [...secret.slice(3)].map((_, at) => secret.slice(at, at + 4)))
    .find((piece) => text.includes(piece));
}
