import type { IUIAutomationElement } from "../../../../../ffi/generated/uia.ts";
import {
  TreeScope_Children,
  TreeScope_Descendants,
  UIA_NamePropertyId,
} from "../../../../../ffi/generated/uia_ids.ts";
import { CLOSED_BRANCHES, type Gap } from "../../../../domain/coverage.ts";
import { isTable } from "../../../../domain/table/rows_in_view.ts";
import { can, type Element, type Locator, locatorOf } from "../../../../domain/tree/element.ts";
import { EVERYWHERE } from "../../../../domain/geometry.ts";
import { LIMITS } from "../../../../domain/limits.ts";
import { sameName } from "../../../../domain/plain_name.ts";
import type { Findings, SearchRequest } from "../../../../domain/ports/tree.ts";
import { matches, type Query } from "../../../../domain/selectors/query.ts";
import { ITEMS, type Role } from "../../../../domain/tree/roles.ts";
import { isObjectName, shownName } from "../../../../domain/tree/object_names.ts";
import { attempt, isTimeout } from "../../core/failures.ts";
import { itemCount } from "../client/control_messages.ts";
import { ancestry } from "../client/navigation.ts";
import { everythingUnder } from "../content/everything.ts";
import { childrenOf } from "../tree/children.ts";
import type { CacheRequest } from "../client/client.ts";
import type { NativeElement } from "../client/decode.ts";
import { descentInto, isCollection, isForeign } from "../tree/descent.ts";
import { Grid } from "../collections/grid.ts";
import { keep } from "../client/element_store.ts";
import { itemRole, itemsOf, readItem } from "../collections/items.ts";
import { DEEPEST } from "../tree/scan.ts";
import type { UiaContext } from "../client/context.ts";
import { Visited } from "../tree/visited.ts";
import { keepingPlace } from "../actions/scrolling.ts";
import { builtTexts, namesObject, textsOf } from "../collections/item_texts.ts";
import { ListWalk } from "../collections/list_walk.ts";
import { hasQuirk } from "../quirks.ts";
import { fillValue, wholeValue } from "../tree/values.ts";
import { type Child, rowRequest } from "../collections/viewport.ts";
import { identify, isByPlace } from "../client/identity.ts";
import { isPlainDropDown } from "../../messages/list_box.ts";

/** Items of a list that are gone through one by one where asking it for the whole name has done the main work. */
const MOST_ITEMS = 200;

/** Children of a list that cannot be asked which a selector walks through. `find` goes on for as long as it may. */
const MOST_CHILDREN = 2_000;

/** Children that are looked into to learn how large they are, and the number from which that is done. */
const SAMPLE = 3;
const CROWD = 100;

/** Elements among which one request may look for a name. */
const MOST_ASKED = 10_000;

/** Milliseconds for which `find` goes on through long lists once it has the whole name. */
const TWIN_SEARCH_MS = 8_000;

/** Rows that one long container is searched for before the next has its turn. */
const TURN = 100;

const UNBUILT: Gap = { partial: "the rows that are built only when scrolled to were not searched" };
const UNBUILT_CELLS: Gap = {
  partial: "the cells out of view were not searched; name the row, or use find",
};
const UNFINISHED: Gap = { partial: "a long list was not gone through to its end; use find" };

/** The way through a long container. Each step says how many of its rows are done. */
type Steps = Generator<number, void>;

interface Place extends Child {
  readonly locator: Locator;
  readonly depth: number;
}

/** A container that is too long to be read in one request. */
interface LongPlace extends Place {
  readonly descent: "rows" | "cells";
}

function isInItem({ parent }: Locator): boolean {
  return parent !== undefined && (ITEMS.has(parent.role) || isInItem(parent));
}

