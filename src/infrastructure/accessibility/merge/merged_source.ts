import { combined } from "../../../domain/coverage.ts";
import { hasCode } from "../../../domain/errors.ts";
import { EVERYWHERE } from "../../../domain/geometry.ts";
import type { Element, Located, Locator, Scan } from "../../../domain/tree/element.ts";
import { isWithin } from "../../../domain/tree/view.ts";
import { clock } from "../../system/readers/progress.ts";
import { windowsAround } from "../core/control.ts";
import { ExpiringMap } from "../core/expiring_map.ts";
import type { MessageSender } from "../core/message_sender.ts";
import type { ElementRequest, ScanRequest, Source, WindowRequest } from "../core/source.ts";
import { ControlSearch } from "../fallback/control_search.ts";
import { everyElement, fallback, focusedIn, withSender } from "../fallback/fallback.ts";
import { WindowWalk } from "../fallback/window_walk.ts";
import { isPlainDropDown } from "../messages/list_box.ts";
import { uiaSource } from "../uia/source/source.ts";
import { completeElement, completeTree } from "./completion.ts";
import { raiseMdiChild, withoutCovered } from "./covered.ts";
import { errorIconOf, markErrorIcons } from "./error_icons.ts";
import { answersUia, isRecoverable, mergedScan } from "./merged_scan.ts";
import { normalize } from "./normalize.ts";
import { markRemoteNames } from "./remote_names.ts";
import { scrollPanelsTo } from "./scrolling_panels.ts";
import { performByMessages, textByMessages } from "./standard_controls.ts";
import { validateByLabel } from "./validation.ts";

/** For each window that was read lately, the subtrees that the fallbacks put into UI Automation's tree. */
const fallbackSubtrees = new ExpiringMap<Located[]>(10_000);

function sourceOf({ source }: Locator): Source {
  return source === "uia" ? uiaSource : fallback;
}

function isMixed({ source, children }: Element): boolean {
  return source !== "uia" || children.some(isMixed);
}

function fallbackSubtreesIn(root: Element, window: number): Located[] {
  if (root.source !== "uia" || !isMixed(root)) return [];
  return [...everyElement(root, window)]
    .filter(({ locator }) => locator.source !== "uia" && locator.parent?.source === "uia");
}

function scan(request: ScanRequest): Scan {
  const { window } = request;
  if (isPlainDropDown(window)) return fallback.scan(request);
  const left = clock(request.time);
  const result = mergedScan(request);
  const isComplete = completeTree(result.root, { window, time: left() });
  markErrorIcons(result.root);
  markRemoteNames(result.root, request.window);
  normalize(result.root);
  const subtrees = fallbackSubtreesIn(result.root, window);
  if (request.scope?.extent !== "part") fallbackSubtrees.set(window, subtrees);
  const coverage = isComplete
    ? result.coverage
    : combined(result.coverage, { partial: "the program stopped answering" });
  return { ...result, root: withoutCovered(result.root), coverage };
}

function fallbackSubtreesOf(request: WindowRequest): Located[] {
  return fallbackSubtrees.get(request.window) ?? fallbackSubtreesIn(scan(request).root, request.window);
}

/** The element with the keyboard as the fallbacks see it. Only `subtree` is read, if it is known to hold that. */
function focusedInFallback(
  { element: { handle }, locator: { window, parent } }: Located,
  { isKnownToHold, time }: { isKnownToHold: boolean; time: number },
): Located | undefined {
  if (!isKnownToHold || !handle || !parent) return focusedIn(scan({ window, time }).root, window);
  const root = withSender(time, (sender) => new WindowWalk(sender).child(handle, EVERYWHERE));
  return root && focusedIn(root, parent);
}

