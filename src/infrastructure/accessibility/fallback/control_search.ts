import type { Gap } from "../../../domain/coverage.ts";
import { type Element, type Located, type Locator, locatorOf } from "../../../domain/tree/element.ts";
import { hasCode } from "../../../domain/errors.ts";
import { NO_AREA } from "../../../domain/geometry.ts";
import { sameName } from "../../../domain/plain_name.ts";
import type { Findings, SearchRequest } from "../../../domain/ports/tree.ts";
import { matches, type Query } from "../../../domain/selectors/query.ts";
import { COMPOUNDS, ITEMS } from "../../../domain/tree/roles.ts";
import type { ChildItems, Control } from "../core/control.ts";
import { explained } from "../core/failures.ts";
import type { MessageSender } from "../core/message_sender.ts";
import { pane } from "../messages/describe.ts";
import { childWindows } from "../messages/facts.ts";
import { describe, locate } from "./describers.ts";
import { DEEPEST } from "./window_walk.ts";

/** Parts that make a list long. It is searched last, and asked for a whole name if it can be. */
const LONG = 300;

/** An item of which nothing has been read. */
const UNREAD: Element = {
  source: "win32",
  id: "",
  role: "listitem",
  name: "",
  bounds: NO_AREA,
  children: [],
};

interface Place {
  readonly locator: Locator;
  readonly depth: number;
}

/** One search through the fallbacks: everything else first, then the long lists for as long as there is time. */
export class ControlSearch {
  readonly #sender: MessageSender;
  readonly #query: Query;
  readonly #limit: number;
  readonly #from: number;
  readonly #test: ReturnType<typeof matches>;
  readonly #findings: Required<Findings> = { matches: [], tables: [], coverage: "whole" };
  readonly #long: (Place & { parts: ChildItems })[] = [];

  constructor(sender: MessageSender, { query, limit, from = 0 }: SearchRequest) {
    this.#from = from;
    this.#sender = sender;
    this.#query = query;
    this.#limit = limit;
    this.#test = matches(query);
  }

  /** Looks under `root`. */
  under(root: Control, locator: Locator): void {
    const place = { locator, depth: 0 };
    // A frame's own part is its menu bar; what its program draws inside comes from MSAA.
    const drawn = root.element.role === "window" ? describe(locator.window, this.#sender)?.parts : undefined;
    if (drawn) this.#among(drawn, place);
    this.#descend(root, place);
  }

  /** Looks at and under an element that was read a moment ago. */
  within(locator: Locator): void {
    const { parent } = locator;
    if (parent) this.#consider(() => locate(locator, this.#sender).control, { locator: parent, depth: 0 });
  }

  /** Goes through the long lists that have turned up, and gives all that matched. */
  finish(): Findings {
    const { name, loose, role } = this.#query;
    if (this.#from > 0) this.#findings.matches = [];
    const lists = this.#long.filter(({ parts }) => !parts.indexOf || !role || ITEMS.has(role));
    for (const { parts, ...place } of lists) {
      const index = name === undefined || this.#from > 0 ? undefined : parts.indexOf?.(name);
      if (index !== undefined) this.#consider(() => parts.at(index), place);
    }
    const isAnswered = name !== undefined &&
      this.#findings.matches.some(({ element }) => sameName(element.name, name));
    const rest = lists.filter(({ parts }) => name === undefined || loose || !parts.indexOf);
    // `find` asks for one more than it shows.
    if (isAnswered && loose && rest.length > 0 && this.#findings.matches.length >= this.#limit - 1) {
      return this.#lacking({ partial: "long lists were searched only for the whole name; raise limit" });
    }
    const next = Math.min(...rest.map(({ parts, ...place }) => this.#among(parts, place, this.#from)));
    if (!this.#sender.late || this.#findings.matches.length >= this.#limit) return this.#findings;
    return loose && next > this.#from && next < Infinity
      ? this.#lacking({ partial: `long lists were searched up to row ${next}`, next })
      : this.#lacking({ partial: "time ran out in a long list; give the whole name, or use read" });
  }

  #lacking(coverage: Gap): Findings {
    return { ...this.#findings, coverage };
  }

  get #over(): boolean {
    return this.#findings.matches.length >= this.#limit || this.#sender.late;
  }

  #descend({ element, parts, table }: Control, place: Place): void {
    const { role, handle } = element;
    // A closed drop-down is searched only when it is what was asked for.
    if (place.depth >= DEEPEST || (COMPOUNDS.has(role) && place.depth > 0)) return;
    if (parts && table) this.#inTable({ element, locator: place.locator }, parts, place);
    else if (parts && parts.count > LONG) this.#long.push({ ...place, parts });
    else if (parts) this.#among(parts, place);
    for (const child of handle === undefined || COMPOUNDS.has(role) ? [] : childWindows(handle)) {
      this.#consider(() => describe(child, this.#sender) ?? pane(child, this.#sender), place);
    }
  }

  /** A cell is found by its whole name. What the cells hold is left to the caller, who reads the table. */
  #inTable(table: Located, parts: ChildItems, place: Place): void {
    const { name, loose } = this.#query;
    const index = name === undefined ? undefined : parts.indexOf?.(name);
    if (index !== undefined) this.#consider(() => parts.at(index), place);
    if (loose && name) this.#findings.tables.push(table);
  }

  /** Returns the index at which it had to stop, or infinity. */
  #among(parts: ChildItems, place: Place, from = 0): number {
    const { name: wanted, loose } = this.#query;
    const screens = wanted !== undefined && parts.count > LONG;
    const named = matches({ name: wanted, loose });
    for (let index = from; index < parts.count; index++) {
      if (this.#over) return index;
      const name = screens ? parts.nameAt?.(index) : undefined;
      if (name === undefined || named({ ...UNREAD, name })) this.#consider(() => parts.at(index), place);
    }
    return Infinity;
  }

  #consider(read: () => Control | undefined, parent: Place): void {
    try {
      const control = this.#over ? undefined : read();
      if (!control) return;
      const locator = locatorOf(control.element, parent.locator);
      const isKnown = (): boolean => this.#findings.matches.some((match) => match.locator.id === locator.id);
      if (this.#test(control.element) && !isKnown()) {
        this.#findings.matches.push({ element: control.element, locator });
      }
      this.#descend(control, { locator, depth: parent.depth + 1 });
    } catch (error) {
      if (!hasCode(explained(error), "stale")) throw error;
    }
  }
}
