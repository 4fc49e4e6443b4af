import { GA_ROOT, GetAncestor, IsChild, WindowFromPoint } from "../../../../ffi/generated/user32.ts";
import type { Element } from "../../../domain/tree/element.ts";
import { contains, type Point } from "../../../domain/geometry.ts";
import type { Hit } from "../../../domain/ports/tree.ts";
import { isInteractive } from "../../../domain/tree/relevance.ts";
import { roles } from "../../../domain/tree/roles.ts";
import { pane } from "../messages/describe.ts";
import { describe, type Found } from "./describers.ts";
import type { MessageSender } from "../core/message_sender.ts";

/** Windows that let a click through to what lies under them. */
const CLICK_THROUGH = roles("group", "text", "image");

function obstacleAt(
  point: Point,
  { control, window, holder }: Found,
  sender: MessageSender,
): Element | undefined {
  const top = WindowFromPoint(point);
  const isPart = control.element.handle === undefined;
  if (top && top !== window && !IsChild(top, window) && (isPart || !IsChild(window, top))) {
    // Another top-level window's program might be frozen.
    const near = GetAncestor(top, GA_ROOT) === GetAncestor(window, GA_ROOT);
    const { element } = (near ? describe(top, sender) : undefined) ?? pane(top, sender);
    // A child window over a part is the part itself, or a surface that it is drawn on, unless it is another control.
    const covers = IsChild(window, top)
      ? isInteractive(element) && element.role !== control.element.role && element.role !== "document"
      : !CLICK_THROUGH.has(element.role);
    if (covers) return element;
  }
  if (control.isAt) return control.isAt(point) ? undefined : holder?.element;
  const index = holder?.parts?.indexAt?.(point);
  const other = index === undefined ? undefined : holder?.parts?.at(index)?.element;
  return other && other.id !== control.element.id && contains(other.bounds, point) ? other : undefined;
}

/** The first of `points` at which a click reaches the control. */
export function hit(found: Found, points: readonly Point[], sender: MessageSender): Hit {
  let first: Element | undefined;
  for (const point of points.filter((point) => contains(found.control.element.bounds, point))) {
    const obstacle = obstacleAt(point, found, sender);
    if (!obstacle) return { point };
    first ??= obstacle;
  }
  return { obstacle: first };
}
