import { SS_OWNERDRAW } from "../../../../ffi/generated/comctl32.ts";
import { BitBlt, SRCCOPY } from "../../../../ffi/generated/gdi32.ts";
import * as win from "../../../../ffi/generated/user32.ts";
import type { Handle } from "../../../../ffi/memory.ts";
import type { Point } from "../../../domain/geometry.ts";
import { type Canvas, toColorRef } from "../screen/canvas.ts";

/** Pixels of this colour are not drawn. */
export const SEE_THROUGH = 0xff00ff;

const HWND_TOPMOST = -1;

/** The longest that a program which sends a message to every window waits for this one. */
const PUMP_EVERY_MS = 50;

/** Layered and transparent, a window is passed over by clicks, by hit tests and by our own list of windows. */
const EXTENDED_STYLE = win.WS_EX_LAYERED | win.WS_EX_TRANSPARENT | win.WS_EX_NOACTIVATE |
  win.WS_EX_TOOLWINDOW | win.WS_EX_TOPMOST;

/** A window that shows a canvas over all others. If Windows will not make it, nothing shows and nothing fails. */
export class OverlayWindow implements Disposable {
  readonly #handle: Handle;
  readonly #message = win.MSG.create();
  readonly #pump = setInterval(() => this.#takeMessages(), PUMP_EVERY_MS);
  /** Whether Windows itself leaves it out of pictures of the screen. */
  readonly #uncaptured: boolean;
  #canvas?: Canvas;
  #hiders = 0;

  constructor() {
    // An owner-drawn static control with no owner paints nothing, so it needs no window procedure of ours.
    // deno-fmt-ignore
    this.#handle = win.CreateWindowExW(
      EXTENDED_STYLE, "Static", "", win.WS_POPUP + SS_OWNERDRAW, 0, 0, 1, 1, 0, 0, 0, null,
    );
    win.SetLayeredWindowAttributes(this.#handle, toColorRef(SEE_THROUGH), 0, win.LWA_COLORKEY);
    this.#uncaptured = win.SetWindowDisplayAffinity(this.#handle, win.WDA_EXCLUDEFROMCAPTURE);
  }

  /** Takes over the canvas and shows it. `title` is what a screen reader says. */
  show(canvas: Canvas, { x, y }: Point, title = ""): void {
    this.#canvas?.[Symbol.dispose]();
    this.#canvas = canvas;
    win.SetWindowTextW(this.#handle, title);
    win.SetWindowPos(this.#handle, HWND_TOPMOST, x, y, canvas.width, canvas.height, win.SWP_NOACTIVATE);
    this.#refresh();
  }

  clear(): void {
    this.#canvas?.[Symbol.dispose]();
    this.#canvas = undefined;
    this.#refresh();
  }

  /** Keeps it out of pictures until the result is disposed of. */
  hide(): Disposable {
    const hidden = new DisposableStack();
    if (this.#uncaptured) return hidden;
    const count = (change: number): void => {
      this.#hiders += change;
      this.#refresh();
    };
    count(1);
    hidden.defer(() => count(-1));
    return hidden;
  }

  [Symbol.dispose](): void {
    clearInterval(this.#pump);
    this.clear();
    win.DestroyWindow(this.#handle);
  }

  #refresh(): void {
    const canvas = this.#hiders === 0 ? this.#canvas : undefined;
    const inPlace = win.SWP_NOMOVE | win.SWP_NOSIZE | win.SWP_NOZORDER | win.SWP_NOACTIVATE;
    win.SetWindowPos(
      this.#handle,
      0,
      0,
      0,
      0,
      0,
      inPlace | (canvas ? win.SWP_SHOWWINDOW : win.SWP_HIDEWINDOW),
    );
    if (!canvas || !this.#handle) return;
    const dc = win.GetDC(this.#handle);
    BitBlt(dc, 0, 0, canvas.width, canvas.height, canvas.dc, 0, 0, SRCCOPY);
    win.ReleaseDC(this.#handle, dc);
  }

  #takeMessages(): void {
    while (win.PeekMessageW(this.#message, this.#handle, 0, 0, win.PM_REMOVE)) {
      win.DispatchMessageW(this.#message);
      if (win.MSG.read(this.#message).message === win.WM_PAINT) this.#refresh();
    }
  }
}
