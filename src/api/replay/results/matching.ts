/** Finds the entry of each record. Where it cannot be told whether a record is done, the run does not start. */
import { HIDDEN, listed } from "../../../domain/text.ts";
import { fileFault, type SheetRow } from "../sheets/sheet.ts";
import { type CellReader, type Identity, numberedId, stemOf } from "./identity.ts";
import type { SheetRecord } from "./records.ts";
import { blurred, mayBeRespelt, shapeOf } from "./respelling.ts";
import { cellOf, type Entry } from "./store.ts";

/** Entries of one look that a record is compared with. Past that, it is in doubt. */
const MOST_CANDIDATES = 200;

/** The message of an entry whose row has another key now. */
const REKEYED = "Its key has changed in the sheet. If that row is another record, delete this line.";

/** A record, with what the results say of it. */
export interface Match {
  readonly record: SheetRecord;
  /** The id and fingerprint that its cells give it now. */
  id: string;
  fingerprint: string;
  entry?: Entry;
  /** Whether its cells are not those that were entered. */
  changed?: boolean;
}

/** What is matched. `results` is the name of the store. */
export interface Matching {
  readonly results: string;
  readonly identity: Identity;
  readonly records: readonly SheetRecord[];
  readonly entries: readonly Entry[];
  reader(row: SheetRow): CellReader;
}

function mayBeEntered({ status }: Entry): boolean {
  return status !== "failed";
}

function enteredFirst(entries: readonly Entry[]): Entry[] {
  return [...entries.filter(mayBeEntered), ...entries.filter((entry) => !mayBeEntered(entry))];
}

function readerOf({ cells }: Entry): CellReader {
  return (column) => cellOf(cells, column);
}

/** The records with their ids. Equal rows are numbered in the sheet's order. */
export function identified({ identity, records, reader }: Omit<Matching, "entries" | "results">): Match[] {
  const counts = new Map<string, number>();
  return records.map((record) => {
    const stem = identity.stem(reader(record.rows[0]));
    const at = counts.get(stem) ?? 0;
    counts.set(stem, at + 1);
    return { record, id: numberedId(stem, at), fingerprint: identity.fingerprint(record.rows.map(reader)) };
  });
}

/** An entry that has no id, or one made from other columns, goes by its cells. */
function matchById(matches: readonly Match[], { identity, entries }: Matching): void {
  const stored = Map.groupBy(
    entries,
    (entry) => identity.isComparable(entry.id) ? stemOf(entry.id) : identity.stem(readerOf(entry)),
  );
  for (const [stem, equal] of Map.groupBy(matches, ({ id }) => stemOf(id))) {
    // If there are fewer equal rows than entries, those that were entered count first.
    const free = new Set(enteredFirst(stored.get(stem) ?? []).slice(0, equal.length));
    const byId = new Map([...free].reverse().map((entry) => [entry.id, entry]));
    for (const match of equal) {
      match.entry = byId.get(match.id);
      if (match.entry) free.delete(match.entry);
    }
    const rest = free.values();
    for (const match of equal) match.entry ??= rest.next().value;
  }
}

/** A spreadsheet may have respelt the cells of the results, or those of the sheet. */
function matchRespelt(matches: readonly Match[], gone: Set<Entry>, matching: Matching): void {
  const { identity, reader, results } = matching;
  const { identifying } = identity.basis;
  const look = (cell: CellReader, as: (text: string) => string): string =>
    JSON.stringify(identifying.map(cell).map(as));
  const candidates = enteredFirst([...gone]).filter((entry) =>
    mayBeEntered(entry) || !identity.isComparable(entry.id)
  );
  const alike = new Map(
    [...Map.groupBy(candidates, (entry) => look(readerOf(entry), blurred))].map((
      [key, entries],
    ) => [key, [...Map.groupBy(entries, (entry) => look(readerOf(entry), shapeOf))]]),
  );
  for (const match of alike.size > 0 ? matches.filter(({ entry }) => !entry) : []) {
    const [row] = match.record.rows;
    const cell = reader(row);
    const near = (alike.get(look(cell, blurred)) ?? []).filter(([shape]) => shape !== look(cell, shapeOf))
      .flatMap(([, entries]) => entries.slice(0, MOST_CANDIDATES))
      .filter(({ cells }) =>
        identifying.every((column) => mayBeRespelt(cellOf(cells, column), cell(column)))
      );
    match.entry = near.find((entry) => gone.has(entry));
    if (match.entry) {
      gone.delete(match.entry);
      // With an id, it is the sheet that has changed.
      match.changed = identity.isComparable(match.entry.id) && match.entry.fingerprint !== "";
    } else if (near.length > 0) {
      throw fileFault(
        results,
        `Row ${row.number} of the sheet is one of several that look like a line of these results, so no row was ` +
          "begun. Excel respells numbers and dates when it saves a file (007 as 7). Make the two files agree.",
      );
    }
  }
}

