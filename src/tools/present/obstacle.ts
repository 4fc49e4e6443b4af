import type { Obstacle } from "../../services/obstacle.ts";

const CALLED = { manager: "A password manager", prompt: "A security prompt of Windows" };

/** The line that tells of a window which is off limits by default. */
export function presentObstacle({ kind, inTheWay }: Obstacle): string {
  return inTheWay
    ? `(${CALLED[kind]} is in the way, and is off limits. Ask the person to deal with it.)`
    : `(${CALLED[kind]} is open, and is off limits. If you need it, ask the person.)`;
}
