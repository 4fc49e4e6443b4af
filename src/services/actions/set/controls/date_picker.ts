/** Date and time pickers. */
import { DeskError } from "../../../../domain/errors.ts";
import { quote } from "../../../../domain/text.ts";
import { delay } from "../../../../domain/time.ts";
import {
  agrees,
  exists,
  hasDayFirst,
  type Moment,
  momentOf,
  parseIso,
  type Part,
  partsOf,
  showsMoment,
} from "../../../../domain/values/dates.ts";
import { mention } from "../../../results/rows.ts";
import type { Session } from "../../../session.ts";
import type { ResolvedElement } from "../../../targeting/resolve.ts";
import { fieldIn, fieldText, focusField } from "../../text/fields.ts";
import { commit } from "./commit.ts";
import { needsInput, press, watch } from "./operate.ts";
import { putInState } from "./states.ts";
import { ALREADY_SET, type SetCall, type SetResult } from "./set_result.ts";
import { setText } from "./text.ts";

/** Times round a picker's parts. A day may be taken only once its month has been set. */
const LAPS = 3;

/** Milliseconds for a picker to answer a key, and for which its text must then stay as it is. */
const KEY_RESPONSE = 400;
const TEXT_STILL_MS = 30;

/** The failure of a value that is no date or time. */
export function noMoment(value: string): DeskError {
  return new DeskError(
    "invalid",
    `${quote(value)} is no date or time. Give one such as 2021-03-14, 09:30 or 2021-03-14T09:30.`,
  );
}

/** Gives a date to a picker that has a field for it. */
export async function setDateText(
  session: Session,
  target: ResolvedElement,
  value: string,
  call: SetCall,
): Promise<SetResult> {
  const moment = parseIso(value);
  if (moment && !exists(moment)) throw noMoment(value);
  const field = { ...target, node: call.background ? target.node : fieldIn(target.node) };
  const before = await fieldText(session, field.node, call.signal) ?? "";
  const result = await setText(session, field, value, call);
  const swapped = { ...moment, month: moment?.day, day: moment?.month };
  // A picker that refused the 3rd of April and went back to the 4th of March looks the same as one that had it.
  const unsure = result.holds === before && moment && moment.day !== moment.month &&
    showsMoment(before, swapped) &&
    !agrees(momentOf(partsOf(before)), moment);
  return unsure ? { unverified: true, holds: before } : result;
}

/** A picker that has the keyboard, and what has been learnt of its format. It does not say which part is selected. */
class Picker {
  readonly #session: Session;
  readonly #target: ResolvedElement;
  readonly #call: SetCall;
  #dayFirst?: boolean;
  text = "";

  constructor(session: Session, target: ResolvedElement, call: SetCall) {
    this.#session = session;
    this.#target = target;
    this.#call = call;
  }

  /** The parts of a text in the picker's format. */
  parse(text: string = this.text): Part[] {
    return partsOf(text, this.#dayFirst);
  }

  /** Whether there is no telling yet which of its numbers is the day. */
  get isAmbiguous(): boolean {
    const dayOf = (dayFirst: boolean): Part[] => partsOf(this.text, dayFirst);
    return this.#dayFirst === undefined && !/^\D*\d{4}/.test(this.text) &&
      dayOf(true).filter(({ unit, text }) => (unit === "day" || unit === "month") && /\d/.test(text))
          .length === 2;
  }

  /** Reads its text, waiting so long for another than the last. */
  async read(milliseconds = 0): Promise<void> {
    const { signal } = this.#call;
    let last = this.text;
    for (let wait = milliseconds;; wait = 0) {
      const isNew = ({ value, name }: { value?: string; name: string }): boolean => (value ?? name) !== last;
      const { value, name } = await watch(this.#session, this.#target, isNew, {
        ...this.#call,
        milliseconds: wait,
      });
      this.text = value ?? name;
      this.#dayFirst ??= hasDayFirst(this.text);
      if (this.text === last) return;
      last = this.text;
      await delay(TEXT_STILL_MS, signal);
    }
  }

