import type { Connection, Session } from "../connect/connection.ts";

/** The root frame of one process: the tab's own, or a cross-site frame. */
export interface Root {
  readonly targetId: string;
  readonly session: Session;
}

/** How long after our input a file chooser counts as ours. Any other is left to the person. */
const CHOOSER_MS = 1_500;

/** Node ids start again in each process, so every document that a session shows gets a number of its own. */
let lastEpoch = 0;

/** The sessions that make up a tab: its own, and one for each frame that runs in another process. */
export class Frames {
  /** Settles once the tab's own process has taken its first commands. */
  readonly ready: Promise<unknown>;
  readonly #connection: Connection;
  readonly #prepare: (session: Session) => void;
  readonly #roots = new Map<string, Root>();
  readonly #epochs = new WeakMap<Session, number>();
  readonly #top: Session;
  #chooserTimer?: ReturnType<typeof setTimeout>;

  /** `prepare` adds listeners to each session before its page runs. */
  constructor(connection: Connection, top: Root, prepare: (session: Session) => void) {
    this.#connection = connection;
    this.#prepare = prepare;
    this.#top = top.session;
    this.ready = this.#follow(top);
  }

  get sessions(): Session[] {
    return [this.#top, ...[...this.#roots.values()].map(({ session }) => session)];
  }

  /** Has the pages report a file chooser instead of opening the system's, until a moment after `endSoon`. */
  catchChoosers(): { endSoon(): void } {
    const intercept = (enabled: boolean): void => {
      for (const session of this.sessions) session.tell("Page.setInterceptFileChooserDialog", { enabled });
    };
    intercept(true);
    clearTimeout(this.#chooserTimer);
    return {
      endSoon: () => {
        clearTimeout(this.#chooserTimer);
        this.#chooserTimer = setTimeout(() => intercept(false), CHOOSER_MS);
        Deno.unrefTimer(this.#chooserTimer);
      },
    };
  }

  /** The session of a frame, if the frame has one of its own. */
  sessionOf(frameId: string | undefined): Session | undefined {
    return [...this.#roots.values()].findLast(({ targetId }) => targetId === frameId)?.session;
  }

  /** Changes whenever the session's root frame goes to another document. */
  epochOf(session: Session): number {
    return this.#epochs.get(session) ?? 0;
  }

  #follow({ targetId, session }: Root): Promise<unknown> {
    this.#epochs.set(session, ++lastEpoch);
    session.on("Page.frameNavigated", ({ frame }) => {
      if (frame.id === targetId) this.#epochs.set(session, ++lastEpoch);
    });
    session.on("Target.attachedToTarget", ({ sessionId, targetInfo }) => {
      const root = { targetId: targetInfo.targetId, session: this.#connection.session(sessionId) };
      this.#roots.set(sessionId, root);
      this.#follow(root);
    });
    session.on("Target.detachedFromTarget", ({ sessionId }) => this.#roots.delete(sessionId));
    this.#prepare(session);
    return Promise.allSettled([
      session.send("Page.enable", {}),
      session.send("Target.setAutoAttach", {
        autoAttach: true,
        flatten: true,
        waitForDebuggerOnStart: false,
        filter: [{ type: "iframe" }],
      }),
      session.send("Runtime.runIfWaitingForDebugger"),
    ]);
  }
}
