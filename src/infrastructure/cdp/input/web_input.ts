import { DeskError } from "../../../domain/errors.ts";
import type { Point } from "../../../domain/geometry.ts";
import { type Chord, formatChord } from "../../../domain/input/keys.ts";
import type { ButtonPress } from "../../../domain/input/pointer.ts";
import type { Input } from "../../../domain/ports/input.ts";
import type { Window } from "../../../domain/windows/window.ts";
import type { Session } from "../connect/connection.ts";
import type { Dialog } from "../tabs/dialog.ts";
import { keyEvents } from "./key_events.ts";
import type { Link } from "../tabs/link.ts";
import { click, drag } from "./pointer.ts";

/** Pixels to a notch of the wheel, as in Chromium on Windows. */
const NOTCH = 100;
/** Up to this length text goes key by key, for pages that suggest or format as one types. */
const KEYED_LENGTH = 100;
/** Chords that the browser's window answers. The protocol's input goes to the page alone. */
const BROWSER_CHORDS = /^(ctrl\+(shift\+)?([tnwlr]|tab)|(ctrl\+)?f5|alt\+(left|right)|browser\w+)$/;

async function press(session: Session, chord: Chord): Promise<void> {
  // Sent together, so that every key comes up even if one going down opens a dialog.
  await Promise.all(keyEvents(chord).map((event) => session.send("Input.dispatchKeyEvent", event)));
}

/** The protocol's input, which a page cannot tell from a person's. The real pointer and keyboard stay put. */
export class WebInput implements Input {
  readonly #link: Link;

  constructor(link: Link) {
    this.#link = link;
  }

  move(window: Window, { x, y }: Point): Promise<void> {
    return this.#send(
      window,
      (session) => session.send("Input.dispatchMouseEvent", { type: "mouseMoved", x, y }),
    );
  }

  click(window: Window, point: Point, how: ButtonPress & { readonly count: number }): Promise<void> {
    return this.#send(
      window,
      (session, stop) => click(session, point, { ...how, stop }),
      (it) => it.click(point),
    );
  }

  async drag(
    window: Window,
    path: readonly Point[],
    how: ButtonPress & { readonly signal: AbortSignal },
  ): Promise<void> {
    const { signal } = how;
    await this.#send(
      window,
      (session, stop) => drag(session, path, { ...how, stop: AbortSignal.any([stop, signal]) }),
    );
    signal.throwIfAborted();
  }

  wheel(window: Window, { x, y }: Point, notches: Point): Promise<void> {
    const turn = { type: "mouseWheel", x, y, deltaX: notches.x * NOTCH, deltaY: notches.y * NOTCH } as const;
    return this.#send(window, (session) => session.send("Input.dispatchMouseEvent", turn));
  }

  /** Every chord can be pressed: the events name their keys, under no layout. */
  checkChords(): void {}

  async press(window: Window, chord: Chord): Promise<void> {
    await this.#send(window, (session) => press(session, chord), (dialog) => dialog.press(chord));
    const keys = formatChord(chord);
    if (BROWSER_CHORDS.test(keys)) {
      this.#link.news.add(`Only the page got ${keys}. To open, close, reload or go back, use browser.`);
    }
  }

  async type(window: Window, text: string): Promise<void> {
    const tab = this.#link.tab(window.handle);
    const { touched } = tab;
    await this.#send(window, async (session, stop) => {
      if (text.length > KEYED_LENGTH || /\p{Cc}/u.test(text)) {
        return await session.send("Input.insertText", { text });
      }
      for (const char of text) if (!stop.aborted) await press(session, { modifiers: [], key: { char } });
    }, (dialog) => dialog.type(text));
    [tab.typed, tab.touched] = [tab.touched, touched];
  }

  /** Nothing stays down between calls. */
  releaseAll(): void {}

  async #send(
    { handle }: Window,
    toPage: (session: Session, stop: AbortSignal) => Promise<void>,
    toDialog?: (dialog: Dialog) => void | Promise<void>,
  ): Promise<void> {
    const tab = this.#link.tab(handle);
    if (tab.handle === handle || !tab.dialog) await tab.act((stop) => toPage(tab.session, stop));
    else if (toDialog) await toDialog(tab.dialog);
    else throw new DeskError("unsupported", "A page's dialog takes only clicks and keys. Click a button.");
  }
}