  async press(key: "up" | "down" | "right"): Promise<void> {
    await press(this.#target, key, this.#call);
    await this.read(key === "right" ? 0 : KEY_RESPONSE);
  }

  async type(digits: string): Promise<void> {
    await this.#call.input.type(this.#target, digits);
    await this.read(KEY_RESPONSE);
  }

  /** Moves the selected part by one, and gives what shows which it is. Nothing for a check box or a weekday. */
  async nudge(): Promise<(() => Part | undefined) | undefined> {
    const before = this.text;
    await this.press("up");
    if (this.text === before) await this.press("down");
    const after = this.text;
    return after === before ? undefined : () => {
      const old = this.parse(before);
      const moved = this.parse(after).find((part, at) => part.number !== old[at]?.number);
      return this.parse().find(({ unit }) => unit === moved?.unit);
    };
  }

  /** Goes round its parts until it shows what `goal` gives. Resolves to whether it does. */
  async goTo(goal: () => Moment): Promise<boolean> {
    const shows = (): boolean => agrees(momentOf(this.parse()), goal());
    const mayMislead = (): boolean => this.isAmbiguous && goal().day !== goal().month;
    const stops = this.parse().length + 2;
    for (let stop = 0; stop < stops * LAPS && (!shows() || (mayMislead() && stop < stops)); stop++) {
      const selected = await this.nudge();
      // Only the day takes 13.
      if (mayMislead() && /^(day|month)$/.test(selected?.()?.unit ?? "")) await this.type("13");
      const part = selected?.();
      if (part) await this.#put(part, goal());
      await this.press("right");
    }
    return shows();
  }

  async #put({ unit, number, text }: Part, goal: Moment): Promise<void> {
    const { hour = 0 } = goal;
    if (unit === "half") return number === Number(hour >= 12) ? undefined : await this.press("up");
    const hasHalves = this.parse().some((part) => part.unit === "half");
    const width = unit === "year" ? text.length : 2;
    const wanted = unit === "hour" && hasHalves ? hour % 12 || 12 : (goal[unit] ?? number) % 10 ** width;
    if (wanted !== number) await this.type(String(wanted).padStart(width, "0"));
    if (unit === "month") await this.#stepMonthTo(wanted);
  }

  /** A month that is shown by its name may take no digits. */
  async #stepMonthTo(wanted: number): Promise<void> {
    const away = (): number => wanted - (momentOf(this.parse()).month ?? wanted);
    for (let last = Infinity; away() !== 0 && Math.abs(away()) < last;) {
      last = Math.abs(away());
      await this.press(away() > 0 ? "up" : "down");
    }
  }
}

/** Gives a date or time to a picker whose parts are typed one by one. Parts that the value lacks stay. */
export async function setDateParts(
  session: Session,
  target: ResolvedElement,
  value: string,
  call: SetCall,
): Promise<SetResult> {
  const called = mention(session, target.node);
  const picker = new Picker(session, target, call);
  const isOff = target.node.element.toggle === "unchecked";
  await picker.read();
  // A picker may tell no date until its box is checked.
  const checksFirst = isOff && !call.background && picker.parse().length < 2;
  if (checksFirst) {
    await putInState(session, target, "checked", call);
    await picker.read();
  }
  const before = picker.text;
  const had = (): Moment => momentOf(picker.parse(before));
  const wanted = (): Moment => parseIso(value) ?? momentOf(picker.parse(value));
  const given = Object.keys(wanted());
  if (given.length < 2 || !exists(wanted())) throw noMoment(value);
  if (given.some((unit) => !(unit in had()) && unit !== "second")) {
    throw new DeskError(
      "invalid",
      `${called} shows ${quote(before)}. Give only those parts.`,
    );
  }
  // A time without seconds is on the minute.
  const goal = (): Moment => ({
    ...had(),
    ..."second" in had() && "minute" in wanted() && { second: 0 },
    ...wanted(),
  });
  if (!isOff && !picker.isAmbiguous && agrees(had(), goal())) return ALREADY_SET;
  if (call.background) throw needsInput(session, target.node);
  if (isOff && !checksFirst) await putInState(session, target, "checked", call);
  await focusField(session, target, call);
  if (await picker.goTo(goal) && await commit(session, target, call) !== "held") {
    await picker.read();
    if (agrees(momentOf(picker.parse()), goal())) {
      return isOff || picker.text !== before ? { holds: picker.text } : ALREADY_SET;
    }
  }
  throw new DeskError("failed", `${called} would not take that. It may allow only some dates; try another.`);
}
