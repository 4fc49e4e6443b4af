import * as ctl from "../../../../ffi/generated/comctl32.ts";
import { MK_LBUTTON, PostMessageW, WM_LBUTTONDOWN, WM_LBUTTONUP } from "../../../../ffi/generated/user32.ts";
import { RECT } from "../../../../ffi/generated/windef.ts";
import { fromWide, toWide } from "../../../../ffi/memory.ts";
import { contains, overlaps, pointIn, type Rect } from "../../../domain/geometry.ts";
import type { Action } from "../../../domain/ports/tree.ts";
import { type ActionResult, type Control, partId } from "../core/control.ts";
import type { MessageSender } from "../core/message_sender.ts";
import { classOf, clientBounds, styleOf, windowElement } from "./facts.ts";
import { notify, pack } from "./messages.ts";

/** The class of a combo box's list. */
const DROP_DOWN = "ComboLBox";

/** Room for an item's text to grow between the two messages that read it; the second takes no length. */
const SLACK = 4_096;

/** An item's text, by the two messages of a list box or a combo box. */
export function itemText(
  window: number,
  sender: MessageSender,
  { index, messages: [length, text] }: { index: number; messages: readonly [number, number] },
): string {
  const size = sender.send(window, length, index);
  if (size <= 0) return "";
  const buffer = new Uint16Array(size + SLACK);
  return fromWide(buffer, Math.max(0, sender.send(window, text, index, buffer)));
}

/** Whether the program draws a list's items from data of its own, so that the list has no text for them. */
function isDrawn(window: number): boolean {
  const style = styleOf(window);
  return (style & (ctl.LBS_OWNERDRAWFIXED | ctl.LBS_OWNERDRAWVARIABLE)) !== 0 &&
    !(style & ctl.LBS_HASSTRINGS);
}

/**
 * Whether the window is an open drop-down list that has its items' texts. Messages read it better than its providers,
 * which can misname its items, misplace them once it has scrolled, or be missing.
 */
export function isPlainDropDown(window: number): boolean {
  return classOf(window) === DROP_DOWN && !isDrawn(window);
}

/** A list box's items. */
class Items {
  readonly count: number;
  readonly #drawn: boolean;
  readonly #window: number;
  readonly #sender: MessageSender;
  readonly #area: Rect;
  readonly #multiple: boolean;

  constructor(window: number, sender: MessageSender) {
    const style = styleOf(window);
    this.#window = window;
    this.#sender = sender;
    this.#area = clientBounds(window);
    this.#multiple = (style & (ctl.LBS_MULTIPLESEL | ctl.LBS_EXTENDEDSEL)) !== 0;
    this.count = Math.max(0, sender.send(window, ctl.LB_GETCOUNT));
    this.#drawn = isDrawn(window);
  }

  top(): number {
    return this.#sender.send(this.#window, ctl.LB_GETTOPINDEX);
  }

  /** How many whole items fit in view. */
  page(): number {
    return Math.max(1, Math.floor(this.#area.height / Math.max(1, this.boundsOf(this.top()).height)));
  }

  indexOf(name: string): number | undefined {
    const index = this.#drawn
      ? -1
      : this.#sender.send(this.#window, ctl.LB_FINDSTRINGEXACT, -1, toWide(name));
    return index < 0 ? undefined : index;
  }

  nameAt(index: number): string {
    const messages = [ctl.LB_GETTEXTLEN, ctl.LB_GETTEXT] as const;
    return this.#drawn ? "" : itemText(this.#window, this.#sender, { index, messages });
  }

  boundsOf(index: number): Rect {
    const rect = RECT.create();
    this.#sender.send(this.#window, ctl.LB_GETITEMRECT, index, rect);
    const { left, top, right, bottom } = RECT.read(rect);
    return { x: this.#area.x + left, y: this.#area.y + top, width: right - left, height: bottom - top };
  }

  describe(index: number, id: string): Control {
    const [window, sender] = [this.#window, this.#sender];
    const bounds = this.boundsOf(index);
    return {
      element: {
        source: "win32",
        id,
        role: "listitem",
        name: this.nameAt(index),
        bounds,
        offscreen: !overlaps(bounds, this.#area) || undefined,
        selected: sender.send(window, ctl.LB_GETSEL, index) > 0,
        children: [],
      },
      perform: (action) => this.#perform(index, action),
    };
  }

  scrollTo(index: number): "done" {
    this.#sender.send(this.#window, ctl.LB_SETTOPINDEX, Math.max(0, Math.min(this.count - 1, index)));
    return "done";
  }

  #perform(index: number, { kind }: Action): ActionResult {
    const [window, sender] = [this.#window, this.#sender];
    if (kind === "reveal") return this.#reveal(index);
    if (kind !== "select" && kind !== "addToSelection" && kind !== "removeFromSelection") return undefined;
    if (classOf(window) === DROP_DOWN) {
      return kind === "removeFromSelection" ? undefined : this.#press(index);
    }
    const on = kind !== "removeFromSelection";
    if (this.#multiple && kind === "select") sender.send(window, ctl.LB_SETSEL, 0, -1);
    if (this.#multiple) sender.send(window, ctl.LB_SETSEL, Number(on), index);
    else sender.send(window, ctl.LB_SETCURSEL, on ? index : -1);
    return notify(window, sender, ctl.LBN_SELCHANGE);
  }

  #reveal(index: number): "done" {
    return contains(this.#area, pointIn(this.boundsOf(index))) ? "done" : this.scrollTo(index);
  }

  /** A drop-down tells its combo box only of what the mouse or the keys chose. */
  #press(index: number): "done" {
    this.#reveal(index);
    const { x, y } = pointIn(this.boundsOf(index));
    const point = pack(x - this.#area.x, y - this.#area.y);
    PostMessageW(this.#window, WM_LBUTTONDOWN, MK_LBUTTON, point);
    PostMessageW(this.#window, WM_LBUTTONUP, 0, point);
    return "done";
  }
}

/** A list box, or the open list of a combo box. */
export function listBox(window: number, sender: MessageSender): Control {
  const items = new Items(window, sender);
  const { count } = items;
  const page = count > 0 ? items.page() : 0;
  const vertical = page < count
    ? { position: Math.min(100, items.top() * 100 / (count - page)), view: page * 100 / count }
    : undefined;
  const element = windowElement(window, sender, {
    role: "list",
    scroll: vertical && { vertical },
  });
  return {
    element,
    parts: {
      count,
      at: (index) => items.describe(index, partId(element, index)),
      top: () => items.top(),
      indexOf: (name) => items.indexOf(name),
      nameAt: (index) => items.nameAt(index),
    },
    perform: (action) =>
      action.kind === "scroll" && action.axis === "vertical"
        ? items.scrollTo(items.top() + Math.round(action.pages * page))
        : undefined,
  };
}
