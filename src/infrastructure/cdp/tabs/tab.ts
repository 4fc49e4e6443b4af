import type { Protocol } from "devtools-protocol";
import { DeskError, hasCode, ignoring } from "../../../domain/errors.ts";
import { NO_AREA, type Rect } from "../../../domain/geometry.ts";
import { quote } from "../../../domain/text.ts";
import { type Patience, poll, unlessAborted } from "../../../domain/time.ts";
import type { Connection, Session } from "../connect/connection.ts";
import { Animations } from "./animations.ts";
import type { Dialog } from "./dialog.ts";
import { Frames } from "./frames.ts";
import { nextHandle } from "./handles.ts";
import { fileChooser, scriptDialog } from "./page_dialogs.ts";
import { TroubleLog } from "./trouble.ts";

/** How long a page may take over one thing. */
const ANSWER_MS = 10_000;

/** A page: what its events have said about it, and the way to ask it things without hanging. */
export class Tab {
  readonly handle = nextHandle();
  readonly targetId: string;
  readonly session: Session;
  readonly frames: Frames;
  readonly animations: Animations;
  readonly trouble = new TroubleLog();
  /** Settles once the first size is known. */
  readonly measured: Promise<unknown>;
  title = "";
  listed = false;
  viewport: Rect = NO_AREA;
  /** When the page was last given input or told to do something. */
  touched = 0;
  /** When it was last given characters, which do not count as that. */
  typed = 0;
  #dialog?: Dialog;
  #loading?: { since: number; committed: boolean };
  #interruption = new AbortController();
  #awake = false;
  #announcedUrl = "";
  #committedUrl?: string;

  constructor(connection: Connection, sessionId: string, info: Protocol.Target.TargetInfo) {
    this.targetId = info.targetId;
    this.session = connection.session(sessionId);
    this.update(info);
    this.#listen();
    this.animations = new Animations(this.session);
    this.frames = new Frames(connection, this, (session) => {
      session.on("Page.fileChooserOpened", (event) => {
        this.#show(fileChooser(event, { session, closed: () => this.#show(undefined) }));
      });
    });
    this.measured = this.#measure();
  }

  get dialog(): Dialog | undefined {
    return this.#dialog;
  }

  /** The browser announces an address as soon as it is asked for, though the page may never be left. */
  get url(): string {
    return this.#committedUrl ?? this.#announcedUrl;
  }

  /** `requested` until the next document begins to arrive, and meanwhile the page answers nothing. */
  get loading(): "requested" | "arriving" | undefined {
    return this.#loading && (this.#loading.committed ? "arriving" : "requested");
  }

  update({ title, url, subtype }: Protocol.Target.TargetInfo): void {
    this.title = title;
    this.#announcedUrl = url;
    this.listed = subtype === undefined && !url.startsWith("devtools:");
  }

