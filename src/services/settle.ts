/** Waits for a program to react, and tells what changed. */
import { type Change, changesBetween } from "../domain/changes/changes.ts";
import { type Circumstances, Settling } from "../domain/changes/settling.ts";
import { delay } from "../domain/time.ts";
import type { Snapshot } from "../domain/tree/view.ts";
import { withHandle } from "../domain/windows/window.ts";
import type { Call } from "./call.ts";
import { firstSign, worthWatching } from "./first_sign.ts";
import { windowInTheWay } from "./obstacle.ts";
import { changesOf } from "./results/changes.ts";
import type { Outcome } from "./results/outcome.ts";
import type { Session } from "./session.ts";
import { keepShown } from "./taken_back.ts";
import { rememberWindow } from "./targeting/windows.ts";
import { readAgain } from "./tree_service.ts";

/** Milliseconds of one read past which a program that answered only in part is not asked again. */
const STUCK = 1_000;

/** Milliseconds that a program gets to draw its reaction, before a part that looks the same is taken to be so. */
const PAINTING = 200;

/** How a program stood once it had finished reacting. */
export interface Settled {
  readonly after: Snapshot;
  readonly reacted: boolean;
  readonly reactedOutsideLists?: boolean;
}

/** Reads until the program has finished reacting to what was done since `snapshot`. */
export async function settle(
  session: Session,
  { snapshot, ...circumstances }: Circumstances & { readonly snapshot: Snapshot },
  { confirmed = false, signal }: { confirmed?: boolean; signal: AbortSignal },
): Promise<Settled> {
  const settling = new Settling(snapshot, circumstances);
  if (circumstances.earlier) session.clocks.learn(circumstances.earlier, snapshot);
  const start = performance.now();
  const sign = confirmed ? undefined : await firstSign(session, snapshot, signal);
  if (sign) settling.isOver(sign, { elapsed: 0, confirmed });
  let { scope } = snapshot;
  while (true) {
    const elapsed = performance.now() - start;
    const after = await readAgain(session, { ...snapshot, scope }, signal);
    const stuck = performance.now() - start - elapsed > STUCK && after.views.some((view) => view.partial);
    // A window that a security prompt disables would be waited on for a dialog that is never listed.
    const prompted = after.views.some(({ window }) => window.disabled) &&
      windowInTheWay(session) !== undefined;
    const isOver = settling.isOver(after, { elapsed, confirmed, stuck }) || prompted;
    const reused = after.views.some((view) => view.reused);
    const mayLag = after.views.some((view) => view.reused && !view.atRest);
    // Only a whole read can show that nothing has changed.
    if (isOver && reused && !settling.reacted && !confirmed) scope = { target: scope?.target };
    else if (isOver && (!mayLag || stuck || elapsed >= PAINTING)) {
      session.lastChanged = worthWatching(changesBetween(snapshot, after));
      return { after, reacted: settling.reacted, reactedOutsideLists: settling.reactedOutsideLists };
    }
    const unpainted = mayLag ? start + PAINTING - performance.now() : 0;
    // A program that has yet to react needs its thread back for longer than one that has.
    const pause = Math.min((settling.reacted ? 1 : 5) + elapsed / 8, 50);
    await delay(Math.max(unpainted, pause), signal);
  }
}

/** What has changed since `origin`, less what the result `covers` itself. In a batch, the history gets it. */
export function compare(
  session: Session,
  { origin, after, covers }: { origin: Snapshot; after: Snapshot; covers?: (change: Change) => boolean },
  { history }: Call,
): Pick<Outcome, "changes" | "news"> {
  const opened = after.windows.find((window) =>
    window.focused && !window.client && !withHandle(origin.windows, window.handle)
  );
  if (opened) rememberWindow(session, opened, after.windows);
  for (const { window } of origin.views) session.reported.add(window.handle);
  keepShown(session, after);
  // A browser that is off limits has no tabs in the list.
  const news = after.windows.some(({ kind }) => kind === "tab") ? session.browser.takeNews() : [];
  history?.add(origin, after);
  if (history) return { news };
  const changes = changesBetween(origin, after).filter((change) => !covers?.(change));
  return { changes: changesOf(session, changes, after), news };
}
