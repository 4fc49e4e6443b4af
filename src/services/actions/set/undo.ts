/** Takes back a `set` that has failed or been cancelled, by giving the control its old value in the same way. */
import { hasArea, NO_AREA } from "../../../domain/geometry.ts";
import { isTextField } from "../../../domain/input/text_fields.ts";
import { LIMITS } from "../../../domain/limits.ts";
import { quote } from "../../../domain/text.ts";
import { delay } from "../../../domain/time.ts";
import { meaningOf } from "../../../domain/tree/meaning.ts";
import { roles } from "../../../domain/tree/roles.ts";
import {
  type Node,
  nodeAt,
  outwards,
  scrollingPanelAround,
  type Snapshot,
} from "../../../domain/tree/view.ts";
import { showsValue } from "../../../domain/values/same_value.ts";
import { holderOfValue, selectedOptions, shownValue } from "../../../domain/values/shown_value.ts";
import type { Undone } from "../../guarded_input.ts";
import type { Session } from "../../session.ts";
import { sameNode } from "../../targeting/labelled.ts";
import { refresh, type ResolvedElement } from "../../targeting/resolve.ts";
import { fieldIn, fieldText } from "../text/fields.ts";
import type { SetCall } from "./controls/set_result.ts";
import type { ValueOrState } from "./controls/states.ts";
import { give } from "./give.ts";

/** How long a key that was on its way gets to arrive. */
const LAST_KEY_MS = 60;

/** The characters of an empty mask cannot be typed: `___-__`. */
const EMPTY_MASK = /^[\W_]*_[\W_]*$/;

const HOLDS_DATA = roles("edit", "combobox", "checkbox", "radiobutton", "list", "tree", "slider", "spinner");

/** What the control holds, in a form that can be compared and given to it again. */
async function valueOf(session: Session, node: Node, signal: AbortSignal): Promise<string | undefined> {
  // A picker's own value is the last date that it understood, whatever has been typed since.
  const shown = shownValue(node.element.entry === "dateText" ? fieldIn(node) : node);
  const isCut = isTextField(node.element) && (shown === undefined || shown.length >= LIMITS.shownText);
  if (isCut) return await fieldText(session, node, signal);
  const [option, other] = selectedOptions(node);
  return shown ?? (other ? undefined : option?.element.name);
}

function asArgument({ element: { toggle } }: Node, value: string): ValueOrState {
  if (toggle === value) return { state: toggle };
  return { value: EMPTY_MASK.test(value) ? "" : value };
}

/** Whether every control that both snapshots have holds the same. The program may have passed the value on. */
function holdTheSame(before: Snapshot, after: Snapshot): boolean {
  return before.views.flatMap(({ nodes }) => nodes).filter(({ depth }) => depth !== undefined).every(
    (node) => {
      const was = node.element.role === "scrollbar" ? undefined : shownValue(node);
      const now = was !== undefined && nodeAt(after, node.locator);
      return !now || showsValue(shownValue(now) ?? was, was);
    },
  );
}

/** Whether the window is known to have fields that are not on show: on other tabs, scrolled away, or seen earlier. */
function hasFieldsOutOfView({ labels }: Session, { window, snapshot, node }: ResolvedElement): boolean {
  const nodes = snapshot.views.find((view) => view.window.handle === window.handle)?.nodes ?? [];
  return scrollingPanelAround(snapshot, node.locator) !== undefined ||
    nodes.some(({ element }) => element.role === "tabitem" && element.selected === false) ||
    labels.controlsOf(window.handle).some((locator) =>
      HOLDS_DATA.has(locator.role) && !hasArea(nodeAt(snapshot, locator)?.visible ?? NO_AREA)
    );
}

/** Takes note of the control's value, and gives the undo. A grid's cell is left to the code that opened its editor. */
export async function prepareUndo(
  session: Session,
  given: ResolvedElement,
  { signal, input }: SetCall,
): Promise<(call: SetCall) => Promise<Undone>> {
  // A radio button is turned off only by choosing the one that was on.
  const target = given.node.element.role === "radiobutton"
    ? { ...given, node: holderOfValue(given.node) }
    : given;
  const isInGrid = outwards(target.node).some(({ element }) => element.cell || element.entry === "property");
  const old = isInGrid ? undefined : await valueOf(session, target.node, signal);
  const meaning = meaningOf(target.node);
  const look = async ({ signal }: SetCall): Promise<{ now: ResolvedElement; holds?: string }> => {
    const now = await refresh(session, target, signal);
    const node = sameNode(now.snapshot, meaning);
    return node ? { now: { ...now, node }, holds: await valueOf(session, node, signal) } : { now };
  };
  return async (call) => {
    if (old === undefined) return { restored: false };
    await delay(LAST_KEY_MS, call.signal);
    let { now, holds } = await look(call);
    const hasChanged = holds !== undefined && holds !== old;
    if (hasChanged) {
      // Whatever goes wrong here, the read that follows tells how things stand.
      await give(session, now, asArgument(target.node, old), call).catch(() => {});
      ({ now, holds } = await look(call));
    }
    if (holds === undefined) return { restored: false };
    if (!showsValue(holds, old)) return { restored: false, note: `It now holds ${quote(holds, 80)}.` };
    if (!holdTheSame(target.snapshot, now.snapshot)) {
      return { restored: false, note: "Its old value is back, but other values have changed." };
    }
    const state = hasChanged ? "the old value is back" : "it has its old value";
    // The program may have acted on a value that it held for a moment, as by resetting another field.
    return input.mayHaveActed && hasFieldsOutOfView(session, now)
      ? { restored: false, note: `Nothing on show changed: ${state}. Fields out of view were not checked.` }
      : { restored: true, note: `Nothing changed: ${state}.` };
  };
}
