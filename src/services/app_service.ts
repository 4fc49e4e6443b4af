/** Starts programs and waits for their windows. */
import { type Doubt, isOverdue, launchedWindow, splashTime } from "../domain/apps/launched_window.ts";
import { DeskError, ignoring } from "../domain/errors.ts";
import { quote } from "../domain/text.ts";
import { poll } from "../domain/time.ts";
import type { Window } from "../domain/windows/window.ts";
import type { Call } from "./call.ts";
import { stateOfTarget } from "./queries/state.ts";
import type { State } from "./results/state.ts";
import type { Session } from "./session.ts";
import { settle } from "./settle.ts";
import { type ListedWindow, readWindow, type ResolvedTarget, viewsOf } from "./targeting/resolve.ts";
import { listWindows } from "./window_list.ts";

/** What a start led to: a window, or a wait for one that was given up. */
export interface Launched {
  readonly name: string;
  readonly state?: State;
  readonly doubt?: Doubt;
  readonly gaveUp?: { readonly seconds: number; readonly ended: boolean };
}

/** The window once it has filled. A splash screen goes away, and a program that is still starting does not answer. */
async function filled(
  session: Session,
  found: ListedWindow,
  call: Call,
): Promise<ResolvedTarget | undefined> {
  const read = await readWindow(session, found, call).catch(ignoring("not_responding", "failed"));
  if (!read) return undefined;
  const { after } = await settle(session, read, { confirmed: true, signal: call.signal });
  const view = after.views.find(({ window }) => window.handle === found.window.handle);
  return view && !view.partial ? { ...read, window: view.window, snapshot: after } : undefined;
}

/** Starts what `wanted` means and gives the state of its window. */
export async function launch(
  session: Session,
  wanted: string,
  args: readonly string[],
  call: Call,
): Promise<Launched> {
  const { apps, policy } = session;
  const { signal } = call;
  session.windows.checkReachable();
  const app = await apps.find(wanted, signal);
  const { name } = app;
  if (!policy.allows(app.program)) {
    const reason = policy.withholds({ program: app.program ?? "" })
      ? "handles the person's credentials, and is off limits. Ask them to do that part"
      : "is not among the allowed programs. Ask the person to start it";
    throw new DeskError("denied", `${quote(name)} ${reason}.`);
  }
  const before = await listWindows(session);
  const pid = await call.input.request(() => apps.start(app, args, signal));
  const running = pid === undefined ? undefined : apps.follow(pid);
  const splashes = new Set<number>();
  const began = performance.now();
  return await poll(async (): Promise<Launched | false> => {
    const elapsed = performance.now() - began;
    const all = await listWindows(session);
    const start = { app, before, pid, running: running?.() };
    // A splash screen is looked at again while there is nothing better, since it may be a window that is slow to fill.
    const isSplash = ({ handle }: Window): number => Number(splashes.has(handle));
    const found = launchedWindow(start, all.toSorted((a, b) => isSplash(a) - isSplash(b)), elapsed);
    const target = found && await filled(session, { window: found.window, all }, call);
    if (target) {
      const patience = Math.max(...viewsOf(target).slice(0, 1).map(splashTime));
      if (elapsed >= patience) {
        return {
          name,
          doubt: found.doubt ?? (patience > 0 ? "splash" : undefined),
          state: stateOfTarget(session, target),
        };
      }
      splashes.add(target.window.handle);
    }
    const ended = !found && start.running?.length === 0;
    return isOverdue({ elapsed, ended }) && { name, gaveUp: { seconds: Math.floor(elapsed / 1_000), ended } };
  }, { milliseconds: Infinity, signal }) ?? { name };
}
