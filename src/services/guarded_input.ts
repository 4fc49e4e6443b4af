/** The one way from a service to a key, a click or a control's pattern. */
import { DeskError, hasCode, ignoring, toDeskError } from "../domain/errors.ts";
import type { Point } from "../domain/geometry.ts";
import type { Chord } from "../domain/input/keys.ts";
import type { ButtonPress } from "../domain/input/pointer.ts";
import type { Input } from "../domain/ports/input.ts";
import type { PersonWatch } from "../domain/ports/person.ts";
import type { Action, Tree } from "../domain/ports/tree.ts";
import { delay } from "../domain/time.ts";
import { keyNodeOf } from "../domain/tree/records.ts";
import type { Node } from "../domain/tree/view.ts";
import type { Window } from "../domain/windows/window.ts";
import type { Call } from "./call.ts";
import { DialogOpened, newDialog } from "./dialog_guard.ts";
import { checkKeyboard, checkPoint, checkRecord, checkRecordOfField, keyOfField } from "./input_checks.ts";
import { RecordMoved } from "./record_moved.ts";
import type { Session } from "./session.ts";
import type { ResolvedElement, ResolvedPoint, ResolvedTarget } from "./targeting/resolve.ts";
import { listWindows } from "./window_list.ts";

/** An undo has a deadline of its own, because its call may have been cancelled. */
const UNDO_MS = 20_000;

/** How long the interlock may take to hear the stop chord. */
const STOP_CHORD_HEARD_MS = 400;

/** Actions that move the focus, the caret or the view. They leave the program's data alone. */
const VIEW_ACTIONS: ReadonlySet<Action["kind"]> = new Set(
  [
    "focus",
    "validate",
    "reveal",
    "scroll",
    "expand",
    "collapse",
    "selectAll",
    "caretToEnd",
    "selectText",
  ] as const,
);

/** The ports that change a program. The router gives them to each call's guard, and to nothing else. */
export interface InputPorts {
  readonly input: Input;
  readonly tree: Pick<Tree, "perform">;
}

/** What an undo achieved. */
export interface Undone {
  /** Whether the program was seen to be as it was before. */
  readonly restored: boolean;
  /** A sentence for the end of the error's message. */
  readonly note?: string;
}

/** What has been sent. A step of a batch and an undo add to the tally of their call. */
interface Tally {
  /** Pieces of input: a click, a chord, a burst of text, a pattern's action. */
  pieces: number;
  /** Those that can have changed the program's data, and have not been undone. */
  changes: number;
}

/** The person has pressed a key or a button in the midst of a call. What they typed may be in its field. */
class PersonTookOver extends DeskError {
  override readonly isFinal = true;

  constructor() {
    super("blocked", "The person used the keys or the mouse, so no more input was sent. Call state.");
  }
}

/**
 * Sends one call's input, a piece at a time. Before each piece it checks that no dialog has opened, that the person
 * has not taken over, and that the piece will reach the target's element and no other record. A target with no
 * element is checked only as a window.
 */
export class GuardedInput implements Disposable {
  readonly #session: Session;
  readonly #ports: InputPorts;
  readonly #signal: AbortSignal;
  #tally: Tally = { pieces: 0, changes: 0 };
  #tallyAtStart: Tally = { ...this.#tally };
  #knownWindows?: ReadonlySet<number>;
  #lastSentAt = 0;
  /** The last element that said that it had the keyboard when keys were for it. */
  #focusedId?: string;
  readonly #startedAt = performance.now();
  /** Begins with the first key, and is shared with the call's parts. */
  #person: { starting?: Promise<PersonWatch | undefined>; watch?: PersonWatch } = {};

  constructor(session: Session, ports: InputPorts, signal: AbortSignal) {
    this.#session = session;
    this.#ports = ports;
    this.#signal = signal;
  }

  /** Whether it has sent anything. */
  get hasSent(): boolean {
    return this.#tally.pieces > this.#tallyAtStart.pieces;
  }

