/** Waits for time to pass, or for elements and windows to come and go. */
import { hasCode, ignoring } from "../../domain/errors.ts";
import { hasArea } from "../../domain/geometry.ts";
import { pick } from "../../domain/selectors/matching.ts";
import { namesData } from "../../domain/selectors/query.ts";
import { formatTarget, parseTarget, type Target } from "../../domain/selectors/selector.ts";
import { tablesIn } from "../../domain/selectors/table_parts.ts";
import { quote } from "../../domain/text.ts";
import { poll } from "../../domain/time.ts";
import { type Node, type Snapshot, subtree } from "../../domain/tree/view.ts";
import { familyOf, type Window, withHandle } from "../../domain/windows/window.ts";
import type { Call, Where } from "../call.ts";
import { DetailedError } from "../results/errors.ts";
import type { Outcome } from "../results/outcome.ts";
import { type Row, rowOf } from "../results/rows.ts";
import { FIRST_PAGE, type State } from "../results/state.ts";
import type { Session } from "../session.ts";
import { compare, settle } from "../settle.ts";
import { anchored, sameNode } from "../targeting/labelled.ts";
import {
  findWindow,
  lookAt,
  readWindow,
  refresh,
  type ResolvedTarget,
  viewsOf,
} from "../targeting/resolve.ts";
import { currentWindow, errorListing, matchWindows, unreportedDialogs } from "../targeting/windows.ts";
import { listWindows } from "../window_list.ts";
import { holding } from "./holding.ts";
import { labelRemains, selectorRemains, textRemains } from "./out_of_view.ts";
import { stateOfTarget } from "./state.ts";

/** Seconds to wait for something unless told otherwise. */
export const WAIT_SECONDS = 15;

/** Rows that a timeout shows of what is there instead. */
const SHOWN_INSTEAD = 40;

/** What to wait for, and for how many seconds. */
export interface Condition {
  readonly until: "visible" | "gone" | "enabled" | "focused";
  readonly timeout: number;
  /** Only an element that holds this counts. */
  readonly text?: string;
}

/** Why a wait ended. `absent` is for something that was to go and had never been there. */
export type Ending = "time" | "met" | "gone" | "absent" | "window_closed" | "dialog_opened";

/** How a wait ended: with the element's row or the window's state if it was met, and with what changed meanwhile. */
export interface Waited extends Partial<Pick<Outcome, "changes" | "news">> {
  readonly ending: Ending;
  readonly row?: Row;
  readonly state?: State;
}

/** The target as the model last knew it: without the dialogs that no reply has shown. */
function asReported(session: Session, target: ResolvedTarget): ResolvedTarget {
  const { views, windows } = target.snapshot;
  const unreported = unreportedDialogs(session, target.window, windows);
  const known = (window: Window): boolean => !withHandle(unreported, window.handle);
  const origin = { views: views.filter(({ window }) => known(window)), windows: windows.filter(known) };
  return { ...target, origin };
}

/** Why waiting any longer is pointless, if it is. */
function interruption({ window, origin }: ResolvedTarget, all: readonly Window[]): Waited | undefined {
  const now = withHandle(all, window.handle);
  if (!now) return { ending: "window_closed" };
  const isNew = ({ handle, kind }: Window): boolean =>
    kind === "window" && !withHandle(origin.windows, handle);
  return familyOf(now, all).some(isNew) ? { ending: "dialog_opened" } : undefined;
}

async function changesSince(
  session: Session,
  start: ResolvedTarget | undefined,
  call: Call,
): Promise<Partial<Waited>> {
  if (!start) return {};
  const { after } = await settle(session, start, { confirmed: true, signal: call.signal });
  return compare(session, { origin: start.origin, after }, call);
}

/** Lets time pass, then says what changed in the window meanwhile. */
export async function pause(session: Session, where: Where, seconds: number, call: Call): Promise<Waited> {
  const watching = where.window !== undefined || currentWindow(session, await listWindows(session));
  const read = watching && await lookAt(session, where, call).catch(ignoring("not_responding"));
  const start = read && asReported(session, read);
  const early = await poll(
    async () => start && interruption(start, await listWindows(session)),
    { milliseconds: seconds * 1_000, signal: call.signal },
  );
  return { ending: "time", ...early, ...await changesSince(session, start, call) };
}

/** Waits for a window, and gives its state unless it was to go. */
export async function waitForWindow(
  session: Session,
  name: string,
  { until, timeout }: Condition,
  call: Call,
): Promise<Waited> {
  const tests = {
    visible: ({ placement }: Window) => placement !== "minimized",
    enabled: ({ disabled, hung }: Window) => !disabled && !hung,
    focused: ({ focused }: Window) => focused,
  };
  let all: Window[] = [];
  let seen = false;
  const met = await poll(async () => {
    const named = matchWindows(session, name, all = await listWindows(session));
    seen ||= named.length > 0;
    if (until === "gone") return named.length === 0;
    const window = named.find(tests[until]);
    // A program that is still starting shows its window before it answers.
    return window && await readWindow(session, { window, all }, call).catch(ignoring("not_responding"));
  }, { milliseconds: timeout * 1_000, signal: call.signal });
  if (met === true) return { ending: seen ? "gone" : "absent" };
  if (!met) {
    const message = `Window ${
      quote(name)
    } was not ${until} within ${timeout} s. Wait longer, or name another.`;
    throw errorListing(session, { code: "timeout", message: `${message} Open windows:`, windows: all });
  }
  return { ending: "met", state: stateOfTarget(session, met) };
}