  /** Waits for the document that is on its way, until `milliseconds` after it was requested. */
  async loaded(milliseconds: number, signal: AbortSignal): Promise<void> {
    const left = (this.#loading?.since ?? 0) + milliseconds - performance.now();
    const over = (): boolean => !this.#loading || this.#interruption.signal.aborted;
    await poll(() => Promise.resolve(over()), { milliseconds: left, signal });
  }

  /** Runs `work`, but gives up if the page opens a dialog (`blocked`), closes, or takes too long. */
  async ask<T>(work: () => Promise<T>, signal?: AbortSignal, milliseconds: number = ANSWER_MS): Promise<T> {
    const interruption = this.#interruption.signal;
    interruption.throwIfAborted();
    this.#wake();
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(this.#silence()), milliseconds);
    try {
      return await unlessAborted(work(), AbortSignal.any([interruption, late.signal, signal ?? late.signal]));
    } catch (error) {
      // The refusals of a closing page come just before the event that explains them.
      throw interruption.aborted ? interruption.reason : error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Like `ask`, for something whose very effect may be a dialog or the tab's end. Resolves to `pending` then. */
  async act(
    work: (stop: AbortSignal) => Promise<unknown>,
    signal?: AbortSignal,
  ): Promise<"done" | "pending"> {
    const interruption = this.#interruption.signal;
    interruption.throwIfAborted();
    const stop = new AbortController();
    const chooserWatch = this.frames.catchChoosers();
    // Only a tab that is acted on is listened to, since that costs its page some speed.
    for (const session of this.frames.sessions) this.trouble.watch(session);
    try {
      await this.ask(() => work(stop.signal), signal);
      return "done";
    } catch (error) {
      if (interruption.aborted && hasCode(error, "blocked", "stale")) return "pending";
      throw error;
    } finally {
      stop.abort();
      chooserWatch.endSoon();
      this.touched = performance.now();
    }
  }

  /** Runs `start` and waits for the page that it asks for, or for a dialog on the way. A crashed tab can do this. */
  async navigate(start: () => Promise<void>, { milliseconds, signal }: Patience): Promise<void> {
    if (!this.#dialog) this.#show(undefined);
    this.#interruption.signal.throwIfAborted();
    await this.ask(start, signal, milliseconds).catch(ignoring("blocked", "not_responding"));
    this.touched = performance.now();
    await this.loaded(milliseconds, signal);
  }

  markClosed(): void {
    this.#interruption.abort(
      new DeskError("stale", "The tab has closed. Use browser tabs to see the others."),
    );
  }

  #listen(): void {
    const { session, targetId } = this;
    session.on("Page.frameStartedLoading", ({ frameId }) => {
      if (frameId === targetId) this.#loading = { since: performance.now(), committed: false };
    });
    session.on("Page.frameNavigated", ({ frame }) => {
      if (frame.id !== targetId) return;
      this.#committedUrl = frame.unreachableUrl ?? frame.url + (frame.urlFragment ?? "");
      if (this.#loading) this.#loading.committed = true;
      this.#show(undefined);
    });
    session.on("Page.navigatedWithinDocument", ({ frameId, url }) => {
      if (frameId === targetId) this.#committedUrl = url;
    });
    session.on("Page.domContentEventFired", () => {
      if (this.#loading?.committed) this.#loading = undefined;
      this.#measure();
    });
    session.on("Page.frameStoppedLoading", ({ frameId }) => {
      if (frameId === targetId) this.#loading = undefined;
    });
    session.on("Page.frameResized", () => this.#measure());
    session.on("Page.javascriptDialogOpening", (event) => this.#show(scriptDialog(event, session)));
    session.on("Page.javascriptDialogClosed", () => this.#show(undefined));
    session.on("Inspector.targetCrashed", () => {
      this.#interruption.abort(new DeskError("failed", "The tab has crashed. Use browser goto or close."));
    });
    session.on("Inspector.targetReloadedAfterCrash", () => this.#show(undefined));
  }

  #show(dialog: Dialog | undefined): void {
    this.#dialog = dialog;
    if (this.#interruption.signal.aborted) this.#interruption = new AbortController();
    if (!dialog) return;
    const message = `The page is waiting on its dialog ${quote(dialog.title)}. Call state and answer it.`;
    this.#interruption.abort(new DeskError("blocked", message));
  }

  async #measure(): Promise<void> {
    const size = await this.session.send("Runtime.evaluate", {
      expression: "[innerWidth, innerHeight]",
      returnByValue: true,
    }).catch(() => undefined);
    const [width, height] = size?.result.value ?? [];
    if (Number.isInteger(width) && Number.isInteger(height)) this.viewport = { x: 0, y: 0, width, height };
  }

  /** A tab behind others draws nothing and so takes no input. Only tabs in use are kept drawing. */
  #wake(): void {
    if (this.#awake) return;
    this.session.tell("Emulation.setFocusEmulationEnabled", { enabled: true });
    this.session.tell("Animation.enable");
    this.#awake = true;
  }

  #silence(): DeskError {
    const why = this.#loading
      ? "is still loading"
      : "is busy, or shows a dialog from before Deskhand attached";
    return new DeskError("not_responding", `The tab does not answer: it ${why}. Wait, or use browser close.`);
  }
}
