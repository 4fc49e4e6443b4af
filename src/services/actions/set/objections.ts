/** The signs by which a program objects to a value that its control goes on showing. */
import { type Alarm, alarmAround, areaAround, isRedText } from "../../../domain/changes/alarms.ts";
import { DeskError } from "../../../domain/errors.ts";
import { encloses, hasArea, overlaps, pointIn, type Rect } from "../../../domain/geometry.ts";
import { LIMITS } from "../../../domain/limits.ts";
import { isInNewRow } from "../../../domain/selectors/table_parts.ts";
import { rowHolding } from "../../../domain/table/rows_in_view.ts";
import { quote } from "../../../domain/text.ts";
import { poll } from "../../../domain/time.ts";
import { isField } from "../../../domain/tree/captions.ts";
import { meaningOf } from "../../../domain/tree/meaning.ts";
import { COLLECTIONS } from "../../../domain/tree/roles.ts";
import { type Node, nodeAt, outwards, type Snapshot, subtree } from "../../../domain/tree/view.ts";
import { isNumber, showsValue } from "../../../domain/values/same_value.ts";
import { holderOfValue, shownValue } from "../../../domain/values/shown_value.ts";
import { mention } from "../../results/rows.ts";
import type { Session } from "../../session.ts";
import { sameNode } from "../../targeting/labelled.ts";
import type { ResolvedElement } from "../../targeting/resolve.ts";
import { readAlone } from "../../tree_service.ts";
import type { Proof, SetCall } from "./controls/set_result.ts";
import type { ValueOrState } from "./controls/states.ts";

/** A control that is taller than this is a document or a list, around which no program draws a red frame. */
const TALLEST_FIELD = 200;

/** So many characters fit in any field that is meant to be read. */
const SHORT_TEXT = 40;

/** How long a program gets to draw or remove a red frame, where there is a reason to expect that. */
const REPAINT_MS = 400;

/** How long a field gets to draw its new text. */
const FIRST_PAINT_MS = 2_000;

/** A value that the program objects to. If it objected to the old value too, there is no sense in going back to that. */
export class Objection extends DeskError {
  readonly isNew: boolean;

  constructor(called: string, { sign, isNew }: { sign: string; isNew: boolean }) {
    super(
      "failed",
      isNew
        ? `${called} refused that with ${sign}. Try another value.`
        : `${called} shows the value, but is still marked with ${sign}. Call state, or try another value.`,
    );
    this.isNew = isNew;
  }
}

/** The program's mark of a wrong value, on the control, on a field inside it or on the cell around it. */
function invalidMark(node: Node | undefined): string | undefined {
  const own = node &&
    [...subtree(node).slice(0, 10), ...outwards(node).filter(({ element }) => element.cell)];
  const mark = own?.find(({ element }) => element.invalid)?.element.invalid;
  return mark && (mark.text === "" ? "an error mark" : quote(mark.text));
}

/** The help text that a control has gained, which is how many programs word a validation error. */
function newHint({ element: was }: Node, { element: { hint, value = "" } }: Node): string | undefined {
  // A tooltip that repeats the value is no complaint.
  return !was.hint && hint && !value.startsWith(hint.text) ? quote(hint.text) : undefined;
}

/** Whether the text stands right under the control, or on its line with no other control between them. */
function isBeside(control: Rect, text: Rect, nodes: readonly Node[]): boolean {
  const [start, end] = [
    Math.min(control.x + control.width, text.x + text.width),
    Math.max(control.x, text.x),
  ];
  const between = { ...text, x: start, width: end - start };
  const below = text.y - control.y - control.height;
  if (text.y + text.height <= control.y) return false;
  if (below >= -text.height / 2) return below < text.height && between.width < 0;
  return between.width < control.height * 3 ||
    !nodes.some(({ element, visible }) =>
      isField(element) && overlaps(visible, between) && !encloses(visible, control)
    );
}

/** Words in red that have appeared beside the control. */
async function newRedText(
  { pixels }: Session,
  { node, before, after, usesPixels }: { node: Node; before: Snapshot; after: Snapshot; usesPixels: boolean },
  signal: AbortSignal,
): Promise<string | undefined> {
  const nodes = after.views.find(({ window }) => window.handle === node.locator.window)?.nodes ?? [];
  for (const { element: { role, name, red }, locator, visible } of nodes) {
    if (role !== "text" || !hasArea(visible)) continue;
    const was = nodeAt(before, locator);
    const isNew = !was || was.element.name !== name || !hasArea(was.visible);
    // A negative amount can be red too.
    if (!isNew || !/\p{L}{4}|\p{Lo}{2}/u.test(name) || !isBeside(node.visible, visible, nodes)) continue;
    if (usesPixels ? isRedText(await pixels.reds(visible, signal)) : red) return quote(name);
  }
}

/** Whether a field that held one kind of number got text of another kind, which a binding is apt to drop. */
function mayNotConvert(before = "", now = ""): boolean {
  return isNumber(before) && (!isNumber(now) || (!/[.,]/.test(before) && /[.,]|\d{10}/.test(now)));
}

