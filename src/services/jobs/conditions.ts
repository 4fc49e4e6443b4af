/** Whether something is so now, for an `if`. It is false only where all that could show it has been read. */
import { DeskError, hasCode } from "../../domain/errors.ts";
import { picked, type Sought } from "../../domain/jobs/scene.ts";
import { parseTarget } from "../../domain/selectors/selector.ts";
import { ITEMS } from "../../domain/tree/roles.ts";
import { type Node, subtree } from "../../domain/tree/view.ts";
import type { Call } from "../call.ts";
import { holding } from "../queries/holding.ts";
import { DetailedError } from "../results/errors.ts";
import { mention } from "../results/rows.ts";
import type { Session } from "../session.ts";
import {
  findWindow,
  readWindow,
  type ResolvedTarget,
  resolveElement,
  viewsOf,
} from "../targeting/resolve.ts";
import { matchWindows, rememberWindow } from "../targeting/windows.ts";
import { listWindows } from "../window_list.ts";

function unsure(why: string): DeskError {
  return new DeskError("failed", `It cannot be told whether that is so, because ${why}.`);
}

/** The rows and items that the selector means, in view or not. Any other control counts only while it is on show. */
async function outOfView(
  session: Session,
  within: ResolvedTarget,
  target: string,
  call: Call,
): Promise<Node[] | "several"> {
  const selector = parseTarget(target);
  if (typeof selector === "number") return [];
  const namesItem = selector.some(({ part, role }) => part || (role && ITEMS.has(role)));
  if (!namesItem && selector.at(-1)?.role) return [];
  try {
    const { node } = await resolveElement(session, { within, target, purpose: "read" }, call);
    return namesItem || node.element.cell || ITEMS.has(node.element.role) ? [node] : [];
  } catch (error) {
    if (hasCode(error, "ambiguous")) return "several";
    if (error instanceof DetailedError && error.details.isAbsent) return [];
    throw error;
  }
}

async function shows(session: Session, { window, target, text }: Sought, call: Call): Promise<boolean> {
  const within = await readWindow(session, await findWindow(session, { window }), call);
  const views = viewsOf(within);
  if (within.window.placement === "minimized") {
    throw unsure(`${mention(session, within.window)} is minimized`);
  }
  let nodes = target === undefined ? views.flatMap((view) => view.nodes.slice(0, 1)) : picked(views, target);
  if (target !== undefined && nodes.length === 0) {
    const found = await outOfView(session, within, target, call);
    if (found === "several" && text !== undefined) {
      throw unsure("the target matches several rows out of view");
    }
    if (found === "several") return true;
    nodes = found;
  }
  if (
    nodes.length > 0 && (text === undefined || (await holding(session, nodes, text, call.signal)).length > 0)
  ) {
    return true;
  }
  const partial = views.find((view) => view.partial)?.partial;
  if (partial) throw unsure(partial);
  const long = target !== undefined &&
    nodes.flatMap((node) => subtree(node)).find(({ element: { rows } }) =>
      rows && rows.last - rows.first + 1 < rows.total
    );
  if (long) throw unsure(`only part of ${mention(session, long)} is in view. Name the row as the target`);
  return false;
}

/** If it is so, its window becomes the default, as after a `wait`. */
export async function holds(session: Session, sought: Sought, call: Call): Promise<boolean | "no window"> {
  const all = await listWindows(session);
  const [named] = sought.window === undefined ? [] : matchWindows(session, sought.window, all);
  if (sought.window !== undefined && !named) return "no window";
  if ((sought.target ?? sought.text) !== undefined) return await shows(session, sought, call);
  if (named) rememberWindow(session, named, all);
  return true;
}
