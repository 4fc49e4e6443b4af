/** A later step can undo an earlier one, as a product does that resets the price. Such a form must not be saved. */
import { folded } from "../domain/data_text.ts";
import { DeskError } from "../domain/errors.ts";
import { hasArea } from "../domain/geometry.ts";
import { quote } from "../domain/text.ts";
import type { Locator } from "../domain/tree/element.ts";
import { type Meaning, meaningOf } from "../domain/tree/meaning.ts";
import { CHOICE_LISTS, COLLECTIONS, ITEMS } from "../domain/tree/roles.ts";
import {
  isWithin,
  type Node,
  nodeAt,
  outwards,
  scrollingPanelAround,
  type Snapshot,
} from "../domain/tree/view.ts";
import { isNumber, showsStill, showsValue } from "../domain/values/same_value.ts";
import { selectedOptions, shownValue } from "../domain/values/shown_value.ts";
import { hostOf, type Window } from "../domain/windows/window.ts";
import { mention } from "./results/rows.ts";
import type { Session } from "./session.ts";
import { sameNode } from "./targeting/labelled.ts";
import { readAlone } from "./tree_service.ts";

const SET_AGAIN = "Set it again, after whatever changed it.";

/** What a step knows of its value, beyond what the control shows afterwards. */
export interface Entry {
  /** What the control is to show, if it does not yet. */
  readonly awaited?: string;
  /** Whether the program asks about the value in a dialog. */
  readonly isAsked?: boolean;
  /** The field's old text, if the new one was only typed. The program has yet to make of it what it will. */
  readonly typedOver?: string;
  /** Throws if the program objects, for a step that did not stay to see all that it might do. */
  readonly checkObjections?: (now: Snapshot) => Promise<void>;
}

/** A value that a step has given to a control. */
interface ValueSet extends Meaning, Pick<Entry, "typedOver" | "checkObjections"> {
  readonly shown: string;
  /** The list or tree that was set, if this is the item that was chosen in it. */
  readonly list?: Locator;
  readonly wasInvalid: boolean;
  /** Whether the program had finished with the value when the control showed it so. */
  readonly isFinished: boolean;
  /** How many commands had run when it was set. */
  readonly round: number;
}

/** What the control shows or, if it is the item that was chosen in a list, whether it still is. */
function heldBy(node: Node, { list }: Pick<ValueSet, "list">): string | undefined {
  return list ? node.element.selected === false ? "unselected" : "selected" : shownValue(node);
}

function stands({ shown, wasInvalid, typedOver, list, isFinished }: ValueSet, node: Node): boolean {
  const now = heldBy(node, { list });
  if (node.element.invalid && !wasInvalid) return false;
  // Two options can differ only in a sign, as AB and A_B do.
  if (
    node.element.role === "combobox" && typedOver === undefined && !node.element.entry?.startsWith("date")
  ) {
    return now === undefined || folded(now) === folded(shown);
  }
  // A box that sums up others turns mixed when one of them is set.
  if (now === undefined || now === shown || node.element.toggle === "mixed") return true;
  if ((isFinished ? showsStill : showsValue)(now, shown)) return true;
  // A code that was typed can be expanded when its field is left, and a sum worked out.
  return typedOver !== undefined && now !== "" && now !== typedOver && !(isNumber(now) && isNumber(shown));
}

/** The latest read. */
interface Now {
  readonly snapshot: Snapshot;
  readonly signal: AbortSignal;
}

/** The value's control as it is now. One that is scrolled away, or that may lie under an inner window, is read by itself. */
async function controlOf(
  session: Session,
  value: ValueSet,
  { snapshot, signal }: Now,
): Promise<Node | undefined> {
  const node = sameNode(snapshot, value);
  // What looks the same as at the last read is taken from that, and what is covered always looks the same.
  const mayBeOld = snapshot.views.some(({ reused }) => reused) &&
    outwards(node).some(({ element }) => element.innerWindow);
  if (node ? !mayBeOld : !isScrolledAway(snapshot, value)) return node;
  const alone = await readAlone(session, value, signal);
  if (!alone || !hasArea(alone.element.bounds)) return undefined;
  return node ? { ...node, element: { ...alone.element, name: node.element.name } } : alone;
}

function isScrolledAway(snapshot: Snapshot, { locator, list }: ValueSet): boolean {
  return !nodeAt(snapshot, locator) &&
    (!!(list && nodeAt(snapshot, list)) || !!scrollingPanelAround(snapshot, list ?? locator));
}

