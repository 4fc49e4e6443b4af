/** Chooses the way to give a control its value, by what kind of control it is. */
import { hasCode } from "../../../domain/errors.ts";
import { isTextField } from "../../../domain/input/text_fields.ts";
import { editableCell } from "../../../domain/table/editing.ts";
import { can } from "../../../domain/tree/element.ts";
import { COLLECTIONS } from "../../../domain/tree/roles.ts";
import { type Node, subtree } from "../../../domain/tree/view.ts";
import { sameText } from "../../../domain/values/same_value.ts";
import type { Session } from "../../session.ts";
import type { ResolvedElement } from "../../targeting/resolve.ts";
import { fieldIn } from "../text/fields.ts";
import { setCell } from "./cell.ts";
import { setCalendar } from "./controls/calendar.ts";
import { setDateParts, setDateText } from "./controls/date_picker.ts";
import { chooseInList } from "./controls/drop_list.ts";
import { setNumber, setSpinner } from "./controls/numbers.ts";
import { chooseByName, chooseInComboBox, chooseOption } from "./controls/options.ts";
import { byHand, type SetCall, type SetResult } from "./controls/set_result.ts";
import { commitIfFocused, putInState, stateMeant, type ValueOrState } from "./controls/states.ts";
import { setText } from "./controls/text.ts";
import { setProperty } from "./controls/property.ts";

async function setComboBox(
  session: Session,
  target: ResolvedElement,
  value: string,
  call: SetCall,
): Promise<SetResult> {
  const field = fieldIn(target.node);
  const editable = isTextField(field.element) && !field.element.readOnly;
  const result = await chooseInComboBox(session, target, value, call).catch((error: unknown) => {
    if (!editable || !hasCode(error, "not_found")) throw error;
  });
  if (result && !result.alreadySet) await commitIfFocused(session, target, call);
  // Text that stands in an editable one need not have reached the program yet.
  const isOnlyTyped = result?.alreadySet && editable && sameText(field.element.value ?? "", value);
  return result && !isOnlyTyped ? result : await setText(session, { ...target, node: field }, value, call);
}

function setValue(
  session: Session,
  target: ResolvedElement,
  value: string,
  call: SetCall,
): Promise<SetResult> {
  const { node } = target;
  const { role, entry, range } = node.element;
  const picker = [node, node.parent].find((near) => near?.element.entry === "dateText");
  if (picker) return setDateText(session, { ...target, node: picker }, value, call);
  if (entry === "dateParts") return setDateParts(session, target, value, call);
  if (entry === "property" && byHand(call)) return setProperty(session, target, value, call);
  if (entry === "list") return chooseInList(session, target, value, call);
  if (entry === "whole") {
    return (can(node.element, "items") ? chooseByName : setText)(session, target, value, call);
  }
  if (role === "calendar") return setCalendar(session, target, value, call);
  const state = stateMeant(value, node.element);
  if (state) return putInState(session, target, state, call);
  if (role === "combobox") return setComboBox(session, target, value, call);
  if (range) return setNumber(session, target, value, call);
  if (role === "spinner") return setSpinner(session, target, value, call);
  const offersChoice = COLLECTIONS.has(role) || role === "tab" ||
    subtree(node).some(({ element }) => element.role === "radiobutton");
  if (offersChoice && role !== "document") return chooseOption(session, target, value, call);
  return setText(session, target, value, call);
}

/** The control of the program's own in a cell that cannot be edited itself, and is bound to nothing. */
function controlIn(node: Node, edited: Node | undefined): Node | undefined {
  const { element } = edited ?? node;
  const isHolder = edited
    ? element.readOnly && element.value === ""
    : element.cell && !element.opensByKey && !can(element, "value");
  const isControl = ({ element }: Node): boolean =>
    isTextField(element) || !!element.toggle || !!element.range || element.role === "combobox";
  return isHolder ? subtree(node).find(isControl) : undefined;
}

/** Gives the control the value or state, and has the program store it. */
export function give(
  session: Session,
  target: ResolvedElement,
  to: ValueOrState,
  call: SetCall,
): Promise<SetResult> {
  const { node } = target;
  const place = byHand(call) ? editableCell(node) : undefined;
  const inner = controlIn(node, place?.cell);
  const isEdit = "value" in to || /checked|mixed/.test(to.state);
  if (place && !inner && isEdit) return setCell(session, target, { ...place, to }, call);
  const control = inner && isEdit ? { ...target, node: inner } : target;
  return "state" in to
    ? putInState(session, control, to.state, call)
    : setValue(session, control, to.value, call);
}
