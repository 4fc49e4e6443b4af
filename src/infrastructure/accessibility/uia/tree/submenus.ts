/** The menu items of Windows Forms before .NET Framework 4.7.1, which do not say that they have a submenu. */
import { GetDesktopWindow } from "../../../../../ffi/generated/user32.ts";
import { contains, pointIn } from "../../../../domain/geometry.ts";
import type { Element } from "../../../../domain/tree/element.ts";
import { outerBounds } from "../../../desktop/windows/bounds.ts";
import { attempt } from "../../core/failures.ts";
import { childWindows, programOf } from "../../messages/facts.ts";
import type { UiaContext } from "../client/context.ts";
import type { NativeElement } from "../client/decode.ts";
import { hasQuirk } from "../quirks.ts";

/** How far from a drop-down's left edge its items begin, in pixels. */
const BORDER = 6;

/** A closed submenu's items keep their last places, so it is open only if a window of its width lies there. */
function isOnShow(uia: UiaContext, { element: { bounds } }: NativeElement): boolean {
  const program = programOf(uia.window);
  return childWindows(GetDesktopWindow()).filter((window) =>
    window !== uia.window && programOf(window) === program
  )
    .map(outerBounds).some((own) =>
      contains(own, pointIn(bounds)) && Math.abs(own.x - bounds.x) <= BORDER &&
      Math.abs(own.width - bounds.width) <= BORDER * 2
    );
}

/** Gives an item that holds others the state `expanded`. */
export function markSubmenu(uia: UiaContext, node: NativeElement, parent?: Pick<Element, "role">): void {
  const first = hasQuirk(node, "submenuUntold") && attempt(() => uia.step(node, "FirstChild"));
  if (!first) return;
  node.element.expanded = isOnShow(uia, first);
  // As with a toolbar's button in later versions, Escape leaves the strip in menu mode.
  if (parent?.role === "toolbar") node.element.keepsKeyboard = true;
}
