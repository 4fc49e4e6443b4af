/** Month calendars. */
import { DeskError } from "../../../../domain/errors.ts";
import { pointIn } from "../../../../domain/geometry.ts";
import { poll } from "../../../../domain/time.ts";
import type { Element } from "../../../../domain/tree/element.ts";
import { type Node, unseen } from "../../../../domain/tree/view.ts";
import {
  type Day,
  dayNumber,
  exists,
  hasDay,
  momentOf,
  monthsBetween,
  parseIso,
  partsOf,
} from "../../../../domain/values/dates.ts";
import { mention } from "../../../results/rows.ts";
import type { Session } from "../../../session.ts";
import type { ResolvedElement } from "../../../targeting/resolve.ts";
import { commit, giveKeyboard } from "./commit.ts";
import { achieve, clickOn, needsInput, press, RESPONSE_MS, SLOW_RESPONSE_MS, watch } from "./operate.ts";
import { noMoment } from "./date_picker.ts";
import { ALREADY_SET, CHANGED, type SetCall, type SetResult } from "./set_result.ts";

/** More elements than a calendar has. */
const MOST_PARTS = 400;

/** Lines of text in the common control's height: its title, the weekdays, six weeks and today. */
const LINES = 9.5;

/** Clicks by which a day is homed in on. */
const MOST_CLICKS = 6;

function dayIn(text: string | undefined): Day | undefined {
  const moment = momentOf(partsOf(text ?? ""));
  return hasDay(moment) ? moment : undefined;
}

function outOfReach(session: Session, { node }: ResolvedElement): DeskError {
  return new DeskError("failed", `${mention(session, node)} would not take that day. Try another.`);
}

/** The days that a calendar shows as elements, and its buttons: the first goes back a month, the last on. */
async function pageOf(
  { tree }: Session,
  { node }: ResolvedElement,
  signal: AbortSignal,
): Promise<{ days: { node: Node; day: Day }[]; buttons: Node[] }> {
  const { matches } = await tree.search(node.locator, { query: {}, limit: MOST_PARTS }, signal);
  const nodes = matches.map(unseen);
  return {
    days: nodes.flatMap((node) => {
      const day = node.element.selected === undefined ? undefined : dayIn(node.locator.name);
      return day ? [{ node, day }] : [];
    }),
    buttons: nodes.filter(({ element }) => element.role === "button" && element.selected === undefined),
  };
}

/** Turns to the month by the calendar's buttons, and selects the day. */
async function pickDay(
  session: Session,
  target: ResolvedElement,
  wanted: Day,
  call: SetCall,
): Promise<SetResult> {
  const { signal } = call;
  let page = await pageOf(session, target, signal);
  const turns = monthsBetween(page.days[Math.floor(page.days.length / 2)]?.day ?? wanted, wanted);
  const button = turns < 0 ? page.buttons[0] : page.buttons.at(-1);
  for (let turn = 0; button && turn < Math.abs(turns); turn++) {
    // The button is disabled at the end of the calendar's range.
    if (
      !await call.input.perform({ ...target, node: button }, { kind: "invoke" }).catch(() =>
        signal.throwIfAborted()
      )
    ) break;
  }
  const node = await poll(async () => {
    page = await pageOf(session, target, signal);
    const found = page.days.find(({ day }) => dayNumber(day) === dayNumber(wanted))?.node;
    return !found?.element.disabled && found;
  }, { milliseconds: SLOW_RESPONSE_MS, signal });
  if (!node) throw outOfReach(session, target);
  if (node.element.selected) return ALREADY_SET;
  // After a real click, a calendar can keep the pointer and swallow the next one.
  const day = { ...target, node };
  if (!call.background) await giveKeyboard(session, day, call);
  const reached = ({ selected }: Element): boolean => selected === true;
  if (await achieve(session, day, { action: { kind: "select" }, reached }, call)) return CHANGED;
  throw outOfReach(session, target);
}

/** Moves the selection of a calendar that tells only its date: by keys, or by clicks if it takes none. */
async function steerTo(
  session: Session,
  target: ResolvedElement,
  wanted: Day,
  call: SetCall,
): Promise<Element> {
  let now = target.node.element;
  const day = (): Day => dayIn(now.value) ?? wanted;
  const [months, days] = [() => monthsBetween(day(), wanted), () => dayNumber(wanted) - dayNumber(day())];
  const after = async (
    input: Promise<unknown>,
    left: () => number,
    milliseconds = SLOW_RESPONSE_MS,
  ): Promise<void> => {
    await input;
    const passes = (element: Element): boolean => (now = element) && left() === 0;
    now = await watch(session, target, passes, { ...call, milliseconds });
  };
  const repeat = (steps: number, [back, on]: string[]): Promise<void> =>
    press(target, Array(Math.abs(steps)).fill(steps < 0 ? back : on).join(" "), call);
  const click = (across: number, down: number, count = 1): Promise<unknown> =>
    clickOn(session, target, call, { count, points: ({ visible }) => [pointIn(visible, across, down)] });
  const changes = (from = now.value) => (): number => Number(now.value === from);

  const start = now.value;
  if (await giveKeyboard(session, target, call)) {
    await after(repeat(Math.sign(days()), ["left", "right"]), changes(), RESPONSE_MS);
  }
  if (now.value !== start) {
    if (months() !== 0) await after(repeat(months(), ["pageup", "pagedown"]), months);
    if (months() === 0 && days() !== 0) await after(repeat(days(), ["left", "right"]), days);
    return now;
  }
  // The arrows are in the top corners, and the middle of the control is a day in the middle of the month.
  let spot: { column: number; line: number } | undefined;
  for (let clicks = 0; clicks < MOST_CLICKS && days() !== 0; clicks++) {
    if (months() !== 0) {
      await after(click(months() < 0 ? 0.06 : 0.94, 0.08, Math.abs(months())), months);
      if (months() !== 0) break;
      spot = undefined;
    }
    if (days() === 0) break;
    const place = spot ? spot.column + days() : 3;
    spot = { column: (place % 7 + 7) % 7, line: (spot?.line ?? 0) + Math.floor(place / 7) };
    await after(click((spot.column + 0.5) / 7, 0.52 + spot.line / LINES), changes(), RESPONSE_MS);
  }
  return now;
}

/** Selects a day in a calendar. */
export async function setCalendar(
  session: Session,
  target: ResolvedElement,
  value: string,
  call: SetCall,
): Promise<SetResult> {
  const wanted = parseIso(value) ?? dayIn(value);
  if (!hasDay(wanted) || !exists(wanted)) throw noMoment(value);
  const shows = ({ value }: Element): boolean => {
    const day = dayIn(value);
    return day !== undefined && dayNumber(day) === dayNumber(wanted);
  };
  const { element } = target.node;
  if (shows(element)) return ALREADY_SET;
  if ((await pageOf(session, target, call.signal)).days.length > 0) {
    return await pickDay(session, target, wanted, call);
  }
  if (!dayIn(element.value)) {
    throw new DeskError("unsupported", `${mention(session, target.node)} tells no date. Click the day.`);
  }
  if (call.background) throw needsInput(session, target.node);
  const now = await steerTo(session, target, wanted, call);
  if (!shows(now)) throw outOfReach(session, target);
  await giveKeyboard(session, target, call);
  if (await commit(session, target, call) === "held") throw outOfReach(session, target);
  return { holds: now.value };
}
