import type { Session } from "../connect/connection.ts";

/** An animation that takes longer than this is not waited for. */
const LONGEST_MS = 700;
/** The properties whose transitions bring something on show or move it. */
const SHOWING =
  /^(opacity|transform|translate|scale|visibility|top|left|right|bottom|(max-)?(width|height))$/;

/** The short animations that are running in a tab. A menu that is growing has not yet got to where it is clicked. */
export class Animations {
  #running: { backendNodeId: number; end: number }[] = [];

  constructor(session: Session) {
    session.on("Animation.animationStarted", ({ animation: { id, type, name, source } }) => {
      session.tell("Animation.releaseAnimations", { animations: [id] });
      const { backendNodeId, delay = 0, duration = 0, iterations = Infinity } = source ?? {};
      const length = delay + duration * (iterations ?? Infinity);
      if (!backendNodeId || !(length <= LONGEST_MS) || (type === "CSSTransition" && !SHOWING.test(name))) {
        return;
      }
      const now = performance.now();
      this.#running = [...this.#running.filter(({ end }) => end > now), { backendNodeId, end: now + length }];
    });
  }

  /** When the last one ends that was running at `since`, among the nodes that matter. */
  endOf(since: number, matters: (backendNodeId: number) => boolean): number | undefined {
    const ends = this.#running.filter(({ end, backendNodeId }) => end > since && matters(backendNodeId));
    return ends.length > 0 ? Math.max(...ends.map(({ end }) => end)) : undefined;
  }
}
