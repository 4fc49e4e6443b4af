import { can, type Element } from "../../../domain/tree/element.ts";
import { DeskError } from "../../../domain/errors.ts";
import type { Action } from "../../../domain/ports/tree.ts";
import { count, quote } from "../../../domain/text.ts";
import { EDITOR_PASTE, EDITOR_SELECT_ALL } from "../dom/editor_widget.ts";
import { isInput, type PageNode } from "../dom/page_node.ts";
import * as scripts from "../dom/page_scripts.ts";
import { callOn, gestureOn } from "../dom/script.ts";
import { scrollersOf } from "../tables/numbering.ts";
import { Scroller } from "../tables/scroller.ts";
import { gridAt } from "./grid_outline.ts";
import { choose } from "./options.ts";
import { setFiles } from "../tabs/uploads.ts";

/** An element with its node. */
interface Subject {
  readonly node: PageNode;
  readonly element: Element;
}

function demand(able: unknown, what: string): void {
  if (!able) throw new DeskError("unsupported", `It cannot ${what} without real input. Use click or type.`);
}

async function setValue({ node, element }: Subject, value: string): Promise<void> {
  if (node.tag === "select") return choose(node, value, { isOpen: element.expanded });
  demand(can(element, "value"), "take a value");
  if (element.readOnly) throw new DeskError("disabled", "The field is read-only. Use another.");
  if (node.widget?.kind === "editor") {
    await callOn(node, EDITOR_SELECT_ALL, false);
    return callOn(node, EDITOR_PASTE, value);
  }
  if (!isInput(node, "file") || value === "") {
    return callOn(node.widget?.search ?? node, scripts.SET_VALUE, value);
  }
  const { surround: { session }, backendNodeId, attributes } = node;
  return setFiles(value, { session, backendNodeId, multiple: "multiple" in attributes });
}

async function selectText(node: PageNode, action: Action & { kind: "selectText" }): Promise<void> {
  const { text, occurrence, caret } = action;
  const found = await callOn<number>(node, scripts.SELECT_TEXT, text, occurrence, caret);
  if (found >= occurrence) return;
  throw new DeskError(
    "not_found",
    `${quote(text)} occurs ${count(found, "time")}. Use read to see the text.`,
  );
}

/** Does `action` by script. A page's own widgets offer nothing but a click, so that is what most get. */
export async function perform({ node, element }: Subject, action: Action): Promise<void> {
  const click = (): Promise<void> => gestureOn(node, scripts.CLICK);
  const field = node.widget?.search ?? node;
  const isEditor = node.widget?.kind === "editor";
  switch (action.kind) {
    case "reveal":
      return await callOn(
        node.label && element.bounds === node.label.bounds ? node.label : node.widget?.box ?? node,
        scripts.REVEAL,
      );
    case "focus":
      return await callOn(field, scripts.FOCUS);
    case "leave":
      return await callOn(node.widget?.box ?? node, scripts.LEAVE);
    case "paste":
      demand(isEditor, "take a paste");
      return await callOn(node, EDITOR_PASTE, action.text);
    case "invoke":
      demand(can(element, "invoke"), "be pressed");
      return await click();
    case "toggle":
      demand(element.toggle, "be toggled");
      return await click();
    case "expand":
    case "collapse":
      demand(element.expanded !== undefined && node.tag !== "select", action.kind);
      if (element.expanded === (action.kind === "expand")) return;
      return await click();
    case "select":
    case "addToSelection":
    case "removeFromSelection": {
      const selected = action.kind !== "removeFromSelection";
      if (node.tag === "option") {
        return await callOn(node, scripts.SELECT_OPTION, selected, action.kind === "select");
      }
      demand(
        element.selected !== undefined && (selected || element.role !== "radiobutton"),
        "be selected so",
      );
      // Some lists call the option under the pointer selected.
      return element.selected === selected && node.part !== "option" ? undefined : await click();
    }
    case "setValue":
      return await setValue({ node, element }, action.value);
    case "setRange":
      demand(isInput(node, "range"), "take a number");
      return await callOn(node, scripts.SET_VALUE, String(action.value));
    case "scroll": {
      const [option] = node.widget?.options ?? [];
      if (option) {
        return demand(await callOn<boolean>(option, scripts.SCROLL_LIST, action.pages), "scroll further");
      }
      demand(element.scroll?.[action.axis], "scroll that way");
      const pages = action.axis === "horizontal" ? [action.pages, 0] : [0, action.pages];
      const grid = gridAt(node);
      const axis = action.axis === "horizontal" ? "x" : "y";
      const box = grid && (await Scroller.among(scrollersOf(grid, axis), axis))?.box;
      return await callOn(box ?? node, scripts.SCROLL, ...pages);
    }
    case "selectAll":
    case "caretToEnd":
      demand(can(element, "text"), "select its text");
      return await callOn(
        field,
        isEditor ? EDITOR_SELECT_ALL : scripts.SELECT_ALL,
        action.kind === "caretToEnd",
      );
    case "selectText":
      demand(!isEditor, "select a passage");
      return await selectText(node, action);
  }
}
