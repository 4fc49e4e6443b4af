import { ComError, IUnknown } from "../../../../ffi/com.ts";
import * as acc from "../../../../ffi/generated/oleacc.ts";
import { VARIANT } from "../../../../ffi/generated/oleaut32.ts";
import { WM_NULL } from "../../../../ffi/generated/user32.ts";
import { takeVariants, type Variant } from "../../../../ffi/variant.ts";
import { NO_AREA, type Rect } from "../../../domain/geometry.ts";
import type { Role } from "../../../domain/tree/roles.ts";
import { isGone } from "../core/failures.ts";
import type { MessageSender } from "../core/message_sender.ts";
import { roleOf } from "./decode.ts";

/** An MSAA element: an object itself (`CHILDID_SELF`), or a child that the object answers for by number. */
export interface Accessible {
  readonly object: acc.IAccessible;
  readonly child: number;
}

/** What `read` gives. Most objects implement only some of the interface, and each fails in its own way. */
export function optional<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ComError) || isGone(error)) throw error;
  }
}

/** A VARIANT that should hold a number. An object in it is released. */
export function numberIn(value: Variant): number | undefined {
  if (value instanceof IUnknown) value[Symbol.dispose]();
  return typeof value === "number" ? value : undefined;
}

/** The element that a VARIANT from `holder` stands for: one of its children by number, or an object. */
export function accessibleIn(
  value: Variant,
  holder: acc.IAccessible,
  sender: MessageSender,
): Accessible | undefined {
  if (typeof value === "number") return { object: holder, child: value };
  const object = value instanceof IUnknown
    ? sender.own(sender.own(value).QueryInterface(acc.IAccessible))
    : null;
  return object ? { object, child: acc.CHILDID_SELF } : undefined;
}

/** The object for a window's client area: the program's own, else the system's stand-in. */
export function clientOf(window: number, sender: MessageSender): Accessible | undefined {
  // MSAA has no timeout, so the program first has to show that it answers.
  sender.send(window, WM_NULL);
  const object = optional(() =>
    sender.own(acc.AccessibleObjectFromWindow(window, acc.OBJID_CLIENT >>> 0, acc.IAccessible))
  );
  return object ? { object, child: acc.CHILDID_SELF } : undefined;
}

/** The child at `index`, counted from 0. */
export function childOf(
  object: acc.IAccessible,
  index: number,
  sender: MessageSender,
): Accessible | undefined {
  const buffer = VARIANT.create();
  const [found] = takeVariants(buffer, optional(() => acc.AccessibleChildren(object, index, 1, buffer)) ?? 0);
  // A child that is listed by number can be an object all the same, as those of Windows Forms are.
  const own = typeof found === "number" && optional(() => object.get_accChild(found));
  return accessibleIn(own || found, object, sender);
}

/** One of the `ROLE_SYSTEM_` numbers. */
export function systemRoleOf({ object, child }: Accessible): number | undefined {
  return numberIn(optional(() => object.get_accRole(child)));
}

/** The element's role. Nothing if it does not answer. */
export function roleAt({ object, child }: Accessible): Role | undefined {
  return optional(() => roleOf(numberIn(object.get_accRole(child))));
}

/** The `STATE_SYSTEM_` bits. */
export function stateOf({ object, child }: Accessible): number {
  return numberIn(optional(() => object.get_accState(child))) ?? 0;
}

/** Where the element is on the screen. */
export function boundsOf({ object, child }: Accessible): Rect {
  const box = optional(() => object.accLocation(child));
  return box ? { x: box.pxLeft, y: box.pyTop, width: box.pcxWidth, height: box.pcyHeight } : NO_AREA;
}