/** Whether a person would see the difference between the two values in a field of any width. */
function differsVisibly({ element: was }: Node, { element: now }: Node): boolean {
  const [before, after] = [was, now].map(({ value, range }) => range ? undefined : value?.trim());
  return before !== undefined && after !== undefined && before !== after && after.length <= SHORT_TEXT;
}

/** The proof for a control that gave none: it does not show its old value, if it was to change. */
function differsFromOld(node: Node, to: ValueOrState, now: Node): boolean {
  // What a list gives as its value need not be its selection.
  const was = COLLECTIONS.has(node.element.role) || isInNewRow(node) ? undefined : shownValue(node);
  if (was === undefined || was.length >= LIMITS.shownText || shownValue(now) !== was) return true;
  // A state such as `expanded` is no part of the value, and a value can have been given again in another spelling.
  return "state" in to
    ? !(was.endsWith("checked") && to.state.endsWith("checked"))
    : showsValue(was, to.value);
}

/** Throws if the control showed the new value for a moment, and does not now that the program is at rest. */
export async function checkStillShown(
  session: Session,
  { node, to, proof, after }: { node: Node; to: ValueOrState; proof?: Proof; after: Snapshot },
  signal: AbortSignal,
): Promise<void> {
  // A list that goes back to its old choice scrolls there, and can take the new one out of view.
  const isOption = proof?.node.element.role === "listitem" && proof.node.element.selected !== undefined;
  const now = sameNode(after, meaningOf(proof?.node ?? node)) ??
    (isOption ? await readAlone(session, proof.node, signal) : undefined);
  if (!now || (proof ? await proof.shows(now.element) : differsFromOld(node, to, now))) return;
  const shown = now.element.selected === false ? "unselected" : shownValue(now) ?? "";
  throw new DeskError(
    "failed",
    `${mention(session, now)} went back to ${quote(shown, 80)}. Try another value.`,
  );
}

/** Throws if the program objects. `now` is the control in that read, if it may have been built anew. */
type ObjectionCheck = (after: Snapshot, now?: Node) => Promise<void>;

/** Takes note of how the control looks, and gives the check for what comes after. */
export async function watchForObjection(
  session: Session,
  target: ResolvedElement,
  call: SetCall,
): Promise<ObjectionCheck> {
  const marked = new Set([target.node, holderOfValue(target.node)]);
  const checks = await Promise.all(
    [...marked].map((node) => watchControl(session, { ...target, node }, call)),
  );
  return async (after, now) => {
    for (const check of checks) await check(after, now);
  };
}

async function watchControl(
  session: Session,
  { node, window, snapshot: before }: ResolvedElement,
  { signal, background }: SetCall,
): Promise<ObjectionCheck> {
  // A tab and its dialogs have negative handles, and points that are not the screen's.
  const usesPixels = !background && window.handle > 0 && !window.keptFromPictures &&
    node.visible.height <= TALLEST_FIELD;
  const look = async ({ visible, element }: Node): Promise<Alarm> =>
    usesPixels && hasArea(visible)
      ? alarmAround(visible, await session.pixels.reds(areaAround(visible), signal))
      : { frame: element.red };
  const was = await look(node);
  const redMark = async (now: Node): Promise<{ sign: string; isNew: boolean } | undefined> => {
    const { outerFrame, frame, icon } = await look(now);
    // A program can paint a field's own border red for good, but draws one around it only for an error.
    if (outerFrame || (frame && !was.frame)) return { sign: "a red frame", isNew: !was.outerFrame };
    return icon && !was.icon ? { sign: "a red mark beside it", isNew: true } : undefined;
  };
  return async (after, given) => {
    // Rows that arrive can push a control out of view, where it still says whether it is invalid.
    const now = given ?? nodeAt(after, node.locator) ??
      (rowHolding(node) && await readAlone(session, node, signal));
    if (!now) return;
    const called = mention(session, node);
    const mark = invalidMark(now);
    if (mark) throw new Objection(called, { sign: mark, isNew: mark !== invalidMark(node) });
    const sign = newHint(node, now) ??
      await newRedText(session, { node: now, before, after, usesPixels }, signal);
    if (sign) throw new Objection(called, { sign, isNew: true });
    const patience = { milliseconds: REPAINT_MS, tries: 2, signal };
    if (was.outerFrame && await poll(async () => !await redMark(now), patience)) return;
    const mayBeCovered = was.hash !== undefined && now.element.coverIsUnreported && differsVisibly(node, now);
    const isDrawn = async (): Promise<boolean> =>
      (await look(now)).hash !== was.hash ||
      await session.windows.at(pointIn(now.visible), window) !== window.handle;
    if (mayBeCovered && !await poll(isDrawn, { ...patience, milliseconds: FIRST_PAINT_MS })) {
      throw new DeskError(
        "blocked",
        `${called} is covered, so that its value does not show. Turn to its page first.`,
      );
    }
    const isSuspect = usesPixels && mayNotConvert(node.element.value, now.element.value);
    const red = await (isSuspect ? poll(() => redMark(now), patience) : redMark(now));
    if (red) throw new Objection(called, red);
  };
}
