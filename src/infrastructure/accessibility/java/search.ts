import { CLOSED_BRANCHES } from "../../../domain/coverage.ts";
import { hasCode } from "../../../domain/errors.ts";
import { NO_AREA } from "../../../domain/geometry.ts";
import { sameName } from "../../../domain/plain_name.ts";
import type { Findings, SearchRequest } from "../../../domain/ports/tree.ts";
import { matches, type Query } from "../../../domain/selectors/query.ts";
import { type Element, type Located, type Locator, locatorOf } from "../../../domain/tree/element.ts";
import type { Role } from "../../../domain/tree/roles.ts";
import { shownChildren } from "./children.ts";
import { childAt, type Component } from "./component.ts";
import { elementOf } from "./describe.ts";
import type { Found } from "./locate.ts";
import { Table } from "./table.ts";

const UNREAD: Element = { source: "java", id: "", role: "text", name: "", bounds: NO_AREA, children: [] };

/** The roles of a table's rows and cells. */
const IN_TABLES: readonly Role[] = ["dataitem", "text", "checkbox", "button"];

/** Milliseconds after which a search that has found the whole name looks no further for others. */
const OTHER_MATCHES_MS = 1_500;

/** The rest of a search through a list or tree, an item a step. */
type Steps = Iterator<void>;

/** One search of a Java window: everything else first, then its lists and trees side by side while there is time. */
export class Search {
  readonly #query: Query;
  readonly #limit: number;
  readonly #test: (element: Element) => boolean;
  readonly #testName: (element: Element) => boolean;
  readonly #matches: Located[] = [];
  readonly #tables: Located[] = [];
  readonly #from: number;
  #passesClosedBranch = false;
  #pending: Steps[] = [];

  constructor({ query, limit, from = 0 }: SearchRequest) {
    this.#from = from;
    this.#query = query;
    this.#limit = limit;
    this.#test = matches(query);
    this.#testName = matches({ name: query.name, loose: query.loose });
  }

  /** All that matches under what a locator stands for. */
  run({ component: root, part }: Found, locator: Locator): Findings {
    // A closed drop-down is searched only when it is what was asked for.
    const list = root.role === "combobox" ? this.#listIn(root) : undefined;
    if (list) this.#descend(list, locatorOf(elementOf(list), locator));
    else if (!part) this.#descend(root, locator);
    else if (part.row !== undefined && part.column === undefined) {
      const { table, row } = part;
      for (let column = 0; column < table.columnCount; column++) {
        this.#consider(table.cell({ row, column }), locator);
      }
    }
    if (this.#from > 0) this.#matches.length = 0;
    const isFull = (): boolean => this.#matches.length >= this.#limit;
    const othersUntil = performance.now() + OTHER_MATCHES_MS;
    const isOver = (): boolean => root.bridge.late || (performance.now() > othersUntil && this.#isAnswered());
    while (this.#pending.length > 0 && !isFull() && !isOver()) {
      const round = this.#pending.splice(0);
      this.#pending.push(...round.filter((steps) => !steps.next().done));
    }
    const isCut = (root.bridge.late || this.#pending.length > 0) && !isFull();
    return {
      matches: this.#matches.slice(0, this.#limit),
      tables: this.#tables,
      coverage: isCut
        ? { partial: "time ran out in a long list; use read, or a row's number" }
        : this.#passesClosedBranch
        ? CLOSED_BRANCHES
        : "whole",
    };
  }

  #listIn(component: Component): Component | undefined {
    const first = childAt(component, 0);
    return first?.role === "list" ? first : first && this.#listIn(first);
  }

  #isAnswered(): boolean {
    const { name } = this.#query;
    return name !== undefined && this.#matches.some(({ element }) => sameName(element.name, name));
  }

  #mayBe(name: string): boolean {
    return this.#testName({ ...UNREAD, name });
  }

  #wants(roles: readonly Role[]): boolean {
    const { role, automationId } = this.#query;
    return automationId === undefined && (role === undefined || roles.includes(role));
  }

  #consider(element: Element, parent: Locator): Locator {
    const locator = locatorOf(element, parent);
    if (this.#test(element)) this.#matches.push({ element: { ...element, children: [] }, locator });
    return locator;
  }

  #visit(component: Component, parent: Locator): void {
    try {
      this.#descend(component, this.#consider(elementOf(component), parent));
    } catch (error) {
      if (!hasCode(error, "stale")) throw error;
    }
  }

  #descend(component: Component, locator: Locator): void {
    const { role, info } = component;
    if (role === "table") {
      const table = new Table(component);
      for (let column = 0; column < table.columnCount; column++) {
        this.#consider(table.header(column), locator);
      }
      if (this.#wants(IN_TABLES)) this.#tables.push({ element: elementOf(component), locator });
    } else if (role === "list") {
      if (this.#wants(["listitem"])) this.#pending.push(this.#listItems(component, locator));
    } else if (role === "tree" || role === "treeitem") {
      // The items of a closed branch have no names.
      const isOpen = role === "tree" || info.states.has("expanded");
      if (isOpen && this.#wants(["treeitem"])) this.#pending.push(this.#branch(component, locator));
    } else for (const child of shownChildren(component)) this.#visit(child, locator);
  }

  *#listItems(list: Component, locator: Locator): Generator<void> {
    const { bridge, object, info } = list;
    for (let index = this.#from; index < info.childCount; index++) {
      yield bridge.briefly(() => {
        // An item that is drawn from several parts has no name of its own.
        const name = bridge.quickName(bridge.child(object, index));
        const item = name === "" || this.#mayBe(name) ? childAt(list, index) : undefined;
        if (item) this.#consider(elementOf(item), locator);
      });
    }
  }

  *#branch(branch: Component, locator: Locator): Generator<void> {
    for (let index = 0; index < branch.info.childCount; index++) {
      const item = childAt(branch, index);
      if (!item) return;
      yield;
      const own = this.#consider(elementOf(item), locator);
      if (item.info.states.has("expanded")) yield* this.#branch(item, own);
      else this.#passesClosedBranch ||= item.info.childCount > 0;
    }
  }
}
