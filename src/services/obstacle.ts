/** Tells when a password manager or a security prompt, which the model cannot see, is in its way. */
import type { Sensitive } from "../domain/windows/sensitive.ts";
import type { Window } from "../domain/windows/window.ts";
import type { Failure } from "./results/errors.ts";
import type { Session } from "./session.ts";
import { listWindows } from "./window_list.ts";

/** All that is told of such a window. Its title could name an account. */
export interface Obstacle {
  readonly kind: Sensitive;
  /** If false, it is merely open, and may be the window that the call did not find. */
  readonly inTheWay: boolean;
}

/** The withheld window that has the keyboard, belongs to a window in use, or waits for the person's answer. */
export function windowInTheWay({ withheld, policy, open }: Session): Window | undefined {
  return withheld.find((window) =>
    window.kind === "window" && window.placement !== "minimized" &&
    (window.focused || open.has(window.owner ?? 0) || policy.withholds(window) === "prompt")
  );
}

/** What a reply should say of withheld windows. `failure` is that of the call, if it failed. */
export async function obstacleOf(session: Session, failure?: Failure): Promise<Obstacle | undefined> {
  if (session.withheld.length === 0 || failure?.code === "invalid") return undefined;
  await listWindows(session);
  const { code, windows } = failure?.batch?.failure ?? failure ?? {};
  const mayBeMeant = code === "denied" || code === "stale" || (code === "not_found" && windows);
  const inTheWay = windowInTheWay(session);
  const window = inTheWay ?? (mayBeMeant ? session.withheld[0] : undefined);
  const kind = window && session.policy.withholds(window);
  return kind && { kind, inTheWay: inTheWay !== undefined };
}
