/** What the editing of a cell needs from whoever has the pointer and the keys. */
import type { Node } from "../../domain/tree/view.ts";
import type { Address } from "./locate.ts";

/** How long a grid gets to move its current cell. */
export const MOVE_MS = 600;

/** The control in which a cell is being edited. */
export interface Editor {
  readonly node: Node;
  /** Whether the cell always shows it, so that it does not close. */
  readonly isPermanent: boolean;
}

/** What a person does at a grid. All of it goes through the call's guard, and ends with an error if a dialog opens. */
export interface GridControls {
  readonly signal: AbortSignal;
  /** The grid as it is now. */
  look(): Promise<Node | undefined>;
  /** Scrolls to a cell. */
  show(address: Address): Promise<void>;
  /** Makes the cell the current one. */
  enter(cell: Node): Promise<void>;
  /** Throws if the cell's place has come to show another record. */
  checkRecord(cell: Node): Promise<void>;
  /** The editor that is open over the cell and has the keyboard. */
  editorOver(cell: Node): Promise<Editor | undefined>;
  /** Opens the editor of the current cell. */
  openEditor(cell: Node): Promise<Editor>;
  /** The text in an editor. */
  textOf(editor: Editor): Promise<string | undefined>;
  /** Types the text over an editor's own, or chooses it there, and leaves the keyboard where the grid gets keys. */
  fill(cell: Node, editor: Editor, text: string): Promise<void>;
  /** Presses keys, if the keyboard is in the grid. Elsewhere they could submit or close the window. */
  press(keys: string): Promise<void>;
}

/** Whether the editor offers a list to choose from. */
export function isChoice(editor: Editor | undefined): boolean {
  return editor?.node.element.role === "combobox" || editor?.node.element.entry === "list";
}