const focused: Source["focused"] = ({ window, time }) => {
  const left = clock(time);
  if (!answersUia(window)) return fallback.focused({ window, time: left() });
  let found: Located | undefined;
  try {
    found = uiaSource.focused({ window, time: left() });
  } catch (error) {
    if (hasCode(error, "not_responding") || !isRecoverable(error, window)) throw error;
    return fallback.focused({ window, time: left() });
  }
  const subtree = fallbackSubtreesOf({ window, time: left() }).find(({ locator }) =>
    !found?.locator.parent || isWithin(found.locator, locator)
  );
  const inner = subtree &&
    focusedInFallback(subtree, { isKnownToHold: !!found?.locator.parent, time: left() });
  if (!inner && found) completeElement(found.element, found.locator, left());
  return inner ?? found;
};

const search: Source["search"] = (request) => {
  const { locator: root } = request;
  if (root.source !== "uia") return fallback.search(request);
  const left = clock(request.time);
  const subtrees = fallbackSubtreesOf({ window: root.window, time: left() }).filter(({ locator }) =>
    isWithin(locator, root)
  );
  if (subtrees.length === 0) return uiaSource.search({ ...request, time: left() });
  // The fallbacks go first and get most of the time, but not all, which a long list would take.
  const theirs = withSender(left() * 0.6, (sender) => {
    const search = new ControlSearch(sender, request);
    for (const { locator } of subtrees) search.within(locator);
    return search.finish();
  });
  const own = uiaSource.search({ ...request, time: left() });
  const kept = own.matches.filter((match) =>
    !subtrees.some(({ locator }) => isWithin(match.locator, locator))
  );
  return {
    matches: [...kept, ...theirs.matches].slice(0, request.limit),
    tables: [...own.tables ?? [], ...theirs.tables ?? []],
    coverage: combined(own.coverage, theirs.coverage),
  };
};

const inspect: Source["inspect"] = (request) => {
  const left = clock(request.time);
  const element = sourceOf(request.locator).inspect(request);
  completeElement(element, request.locator, left());
  if (element.handle !== undefined) element.invalid ??= errorIconOf(element.handle, left());
  return element;
};

/** Asks the element's source. Where UI Automation has no pattern for it, a standard control is asked by messages. */
function orByMessages<T>(
  { locator, time }: ElementRequest,
  ask: (source: Source) => T,
  byMessages: (element: Element, sender: MessageSender) => T | undefined,
): T {
  const left = clock(time);
  try {
    return ask(sourceOf(locator));
  } catch (error) {
    const mayBeStandard = locator.source === "uia" && windowsAround(locator)[0] !== locator.window;
    if (!mayBeStandard || !hasCode(error, "unsupported")) throw error;
    const element = uiaSource.inspect({ locator, time: left() });
    const answer = withSender(left(), (sender) => byMessages(element, sender));
    if (answer === undefined) throw error;
    return answer;
  }
}

const perform: Source["perform"] = (request) => {
  const { locator, action, time } = request;
  if (action.kind === "validate") return withSender(time, (sender) => validateByLabel(locator, sender));
  if (action.kind === "reveal" || action.kind === "focus") {
    withSender(time, (sender) => raiseMdiChild(locator, sender));
  }
  if (action.kind === "reveal") withSender(time, (sender) => scrollPanelsTo(locator, sender));
  return orByMessages(
    request,
    (source) => source.perform(request),
    (element, sender) => performByMessages(element, action, sender),
  );
};

const readText: Source["readText"] = (request) =>
  orByMessages(request, (source) => source.readText(request), (element, sender) => {
    const text = textByMessages(element, sender);
    const { offset, limit } = request;
    return text === undefined ? undefined : { text: text.slice(offset, offset + limit), total: text.length };
  });

/** One tree from all the sources. A request about an element goes to the source that reported it. */
export const mergedSource: Source = {
  scan,
  focused,
  search,
  inspect,
  hit: (request) => sourceOf(request.locator).hit(request),
  perform,
  readText,
  readTable: (request) => sourceOf(request.locator).readTable(request),
  tableElement: (request) => sourceOf(request.locator).tableElement(request),
};