function present(session: Session, target: Target | undefined, within: ResolvedTarget): Node[] {
  if (target === undefined) return viewsOf(within).flatMap(({ nodes }) => nodes.slice(0, 1));
  if (typeof target === "number") {
    const node = sameNode(within.snapshot, session.labels.lookUp(target));
    return node && hasArea(node.visible) ? [node] : [];
  }
  const tied = target.map((query) =>
    query.label === undefined ? query : { ...query, id: present(session, query.label, within)[0]?.locator.id }
  );
  return pick(tied, viewsOf(within));
}

/** Whether what is not on show may still be there. `last` is what was on show earlier in the wait. */
async function remains(
  session: Session,
  { target, text, last, within }: { target?: Target; text?: string; last?: Node; within: ResolvedTarget },
  signal: AbortSignal,
): Promise<boolean> {
  const looking = { snapshot: within.snapshot, views: viewsOf(within), signal };
  const wasData = last !== undefined && namesData(last.element, last.locator.parent);
  if (text) {
    const roots = present(session, target, within);
    return await textRemains(session, { roots: wasData ? tablesIn(roots) : roots, text }, looking);
  }
  if (typeof target !== "object") {
    return target !== undefined && await labelRemains(session, session.labels.lookUp(target), looking);
  }
  const tied = await anchored(session, { selector: target, snapshot: within.snapshot }, signal).catch(
    ignoring("stale"),
  );
  return tied !== undefined && await selectorRemains(session, { ...tied, wasData }, looking);
}

function meets(node: Node, until: Condition["until"], { windows }: Snapshot): boolean {
  if (until === "focused") return subtree(node).some(({ element }) => element.focused);
  if (until !== "enabled") return until === "visible";
  return !node.element.disabled && !withHandle(windows, node.locator.window)?.disabled;
}

/** What is waited for, as an error or a reply repeats it. */
export function formatWanted({ target, text }: { target?: string; text?: string }): string {
  const parsed = target === undefined ? undefined : parseTarget(target);
  const element = typeof parsed === "number" ? `[${parsed}]` : parsed && formatTarget(parsed);
  return [text && `the text ${quote(text)}`, element].filter(Boolean).join(" in ");
}

/** Waits for an element, or for a text anywhere in the window. The window may be yet to open, or busy for a while. */
export async function waitForElement(
  session: Session,
  where: Where,
  { until, timeout, text }: Condition,
  call: Call,
): Promise<Waited> {
  const { signal } = call;
  const target = where.target === undefined ? undefined : parseTarget(where.target);
  let first: ResolvedTarget | undefined;
  let now: ResolvedTarget | undefined;
  let seen = typeof target === "number" && !text;
  let last: Node | undefined;
  let isAway = false;
  const waited = await poll(async (): Promise<Waited | undefined> => {
    let nodes: Node[];
    try {
      now = now
        ? await refresh(session, now, signal)
        : await readWindow(session, await findWindow(session, where), call);
      first ??= asReported(session, now);
      nodes = present(session, target, now);
      if (text) nodes = await holding(session, nodes, text, signal);
    } catch (error) {
      if (!hasCode(error, "stale", "not_responding") && !(hasCode(error, "not_found") && !seen)) throw error;
      if (until === "gone" && error.code !== "not_responding") return { ending: seen ? "gone" : "absent" };
      if (!first && error.code === "stale") throw error;
      return first && interruption(first, await listWindows(session));
    }
    const { snapshot } = now;
    seen ||= nodes.length > 0;
    const whole = viewsOf(now).every(({ partial, window }) => !partial && window.placement !== "minimized");
    last = nodes[0] ?? last;
    if (until === "gone" && nodes.length === 0 && whole) {
      if (!await remains(session, { target, text, last, within: now }, signal)) {
        return { ending: seen ? "gone" : "absent" };
      }
      seen = isAway = true;
    }
    const node = nodes.find((candidate) => meets(candidate, until, snapshot));
    return node ? { ending: "met", row: rowOf(session, node) } : interruption(first, snapshot.windows);
  }, { milliseconds: timeout * 1_000, signal });
  if (waited) return { ...waited, ...await changesSince(session, first, call) };
  const lead = `${formatWanted({ ...where, text })} was not ${until} within ${timeout} s${
    isAway ? ", for it may only be scrolled out of view" : ""
  }. Wait longer, or go by this:`;
  if (now) {
    const state = stateOfTarget(session, now, { ...FIRST_PAGE, limit: SHOWN_INSTEAD });
    throw new DetailedError("timeout", lead, { state });
  }
  const message = `${lead}\nNo such window answered. Open windows:`;
  throw errorListing(session, { code: "timeout", message, windows: await listWindows(session) });
}
