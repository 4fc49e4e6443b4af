import { LIMITS } from "../../domain/limits.ts";
import { fitting, quote, word } from "../../domain/text.ts";
import { INTERACTIVE } from "../../domain/tree/roles.ts";
import { statesOf } from "../../domain/tree/states.ts";
import type { Row } from "../../services/results/rows.ts";
import { presentObstacle } from "../../tools/present/obstacle.ts";
import { brief, said } from "../../tools/present/rows.ts";
import { notesOn, othersIn, presentPicture } from "../../tools/present/state.ts";
import type { Result } from "../router.ts";
import type { Forward } from "./definition.ts";
import { type PicturedState, readState } from "./reading.ts";

/** More rows than this fit in no reply. */
const MOST_ROWS = LIMITS.reply / 20;

/** Characters kept back for the headings and notes. */
const HEADINGS = 1_000;

const COLUMNS = "| Label | App | Type | Name | Coordinates | State |\n|---|---|---|---|---|---|";

function scrolls({ scroll, rows }: Row): boolean {
  return !!(scroll?.horizontal ?? scroll?.vertical ?? rows);
}

/** Screen text stays a JSON string, and cannot end its cell. */
function cell(text: string): string {
  return text.replaceAll("|", "\\|");
}

function line(row: Row, program: string): string {
  const { label, role, name, automationId, point } = row;
  const cells = [
    String(label ?? ""),
    word(program),
    role,
    quote(name || (automationId ?? "")),
    point ? `[${point.x}, ${point.y}]` : "",
    statesOf(row).join(" "),
  ];
  return `| ${cells.map(cell).join(" | ")} |`;
}

function tables(state: PicturedState, { obstacle }: Result): string {
  const { windows, picture } = state;
  const briefs = windows.map(({ window }) => brief(window));
  const entries = windows.toReversed()
    .flatMap(({ rows, window }) => rows.map((row) => ({ row, text: line(row, window.program) })));
  const notes = windows.flatMap(notesOn);
  const apps = [`Focused App:\n${briefs[0]}`, ["Opened Apps:", ...briefs, ...othersIn(state)].join("\n")];
  const room = LIMITS.reply - HEADINGS - [...apps, ...notes].join("\n").length;
  // What both scrolls and takes input is in two tables.
  const sizes = entries.map(({ row, text }) => scrolls(row) ? `${text}\n${text}` : text);
  const shown = entries.slice(0, fitting(sizes, room).length);
  const table = (title: string, test: (row: Row) => boolean): string => {
    const lines = shown.filter(({ row }) => test(row)).map(({ text }) => text);
    return [`List of ${title} Elements:`, lines.length > 0 ? COLUMNS : "none", ...lines].join("\n");
  };
  const cut = shown.length < windows.reduce((sum, { total }) => sum + total, 0);
  return said(
    ...apps,
    table("Interactive", (row) => row.label !== undefined && (INTERACTIVE.has(row.role) || !scrolls(row))),
    table("Informative", (row) => row.label === undefined),
    table("Scrollable", scrolls),
    ...notes,
    cut && "(cut: there are more elements; scroll, or make the window smaller)",
    picture && presentPicture(picture).text,
    obstacle && presentObstacle(obstacle),
  ).join("\n\n");
}

/** The reply to `State-Tool`. Its callers expect the window in front, where `state` gives the one last used. */
export async function stateTables(screenshot: boolean, forward: Forward): Promise<Result> {
  const args = { screenshot, max_elements: MOST_ROWS };
  const first = await readState(forward, args);
  const front = first.state?.otherWindows.find(({ focused, client }) => focused && !client);
  const { state, ...result } = front ? await readState(forward, { ...args, window: front.id }) : first;
  return state ? { ...result, text: tables(state, result) } : result;
}
