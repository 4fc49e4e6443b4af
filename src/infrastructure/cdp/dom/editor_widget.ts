/**
 * A code editor, such as Monaco, CodeMirror or Ace. It keeps its text to itself and draws only the lines in view, so
 * the page has no field that holds it. All of them hand it over for a copy and take it from a paste.
 */
import { DeskError } from "../../../domain/errors.ts";
import { ancestorsOf, isShownText, nodesUnder, type PageNode, type Widget } from "./page_node.ts";
import { callOn } from "./script.ts";
import { clipsContent } from "./snapshot.ts";

/** A field that is narrower or lower than this only catches the keys for what is drawn around it. */
const SPECK = 8;
/** The least size of an editor, and how many levels above its field it can lie. */
const LEAST = { width: 60, height: 14 };
const BOX_LEVELS = 3;

/** The events carry a clipboard of their own, so the system's is never touched. */
const EDITOR = `const key = (key, keyCode, ctrlKey) => {
  const how = { key, code: key === "a" ? "KeyA" : key, keyCode, which: keyCode, ctrlKey, bubbles: true, cancelable: true, composed: true };
  const isTaken = !this.dispatchEvent(new KeyboardEvent("keydown", how));
  this.dispatchEvent(new KeyboardEvent("keyup", how));
  return isTaken;
};
const exchange = (type, text) => {
  const clipboardData = new DataTransfer();
  if (text !== undefined) clipboardData.setData("text/plain", text);
  const event = new ClipboardEvent(type, { clipboardData, bubbles: true, cancelable: true, composed: true });
  return this.dispatchEvent(event) ? undefined : clipboardData.getData("text/plain");
};
const pause = () => new Promise((done) => setTimeout(done));
const selectAll = async () => {
  this.focus({ preventScroll: true });
  await pause();
  if (!key("a", 65, true)) throw "unsupported: The editor does not give access to all of its text. Use click and shortcut.";
  await pause();
};`;

/** Returns the editor's whole text, or nothing if it copies none. The caret ends up after the text. */
const EDITOR_TEXT = `async function () {
  ${EDITOR}
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  await selectAll();
  const text = exchange("copy");
  key("ArrowRight", 39, false);
  if (focused === document.body) this.blur();
  else focused?.focus({ preventScroll: true });
  return text;
}`;

/** Selects all of the editor's text, or puts the caret at its end. */
export const EDITOR_SELECT_ALL = `async function (collapse) {
  ${EDITOR}
  await selectAll();
  if (collapse) key("ArrowRight", 39, false);
}`;

/** Pastes over the selection. Unlike typed text, that is not indented and gets no closing brackets. */
export const EDITOR_PASTE = `async function (text) {
  ${EDITOR}
  if (text === "") key("Backspace", 8, false);
  else if (exchange("paste", text) === undefined) throw "unsupported: The editor takes no paste.";
  await pause();
}`;

/** Whether the node is a text box that floats at the caret, and does not draw the text itself. */
function catchesKeys({ tag, attributes, bounds, faint, style }: PageNode): boolean {
  const isFloating = style?.position === "absolute" || style?.position === "fixed";
  if (!isFloating || attributes["aria-hidden"] === "true" || "contenteditable" in attributes) return false;
  // Such a box takes its keys through an EditContext.
  if (tag !== "textarea") return attributes.role === "textbox" && attributes["aria-multiline"] === "true";
  const isUnseen = faint || bounds.width < SPECK || bounds.height < SPECK ||
    "aria-roledescription" in attributes;
  // A terminal's has one line, and would take Ctrl+A for a command.
  return isUnseen && attributes["aria-multiline"] !== "false" &&
    (attributes.role === "textbox" || attributes.autocorrect === "off");
}

function editsCode({ attributes }: PageNode): boolean {
  return "contenteditable" in attributes && attributes.spellcheck === "false" &&
    attributes.autocorrect === "off";
}

/** The widget, if the node is where a code editor takes its keys. */
export function editorAt(node: PageNode): Widget | undefined {
  if (!catchesKeys(node) && !editsCode(node)) return undefined;
  const box =
    ancestorsOf(node).slice(0, BOX_LEVELS).find((it) =>
      clipsContent(it) && it.bounds.width >= LEAST.width && it.bounds.height >= LEAST.height
    ) ?? (editsCode(node) ? node : undefined);
  if (!box) return undefined;
  // Its list of completions and its search bar are controls of their own.
  const isContent = (it: PageNode): boolean =>
    it === node || !/^(dialog|listbox|button)$/.test(it.attributes.role ?? it.tag);
  return { kind: "editor", box, texts: nodesUnder(box, isContent).filter(isShownText) };
}

/** The lines that the editor has in view, without the line numbers to the left of its text. */
export function linesIn({ texts, box }: Widget): string {
  const inView = texts.filter(({ inView }) => inView);
  const isGutter = ({ attributes, bounds }: PageNode): boolean =>
    attributes["aria-hidden"] === "true" && bounds.x <= box.bounds.x + 2 &&
    bounds.width < box.bounds.width / 4;
  const isNumber = (text: PageNode): boolean => ancestorsOf(text).some(isGutter);
  const lines = Map.groupBy(inView.filter((text) => !isNumber(text)), ({ bounds }) => bounds.y);
  return [...lines].sort(([a], [b]) => a - b).map(([, line]) => line.map(({ text }) => text).join(""))
    .join("\n").replaceAll("\u00a0", " ");
}

/** The editor's whole text. Throws `unsupported` rather than give only the lines that it has drawn. */
export async function editorText(node: PageNode, widget: Widget): Promise<string> {
  const text = await callOn<string | undefined>(node, EDITOR_TEXT) ?? "";
  // With nothing to select, an editor copies nothing, or its one empty line.
  if (text.trim() !== "") return text;
  if (linesIn(widget).trim() === "" || "aria-placeholder" in node.attributes) return "";
  throw new DeskError("unsupported", "The editor gives only the lines in view. Call state, and scroll.");
}
