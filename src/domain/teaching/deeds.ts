/** The list of what a person did, as it grows. Fields stay open to change until the next command. */
import { contains, pointIn } from "../geometry.ts";
import { isTyping } from "../input/entered_text.ts";
import { LIMITS } from "../limits.ts";
import { type Node, type Snapshot, subtree } from "../tree/view.ts";
import { fieldsIn, identityOf, valueIn, valueOf } from "./controls.ts";
import type { Timeline } from "./timeline.ts";

/** Stands for the tool of a deed that could not be understood. No tool has this name, so a job that holds it will not run. */
export const UNFINISHED = "unfinished";

/** One thing that a person did, as a call of a tool whose elements have no selectors yet. */
export interface Deed {
  readonly tool: string;
  readonly arguments: Readonly<Record<string, unknown>>;
  readonly target?: Node;
  readonly destination?: Node;
  /** The handle of its window, and how things stood before it. The nodes are from that snapshot. */
  readonly window: number;
  readonly before: Snapshot;
  /** Whether it fills a password field. */
  readonly password?: boolean;
  /** Whether the field may have held more, or something else, than was last read. */
  readonly unsure?: boolean;
}

/** A field that the person has been at. */
export interface Touch {
  readonly field: Node;
  readonly before: Snapshot;
  readonly time: number;
  /** Whether it counts even if the field ends as it began. */
  readonly certain: boolean;
  /** How many keys were typed into it. */
  readonly keys?: number;
  /** Whether it leaves the field's list dropped down. */
  readonly opens?: boolean;
}

/** Deeds in order. A field gives one deed, with its final value, in the place of its last touch. */
export class Deeds {
  readonly #timeline: Timeline;
  readonly #list: (Deed & { readonly time: number })[] = [];
  readonly #touches = new Map<string, Touch & { readonly began: number }>();

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
  }

  /** The last command, unless a field has been touched since. */
  get last(): Deed | undefined {
    return this.#touches.size === 0 ? this.#list.at(-1) : undefined;
  }

  /** The latest touch of a field, unless a command has come since. */
  get lastTouch(): Touch | undefined {
    return [...this.#touches.values()].at(-1);
  }

  touch(touch: Touch): void {
    const identity = identityOf(touch.field);
    const first = this.#touches.get(identity);
    this.#touches.delete(identity);
    this.#touches.set(identity, {
      ...first ?? touch,
      began: first?.began ?? touch.time,
      time: touch.time,
      opens: touch.opens,
      keys: (first?.keys ?? 0) + (touch.keys ?? 0),
      certain: touch.certain || !!first?.certain,
    });
  }

  /** Adds a command that was given at `time`. */
  add(deed: Deed, time: number): void {
    this.#closeFields(time);
    this.#list.push({ ...deed, time });
  }

  /** Takes back {@link last}, which has turned out to be the start of something else. */
  retract(): void {
    this.#list.pop();
  }

  /** Each deed, with the time at which it began. */
  finish(): (Deed & { readonly time: number })[] {
    this.#closeFields(Infinity);
    return this.#list;
  }

  #closeFields(until: number): void {
    for (const [identity, touch] of this.#touches) {
      const { field, before, certain } = touch;
      const { value, sure } = this.#finalValue(identity, touch, until);
      const deed = { tool: "set", target: field, window: field.locator.window, before, time: touch.began };
      const hidden = this.#passwordField(touch);
      if (hidden) {
        const isNew = this.#list.at(-1)?.target?.locator.id !== hidden.target.locator.id;
        if (isNew) this.#list.push({ ...deed, ...hidden, arguments: {}, password: true });
      } else if (field.element.role === "radiobutton") {
        if (value === "checked" || !sure) this.#list.push({ ...deed, arguments: { state: "checked" } });
      } else if (certain || value !== valueOf(field)) {
        const isTick = /^((un)?checked|mixed)$/.test(value) &&
          subtree(field).some(({ element }) => element.toggle);
        const unsure = !sure || value.length >= LIMITS.shownText || undefined;
        this.#list.push({ ...deed, arguments: isTick ? { state: value } : { value }, unsure });
      }
    }
    this.#touches.clear();
  }

  /** A password that the person has had shown is in a plain field, which lies where the hidden one did. */
  #passwordField({ field, before }: Touch): { target: Node; before: Snapshot } | undefined {
    if (subtree(field).some(({ element }) => element.password)) return { target: field, before };
    const middle = pointIn(field.element.bounds);
    const isTwin = ({ element: { password, bounds, name }, locator }: Node): boolean =>
      !!password && locator.window === field.locator.window && contains(bounds, middle) &&
      (locator.id === field.locator.id || name === field.element.name || !name || !field.element.name);
    for (const { snapshot } of this.#timeline.looks) {
      const target = fieldsIn(snapshot).values().find(isTwin);
      if (target) return { target, before: snapshot };
    }
  }

  /**
   * The command that follows may clear the field, so a later look counts only if no earlier one came after the last
   * touch, or if it shows more of the keys: a busy program answers reads before it takes its input.
   */
  #finalValue(
    identity: string,
    { field, time, keys = 0 }: Touch,
    until: number,
  ): { value: string; sure: boolean } {
    const readings = this.#timeline.looks.flatMap((look) => {
      const value = valueIn(look, identity);
      return value === undefined ? [] : [{ ...look, value }];
    });
    const last = readings.findLast(({ end }) => end <= until);
    const sure = last !== undefined && last.start >= time;
    const nextKey = this.#timeline.gestures.find((gesture) =>
      gesture.time > until && gesture.kind === "key" && isTyping(gesture.chord)
    );
    const later = readings.filter(({ end }) => end > until && end <= (nextKey?.time ?? Infinity)).map((
      { value },
    ) => value);
    const first = valueOf(field);
    const seen = (sure ? undefined : later.find((value) => value && value !== first)) ?? last?.value ?? first;
    const goesOn = (longest: string, value: string): string =>
      keys > 0 && value.startsWith(longest) && value.length <= first.length + keys ? value : longest;
    return { value: later.reduce(goesOn, seen), sure };
  }

  /** The fields that differ between the last look before `time` and the last before `until`, or else the next. */
  changedBetween(time: number, until: number): Node[] {
    const after = this.#timeline.between(time, until).findLast(({ focusOnly }) => !focusOnly) ??
      this.#timeline.after(time);
    return [...fieldsIn(this.#timeline.before(time).snapshot)].flatMap(([identity, field]) => {
      const value = after && valueIn(after, identity);
      return value === undefined || value === valueOf(field) ? [] : [field];
    });
  }
}