  /** Whether it has sent anything that can have changed the program's data, and was not seen to be undone. */
  get mayHaveActed(): boolean {
    return this.#tally.changes > this.#tallyAtStart.changes;
  }

  /** A guard for a part of this call that has a signal of its own. What it sends counts for both. */
  forPart(signal: AbortSignal): GuardedInput {
    const part = new GuardedInput(this.#session, this.#ports, signal);
    part.#tally = this.#tally;
    part.#tallyAtStart = { ...this.#tally };
    part.#knownWindows = this.#knownWindows;
    part.#person = this.#person;
    return part;
  }

  /** From now on, a dialog that is not among `windows` stops the input. */
  expect(windows: readonly Window[]): void {
    this.#knownWindows = new Set(windows.map(({ handle }) => handle));
  }

  /** Throws {@link DialogOpened} if the window's program has opened a dialog, unless that is the window itself. */
  async checkDialogs(window: Window): Promise<void> {
    this.#signal.throwIfAborted();
    if (!this.#knownWindows) return;
    const expected = new Set([...this.#knownWindows, window.handle]);
    const dialog = newDialog(window, { all: await listWindows(this.#session), expected });
    if (dialog) throw new DialogOpened(this.#session, dialog, { afterInput: this.hasSent });
  }

  async move({ window, point }: ResolvedPoint): Promise<void> {
    await this.checkDialogs(window);
    await this.#send(() => this.#ports.input.move(window, point), { changes: false });
  }

  async click(target: ResolvedPoint, how: ButtonPress & { readonly count: number }): Promise<void> {
    // The first of two clicks can well move the row.
    await this.#inRow(
      target,
      how.count === 1 ? target.node && keyNodeOf(target.node) : undefined,
      async () => {
        await this.#checkPointer(target);
        await this.#send(() => this.#ports.input.click(target.window, target.point, how));
      },
    );
  }

  /** Drags from the target's point, with which `path` begins. */
  async drag(target: ResolvedPoint, path: readonly Point[], how: ButtonPress): Promise<void> {
    await this.#checkPointer(target);
    await this.#send(() => this.#ports.input.drag(target.window, path, { ...how, signal: this.#signal }));
  }

  async wheel({ window, point }: ResolvedPoint, notches: Point): Promise<void> {
    await this.checkDialogs(window);
    await this.#send(() => this.#ports.input.wheel(window, point, notches));
  }

  /** Presses one chord. A chord that Windows itself answers has no target. */
  async press(target: ResolvedTarget | undefined, chord: Chord): Promise<void> {
    if (!target) return await this.#send(() => this.#ports.input.press(undefined, chord));
    await this.#sendKeys(target, () => this.#ports.input.press(target.window, chord));
  }

  /** Sends one short burst of characters. */
  async type(target: ResolvedTarget, text: string): Promise<void> {
    await this.#sendKeys(target, () => this.#ports.input.type(target.window, text));
  }

  /** Works the control through its own interface. Resolves to false, having done nothing, if it has none for that. */
  async perform(target: ResolvedElement, action: Action): Promise<boolean> {
    const changes = !VIEW_ACTIONS.has(action.kind);
    await this.checkDialogs(target.window);
    // A field is left for the sake of its new text, which can be the very one that its record was known by.
    if (changes && action.kind !== "leave") await checkRecord(this.#session, target, this.#signal);
    const before = { ...this.#tally };
    try {
      await this.#send(() => this.#ports.tree.perform(target.node.locator, action, this.#signal), {
        changes,
      });
      return true;
    } catch (error) {
      // With any other code, the source has refused before it touched the control.
      const isUnsure = !(error instanceof DeskError) || hasCode(error, "not_responding", "failed");
      if (!isUnsure && !this.#signal.aborted) Object.assign(this.#tally, before);
      if (hasCode(error, "unsupported")) return false;
      throw error;
    }
  }

  /** Counts a request that is no input to a control, such as starting a program or closing a window. */
  request<T>(send: () => Promise<T>): Promise<T> {
    return this.#send(send);
  }

  /**
   * Runs `work`, and runs `undo` if it fails or is cancelled after sending anything: even a list that opens under the
   * pointer can change its choice. Nothing is undone in a program that is frozen or waits in a dialog, or once the
   * person has taken over or stopped Deskhand.
   */
  async withUndo<C extends Call, T>(
    call: C,
    work: () => Promise<T>,
    undo: (call: C) => Promise<Undone>,
  ): Promise<T> {
    const { pieces, changes } = this.#tally;
    try {
      return await work();
    } catch (thrown) {
      const isOutOfReach = thrown instanceof DialogOpened || thrown instanceof PersonTookOver ||
        hasCode(thrown, "not_responding", "paused") || hasCode(call.signal.reason, "paused");
      if (isOutOfReach || this.#tally.pieces === pieces) throw thrown;
      const signal = AbortSignal.timeout(UNDO_MS);
      const undone = await undo({ ...call, signal, input: this.forPart(signal) }).catch(() => undefined);
      const wasHarmless = this.#tally.changes === changes && (undone?.restored || undone?.note === undefined);
      if (wasHarmless) throw thrown;
      this.#tally.changes = undone?.restored ? changes : this.#tally.changes + 1;
      throw undone?.note === undefined ? thrown : toDeskError(thrown).adding(undone.note);
    }
  }

  [Symbol.dispose](): void {
    this.#person.starting?.then((watch) => watch?.[Symbol.dispose]());
    this.#person.starting = Promise.resolve(undefined);
  }

  async #checkPointer(target: ResolvedPoint): Promise<void> {
    await this.checkDialogs(target.window);
    await checkPoint(this.#session, target, { since: this.#lastSentAt, signal: this.#signal });
    await checkRecord(this.#session, target, this.#signal);
  }

  async #sendKeys(target: ResolvedTarget, send: () => Promise<void>): Promise<void> {
    // Keys do not wait for the watch, nor depend on it: what the person types is also seen when a field is read back.
    this.#person.starting ??= this.#session.person.watch().then(
      (watch) => this.#person.watch = watch,
      () => undefined,
    );
    await this.#inRow(target, keyOfField(target), async () => {
      await this.checkDialogs(target.window);
      const id = target.node?.locator.id;
      const hasSaidSo = id !== undefined && id === this.#focusedId;
      if (await checkKeyboard(this.#session, target, this.#signal, { hasSaidSo })) this.#focusedId = id;
      await checkRecordOfField(this.#session, target, this.#signal);
      await this.#send(send);
    });
  }

  /** Checks and sends a piece for the row that has the `key`. A page drops the piece if the row moves in between. */
  async #inRow({ node }: ResolvedTarget, key: Node | undefined, send: () => Promise<void>): Promise<void> {
    const hold = key &&
      await this.#session.browser.holdRow(key.locator, this.#signal).catch(ignoring("stale"));
    if (!hold) return await send();
    const before = { ...this.#tally };
    await send().catch((error: unknown) => hold.release().then(() => Promise.reject(error)));
    const arrived = await hold.release();
    if (arrived === "none") Object.assign(this.#tally, before);
    if (arrived !== "all") throw RecordMoved.of(this.#session, node ?? key);
  }

  async #send<T>(send: () => Promise<T>, { changes = true } = {}): Promise<T> {
    this.#signal.throwIfAborted();
    if ((this.#person.watch?.lastInput(["key", "button"]) ?? 0) > this.#startedAt) {
      // The key may have ended the stop chord, which then cancels the call with its own reason.
      await delay(STOP_CHORD_HEARD_MS, this.#signal);
      throw new PersonTookOver();
    }
    this.#tally.pieces++;
    this.#tally.changes += Number(changes);
    const result = await send();
    this.#lastSentAt = performance.now();
    return result;
  }
}
