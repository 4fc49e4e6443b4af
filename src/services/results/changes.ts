import { type Change, isTooltip } from "../../domain/changes/changes.ts";
import { captionOf, perceived } from "../../domain/changes/perceived.ts";
import { newLines } from "../../domain/content/terminal.ts";
import { isIdlePopup, type Node, rowsOf, type Snapshot } from "../../domain/tree/view.ts";
import type { Session } from "../session.ts";
import {
  type ElementRef,
  elementRef,
  type Names,
  type Row,
  rowOf,
  type WindowRef,
  windowRef,
  type WindowRow,
  windowRow,
} from "./rows.ts";
import { asTableLines } from "./table_lines.ts";

/** One difference that is worth telling. */
export type ChangeRow =
  | { readonly kind: "opened"; readonly window: WindowRow; readonly rows: readonly Row[] }
  | {
    readonly kind: "closed";
    readonly window: WindowRef;
    readonly popup: boolean;
    readonly exitCode?: number;
  }
  | { readonly kind: "altered"; readonly window: WindowRow }
  | { readonly kind: "tooltip"; readonly rows: readonly Row[] }
  /** The depth of an added row counts only the rows above it that are new as well. */
  | { readonly kind: "added"; readonly row: Row }
  | {
    readonly kind: "changed";
    readonly row: Row;
    readonly was: Pick<Row, "role" | "name" | "value" | "disabled" | "selected">;
    /** The text beside it that says what it is. */
    readonly caption?: { readonly text: string };
  }
  | { readonly kind: "removed"; readonly element: ElementRef };

/** What differs after an action. */
export interface Changes {
  readonly list: readonly ChangeRow[];
  /** How many rows have only a new place. */
  readonly moved: number;
  /** How many rows say what they did before, but are other controls now, with other labels. */
  readonly rebuilt?: number;
  /** The windows that could not be read whole, why, and whether nothing of them was read. */
  readonly unread: readonly { readonly id: string; readonly partial: string; readonly empty: boolean }[];
}

function nesting({ parent }: Node, added: ReadonlySet<Node>): number {
  return parent ? nesting(parent, added) + (added.has(parent) ? 1 : 0) : 0;
}

/** The changes that led to `after`, as a result. */
export function changesOf(
  names: Names & Partial<Pick<Session, "windows" | "clocks">>,
  all: readonly Change[],
  after: Snapshot,
): Changes {
  const { changes, rebuilt } = perceived(all.filter((change) => !names.clocks?.explains(change)), after);
  const added = new Set(changes.flatMap((change) => change.kind === "added" ? [change.node] : []));
  const told = (change: Change): ChangeRow | undefined => {
    const { kind } = change;
    switch (kind) {
      case "opened": {
        const view = after.views.find(({ window }) => window.handle === change.window.handle);
        if (view && isIdlePopup(view)) return;
        const rows = view ? rowsOf(view).map((node) => rowOf(names, node)) : [];
        if (view && isTooltip(view)) return { kind: "tooltip", rows };
        if (view?.nodes.length) names.reported.add(change.window.handle);
        return { kind, window: windowRow(names, change.window), rows };
      }
      case "closed": {
        const popup = change.window.kind === "popup";
        if (popup && !names.ids.has(change.window.handle)) return;
        const exitCode = !popup && names.windows?.exitCodeOf?.(change.window.pid) || undefined;
        return { kind, window: windowRef(names, change.window), popup, exitCode };
      }
      case "altered":
        return { kind, window: windowRow(names, change.window) };
      case "changed": {
        const { role, name, value, disabled, selected, lines = [] } = change.was.element;
        const caption = captionOf(change);
        const row = rowOf(names, change.node);
        return {
          kind,
          row: { ...row, lines: row.lines && newLines(lines, row.lines) },
          was: { role, name, value, disabled, selected },
          caption: caption && { text: caption.element.name },
        };
      }
      case "added":
        return { kind, row: { ...rowOf(names, change.node), depth: nesting(change.node, added) } };
      case "removed":
        return { kind, element: elementRef(names, change.node) };
    }
  };
  return {
    list: (names.compactRows ? asTableLines(changes) : changes).flatMap((change) => told(change) ?? []),
    moved: changes.filter(({ kind }) => kind === "moved").length,
    rebuilt: rebuilt || undefined,
    unread: after.views.flatMap(({ window, partial, nodes }) =>
      partial ? [{ id: names.ids.give(window.handle), partial, empty: nodes.length === 0 }] : []
    ),
  };
}
