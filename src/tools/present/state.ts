import { formatPoint, formatRect } from "../../domain/geometry.ts";
import { LIMITS } from "../../domain/limits.ts";
import { fitting, head } from "../../domain/text.ts";
import { statesOf } from "../../domain/tree/states.ts";
import type { Matches } from "../../services/queries/find.ts";
import type { Picture } from "../../services/queries/screenshot.ts";
import type { Desktop } from "../../services/queries/state.ts";
import type { Reply } from "../../services/results/batch.ts";
import type { Row } from "../../services/results/rows.ts";
import type { State, WindowState } from "../../services/results/state.ts";
import { brief, formatRow, header, linesOf, partlyRead, said, windowStates } from "./rows.ts";

/** Characters kept back for the list of other windows, and for each window's header and notes. */
const OTHERS_BUDGET = 1_500;
const HEADER_BUDGET = 800;

/** A window cut to size. `next` is the offset at which to go on. */
interface Part extends WindowState {
  readonly next?: number;
}

function cut(text: string): string {
  return head(text, LIMITS.shownText).toWellFormed();
}

function isCut({ name, value = "" }: Row): boolean {
  return Math.max(name.length, value.length) > LIMITS.shownText;
}

function jsonRow(row: Row): object {
  const { label, role, name, automationId, point, depth, value, password } = row;
  const states = statesOf({ ...row, value: value && "" });
  return {
    label,
    role,
    name: cut(name),
    id: automationId ? cut(automationId) : undefined,
    ...point,
    depth,
    value: value && !password ? cut(value) : undefined,
    lines: row.lines,
    cut: isCut(row) || undefined,
    states: states.length > 0 ? states : undefined,
  };
}

/** Dialogs and popups take their room first, topmost first. The row that has the keyboard is always shown. */
function cutToSize(windows: readonly WindowState[], lines: (rows: readonly Row[]) => string[]): Part[] {
  let room = LIMITS.reply - OTHERS_BUDGET - windows.length * HEADER_BUDGET;
  return windows.toReversed().map((part): Part => {
    const { offset, total, focus } = part;
    const over = lines(part.rows).findIndex((line) => line !== "" && (room -= line.length + 1) < 0);
    const rows = part.rows.slice(0, over === -1 ? undefined : over);
    const end = offset + rows.length;
    const alone = focus && { ...focus.row, compact: focus.row.compact && {} };
    if (alone && focus.index < offset) rows.unshift(alone);
    else if (alone && focus.index >= end) rows.push(alone);
    return { ...part, rows, next: end < total ? end : undefined };
  }).reverse();
}

/** What a reader must know of a window besides its rows. */
export function notesOn(
  { window: { id, placement }, rows, total, next, partial, mayHaveTwin }: Part,
): string[] {
  return said(
    placement === "minimized" && "(minimized: restore it with the window tool to see its rows)",
    next !== undefined && `(cut at row ${next} of ${total}; go on with window ${id}, offset ${next})`,
    rows.some(isCut) && "(… marks cut text; read gives all of it)",
    rows.some(({ opaque }) => opaque) && "(nothing can be read inside an opaque area; use screenshot)",
    partial && partlyRead(id, partial),
    mayHaveTwin && "(the first match in a large window; find lists any others)",
  );
}

/** The windows that were not read, as many as fit. */
export function othersIn({ otherWindows }: State): string[] {
  const named = fitting(otherWindows.map(brief), OTHERS_BUDGET - 200);
  const rest = otherWindows.length - named.length;
  return said(...named, rest > 0 && `${rest} more: use window list`);
}

/** A state as rows. */
export function presentState(state: State): string {
  const others = othersIn(state);
  return said(
    ...cutToSize(state.windows, linesOf)
      .flatMap((part) => [header(part.window), ...linesOf(part.rows), ...notesOn(part)]),
    others.length > 0 && `other windows: ${others.join("; ")}`,
  ).join("\n");
}

/** A state as JSON, with any lines that would follow its rows. */
export function presentStateAsJson(state: State, lines: { picture?: string; notice?: string }): string {
  const windows = cutToSize(state.windows, (rows) => rows.map((row) => JSON.stringify(jsonRow(row)))).map(
    (part) => {
      const { id, title, program, bounds, url } = part.window;
      return {
        id,
        title: cut(title),
        program,
        bounds,
        url: url && head(url, LIMITS.shownText),
        states: windowStates(part.window),
        rows: part.rows.map(jsonRow),
        next_offset: part.next,
        notes: notesOn(part),
      };
    },
  );
  return JSON.stringify({ windows, other_windows: othersIn(state), ...lines });
}

/** A picture, under a line that says how its pixels map to the screen's. */
export function presentPicture({ id, window, area, image, obscured }: Picture): Reply {
  const { width, height } = image;
  const scale = Number((width / area.width).toFixed(4));
  const lines = said(
    `picture ${id}${window ? ` of ${window}` : ""}: ${width}x${height}, origin ${
      formatPoint(area)
    }, scale ${scale}`,
    obscured && "(other windows cover part of it; focus it for a clear picture)",
  );
  return { text: lines.join("\n"), images: [image] };
}

/** The rows that `find` came up with. */
export function presentMatches({ rows, more, partial, next }: Matches): string {
  const lines = fitting(rows.map(formatRow), LIMITS.reply - 500);
  return said(
    ...lines,
    (more || lines.length < rows.length) && "(more match; narrow the target or raise limit)",
    partial &&
      `(the search was partial: ${partial}${next === undefined ? "" : `; go on with offset ${next}`})`,
  ).join("\n");
}

/** One line for each window, and one for the monitors. */
export function presentDesktop({ windows, monitors }: Desktop): string {
  const lines = fitting(windows.map(header), LIMITS.reply - 1_000);
  return said(
    ...lines,
    lines.length < windows.length && `(${windows.length - lines.length} more; name one by its title)`,
    `monitors: ${monitors.map((bounds, index) => `${index + 1} ${formatRect(bounds)}`).join("; ")}`,
  ).join("\n");
}
