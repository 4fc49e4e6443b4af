/** Controls that are known by their styles and their child windows, where they do not say what they are. */
import { CBS_DROPDOWNLIST, DTS_SHOWNONE } from "../../../../ffi/generated/comctl32.ts";
import { outerBounds } from "../../desktop/windows/bounds.ts";
import { childWindows, classOf, styleOf } from "./facts.ts";
import { kindNamed } from "./kinds.ts";

/** The edit control inside a combo box or a spinner. */
export function innerField(window: number): number | undefined {
  return childWindows(window).find((child) => kindNamed(classOf(child)) === "edit");
}

/** Whether a combo box only offers its list, and takes no text. A ComboBoxEx puts a field into one of that style. */
export function isDropDownList(window: number): boolean {
  return (styleOf(window) & CBS_DROPDOWNLIST) === CBS_DROPDOWNLIST && innerField(window) === undefined;
}

/** Whether a window is a field with a narrow drawn control beside it, as the spinners of Windows Forms are. */
export function isUpDown(window: number | undefined): boolean {
  const field = window && innerField(window);
  const [buttons, ...others] = field ? childWindows(window).filter((child) => child !== field) : [];
  if (!buttons || others.length > 0 || kindNamed(classOf(buttons))) return false;
  const { width, height } = outerBounds(buttons);
  return width <= height * 1.5;
}

/** Whether a date and time picker has a check box. */
export function hasCheckBox(picker: number | undefined): boolean {
  return picker !== undefined && (styleOf(picker) & DTS_SHOWNONE) !== 0;
}
