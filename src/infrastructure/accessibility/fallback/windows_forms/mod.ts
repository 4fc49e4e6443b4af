/** Controls of Windows Forms whose MSAA objects need more care than any other. Each has a file here. */
import type { Describe } from "../../core/control.ts";
import { type FormsControl, formsControlOf } from "../../msaa/windows_forms.ts";
import { checkedList } from "./checked_list.ts";
import { dataGridView } from "./data_grid_view.ts";
import { propertyGrid } from "./property_grid.ts";

const DESCRIBERS: Readonly<Record<FormsControl, Describe>> = {
  CheckedListBox: checkedList,
  DataGridView: dataGridView,
  PropertyGridView: propertyGrid,
};

/** The window, if it is one of those controls. */
export const describeFormsControl: Describe = (window, sender) => {
  const control = formsControlOf(window, sender);
  return control && DESCRIBERS[control](window, sender);
};
