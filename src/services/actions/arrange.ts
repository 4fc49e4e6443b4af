/** Focuses, places and closes windows. */
import type { Change } from "../../domain/changes/changes.ts";
import { DeskError } from "../../domain/errors.ts";
import { formatRect, overlaps, type Rect } from "../../domain/geometry.ts";
import { poll } from "../../domain/time.ts";
import { blockerOf, familyOf, type Window, withHandle } from "../../domain/windows/window.ts";
import type { Call, Where } from "../call.ts";
import { act, type Performed } from "../act.ts";
import type { Outcome } from "../results/outcome.ts";
import { mention, windowRef, type WindowRow, windowRow } from "../results/rows.ts";
import type { Session } from "../session.ts";
import { settle } from "../settle.ts";
import { toFrame } from "../targeting/approach.ts";
import { raise } from "../targeting/focus.ts";
import type { ResolvedTarget } from "../targeting/resolve.ts";
import { readWindows } from "../tree_service.ts";
import { listWindows } from "../window_list.ts";

/** How long a window gets to do as it was asked. */
const WINDOW_CHANGE_MS = 3_000;

/** For how long it must then stay as it is. */
const WINDOW_AT_REST_MS = 80;

/** A window after it was asked to change. */
export interface Arranged {
  readonly now: WindowRow;
  readonly already?: boolean;
  /** The bounds that it was asked to take, if it took others. */
  readonly refused?: Rect;
}

/** Whether a window that was asked to close has done so. */
export interface Closed {
  readonly closed: boolean;
}

/** A target whose window is arranged, or else a document window inside that. */
type Frame = Awaited<ReturnType<typeof toFrame>>;

/** The window as it is now, if it is still open. */
async function findAgain(session: Session, { handle, kind, owner }: Window): Promise<Window | undefined> {
  const all = await listWindows(session);
  const frame = kind === "child" ? withHandle(all, owner) : undefined;
  return withHandle(frame ? session.windows.childrenOf?.(frame) ?? [] : all, handle);
}

/** The named window, if it is one that can be placed and closed. */
async function toMovableFrame(session: Session, place: Where, call: Call): Promise<Frame> {
  const target = await toFrame(session, place, call);
  const { kind } = target.window;
  if (kind === "window" || kind === "tab") return target;
  const advice = kind === "popup" || kind === "start"
    ? "Press escape to dismiss it."
    : "Name a program's window.";
  throw new DeskError("unsupported", `The ${kind} cannot be moved, resized or closed. ${advice}`);
}

/** The window once it passes `test` and has come to rest: its bounds follow its placement in steps. */
async function complied(
  session: Session,
  window: Window,
  { verb, test, signal }: { verb: string; test: (now: Window) => boolean; signal: AbortSignal },
): Promise<Window> {
  let last: { window: Window; since: number } | undefined;
  await poll(async () => {
    const now = await findAgain(session, window);
    if (!now || !test(now)) return last = undefined;
    if (!last || JSON.stringify(last.window) !== JSON.stringify(now)) {
      last = { window: now, since: performance.now() };
    }
    return performance.now() - last.since >= WINDOW_AT_REST_MS;
  }, { milliseconds: WINDOW_CHANGE_MS, signal });
  if (last) return last.window;
  throw new DeskError(
    window.hung ? "not_responding" : "failed",
    `${
      mention(session, window)
    } did not ${verb}. It may be busy or not allow that; use window list to check.`,
  );
}

async function placed(
  session: Session,
  window: Window,
  { placement, signal }: Pick<Window, "placement"> & { signal: AbortSignal },
): Promise<Window> {
  // As from the taskbar, a window that was maximised before it was minimised comes back maximised.
  if (placement === "normal" && window.placement === "minimized") await session.windows.focus(window);
  else await session.windows.place(window, placement);
  const test = (now: Window): boolean =>
    placement === "normal" ? now.placement !== window.placement : now.placement === placement;
  const verb = { minimized: "minimize", maximized: "maximize", normal: "restore" }[placement];
  return await complied(session, window, { verb, test, signal });
}

/** Reads what the window shows, for telling afterwards what a new size has brought into view. */
async function watching(
  session: Session,
  { window, snapshot: { windows: all } }: ResolvedTarget,
  signal: AbortSignal,
): Promise<Omit<Performed<never>, "result">> {
  if (window.placement === "minimized") return { final: true };
  const snapshot = await readWindows(session, [window], { all, signal });
  const covers = (change: Change): boolean => change.kind === "altered";
  return { target: { window, snapshot, origin: snapshot }, covers, confirmed: true };
}

