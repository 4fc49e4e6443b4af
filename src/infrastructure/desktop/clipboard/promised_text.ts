import { nativeCallback } from "../../../../ffi/callback.ts";
import * as win from "../../../../ffi/generated/user32.ts";
import { textEntry } from "./formats.ts";
import { allocate } from "./open_clipboard.ts";

/** Milliseconds between looks for a request. The program that pastes waits for as long. */
export const PUMP_MS = 2;

/** A program may read the clipboard more than once for one paste. */
const REREAD_MS = 700;

/**
 * The owner of text that is only promised to the clipboard. Windows asks it for the text when the first program reads
 * that, which is the only way to learn that a paste has happened.
 */
export class PromisedText implements Disposable {
  readonly window = win.CreateWindowExW(0, "STATIC", null, 0, 0, 0, 0, 0, win.HWND_MESSAGE, 0, 0, null);
  readonly #cleanup = new DisposableStack();
  readonly #message = win.MSG.create();
  #reader?: number;
  #readAt?: number;

  constructor(text: string) {
    const procedure = this.#cleanup.use(
      nativeCallback("isize(isize,u32,usize,isize)", (window = 0, message = 0, wParam = 0, lParam = 0) => {
        if (message === win.WM_RENDERALLFORMATS) leaveBehind(window, text);
        if (message !== win.WM_RENDERFORMAT) return win.DefWindowProcW(window, message, wParam, lParam);
        render(text);
        if (this.#isExpected(win.GetOpenClipboardWindow())) this.#readAt = performance.now();
        return 0;
      }),
    );
    win.SetWindowLongPtrW(this.window, win.GWLP_WNDPROC, Number(Deno.UnsafePointer.value(procedure.pointer)));
    this.#cleanup.adopt(this.window, win.DestroyWindow);
    this.#cleanup.adopt(setInterval(() => this.pump(), PUMP_MS), clearInterval);
  }

  /** Answers any request for the text. A timer does this wherever the event loop runs. */
  pump(): void {
    win.PeekMessageW(this.#message, this.window, 0, 0, win.PM_REMOVE);
  }

  /** From now on, a read by that window's program counts. */
  expectRead(window: number): void {
    this.#reader = processOf(window);
  }

  /** Whether that program has read the text. If a clipboard monitor was first, that is never learnt. */
  get read(): boolean {
    return this.#readAt !== undefined;
  }

  /** Whether it has read the text, and has had the time to read it again. */
  get done(): boolean {
    return performance.now() - (this.#readAt ?? Infinity) > REREAD_MS;
  }

  [Symbol.dispose](): void {
    this.#cleanup.dispose();
  }

  /** A program can open the clipboard without naming a window. */
  #isExpected(opener: number): boolean {
    return this.#reader !== undefined && (!opener || processOf(opener) === this.#reader);
  }
}

function render(text: string): void {
  const entry = textEntry(text);
  win.SetClipboardData(entry.format, allocate(entry));
}

/** Keeps the promise of a window that is being destroyed, so that the text outlives this process. */
function leaveBehind(owner: number, text: string): void {
  if (!win.OpenClipboard(owner)) return;
  if (win.GetClipboardOwner() === owner) render(text);
  win.CloseClipboard();
}

function processOf(window: number): number {
  return win.GetWindowThreadProcessId(window).lpdwProcessId;
}
