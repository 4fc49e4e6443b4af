import type { Rect } from "../../domain/geometry.ts";
import { isIdlePopup, rowsOf, subtree } from "../../domain/tree/view.ts";
import type { Call, Where } from "../call.ts";
import { type WindowRow, windowRows } from "../results/rows.ts";
import { FIRST_PAGE, type RowRange, type Section, type State, stateOf } from "../results/state.ts";
import type { Session } from "../session.ts";
import { keepShown } from "../taken_back.ts";
import { lookInto, type ResolvedTarget, viewsOf } from "../targeting/resolve.ts";
import { listWindows } from "../window_list.ts";

/** The windows, topmost first, and the monitors. */
export interface Desktop {
  readonly windows: readonly WindowRow[];
  readonly monitors: readonly Rect[];
}

/** The nodes that a state of the target shows, window by window. */
export function sectionsOf(target: ResolvedTarget): Section[] {
  const { node } = target;
  return viewsOf(target).filter((view, at) => at === 0 || !isIdlePopup(view)).map((view, at) => ({
    view,
    nodes: node && at === 0
      ? subtree(node).filter((inner) => inner === node || inner.depth !== undefined)
      : rowsOf(view),
  }));
}

/** The state of a target that has been read. */
export function stateOfTarget(session: Session, target: ResolvedTarget, range: RowRange = FIRST_PAGE): State {
  const sections = sectionsOf(target);
  if (!target.node) keepShown(session, target.snapshot);
  const others = target.node
    ? []
    : target.snapshot.windows.filter((window) =>
      (window.kind === "window" || window.kind === "tab") &&
      !sections.some(({ view }) => view.window === window)
    );
  return stateOf(session, { sections, others }, range);
}

/** The rows of a window or, with a target, of that part of it. */
export async function state(session: Session, where: Where, range: RowRange, call: Call): Promise<State> {
  const { mayHaveTwin, ...target } = await lookInto(session, { ...where, firstSection: true }, call);
  const { windows: [own, ...others], otherWindows } = stateOfTarget(session, target, range);
  return { windows: own ? [{ ...own, ...mayHaveTwin && { mayHaveTwin } }, ...others] : [], otherWindows };
}

/** What is open, and on which monitors. */
export async function desktop(session: Session): Promise<Desktop> {
  const windows = windowRows(session, await listWindows(session));
  return { windows, monitors: session.windows.monitors().map(({ bounds }) => bounds) };
}
