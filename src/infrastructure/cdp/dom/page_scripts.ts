/**
 * Functions that run in a page, with a node as `this`. They are text because the page's globals are not ours,
 * and arguments reach them as values, never as source.
 */
import { IS_MASKED } from "./password_field.ts";

const SCROLLER = `const box = this.scrollingElement ?? this;`;

/** Resolves once a change has been drawn, since input is aimed by what was last drawn. */
const DRAWN = `await new Promise((done) => {
  requestAnimationFrame(() => requestAnimationFrame(done));
  setTimeout(done, 200);
});`;

const ANNOUNCE = `this.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
this.dispatchEvent(new Event("change", { bubbles: true }));`;

/** Returns an element's `scroll`. */
export const SCROLL_STATE = `function () {
  ${SCROLLER}
  const axis = (at, view, all) =>
    all - view > 1 && view > 0
      ? { position: Math.min(100, Math.round(Math.abs(at) / (all - view) * 1000) / 10), view: view / all * 100 }
      : undefined;
  const horizontal = axis(box.scrollLeft, box.clientWidth, box.scrollWidth);
  const vertical = axis(box.scrollTop, box.clientHeight, box.scrollHeight);
  return horizontal || vertical ? { ...horizontal && { horizontal }, ...vertical && { vertical } } : undefined;
}`;

/** Scrolls by pages. A page is less than the view, so that what lay under a fixed header is not skipped. */
export const SCROLL = `async function (across, down) {
  ${SCROLLER}
  const page = 0.875;
  box.scrollBy({ left: across * page * box.clientWidth, top: down * page * box.clientHeight, behavior: "instant" });
  ${DRAWN}
}`;

/** Scrolls to the middle of the view, clear of fixed headers and footers. */
export const REVEAL = `async function () {
  const element = this.nodeType === Node.TEXT_NODE ? this.parentElement : this.documentElement ? null : this;
  // At the edge of a grid, a cell can lie under a pinned column.
  const inline = element?.closest("[role$=cell], [role$=header]") ? "center" : "nearest";
  element?.scrollIntoView({ block: "center", inline, behavior: "instant" });
  ${DRAWN}
}`;

/** Clicks with no pointer. Many widgets act when the button goes down, so they get the whole of a click. */
export const CLICK = `function () {
  const how = { bubbles: true, cancelable: true, composed: true, pointerType: "mouse", isPrimary: true };
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup"]) {
    this.dispatchEvent(new (type.startsWith("mouse") ? MouseEvent : PointerEvent)(type, how));
  }
  if (this.click) this.click();
  else this.dispatchEvent(new MouseEvent("click", how));
}`;

/** Gives the keyboard to a control, or to a document as a whole. */
export const FOCUS = `function () {
  if (this.defaultView) return this.defaultView.focus();
  this.focus?.();
  if (this.getRootNode().activeElement !== this) throw "unsupported: It does not take the keyboard. Click it.";
}`;

/**
 * Takes the keyboard out of a control, as a click on the blank around it does. Tab would go into the next field, which
 * may then open a calendar or count as touched. The next key goes back to the control, so Enter still sends its form.
 */
export const LEAVE = `function () {
  let field = document.activeElement;
  while (field?.shadowRoot?.activeElement) field = field.shadowRoot.activeElement;
  const outside = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;
  const holds = (node) => node.matches("body, form, dialog, [role$=dialog], [role=gridcell]") || getComputedStyle(node).position === "fixed" ||
    (getComputedStyle(node).position === "absolute" && node.querySelector("button"));
  let rest = outside(this);
  let floats = false;
  for (; outside(rest) && !(holds(rest) && rest.checkVisibility()); rest = outside(rest)) {
    floats ||= getComputedStyle(rest).position === "absolute";
  }
  if (!field || field === rest || field === document.body) return;
  const isLent = !rest.hasAttribute("tabindex");
  if (isLent) rest.setAttribute("tabindex", "-1");
  const over = new AbortController();
  const { signal } = over;
  rest.addEventListener("blur", () => (over.abort(), isLent && rest.removeAttribute("tabindex")), { signal });
  rest.addEventListener("pointerdown", () => field = undefined, { signal, capture: true });
  rest.addEventListener("keydown", (event) => {
    if (event.target !== rest || !field?.isConnected || rest.role === "gridcell") return;
    field.focus({ preventScroll: true });
    event.stopImmediatePropagation();
    if (!field.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
  }, { signal, capture: true });
  HTMLElement.prototype.focus.call(rest, { preventScroll: true, focusVisible: false });
  // Some calendars close only on a press elsewhere. In a dialog or a popup, a press might close that.
  if (floats || !rest.matches("body, form")) return;
  for (const type of ["mousedown", "mouseup"]) rest.dispatchEvent(new MouseEvent(type, { bubbles: true }));
}`;

/**
 * For a moment, keeps a click in this option's list from the page unless it falls on the option. Search results can be
 * replaced between the hit test and the click, which would then choose another.
 */
