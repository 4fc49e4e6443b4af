import { type PageRequest, type TablePage } from "../../../domain/table/page.ts";
import type { TablePlace } from "../../../domain/table/source.ts";
import {
  can,
  type Element,
  type Located,
  type Locator,
  locatorOf,
  type Scan,
} from "../../../domain/tree/element.ts";
import { DeskError } from "../../../domain/errors.ts";
import { contains, type Point } from "../../../domain/geometry.ts";
import type { Span, TextPage } from "../../../domain/content/pages.ts";
import type { Action, Findings, Hit, SearchRequest, Tree } from "../../../domain/ports/tree.ts";
import type { RowHold } from "../../../domain/ports/web.ts";
import { holdRow } from "../input/row_hold.ts";
import { matches } from "../../../domain/selectors/query.ts";
import type { Window } from "../../../domain/windows/window.ts";
import type { PageNode } from "../dom/page_node.ts";
import { perform } from "./actions.ts";
import { optionsOf } from "./options.ts";
import { Refusal } from "../connect/connection.ts";
import type { Dialog } from "../tabs/dialog.ts";
import { hitTest } from "./hit_test.ts";
import type { Link } from "../tabs/link.ts";
import { gone, PageReader, type Resolved } from "./page_reader.ts";
import { FIELD_TEXT } from "../dom/page_scripts.ts";
import { editorText } from "../dom/editor_widget.ts";
import { markdownOf } from "./page_text.ts";
import { callOn } from "../dom/script.ts";
import { flatten, search } from "./search.ts";
import type { Tab } from "../tabs/tab.ts";
import type { Surroundings } from "../tables/table_walk.ts";
import { elementAt, pageOfTable, revealVirtual } from "./tables.ts";

/** How long a request of a table may take, with the scrolling that it needs. */
const TABLE_MS = 30_000;

/** The element that `locator` names among those already read. */
function within(root: Element, locator: Locator): Element {
  const find = (element: Element): Element[] =>
    element.id === locator.id ? [element] : element.children.flatMap(find);
  const [found] = find(root);
  if (found) return found;
  throw gone(locator);
}

function pageOf(text: string, { offset, limit }: Span): TextPage {
  return { text: text.slice(offset, offset + limit), total: text.length };
}

/** The elements of tabs and of their dialogs. */
export class WebTree implements Tree {
  readonly #link: Link;
  readonly #readers = new WeakMap<Tab, PageReader>();

  readonly #readOnly: boolean;

  /** With `readOnly`, a read moves neither a view nor a caret. */
  constructor(link: Link, { readOnly = false }: { readOnly?: boolean }) {
    this.#readOnly = readOnly;
    this.#link = link;
  }

  async scan({ handle }: Window, signal: AbortSignal): Promise<Scan> {
    const { dialog, reader } = this.#open(handle);
    return dialog ? { root: dialog.element(), coverage: "whole" } : await reader.scan(signal);
  }

  async inspect(locator: Locator, signal: AbortSignal): Promise<Element> {
    const { reader, still } = this.#open(locator.window);
    if (still) return { ...within(still, locator), children: [] };
    if (locator.virtual && locator.parent) {
      const { role, name, id, source } = locator;
      const { bounds } = await this.inspect(locator.parent, signal);
      return { source, id, role, name, bounds, virtual: true, offscreen: true, children: [] };
    }
    return (await reader.read(() => reader.resolve(locator), signal)).element;
  }

  async focused({ handle }: Window, signal: AbortSignal): Promise<Located | undefined> {
    const { reader, still } = this.#open(handle);
    if (still) return flatten(still, locatorOf(still, handle)).find(({ element }) => element.focused);
    return await reader.read(() => reader.focused(), signal);
  }

  async search(root: Locator, what: SearchRequest, signal: AbortSignal): Promise<Findings> {
    const { still } = this.#open(root.window);
    if (!still) return await this.#with(root, ({ node }) => search({ node, locator: root }, what), signal);
    const wanted = matches(what.query);
    const found = flatten(within(still, root), root).filter(({ element }) => wanted(element));
    return { matches: found.slice(0, what.limit), coverage: "whole" };
  }

  async hit(locator: Locator, points: readonly Point[], signal: AbortSignal): Promise<Hit> {
    const { dialog } = this.#open(locator.window);
    if (!dialog) return await this.#with(locator, (resolved) => hitTest(resolved, points), signal);
    const point = points.find((point) => contains(within(dialog.element(), locator).bounds, point));
    return point ? { point } : {};
  }

