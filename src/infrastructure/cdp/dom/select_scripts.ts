/**
 * Page scripts for a widget that stands in for a hidden field, as Tom Select's does. Its own text field is only for
 * searching: what is chosen is in the hidden one.
 */

const IS_HIDDEN = `(field) => {
  const { clipPath, clip, display } = getComputedStyle(field);
  return field.tabIndex < 0 && (display === "none" || clipPath === "inset(50%)" || /^rect\\((0px,? ?){4}\\)$/.test(clip));
}`;

/** A widget follows its field, and has its combo box within two levels. */
const FIELD = `const field = [this.parentElement, this.parentElement?.parentElement]
  .map((wrapper) => wrapper?.previousElementSibling).find((it) => it?.matches("select, input") && (${IS_HIDDEN})(it));`;

/** Puts text in the widget's search field, which can be in its drop-down. Returns whether it has one. */
export const SEARCH = `function (text) {
  ${FIELD}
  const search = [...field.nextElementSibling.querySelectorAll("input")].at(-1);
  if (!search) return false;
  search.focus();
  search.value = text;
  search.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  return true;
}`;

/** Clicks the entry that adds the text searched for as a new option. Returns whether there is one. */
export const CREATE = `function () {
  const entry = this.getRootNode().getElementById(this.getAttribute("aria-controls"))?.querySelector(".create");
  entry?.click();
  return Boolean(entry);
}`;

/** Closes the list. The key does not bubble, or it might close a dialog around the widget too. */
export const CLOSE = `function () {
  this.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", keyCode: 27, cancelable: true }));
}`;
