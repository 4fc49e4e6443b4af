#include "tree/legacy.h"

#include <oleacc.h>

namespace {

int roleOf(int controlType) {
  // In the order of the control type ids.
  static constexpr int roles[] = {
      ROLE_SYSTEM_PUSHBUTTON,  ROLE_SYSTEM_CLIENT,      ROLE_SYSTEM_CHECKBUTTON, ROLE_SYSTEM_COMBOBOX,
      ROLE_SYSTEM_TEXT,        ROLE_SYSTEM_LINK,        ROLE_SYSTEM_GRAPHIC,     ROLE_SYSTEM_LISTITEM,
      ROLE_SYSTEM_LIST,        ROLE_SYSTEM_MENUPOPUP,   ROLE_SYSTEM_MENUBAR,     ROLE_SYSTEM_MENUITEM,
      ROLE_SYSTEM_PROGRESSBAR, ROLE_SYSTEM_RADIOBUTTON, ROLE_SYSTEM_SCROLLBAR,   ROLE_SYSTEM_SLIDER,
      ROLE_SYSTEM_SPINBUTTON,  ROLE_SYSTEM_STATUSBAR,   ROLE_SYSTEM_PAGETABLIST, ROLE_SYSTEM_PAGETAB,
      ROLE_SYSTEM_STATICTEXT,  ROLE_SYSTEM_TOOLBAR,     ROLE_SYSTEM_TOOLTIP,     ROLE_SYSTEM_OUTLINE,
      ROLE_SYSTEM_OUTLINEITEM, ROLE_SYSTEM_CLIENT,      ROLE_SYSTEM_GROUPING,    ROLE_SYSTEM_INDICATOR,
      ROLE_SYSTEM_LIST,        ROLE_SYSTEM_LISTITEM,    ROLE_SYSTEM_DOCUMENT,    ROLE_SYSTEM_SPLITBUTTON,
      ROLE_SYSTEM_WINDOW,      ROLE_SYSTEM_CLIENT,      ROLE_SYSTEM_LIST,        ROLE_SYSTEM_COLUMNHEADER,
      ROLE_SYSTEM_TABLE,       ROLE_SYSTEM_TITLEBAR,    ROLE_SYSTEM_SEPARATOR};
  const size_t index = controlType - UIA_ButtonControlTypeId;
  return index < std::size(roles) ? roles[index] : ROLE_SYSTEM_CLIENT;
}

int stateOf(Node& node) {
  static const struct {
    PROPERTYID property;
    Value value;
    int state;
  } states[] = {
      {UIA_IsEnabledPropertyId, false, STATE_SYSTEM_UNAVAILABLE},
      {UIA_HasKeyboardFocusPropertyId, true, STATE_SYSTEM_FOCUSED},
      {UIA_IsKeyboardFocusablePropertyId, true, STATE_SYSTEM_FOCUSABLE},
      {UIA_IsOffscreenPropertyId, true, STATE_SYSTEM_OFFSCREEN},
      {UIA_IsPasswordPropertyId, true, STATE_SYSTEM_PROTECTED},
      {UIA_ValueIsReadOnlyPropertyId, true, STATE_SYSTEM_READONLY},
      {UIA_IsSelectionItemPatternAvailablePropertyId, true, STATE_SYSTEM_SELECTABLE},
      {UIA_SelectionItemIsSelectedPropertyId, true, STATE_SYSTEM_SELECTED},
      {UIA_ToggleToggleStatePropertyId, ToggleState_On, STATE_SYSTEM_CHECKED},
      {UIA_ToggleToggleStatePropertyId, ToggleState_Indeterminate, STATE_SYSTEM_MIXED},
      {UIA_ExpandCollapseExpandCollapseStatePropertyId, ExpandCollapseState_Expanded, STATE_SYSTEM_EXPANDED},
      {UIA_ExpandCollapseExpandCollapseStatePropertyId, ExpandCollapseState_Collapsed,
       STATE_SYSTEM_COLLAPSED},
  };
  int state = 0;
  for (const auto& row : states)
    if (readProperty(node, row.property) == row.value) state |= row.state;
  return state;
}

struct DefaultAction {
  const wchar_t* name;
  Method method;
};

DefaultAction defaultActionOf(Node& node) {
  if (node.supports(UIA_InvokePatternId)) return {L"Press", Method::Invoke};
  const Value expansion = readProperty(node, UIA_ExpandCollapseExpandCollapseStatePropertyId);
  if (expansion == ExpandCollapseState_Collapsed) return {L"Expand", Method::Expand};
  if (expansion == ExpandCollapseState_Expanded) return {L"Collapse", Method::Collapse};
  const Value toggle = readProperty(node, UIA_ToggleToggleStatePropertyId);
  if (!toggle.empty()) return {toggle == ToggleState_On ? L"Uncheck" : L"Check", Method::Toggle};
  if (node.supports(UIA_SelectionItemPatternId)) return {L"Select", Method::Select};
  return {L"", Method::Invoke};
}

}  // namespace

Value legacyProperty(Node& node, PROPERTYID id) {
  switch (id) {
    case UIA_LegacyIAccessibleNamePropertyId: return node.property(UIA_NamePropertyId);
    case UIA_LegacyIAccessibleValuePropertyId: return readProperty(node, UIA_ValueValuePropertyId);
    case UIA_LegacyIAccessibleHelpPropertyId: return node.property(UIA_HelpTextPropertyId);
    case UIA_LegacyIAccessibleKeyboardShortcutPropertyId: return node.property(UIA_AccessKeyPropertyId);
    case UIA_LegacyIAccessibleSelectionPropertyId:
      return readProperty(node, UIA_SelectionSelectionPropertyId);
    case UIA_LegacyIAccessibleRolePropertyId:
      return roleOf(node.property(UIA_ControlTypePropertyId).integer());
    case UIA_LegacyIAccessibleStatePropertyId: return stateOf(node);
    case UIA_LegacyIAccessibleDefaultActionPropertyId: return defaultActionOf(node).name;
    default: return {};
  }
}

Value actAsLegacy(Node& node, Method method, const Value& args) {
  if (method == Method::LegacySetValue) return node.call(Method::SetValue, args);
  if (method == Method::LegacyDoDefaultAction) return node.call(defaultActionOf(node).method, {});
  const int flags = args[0].integer();
  if (flags & SELFLAG_TAKEFOCUS) node.call(Method::SetFocus, {});
  if (flags & SELFLAG_TAKESELECTION) node.call(Method::Select, {});
  if (flags & SELFLAG_ADDSELECTION) node.call(Method::AddToSelection, {});
  if (flags & SELFLAG_REMOVESELECTION) node.call(Method::RemoveFromSelection, {});
  return {};
}
