/**
 * Keeps input from a page once its row has moved. A check from outside leaves a gap in which a timer can do that. A
 * listener inside the page leaves none, because it runs in the same task as the page's own handlers.
 */
import type { RowHold } from "../../../domain/ports/web.ts";
import type { PageNode } from "../dom/page_node.ts";
import { callOn, worldOf } from "../dom/script.ts";
import type { Tab } from "../tabs/tab.ts";

/** How long a hold lasts if nobody ends it, as when Deskhand is killed. */
const LONGEST_HOLD_MS = 10_000;

/**
 * Runs on the node that tells the row's record from the others. The first event can itself open an editor over that
 * node or scroll it, so after that only another text counts as a move.
 */
const HOLD = `function (milliseconds) {
  globalThis.hold?.over.abort();
  const hold = globalThis.hold = { over: new AbortController(), passed: 0, dropped: 0 };
  setTimeout(() => hold.over.abort(), milliseconds);
  const key = this.nodeType === Node.TEXT_NODE ? this.parentElement : this;
  const shown = () => key.matches("input, textarea, select") ? key.value : key.textContent;
  const [text, { top, height }] = [shown(), key.getBoundingClientRect()];
  const hasMoved = (event) => {
    if (hold.passed > 0) return key.isConnected && shown() !== "" && !shown().includes(text);
    if (!key.isConnected) return event.target.closest?.("tr, [role=row], li")?.textContent.includes(key.textContent) === false;
    return shown() !== text || (event instanceof MouseEvent && Math.abs(key.getBoundingClientRect().top - top) > height / 2);
  };
  const check = (event) => {
    if (!event.isTrusted) return;
    if (hold.dropped === 0 && !hasMoved(event)) return void hold.passed++;
    hold.dropped++;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "contextmenu", "keydown", "beforeinput"]) {
    addEventListener(type, check, { capture: true, signal: hold.over.signal });
  }
}`;

const RELEASE =
  `(globalThis.hold?.over.abort(), !globalThis.hold?.dropped ? "all" : hold.passed ? "some" : "none")`;

/** Begins a hold on the row that has the `key`. What was read of the tab before it is read again. */
export async function holdRow(tab: Tab, key: PageNode, signal: AbortSignal): Promise<RowHold> {
  const { session } = key.surround;
  const contextId = await tab.ask(() => worldOf(session, key.frameId), signal);
  await tab.act(() => callOn(key, HOLD, LONGEST_HOLD_MS), signal);
  return {
    release() {
      // This is sent even to a page that a dialog has stopped, and runs once that is answered.
      const released = session.send("Runtime.evaluate", {
        expression: RELEASE,
        contextId,
        returnByValue: true,
      })
        .then(({ result }) => result.value ?? "all", () => "all");
      // Input that has opened a dialog or another page has arrived.
      return tab.loading ? Promise.resolve("all") : tab.ask(() => released).catch(() => "all");
    },
  };
}
