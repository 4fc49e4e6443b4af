import { IsWindow, WM_NULL } from "../../../../ffi/generated/user32.ts";
import type { Element, Scan } from "../../../domain/tree/element.ts";
import { hasCode } from "../../../domain/errors.ts";
import { isInteractive } from "../../../domain/tree/relevance.ts";
import { windowId } from "../core/control.ts";
import { ExpiringMap } from "../core/expiring_map.ts";
import type { ScanRequest } from "../core/source.ts";
import { clock } from "../../system/readers/progress.ts";
import { fallback, withSender } from "../fallback/fallback.ts";
import { programOf } from "../messages/facts.ts";
import { uiaSource } from "../uia/source/source.ts";
import { lacksPage, wakeChromium } from "./chromium.ts";
import { fillGaps } from "./fill_gaps.ts";

/** Milliseconds kept back from UI Automation for the fallbacks, and that it gets to show that it answers again. */
const RESERVE = 200;
const PROBE = 300;

/** An Electron program that was just started has been seen to take 25 s, and to build nothing while it is covered. */
const NO_PAGE = "its web page is empty or not built yet; focus the window, wait, and read again";

/** Programs that lately answered messages but not UI Automation, as WinForms does inside a blocking Invoke. */
const uiaTimedOut = new ExpiringMap<true>(60_000);

/** Whether UI Automation is worth a full wait. Only a program that has let it time out is asked beforehand. */
export function answersUia(window: number): boolean {
  const program = programOf(window);
  if (!uiaTimedOut.get(program)) return true;
  try {
    uiaSource.inspect({
      locator: { window, source: "uia", id: windowId(window), role: "window", name: "" },
      time: PROBE,
    });
  } catch (error) {
    if (hasCode(error, "not_responding")) return false;
  }
  uiaTimedOut.delete(program);
  return true;
}

/** Whether a fallback could succeed where UI Automation threw this. */
export function isRecoverable(error: unknown, window: number): boolean {
  return !hasCode(error, "elevated") && IsWindow(window);
}

function hasControls({ children }: Element): boolean {
  return children.some((child) => child.role !== "menubar" && (isInteractive(child) || hasControls(child)));
}

function throughUia({ window, scope }: ScanRequest, left: () => number): Scan {
  const scan = uiaSource.scan({ window, scope, time: left() - RESERVE });
  // In a read that was cut short, a window may lack children only because they were not reached.
  return scan.coverage !== "whole" ? scan : fillGaps(scan, { window, time: left() });
}

/** The window after UI Automation has timed out. Nothing if it is frozen, or the fallbacks see nothing in it. */
function afterTimeout(request: ScanRequest, left: () => number): Scan | undefined {
  const { window } = request;
  try {
    withSender(left(), (sender) => sender.send(window, WM_NULL));
    uiaTimedOut.set(programOf(window), true);
    // It may only have been busy.
    if (left() > PROBE * 2 && answersUia(window)) return throughUia(request, left);
    const scan = fallback.scan({ window, time: left() });
    return hasControls(scan.root) ? scan : undefined;
  } catch (error) {
    if (!hasCode(error, "not_responding")) throw error;
  }
}

function read(request: ScanRequest, left: () => number): Scan {
  const { window } = request;
  if (!answersUia(window)) return fallback.scan({ window, time: left() });
  try {
    const scan = throughUia(request, left);
    const isLost = scan.coverage !== "whole" && !hasControls(scan.root);
    return (isLost && afterTimeout(request, left)) || scan;
  } catch (error) {
    if (!isRecoverable(error, window)) throw error;
    const other = hasCode(error, "not_responding")
      ? afterTimeout(request, left)
      : fallback.scan({ window, time: left() });
    if (!other) throw error;
    return other;
  }
}

/** Reads a window through UI Automation, and through the fallbacks wherever that fails or sees nothing. */
export function mergedScan(request: ScanRequest): Scan {
  const left = clock(request.time);
  const first = read(request, left);
  const scan = wakeChromium(first.root, left()) ? read(request, left) : first;
  return scan.coverage === "whole" && lacksPage(scan.root)
    ? { ...scan, coverage: { partial: NO_PAGE } }
    : scan;
}