/** One search: everything of known size first, then the long containers for as long as there is time. */
class Search {
  readonly #uia: UiaContext;
  readonly #query: Query;
  readonly #limit: number;
  readonly #from: number;
  readonly #asWritten: boolean;
  readonly #test: ReturnType<typeof matches>;
  readonly #seen = new Visited();
  readonly #long: LongPlace[] = [];
  /** The roles that built rows hold, and so those that the others are taken to hold. */
  readonly #rolesInItems = new Set<Role>();
  /** Whether what lies outside the long containers was reported by an earlier search. */
  #skips = false;
  readonly findings: Required<Findings> = { matches: [], tables: [], coverage: "whole" };

  constructor(uia: UiaContext, { query, limit, from = 0, asWritten = false }: SearchRequest) {
    this.#asWritten = asWritten;
    this.#from = from;
    this.#uia = uia;
    this.#query = query;
    this.#limit = limit;
    this.#test = matches(query);
  }

  run(root: Place): void {
    this.#skips = this.#from > 0;
    this.#descend(root);
    this.#skips = false;
    // WPF takes seconds to look through 100,000 items.
    this.#uia.limitWait(Infinity);
    for (const place of this.#from > 0 ? [] : this.#long) if (!this.#over) attempt(() => this.#askFor(place));
    const next = this.#takeTurns();
    if (this.findings.matches.length >= this.#limit || (next === undefined && !this.#uia.late)) return;
    const goesOn = this.#query.loose && next !== undefined && next > this.#from;
    const partial = goesOn
      ? `long lists were searched up to row ${next}`
      : this.#uia.late
      ? this.#query.loose
        ? "time ran out; give the whole name, or use read"
        : "time ran out; start the target with the group or list that holds it"
      : "long lists were searched only for the whole name; raise limit";
    this.findings.coverage = { partial, next: goesOn ? next : undefined };
  }

  #lacks(gap: Gap): void {
    if (this.findings.coverage === "whole") this.findings.coverage = gap;
  }

  /** Goes through the long containers side by side. Returns the row that all have reached, unless all are done. */
  #takeTurns(): number | undefined {
    const { name = "", loose } = this.#query;
    const { matches } = this.findings;
    const isAnswered = !!loose && matches.some(({ element }) => sameName(element.name, name));
    // `find` asks for one more than it shows.
    const end = performance.now() +
      (!isAnswered ? Infinity : matches.length >= this.#limit - 1 ? 500 : TWIN_SEARCH_MS);
    const reached = new Map<Steps, number>();
    let begun = 0;
    try {
      do {
        for (const place of this.#long.slice(begun)) reached.set(this.#through(place), this.#from);
        begun = this.#long.length;
        for (const [steps, start] of reached) {
          while (!this.#over && (reached.get(steps) ?? Infinity) < start + TURN) {
            const step = attempt(() => steps.next());
            if (step && !step.done) reached.set(steps, step.value);
            else if (this.#uia.late) break;
            else reached.delete(steps);
          }
        }
      } while ((reached.size > 0 || begun < this.#long.length) && !this.#over && performance.now() < end);
      return reached.size > 0 ? Math.min(...reached.values()) : undefined;
    } finally {
      for (const steps of reached.keys()) attempt(() => steps.return());
    }
  }

  get #over(): boolean {
    return this.findings.matches.length >= this.#limit || this.#uia.late;
  }

  #descend(place: Place): void {
    const { node, whole, depth } = place;
    const { role, expanded, virtual } = node.element;
    // A closed drop-down is searched only when it is what was asked for.
    const isOpened = depth === 0 && role === "combobox";
    // However short a list is, the rows and cells that it has not built are not among its children.
    const mayLackRows = isCollection(node) && can(node.element, "items") &&
      !!(node.element.scroll?.vertical ?? (node.grid?.columns && node.element.scroll?.horizontal));
    const usual = descentInto(node);
    const descent = isOpened || (mayLackRows && usual === "subtree") ? "rows" : usual;
    if (role === "treeitem" && expanded === false && this.#mayBeItem) this.#lacks(CLOSED_BRANCHES);
    if (depth >= DEEPEST || virtual || (role === "treeitem" && !expanded)) return;
    if (this.#from > 0 && isTable(node.element) && role !== "calendar") return this.#leaveToCaller(place);
    if (!whole && (descent === "rows" || descent === "cells")) {
      return void this.#long.push({ ...place, descent });
    }
    const children = attempt(() => childrenOf(this.#uia, place, { descent, area: EVERYWHERE }).children);
    const names = (children ?? []).map((child) => child.node.element.name);
    for (const child of this.#promising(place, children ?? [])) {
      const { name, bound } = child.node.element;
      const isShared = !!bound && names.indexOf(name) !== names.lastIndexOf(name);
      const isObject = bound && isObjectName(name, { isShared });
      this.#consider(child, place, isObject ? textsOf(this.#uia, child.node.native) : undefined);
    }
  }

  /**
   * The children to go through. Where there are hundreds and the first few are small, asking each for its own would
   * take too long. Then the program is asked for the name, and if it knows it, only the children that hold it follow.
   */
  *#promising({ node, whole }: Place, children: readonly Child[]): Generator<Child> {
    const [uia, { name, loose }] = [this.#uia, this.#query];
    const before = { elements: uia.count, long: this.#long.length };
    yield* children.slice(0, SAMPLE);
    const rest = children.slice(SAMPLE);
    const each = (uia.count - before.elements) / SAMPLE;
    const isCrowd = !whole && !loose && rest.length >= CROWD && each > 0 &&
      this.#long.length === before.long &&
      rest.every((child) => !isCollection(child.node) && child.node.element.role !== "document");
    if (!isCrowd || name === undefined || each * rest.length > MOST_ASKED) return yield* rest;
    using isNamed = uia.client.automation.CreatePropertyCondition(UIA_NamePropertyId, name);
    const { nameless } = uia.client;
    const found = uia.requestMany(
      (each + 1) * children.length,
      () => node.native.FindAllBuildCache(TreeScope_Descendants, isNamed, nameless.native),
    );
    const holders = new Set(
      uia.members(found).map((native) =>
        ancestry(uia, uia.adopt(native.retain(), nameless), ({ element }) => element.id === node.element.id)
          ?.at(-2)?.element.id
      ),
    );
    const known = this.findings.matches.length;
    yield* rest.filter((child) => holders.has(child.node.element.id));
    if (this.findings.matches.length === known) {
      yield* rest.filter((child) => !holders.has(child.node.element.id));
    }
  }

  /** The element as it would be reported, if it matches. `texts` are those of an item that is named after its object. */
  #match(node: NativeElement, texts: readonly string[] = []): Element | undefined {
    const { element } = node;
    const name = shownName(element.name, texts, element.role);
    if (name !== undefined && name !== element.name && !element.cell) {
      const shown = { ...element, name, value: texts.slice(1).join(" | ") || undefined };
      return this.#test(shown) ? shown : undefined;
    }
    if (this.#test(element)) return element;
    const isCut = this.#query.loose && (element.value?.length ?? 0) > LIMITS.shownText;
    const value = isCut ? attempt(() => wholeValue(this.#uia, node)) : undefined;
    return value && this.#test({ ...element, value }) ? element : undefined;
  }

  #consider(child: Child, parent: Place, texts?: readonly string[]): void {
    const { element } = child.node;
    const isFrame = element.role === "titlebar" && !element.holdsControls;
    if (this.#over || isFrame || hasQuirk(child.node, "hidden") || !this.#seen.admit(element)) return;
    const locator = locatorOf(element, parent.locator);
    if (isInItem(locator)) this.#rolesInItems.add(element.role);
    if (this.#query.loose && !element.virtual) fillValue(this.#uia, child.node);
    const matched = this.#skips ? undefined : this.#match(child.node, texts);
    if (matched) {
      this.findings.matches.push({ element: matched, locator });
      keep(this.#uia.window, [child.node]);
    }
    // The text inside an item only repeats it.
    if (matched && ITEMS.has(element.role) && !element.expanded) return;
    this.#descend({ ...child, locator, depth: parent.depth + 1 });
  }

  #leaveToCaller({ node: { element }, locator }: Place): void {
    this.findings.tables.push({ element, locator });
  }

  #hasItems({ element }: NativeElement): boolean {
    return can(element, "items") && this.#mayBeItem;
  }

  get #mayBeItem(): boolean {
    return this.#query.role === undefined || ITEMS.has(this.#query.role);
  }

  /** Has a long container look for the whole name itself. */
  #askFor(place: LongPlace): void {
    const uia = this.#uia;
    const { node: list } = place;
    const { name } = this.#query;
    if (name === undefined) return;
    const grid = place.descent === "cells" ? new Grid(uia, list) : undefined;
    const named = grid?.placeNamed(name);
    const cell = named && grid?.cell(named);
    if (cell) this.#consider({ node: cell }, place);
    const met = new Set<string>();
    const isObject = this.#hasItems(list) && !list.grid?.columns && namesObject(uia, list, name);
    using _place = isObject ? keepingPlace(uia, list) : undefined;
    for (
      const native of this.#hasItems(list) ? itemsOf(uia, list, { name }) : this.#childrenNamed(place, name)
    ) {
      const node = readItem(uia, native, itemRole(list));
      // A list takes equal items for one another, and would give the first of them again and again.
      if (this.#over || met.has(node.element.id)) return;
      met.add(node.element.id);
      // If one item shows something else than its object's name, the others do too.
      if (isObject && (shownName(name, builtTexts(uia, native) ?? []) ?? name) !== name) return;
      this.#consider({ node }, place);
    }
  }

  /** Whether asking the list for the name is all that is wanted of it. Groups and branches still have to be entered. */
  #isOnlyAsked({ node, descent }: LongPlace): boolean {
    return this.#asWritten && descent === "rows" && node.element.role !== "tree" &&
      node.element.role !== "treeitem" &&
      (can(node.element, "items") || (itemCount(node) !== undefined && !this.#holdsGroups(node)));
  }

  #holdsGroups(list: NativeElement): boolean {
    const first = attempt(() => this.#uia.step(list, "FirstChild"));
    const top = first?.element.role === "header"
      ? attempt(() => this.#uia.step(first, "NextSibling"))
      : first;
    return top?.element.role === "group";
  }

  /** The children of a classic list that have the name, in one request. */
  #childrenNamed(place: LongPlace, name: string): IUIAutomationElement[] {
    const [uia, { node: list }] = [this.#uia, place];
    const count = itemCount(list) ?? Infinity;
    if (!this.#isOnlyAsked(place) || count > MOST_ASKED) return [];
    using isNamed = uia.client.automation.CreatePropertyCondition(UIA_NamePropertyId, name);
    return uia.members(
      uia.requestMany(
        count,
        () => list.native.FindAllBuildCache(TreeScope_Children, isNamed, uia.client.value),
      ),
    );
  }

  *#through(place: LongPlace): Steps {
    const { node: list } = place;
    const { loose, name } = this.#query;
    if (this.#isOnlyAsked(place)) return;
    if (place.descent === "cells") return loose && name ? this.#leaveToCaller(place) : undefined;
    const hasItems = can(list.element, "items");
    const { walked, built } = yield* this.#throughChildren(
      place,
      loose ? Infinity : this.#hasItems(list) ? MOST_ITEMS : MOST_CHILDREN,
    );
    if (walked >= MOST_CHILDREN && !loose) {
      this.#lacks(UNFINISHED);
    }
    if (!hasItems) return;
    // Columns that are scrolled away need not be built either.
    const hasUnbuiltCells = !!list.grid?.columns && hasQuirk(list, "scrollsWhenAsked") &&
      (list.grid.rows > built || !!list.element.scroll?.horizontal);
    if (hasUnbuiltCells && loose && name) return this.#leaveToCaller(place);
    const { role, automationId } = this.#query;
    if (hasUnbuiltCells && automationId === undefined && (!role || this.#rolesInItems.has(role))) {
      this.#lacks(UNBUILT_CELLS);
    }
    if (this.#hasItems(list)) yield* this.#throughItems(place);
  }

  /** Goes through the items, built or not. Those that are named after their objects have to be built. */
  *#throughItems(place: Place): Steps {
    const uia = this.#uia;
    const { node: list } = place;
    using _place = keepingPlace(uia, list);
    let index = this.#from;
    for (const native of index > 0 ? new ListWalk(uia, list).from(index) : itemsOf(uia, list)) {
      const name = attempt(() => native.get_CurrentName()) ?? "";
      const isObject = !list.grid?.columns && namesObject(uia, list, name);
      if (!this.#query.loose && index >= (isObject ? MOST_CHILDREN : MOST_ITEMS)) {
        if (isObject) this.#lacks(UNFINISHED);
        return;
      }
      const texts = isObject ? builtTexts(uia, native) : [];
      if (!texts) this.#lacks(UNBUILT);
      const likely = { ...list.element, role: this.#query.role ?? "listitem", value: undefined };
      if (
        texts &&
        (isObject && texts.length > 0 ? texts : [name]).some((name) => this.#test({ ...likely, name }))
      ) {
        const node = readItem(uia, native, itemRole(list));
        // Scrolling back will unbuild it.
        if (isObject) node.element.virtual = true;
        // Having scrolled since it was met among the children, it would pass for another control of the same id.
        const isKnown = this.findings.matches.some(({ locator }) => locator.id === node.element.id);
        if (!isKnown) this.#consider({ node }, place, texts);
      }
      yield ++index;
    }
  }

  /** Goes through the children that exist, and returns how many there were, and how many of them are rows on show. */
  *#throughChildren(place: Place, most: number): Generator<number, { walked: number; built: number }> {
    const uia = this.#uia;
    const { node: parent } = place;
    // Where there are unbuilt items, the children are only those near the view.
    const areAll = !can(parent.element, "items");
    if (!areAll && this.#from > 0) return { walked: 0, built: 0 };
    const met = new Set<string>();
    let whole: CacheRequest | undefined;
    let [rows, built] = [0, 0];
    for (
      let node = uia.step(parent, "FirstChild");
      node;
      node = uia.step(node, "NextSibling", whole)
    ) {
      const { element } = node;
      identify(element, parent.element, met.size);
      if (this.#over || met.size >= most || (met.has(element.id) && !isByPlace(node.key))) break;
      // Items without runtime ids go by their names, which can repeat.
      met.add(met.has(element.id) ? `${element.id}~${met.size}` : element.id);
      if (element.role !== "header" && element.role !== "scrollbar") rows++;
      if (ITEMS.has(element.role) && !element.offscreen) built++;
      if (this.#from > 0 && rows <= this.#from) continue;
      const isOwnList = parent.element.role === "combobox" && !isPlainDropDown(element.handle ?? 0);
      if (isOwnList || !isForeign(node, uia.window)) {
        const isObject = element.bound && !parent.grid?.columns && namesObject(uia, parent, element.name);
        const texts = isObject ? textsOf(uia, node.native) : undefined;
        // One that is out of view can be unbuilt at any moment, and its name would not find it again.
        if (isObject && !areAll && element.offscreen && element.role === "listitem") element.virtual = true;
        // An item that has yet to be built gets its turn with the others.
        if (texts?.length !== 0 || areAll) this.#consider({ node, whole }, place, texts);
      }
      whole = rowRequest(uia, parent, node);
      if (areAll) yield rows;
    }
    return { walked: met.size, built };
  }
}

/** Looks under an element for what a query asks, and leaves the view as it was. */
export function search(
  uia: UiaContext,
  root: { node: NativeElement; locator: Locator },
  what: SearchRequest,
): Findings {
  const { loose, name, role, automationId } = what.query;
  if (loose && (name ?? role ?? automationId) === undefined) return everythingUnder(uia, root, what.limit);
  const run = new Search(uia, what);
  try {
    run.run({ ...root, depth: 0 });
  } catch (error) {
    if (!isTimeout(error)) throw error;
    run.findings.coverage = { partial: "the program stopped answering" };
  }
  return run.findings;
}
