import { ERROR_ACCESS_DENIED } from "../../../../ffi/generated/kernel32.ts";
import * as win from "../../../../ffi/generated/user32.ts";
import { lastError } from "../../../../ffi/library.ts";
import { addressOf } from "../../../../ffi/memory.ts";
import { DeskError, hasCode } from "../../../domain/errors.ts";
import { clock, noteAnswer } from "../../system/readers/progress.ts";
import { gone } from "./failures.ts";

/** Milliseconds that a message may take at least and at most, and that an action gets to return in. */
const SHORTEST_WAIT = 100;
const LONGEST_WAIT = 1_500;
const RETURN = 500;

/** A message's parameter. A buffer is only for the messages whose data Windows copies between processes. */
type Parameter = number | ArrayBufferView;

/** A message and its two parameters. */
export type Message = readonly [message: number, wParam?: Parameter, lParam?: Parameter];

/** The window's answer to a message, or nothing if none comes within `timeout` milliseconds. */
export function sendMessage(
  window: number,
  [message, wParam = 0, lParam = 0]: Message,
  timeout: number,
): number | undefined {
  const pass = (value: Parameter): number => typeof value === "number" ? value : addressOf(value);
  const { result, lpdwResult } = win.SendMessageTimeoutW(
    window,
    message,
    pass(wParam),
    pass(lParam),
    win.SMTO_ABORTIFHUNG | win.SMTO_ERRORONEXIT,
    Math.round(timeout),
  );
  // A 32-bit program's -1 arrives without its upper half.
  return result ? lpdwResult | 0 : undefined;
}

/** The window that has the keyboard in the thread of `window`, or 0. */
export function focusedWindow(window: number): number {
  const thread = win.GetWindowThreadProcessId(window).result;
  const info = win.GUITHREADINFO.create({ cbSize: win.GUITHREADINFO.size });
  return thread && win.GetGUIThreadInfo(thread, info) ? win.GUITHREADINFO.read(info).hwndFocus : 0;
}

function failure(window: number): DeskError {
  if (lastError() === ERROR_ACCESS_DENIED) {
    return new DeskError("elevated", "Windows denied access to the program. Run Deskhand with its rights.");
  }
  if (!win.IsWindow(window)) return gone();
  return new DeskError("not_responding", "The program did not answer in time. Wait, then try again.");
}

/** One call's use of the fallbacks: it keeps the time, and releases every object that was read when it ends. */
export class MessageSender implements Disposable {
  readonly #left: () => number;
  readonly #owned = new DisposableStack();
  readonly #focus = new Map<number, number>();

  constructor(milliseconds: number) {
    this.#left = clock(milliseconds);
  }

  /** Milliseconds until the deadline. */
  get left(): number {
    return this.#left();
  }

  /** Whether it is time to stop asking and answer with what there is. */
  get late(): boolean {
    return this.left < SHORTEST_WAIT / 2;
  }

  /** Keeps an object until the call ends. */
  own<T extends Disposable | null>(object: T): T {
    return this.#owned.use(object);
  }

  /** The window's answer to a message. Throws if there is none by the deadline. */
  send(window: number, ...message: Message): number {
    return this.#send(window, message, LONGEST_WAIT);
  }

  /** Sends a message whose handler may never return, as when it shows a modal dialog. */
  act(window: number, ...message: Message): "done" | "pending" {
    // A frozen program would not have taken the message at all.
    this.send(window, win.WM_NULL);
    try {
      this.#send(window, message, RETURN);
      return "done";
    } catch (error) {
      // The action can close its own window.
      if (hasCode(error, "stale")) return "done";
      if (hasCode(error, "not_responding")) return "pending";
      throw error;
    }
  }

  /** {@link focusedWindow}, as it was when this call first asked. */
  focusNear(window: number): number {
    const thread = win.GetWindowThreadProcessId(window).result;
    const focus = this.#focus.get(thread) ?? focusedWindow(window);
    this.#focus.set(thread, focus);
    return focus;
  }

  [Symbol.dispose](): void {
    this.#owned.dispose();
  }

  #send(window: number, message: Message, most: number): number {
    const answer = sendMessage(window, message, Math.max(SHORTEST_WAIT, Math.min(most, this.left)));
    if (answer === undefined) throw failure(window);
    noteAnswer();
    return answer;
  }
}