function hasCellsOf(entry: Entry, { rows }: SheetRecord, { identity, reader }: Matching): boolean {
  const was = readerOf(entry);
  return rows.map(reader).some((cell) =>
    identity.basis.describing.every((column) => was(column) === "" || mayBeRespelt(was(column), cell(column)))
  );
}

/** In a sheet that is otherwise as it was, a row that has only another key has had its key corrected. */
function matchRekeyed(matches: readonly Match[], gone: Set<Entry>, matching: Matching): void {
  const isSameSheet = matching.identity.basis.describing.length > 0 && matches.some(({ entry }) => entry);
  const come = matches.filter(({ entry }) => !entry);
  const byRow = new Map(come.map((match) => [match.record.rows[0].number, match]));
  for (const entry of [...gone].filter(mayBeEntered)) {
    // Once that has been found, the row is known wherever it moves.
    const wasFound = entry.message === REKEYED;
    const isAccepted = entry.fingerprint === "";
    const match = [byRow.get(entry.row ?? 0), ...wasFound ? come : []].find((one) =>
      one && !one.entry &&
      (wasFound && isAccepted
        ? hasCellsOf(entry, one.record, matching)
        : one.fingerprint === entry.fingerprint)
    );
    if (!match || !(isSameSheet || wasFound)) continue;
    Object.assign(match, { entry: { ...entry, message: isAccepted ? "" : REKEYED }, changed: !isAccepted });
    gone.delete(entry);
  }
}

/** An entry that has an id and no fingerprint is one whose change a person has accepted. */
function hasChanged({ entry, fingerprint, record }: Match, matching: Matching): boolean {
  if (!entry || (entry.id !== "" && entry.fingerprint === "")) return false;
  if (matching.identity.isComparable(entry.fingerprint)) return entry.fingerprint !== fingerprint;
  return !hasCellsOf(entry, record, matching);
}

function requireCertainty(
  matches: readonly Match[],
  gone: Set<Entry>,
  { identity, results }: Matching,
): void {
  const come = matches.find(({ entry }) => !entry)?.record.rows[0].number;
  const { isKey, identifying } = identity.basis;
  const isUntold = (entry: Entry): boolean =>
    !identity.isComparable(entry.id) &&
    identifying.map(readerOf(entry)).every((cell) => ["", HIDDEN].includes(cell));
  const lost = [...gone].find((entry) => mayBeEntered(entry) && (!isKey || isUntold(entry)));
  if (come === undefined || !lost) return;
  const called = lost.row === undefined ? "A row that is done" : `The row that was done as row ${lost.row}`;
  throw fileFault(
    results,
    isKey
      ? `${called} has no ${
        listed(identifying)
      } here, so no row was begun. Fill that in, or give --results another name to start afresh.`
      : `${called} is no longer in the sheet, and row ${come} is new. It may be the same record, edited, so no row ` +
        'was begun. Give the job a "key" that says who a record is, or give --results another name to start afresh.',
  );
}

/** Each record with its entry, and the entries that are of no record. */
export function matchEntries(matching: Matching): { matches: Match[]; orphans: Entry[] } {
  const matches = identified(matching);
  matchById(matches, matching);
  const gone = new Set(matching.entries);
  for (const { entry } of matches) if (entry) gone.delete(entry);
  matchRespelt(matches, gone, matching);
  if (matching.identity.basis.isKey) matchRekeyed(matches, gone, matching);
  requireCertainty(matches, gone, matching);
  for (const match of matches) {
    const isDone = match.entry?.status === "ok" || match.entry?.status === "sent";
    match.changed = isDone && (match.changed || hasChanged(match, matching));
  }
  return { matches, orphans: [...gone] };
}
