import { combined } from "../../../domain/coverage.ts";
import { hasCode } from "../../../domain/errors.ts";
import type { Element, Located, Locator, Scan } from "../../../domain/tree/element.ts";
import { isWithin } from "../../../domain/tree/view.ts";
import { clock } from "../../system/readers/progress.ts";
import { ExpiringMap } from "../core/expiring_map.ts";
import type { ScanRequest, Source, WindowRequest } from "../core/source.ts";
import { ControlSearch } from "../fallback/control_search.ts";
import { everyElement, fallback, focusedIn, withSender } from "../fallback/fallback.ts";
import { classOf, programOf } from "../messages/facts.ts";
import { DROP_DOWN } from "../messages/list_box.ts";
import { uiaSource } from "../uia/source/source.ts";
import { raiseMdiChild, withoutCovered } from "./covered.ts";
import { errorIconOf, markErrorIcons } from "./error_icons.ts";
import { answersUia, isRecoverable, mergedScan } from "./merged_scan.ts";
import { normalize } from "./normalize.ts";
import { scrollPanelsTo } from "./scrolling_panels.ts";

/** For each window that was read lately, the subtrees that the fallbacks put into UI Automation's tree. */
const fallbackSubtrees = new ExpiringMap<Located[]>(10_000);

/** Programs with a combo box that UI Automation does not know for one, and so cannot choose from its open list. */
const unrecognizedCombos = new ExpiringMap<true>(10_000);

function sourceOf({ source }: Locator): Source {
  return source === "uia" ? uiaSource : fallback;
}

function isMixed({ source, children }: Element): boolean {
  return source !== "uia" || children.some(isMixed);
}

function holdsCombo({ role, children }: Element): boolean {
  return role === "combobox" || children.some(holdsCombo);
}

function fallbackSubtreesIn(root: Element, window: number): Located[] {
  if (root.source !== "uia" || !isMixed(root)) return [];
  return [...everyElement(root, window)]
    .filter(({ locator }) => locator.source !== "uia" && locator.parent?.source === "uia");
}

function scan(request: ScanRequest): Scan {
  const { window } = request;
  if (unrecognizedCombos.get(programOf(window)) && classOf(window) === DROP_DOWN) {
    return fallback.scan(request);
  }
  const result = mergedScan(request);
  markErrorIcons(result.root);
  normalize(result.root);
  const subtrees = fallbackSubtreesIn(result.root, window);
  if (request.scope?.extent !== "part") fallbackSubtrees.set(window, subtrees);
  if (subtrees.some(({ element }) => holdsCombo(element))) unrecognizedCombos.set(programOf(window), true);
  return { ...result, root: withoutCovered(result.root) };
}

function fallbackSubtreesOf(request: WindowRequest): Located[] {
  return fallbackSubtrees.get(request.window) ?? fallbackSubtreesIn(scan(request).root, request.window);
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
  const isFilledIn = fallbackSubtreesOf({ window, time: left() }).some(({ locator }) =>
    !found?.locator.parent || isWithin(found.locator, locator)
  );
  return (isFilledIn && focusedIn(scan({ window, time: left() }).root, window)) || found;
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
    tables: own.tables,
    coverage: combined(own.coverage, theirs.coverage),
  };
};

const inspect: Source["inspect"] = (request) => {
  const left = clock(request.time);
  const element = sourceOf(request.locator).inspect(request);
  if (element.handle !== undefined && element.source === "uia") {
    element.invalid ??= errorIconOf(element.handle, left());
  }
  return element;
};

const perform: Source["perform"] = (request) => {
  const { locator, action, time } = request;
  if (action.kind === "reveal" || action.kind === "focus") {
    withSender(time, (sender) => raiseMdiChild(locator, sender));
  }
  if (action.kind === "reveal") withSender(time, (sender) => scrollPanelsTo(locator, sender));
  return sourceOf(locator).perform(request);
};

/** One tree from all the sources. A request about an element goes to the source that reported it. */
export const mergedSource: Source = {
  scan,
  focused,
  search,
  inspect,
  hit: (request) => sourceOf(request.locator).hit(request),
  perform,
  readText: (request) => sourceOf(request.locator).readText(request),
  readTable: (request) => sourceOf(request.locator).readTable(request),
  tableElement: (request) => sourceOf(request.locator).tableElement(request),
};