const ARRANGING = { approach: toMovableFrame, anyWindow: true, intent: "view" } as const;

/** Brings a window to the front; a blocked one with its dialog. */
export function focusWindow(session: Session, place: Where, call: Call): Promise<Outcome & Arranged> {
  const action = { ...ARRANGING, verb: "focus", place, approach: toFrame };
  return act(session, call, action, async ({ window, child, snapshot }) => {
    const front = blockerOf(window, snapshot.windows) ?? window;
    await raise(session, front, snapshot.windows);
    const subject = front === window && child || front;
    if (subject === child) await session.windows.focus(child);
    const test = ({ focused, kind }: Window): boolean => focused || (kind !== "window" && kind !== "child");
    const now = await complied(session, subject, { verb: "take the focus", test, signal: call.signal });
    return { result: { now: windowRow(session, now) }, final: true };
  });
}

/** Minimises, maximises or restores. */
export function placeWindow(
  session: Session,
  place: Where,
  placement: Window["placement"],
  call: Call,
): Promise<Outcome & Arranged> {
  const { signal } = call;
  return act(
    session,
    call,
    { ...ARRANGING, verb: "place", place },
    async (target): Promise<Performed<Arranged>> => {
      const window = target.child ?? target.window;
      if (window.placement === placement) {
        return { result: { now: windowRow(session, window), already: true }, final: true };
      }
      const watch = placement === "minimized" ? { final: true } : await watching(session, target, signal);
      return {
        ...watch,
        result: { now: windowRow(session, await placed(session, window, { placement, signal })) },
      };
    },
  );
}

/** Moves and resizes. What is left out stays as it is. */
export function moveWindow(
  session: Session,
  place: Where,
  to: Partial<Rect>,
  call: Call,
): Promise<Outcome & Arranged> {
  const { signal } = call;
  return act(session, call, { ...ARRANGING, verb: "move", place }, async (target) => {
    const watch = await watching(session, target, signal);
    let window = target.child ?? target.window;
    // A window that comes back from minimised may be maximised first.
    for (let tries = 0; window.placement !== "normal" && tries < 2; tries++) {
      window = await placed(session, window, { placement: "normal", signal });
    }
    const { x = window.bounds.x, y = window.bounds.y } = to;
    const { width = window.bounds.width, height = window.bounds.height } = to;
    const bounds = { x, y, width, height };
    const [wanted, was] = [formatRect(bounds), formatRect(window.bounds)];
    if (!session.windows.monitors().some((monitor) => overlaps(monitor.bounds, bounds))) {
      throw new DeskError("invalid", `${wanted} is off every monitor. Use window list to see them.`);
    }
    await session.windows.move(window, bounds);
    const test = (now: Window): boolean => wanted === was || formatRect(now.bounds) !== was;
    const now = await complied(session, window, { verb: "move", test, signal });
    const refused = formatRect(now.bounds) === wanted ? undefined : bounds;
    return { ...watch, result: { now: windowRow(session, now), refused } };
  });
}

/** Asks a window to close, and shows what it asks in return. */
export function closeWindow(session: Session, place: Where, call: Call): Promise<Outcome & Closed> {
  const { signal } = call;
  const action = { ...ARRANGING, verb: "close", place, anyWindow: false, intent: "command" } as const;
  return act(session, call, action, async ({ window, child, snapshot: { windows: all } }) => {
    const owners = all.filter(({ handle }) => handle === window.owner);
    const snapshot = await readWindows(session, [...owners, window], { all, signal });
    const subject = child ?? window;
    const asked = windowRef(session, subject);
    await call.input.request(() => session.windows.close(subject));
    const asks = async (): Promise<boolean> =>
      familyOf(window, await listWindows(session)).length > familyOf(window, all).length;
    await poll(async () => !await findAgain(session, subject) || await asks(), {
      milliseconds: WINDOW_CHANGE_MS,
      signal,
    });
    const settled = await settle(session, { snapshot }, { confirmed: true, signal });
    const closed = child
      ? !await findAgain(session, child)
      : !withHandle(settled.after.windows, window.handle);
    const origin = closed ? { ...snapshot, windows: all.filter((other) => other !== subject) } : snapshot;
    return {
      result: { window: asked, closed },
      target: { window, snapshot, origin },
      settled,
      confirmed: true,
    };
  });
}
