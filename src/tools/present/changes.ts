import { formatRect } from "../../domain/geometry.ts";
import { LIMITS } from "../../domain/limits.ts";
import { count, fitting, quote } from "../../domain/text.ts";
import type { ChangeRow, Changes } from "../../services/results/changes.ts";
import type { Outcome } from "../../services/results/outcome.ts";
import { formatElement, formatWindow } from "../../services/results/rows.ts";
import { formatRow, header, indented, linesOf, partlyRead, said } from "./rows.ts";
import { formatTableLine } from "./table_line.ts";
import { presentLines } from "./terminal.ts";

/** Rows that are gone are named up to this many; past it they are only counted. */
const NAMED_REMOVALS = 6;

/** Windows ends a program that crashes with the code of its exception, which has the highest bit set. */
function fateOf(exitCode: number | undefined): string {
  if (exitCode === undefined) return "closed";
  return exitCode >= 2 ** 31 && exitCode < 2 ** 32 - 1
    ? `crashed: exit code 0x${exitCode.toString(16).toUpperCase()}`
    : `closed: its program ended with exit code ${exitCode | 0}`;
}

/** `added` has the line of each new row, since one line can stand for several. */
function linesFor(change: ChangeRow, added: ReadonlyMap<ChangeRow | undefined, string>): string[] {
  if (change.kind === "changed" && change.row.compact?.line) {
    return [`~ ${formatTableLine(change.row.compact.line, change.row.label)}`];
  }
  switch (change.kind) {
    case "opened":
      return [`+ ${header(change.window)}`, ...said(...linesOf(change.rows)).map((line) => `  ${line}`)];
    case "tooltip":
      return change.rows.map((row) => `+ ${indented(row)}`);
    case "closed":
      if (change.popup) return [`- popup ${change.window.id} closed`];
      return [`- window ${formatWindow(change.window)} ${fateOf(change.exitCode)}`];
    case "altered":
      return [`~ ${header(change.window)}`];
    case "changed": {
      const { row, was, caption } = change;
      // A long value that is the same as before is not worth its tokens again.
      const same = row.value === was.value && (row.value?.length ?? 0) > 40;
      const line = said(
        `~ ${formatRow(same ? { ...row, value: undefined } : row)}`,
        // A row has no word for these states.
        row.value === "" && was.value && "now empty",
        was.disabled && !row.disabled && "now enabled",
        was.selected && !row.selected && "now unselected",
        was.name !== row.name && `was ${quote(was.name, 40)}`,
        caption && `beside ${quote(caption.text, 40)}`,
      );
      return [line.join(" "), ...presentLines(row.lines ?? [])];
    }
    case "added":
      return said(added.get(change)).map((line) => `+ ${line}`);
    case "removed":
      return [`- ${formatElement(change.element)}`];
  }
}

/** The changes as the lines of a reply, cut to a length that leaves room for the rest of it. */
export function presentChanges({ list, moved, rebuilt, unread }: Changes): string[] {
  const total = (kind: ChangeRow["kind"]): number => list.filter((change) => change.kind === kind).length;
  const summed = total("removed") > NAMED_REMOVALS;
  const fresh = list.filter((change) => change.kind === "added");
  const added = new Map(linesOf(fresh.map(({ row }) => row)).map((line, at) => [fresh[at], line]));
  const lines = list.filter(({ kind }) => !(summed && kind === "removed")).flatMap((change) =>
    linesFor(change, added)
  );
  // A window that opened is worth as much as a state of it.
  const shown = fitting(lines, total("opened") > 0 ? LIMITS.reply - LIMITS.changes : LIMITS.changes);
  return said(
    ...shown,
    shown.length < lines.length && `(${count(lines.length - shown.length, "more line")} cut; call state)`,
    summed && `- ${total("removed")} rows`,
    rebuilt && `~ ${count(rebuilt, "row")} rebuilt as before, with new labels`,
    moved > 0 && lines.length === 0 && `~ ${count(moved, "row")} moved`,
    ...unread.map(({ id, partial }) => partlyRead(id, partial)),
  );
}

/** What was done, what changed, and a caution if nothing showed that the program noticed. */
export function withChanges(
  did: string,
  { changes, news = [], effectSeen = true, repainted }: Partial<
    Pick<Outcome, "changes" | "news" | "effectSeen" | "repainted">
  >,
): string {
  const lines = [...changes ? presentChanges(changes) : [], ...news];
  if (repainted?.length) lines.push(`~ pixels changed in ${repainted.map(formatRect).join(" ")}`);
  const found = changes?.unread.length
    ? "its effect may be in what was not read"
    : repainted
    ? "no pixel of the opaque area changed"
    : `nothing ${lines.length > 0 ? "else " : ""}accessible changed`;
  const doubtful = changes && !effectSeen && !changes.unread.some(({ empty }) => empty);
  return said(did, ...lines, doubtful && `Input was sent; ${found}. Check before repeating it.`).join("\n");
}