export const RESERVE_CLICK = `function () {
  globalThis.reserved?.abort();
  const over = globalThis.reserved = new AbortController();
  setTimeout(() => over.abort(), 1000);
  const list = this.parentNode;
  let isAstray = false;
  const check = (event) => {
    if (!event.isTrusted) return;
    const path = event.composedPath();
    const misses = path.includes(list) && !path.includes(this);
    isAstray ||= misses && (event.type === "pointerdown" || this.isConnected);
    if (isAstray) event.preventDefault(), event.stopImmediatePropagation();
    if (event.type === "click") over.abort();
  };
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    addEventListener(type, check, { capture: true, signal: over.signal });
  }
}`;

/** Scrolls the box that holds this option by pages. Returns whether it moved. */
export const SCROLL_LIST = `async function (pages) {
  let box = this;
  const scrolls = () => box.scrollHeight > box.clientHeight + 1 && getComputedStyle(box).overflowY !== "visible";
  while (box && box !== document.body && !scrolls()) box = box.assignedSlot ?? box.parentElement ?? box.getRootNode().host;
  if (!box || box === document.body) return false;
  const from = box.scrollTop;
  box.scrollBy({ top: pages * box.clientHeight, behavior: "instant" });
  const moved = box.scrollTop !== from;
  ${DRAWN}
  return moved;
}`;

/** Returns whether the node has the keyboard. */
export const HAS_FOCUS = `function () { return this.matches(":focus"); }`;

/** Returns what has the keyboard within the node's own document or shadow tree. */
export const ACTIVE = `function () { return this.getRootNode().activeElement; }`;

/** Returns a field's whole text. */
export const FIELD_TEXT = `function () {
  if (${IS_MASKED}) throw "denied: A password is never read. Set it anew if need be.";
  return typeof this.value === "string" ? this.value : this.innerText;
}`;

/**
 * Replaces a field's text. React notes each value that is assigned in the page's own world and ignores an event
 * that brings no other; one assigned from ours gets past that.
 */
export const SET_VALUE = `function (value) {
  if (this.isContentEditable) {
    this.focus();
    getSelection().selectAllChildren(this);
    return void document.execCommand(value === "" ? "delete" : "insertText", false, value);
  }
  if (this.maxLength >= 0 && value.length > this.maxLength) {
    throw "invalid: The field takes " + this.maxLength + " characters at most. Shorten the value.";
  }
  const form = {
    number: "12.5", date: "2031-12-31", time: "23:59", "datetime-local": "2031-12-31T23:59",
    month: "2031-12", week: "2031-W52", color: "#ff8800",
  }[this.type];
  const before = this.value;
  this.value = value;
  if (form && (this.type === "color" ? this.value !== value.toLowerCase() : value !== "" && this.value === "")) {
    this.value = before;
    throw "invalid: The field does not take that. Give a value in the form " + form + ".";
  }
  ${ANNOUNCE}
}`;

/** Returns the options of a `<select>`. */
export const OPTIONS = `function () {
  return [...this.options].map((it) => ({ name: it.label, value: it.value, disabled: it.matches(":disabled") }));
}`;

/** Chooses one of those, and returns whether it was still there. */
export const CHOOSE = `function ({ name, value }, open) {
  const index = [...this.options].findIndex((it) => it.label === name && it.value === value);
  if (index < 0) return false;
  // Only losing the focus closes an open list.
  if (open) this.blur(), this.focus();
  if (this.selectedIndex === index && this.selectedOptions.length === 1) return true;
  this.selectedIndex = index;
  ${ANNOUNCE}
  return true;
}`;

/** Selects or unselects an `<option>` of a list box. */
export const SELECT_OPTION = `function (selected, alone) {
  const list = this.closest("select");
  if (alone) list.selectedIndex = -1;
  this.selected = selected;
  (function () { ${ANNOUNCE} }).call(list);
}`;

/** Selects all of a field's text, or puts the caret at its end. */
export const SELECT_ALL = `function (collapse) {
  this.focus?.();
  if (this.select) this.select();
  else getSelection().selectAllChildren(this.body ?? this);
  // Number and email fields have no setSelectionRange.
  if (collapse) getSelection().modify("move", "forward", "documentboundary");
}`;

/** Selects an occurrence of a passage, or puts the caret by it. Returns how many there are. */
export const SELECT_TEXT = `function (passage, occurrence, caret) {
  if (${IS_MASKED}) throw "denied: A password is never read. Set it anew if need be.";
  const pieces = [];
  if (!this.select) {
    const walker = document.createTreeWalker(this, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) if (walker.currentNode.parentElement?.checkVisibility()) pieces.push(walker.currentNode);
  }
  const text = this.select ? this.value : pieces.map((piece) => piece.data).join("");
  const literal = passage.replace(/[.*+?^$|(){}[\\]\\\\]/g, "\\\\$&");
  const found = [...text.matchAll(new RegExp(this.select ? literal : literal.replace(/\\s+/g, "\\\\s+"), "g"))];
  const match = found[occurrence - 1];
  if (!match) return found.length;
  const start = match.index + (caret === "after" ? match[0].length : 0);
  const end = caret ? start : start + match[0].length;
  this.focus?.();
  if (this.select) this.setSelectionRange(start, end);
  else {
    const locate = (offset) => {
      for (const piece of pieces) {
        if (offset <= piece.length) return [piece, offset];
        offset -= piece.length;
      }
    };
    getSelection().setBaseAndExtent(...locate(start), ...locate(end));
  }
  return found.length;
}`;
