import { can, type Element } from "../tree/element.ts";

/** Whether the element is something that text is typed into. A web page or a terminal is a document, but no field. */
export function isTextField(element: Element): boolean {
  if (element.role === "edit" || element.password) return !element.cell;
  if (element.role === "document") return !element.readOnly && !element.lines;
  return (element.role === "combobox" || element.role === "spinner") && can(element, "value") &&
    !element.readOnly;
}

/** UI Automation has no word for it, so where the source cannot tell, go by the looks. */
export function seemsMultiline({ multiline, password, role, value, scroll, bounds }: Element): boolean {
  return !password && (multiline ??
    (role === "document" || /[\r\n]/.test(value ?? "") || !!scroll?.vertical || bounds.height > 56));
}

/** Whether the control is worked through a field inside it, as a combo box, a spinner or a date picker can be. */
export function wrapsField({ role, entry }: Element): boolean {
  return role === "combobox" || role === "spinner" || entry === "dateText";
}
