import { GA_ROOT, GetAncestor, WindowFromPoint } from "../../../../../ffi/generated/user32.ts";
import { type Point } from "../../../../domain/geometry.ts";
import type { NativeElement } from "./decode.ts";
import { attempt } from "../../core/failures.ts";
import type { UiaContext } from "./context.ts";
import { focusedWindow } from "../../core/message_sender.ts";
import { wasLeftToMsaa } from "./old_forms.ts";

/** Levels that an element is looked for above another. */
const HIGHEST = 64;

/** The element and its ancestors (without names), up to the first that passes `isTop`; nothing if none does. */
export function ancestry(
  uia: UiaContext,
  from: NativeElement,
  isTop: (node: NativeElement) => boolean,
): NativeElement[] | undefined {
  const chain = [from];
  for (const node of chain) {
    if (isTop(node)) return chain;
    const parent = chain.length < HIGHEST ? uia.step(node, "Parent", uia.client.nameless) : undefined;
    if (parent) chain.push(parent);
  }
}

/** The element that has the keyboard and its ancestors up to the call's window, without names. */
export function focusAncestry(uia: UiaContext): NativeElement[] | undefined {
  const { automation, nameless } = uia.client;
  const owner = focusedWindow(uia.window);
  // The current cell of a grid that is left to MSAA may be too far from view to be asked for its bounds.
  const native = wasLeftToMsaa(owner)
    ? automation.ElementFromHandleBuildCache(owner, nameless.native)
    : automation.GetFocusedElementBuildCache(nameless.native);
  return native
    ? ancestry(uia, uia.adopt(native, nameless), ({ element }) => element.handle === uia.window)
    : undefined;
}

/** The element at the point, without its name. */
export function elementAt(uia: UiaContext, point: Point): NativeElement | undefined {
  const { automation, nameless } = uia.client;
  const native = attempt(() => automation.ElementFromPointBuildCache(point, nameless.native));
  return native ? uia.adopt(native, nameless) : undefined;
}

/** The element at the point (without its name), if the call's window is on top there. Another window's program might be frozen. */
export function ownElementAt(uia: UiaContext, point: Point): NativeElement | undefined {
  return GetAncestor(WindowFromPoint(point), GA_ROOT) === uia.window ? elementAt(uia, point) : undefined;
}