/** What became of the first of the values that no longer stands. */
async function firstLoss(
  session: Session,
  values: readonly ValueSet[],
  { snapshot, signal }: Now,
): Promise<string | undefined> {
  for (const value of values) {
    const node = await controlOf(session, value, { snapshot, signal });
    if (!node) continue;
    if (stands(value, node)) {
      await value.checkObjections?.(snapshot);
      continue;
    }
    const fate = node.element.invalid && !value.wasInvalid
      ? "is now marked as invalid"
      : `now shows ${quote(heldBy(node, value) ?? "", 80)}`;
    return `${mention(session, node)} was set to ${quote(value.shown, 80)} and ${fate}`;
  }
}

/** The values that a list of steps has set, for as long as their page is on show. */
export class ValuesSet {
  #values: ValueSet[] = [];
  #commands = 0;
  #followsCommand = false;

  /** Takes note of what the control shows now. */
  remember(node: Node, { awaited, isAsked = false, ...entry }: Entry = {}): void {
    const { role, invalid } = node.element;
    const again = this.#values.filter((value) => isSameControl(value, node));
    // To choose a record, or to fill a form again after a command, is to be done with what was set before that.
    const startsOver = COLLECTIONS.has(role) || ITEMS.has(role) ||
      again.some(({ round }) => round < this.#commands);
    this.#values = this.#values.filter((value) =>
      !again.includes(value) && !(startsOver && value.round < this.#commands)
    );
    const list = CHOICE_LISTS.has(role) ? node.locator : undefined;
    const holder = list ? selectedOptions(node)[0] : node;
    const shown = holder && (list ? "selected" : awaited ?? shownValue(holder));
    // The answer to the program's question is a command too, and must not excuse the value.
    const round = this.#commands + Number(isAsked);
    if (holder && shown !== undefined) {
      const isFinished = awaited === undefined && entry.typedOver === undefined;
      this.#values.push({
        ...meaningOf(holder),
        shown,
        list,
        ...entry,
        wasInvalid: !!invalid,
        isFinished,
        round,
      });
    }
  }

  /** Lets go of a control that the step is meant to change. */
  forget(node: Node): void {
    this.#values = this.#values.filter((value) => !isSameControl(value, node));
  }

  /** Lets go of the control that has the keyboard, because the step's keys may be meant to change it. */
  forgetFocused(snapshot: Snapshot): void {
    this.#values = this.#values.filter((value) => !sameNode(snapshot, value)?.element.focused);
  }

  /** Lets go of the values whose page or dialog has been left, and of those that the last command has changed. */
  review(snapshot: Snapshot): void {
    const wasRead = ({ locator }: ValueSet): boolean =>
      snapshot.views.some(({ window, partial }) => window.handle === locator.window && !partial);
    this.#values = this.#values.filter((value) => {
      const node = sameNode(snapshot, value);
      if (!node && isScrolledAway(snapshot, value)) return value.round >= this.#commands;
      if (!node) {
        return !wasRead(value) && snapshot.windows.some(({ handle }) => handle === value.locator.window);
      }
      return !this.#followsCommand || value.round >= this.#commands || stands(value, node);
    });
    this.#followsCommand = false;
  }

  /** Throws unless each value that is on show in the window still stands. */
  async check(session: Session, { window, ...now }: Now & { window: Window }): Promise<void> {
    const { handle } = hostOf(window, now.snapshot.windows);
    const values = this.#values.filter(({ locator }) => locator.window === handle);
    const loss = await firstLoss(session, values, now);
    if (loss) throw new DeskError("failed", `${loss}, so no input was sent. ${SET_AGAIN}`);
  }

  /** Throws unless the values that were set since the last command still stand, now that no step is left. */
  async checkAtEnd(session: Session, now: Now): Promise<void> {
    const loss = await firstLoss(
      session,
      this.#values.filter(({ round }) => round === this.#commands),
      now,
    );
    if (loss) throw new DeskError("failed", `${loss}. ${SET_AGAIN}`);
  }

  /** Takes note that a click, a command or Enter has been sent. */
  noteCommand(): void {
    this.#commands++;
    this.#followsCommand = true;
    this.#values = this.#values.map(({ checkObjections: _, ...value }) => value);
  }
}

/** The radio buttons of a group hold one value between them, and a control holds the value of the field or the item inside it. */
function isSameControl({ locator, list }: ValueSet, { locator: other }: Node): boolean {
  const areRadios = locator.role === "radiobutton" && other.role === "radiobutton";
  return locator.window === other.window &&
    (locator.id === other.id || locator.id === other.parent?.id || locator.parent?.id === other.id ||
      (!!list && isWithin(other, list)) ||
      (areRadios && locator.parent?.id === other.parent?.id));
}