  async perform(locator: Locator, action: Action, signal: AbortSignal): Promise<"done" | "pending"> {
    const { tab, dialog, reader } = this.#open(locator.window);
    if (dialog) return await dialog.perform(locator.id, action).then(() => "done");
    if (locator.virtual && locator.parent && action.kind === "reveal") {
      return await this.#withTable(
        locator.parent,
        (table, page) => revealVirtual(table, locator, page),
        signal,
      ).then(() => "done");
    }
    // What was done to a control before it is left may have given it another name.
    const resolved = await reader.read(
      () => action.kind === "leave" ? reader.resolve(locator) : reader.resolveSame(locator),
      signal,
    );
    if (resolved.element.disabled && action.kind !== "reveal") {
      throw new DeskError(
        "disabled",
        `The ${locator.role} is disabled. Call state to see what it waits for.`,
      );
    }
    return await tab.act(() => perform(resolved, action), signal).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      // A script that sends the page elsewhere can lose its own answer.
      if (tab.loading) return "pending";
      throw gone(locator).adding(error.message);
    });
  }

  async readText(locator: Locator, span: Span, signal: AbortSignal): Promise<TextPage> {
    const { dialog } = this.#open(locator.window);
    if (dialog) {
      const part = within(dialog.element(), locator);
      const { value, name } = part.children[0] ?? part;
      return pageOf(value ?? name, span);
    }
    const read = ({ node, element }: Resolved): Promise<string> => {
      if (!can(element, "value")) return markdownOf(node, signal);
      if (node.tag === "select") return optionsOf(node).then((all) => all.map(({ name }) => name).join("\n"));
      if (node.widget?.kind === "editor") {
        if (!this.#readOnly) return editorText(node, node.widget);
        throw new DeskError(
          "denied",
          "An editor gives its text only by selecting it, which --read-only forbids. Call state.",
        );
      }
      if (can(element, "text")) return callOn<string>(node.widget?.search ?? node, FIELD_TEXT);
      throw new DeskError("unsupported", "It holds a choice, not text. Call state to see it.");
    };
    return pageOf(await this.#with(locator, read, signal), span);
  }

  readTable(locator: Locator, request: PageRequest, signal: AbortSignal): Promise<TablePage> {
    return this.#withTable(locator, (node, page) => pageOfTable(node, request, page), signal);
  }

  tableElement(locator: Locator, place: TablePlace, signal: AbortSignal): Promise<Located | undefined> {
    return this.#withTable(locator, (node, page) => elementAt({ node, locator }, place, page), signal);
  }

  /** Holds the row that has the `key`, unless a dialog has stopped the page. */
  async holdRow(key: Locator, signal: AbortSignal): Promise<RowHold | undefined> {
    const { tab, reader, still } = this.#open(key.window);
    if (still || key.virtual) return undefined;
    return await holdRow(tab, (await reader.read(() => reader.resolve(key), signal)).node, signal);
  }

  menuBar(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  /** `dialog` is set if the handle is a dialog's. `still` is what there is to read while one stops the page. */
  #open(handle: number): { tab: Tab; reader: PageReader; dialog?: Dialog; still?: Element } {
    const tab = this.#link.tab(handle);
    const reader = this.#readers.get(tab) ?? new PageReader(tab);
    this.#readers.set(tab, reader);
    const dialog = tab.handle === handle ? undefined : tab.dialog;
    return { tab, reader, dialog, still: dialog?.element() ?? (tab.dialog && reader.lastSeen) };
  }

  async #withTable<T>(
    locator: Locator,
    work: (node: PageNode, page: Surroundings) => Promise<T>,
    signal: AbortSignal,
  ): Promise<T> {
    const { dialog, reader } = this.#open(locator.window);
    if (dialog) throw new DeskError("unsupported", "It is no table. Call state.");
    const page = { layout: () => reader.layoutAfterScroll(), mayScroll: !this.#readOnly, signal };
    return await reader.read(
      async () => await work((await reader.resolveSame(locator)).node, page),
      signal,
      TABLE_MS,
    );
  }

  #with<T>(locator: Locator, work: (resolved: Resolved) => Promise<T>, signal: AbortSignal): Promise<T> {
    const { reader } = this.#open(locator.window);
    return reader.read(async () => work(await reader.resolveSame(locator)), signal);
  }
}
