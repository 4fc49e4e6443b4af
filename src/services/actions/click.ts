import { DeskError } from "../../domain/errors.ts";
import type { ButtonPress } from "../../domain/input/pointer.ts";
import type { Action } from "../../domain/ports/tree.ts";
import { can, type Element } from "../../domain/tree/element.ts";
import { roles } from "../../domain/tree/roles.ts";
import type { Call, Place } from "../call.ts";
import { act, type Baseline, type Intent } from "../act.ts";
import type { Outcome } from "../results/outcome.ts";
import { mention } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { settle } from "../settle.ts";
import { type ElementPlace, toControl } from "../targeting/approach.ts";
import { toPoint } from "../targeting/points.ts";
import type { ResolvedElement, ResolvedPoint } from "../targeting/resolve.ts";
import { checkRowReached } from "./missed_row.ts";

/** Controls that a click gives a value, and those that it only focuses or opens. */
const TICKED = roles("checkbox", "radiobutton");
const ENTERED = roles("edit", "combobox");

/** How to click. */
export interface ClickOptions extends ButtonPress {
  readonly count: number;
}

/** What a click would do to the element, as an action of its own interface. */
function defaultAction(element: Element): Action {
  if (element.toggle !== undefined) return { kind: "toggle" };
  // Invoking a list item opens it, as a double click does.
  if (element.selected !== undefined && !(element.role === "radiobutton" && can(element, "invoke"))) {
    return { kind: "select" };
  }
  if (element.expanded === undefined || (can(element, "invoke") && element.role !== "menuitem")) {
    return { kind: "invoke" };
  }
  return { kind: element.expanded ? "collapse" : "expand" };
}

function intentOf({ node }: Baseline): Intent {
  const { role = "window" } = node?.element ?? {};
  return TICKED.has(role) ? "entry" : ENTERED.has(role) ? "view" : "command";
}

/** A real click. */
export function click(session: Session, place: Place, how: ClickOptions, call: Call): Promise<Outcome> {
  const action = {
    verb: "click",
    place: { ...place, button: how.button },
    approach: toPoint,
    intent: intentOf,
  };
  return act(session, call, action, async (target: ResolvedPoint) => {
    await call.input.click(target, how);
    const { node, wasSelected: confirmed, snapshot: before } = target;
    return {
      result: {},
      confirmed,
      verify: node && ((after) => checkRowReached(session, { node, how, before }, after)),
    };
  });
}

/** What a click would do, done without the pointer or the focus. `unnoticed`: it may have changed only the control. */
export function clickInBackground(
  session: Session,
  place: ElementPlace,
  call: Call,
): Promise<Outcome & { unnoticed: boolean }> {
  const clicking = { verb: "click", place, approach: toControl, intent: intentOf };
  return act(session, call, clicking, async (target: ResolvedElement) => {
    const { node } = target;
    const action = defaultAction(node.element);
    if (!await call.input.perform(target, action)) {
      const message = `${mention(session, node)} takes only a real click. Leave background out.`;
      throw new DeskError("unsupported", message);
    }
    // In most programs, these run no command and no click handler.
    return { result: { unnoticed: /^(toggle|select)$/.test(action.kind) && !can(node.element, "notify") } };
  });
}

/** Rests the pointer on a place. */
export async function hover(session: Session, place: Place, call: Call): Promise<Outcome> {
  const action = { verb: "move", place, approach: toPoint, intent: "view" } as const;
  return await act(session, call, action, async (target) => {
    await call.input.move(target);
    return {
      result: {},
      confirmed: true,
      settled: await settle(session, { ...target, aim: "tooltip" }, call),
    };
  });
}
