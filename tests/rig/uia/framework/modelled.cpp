// What each class implements from which level on, after dotnet/winforms at 784d45b66d, which still has the switches.
#include "framework/modelled.h"

#include <algorithm>

#include "common/properties.h"

namespace {

/** The classes whose `SupportsUiaProviders` is true at level 3, and their fragments. */
constexpr const wchar_t* providers[] = {
    L"ComboBox",         L"ComboBoxChildDropDownButtonUiaProvider",
    L"ComboBoxItem",     L"ComboBoxChildEditUiaProvider",
    L"DataGridView",     L"ComboBoxChildListUiaProvider",
    L"DataGridViewCell", L"ComboBoxChildTextUiaProvider",
    L"DataGridViewRow",  L"DataGridViewEditingPanel",
    L"GridEntry",        L"DataGridViewTextBoxEditingControl",
    L"GridViewListBox",  L"DataGridViewTopRow",
    L"GridViewTextBox",  L"DropDownButton",
    L"GroupBox",         L"ListBoxItem",
    L"Label",            L"ProgressBar",
    L"PropertyGrid",     L"PropertyGridView",
    L"ToolStrip",        L"ToolStripItem",
    L"ToolStripTextBoxControl"};

constexpr struct {
  const wchar_t* name;
  PATTERNID pattern;
  Level since;
} patterns[] = {
    {L"ComboBox", UIA_ExpandCollapsePatternId, Level471},
    {L"ComboBox", UIA_ValuePatternId, Level48},
    {L"ComboBoxChildListUiaProvider", UIA_SelectionPatternId, Level48},
    {L"ComboBoxItem", UIA_SelectionItemPatternId, Level48},
    {L"DataGridView", UIA_GridPatternId, Level472},
    {L"DataGridView", UIA_TablePatternId, Level472},
    {L"DataGridViewCell", UIA_GridItemPatternId, Level472},
    {L"DataGridViewCell", UIA_TableItemPatternId, Level472},
    {L"DataGridViewCell", UIA_ValuePatternId, Level48},
    {L"DataGridViewCell", UIA_LegacyIAccessiblePatternId, Level48},
    {L"DataGridViewCheckBoxCell", UIA_TogglePatternId, Level471},
    {L"DataGridViewRow", UIA_LegacyIAccessiblePatternId, Level48},
    {L"DataGridViewTextBoxEditingControl", UIA_ValuePatternId, Level48},
    {L"DateTimePicker", UIA_TogglePatternId, Level48},
    {L"GridEntry", UIA_ExpandCollapsePatternId, Level471},
    {L"GridEntry", UIA_LegacyIAccessiblePatternId, Level48},
    {L"GridViewTextBox", UIA_ValuePatternId, Level48},
    {L"ProgressBar", UIA_RangeValuePatternId, Level48},
    {L"ProgressBar", UIA_ValuePatternId, Level48},
    {L"PropertyDescriptorGridEntry", UIA_ValuePatternId, Level48},
    {L"ToolStripDropDownItem", UIA_ExpandCollapsePatternId, Level471},
    {L"ToolStripTextBoxControl", UIA_ValuePatternId, Level48},
};

/** The first row that fits counts. */
constexpr struct {
  const wchar_t* name;
  int type;
  Level since;
} controlTypes[] = {
    {L"DataGridView", UIA_TableControlTypeId, Level48},
    {L"DataGridViewButtonCell", UIA_ButtonControlTypeId, Level472},
    {L"DataGridViewCheckBoxCell", UIA_CheckBoxControlTypeId, Level472},
    {L"DataGridViewColumnHeaderCell", UIA_HeaderControlTypeId, Level48},
    {L"DataGridViewComboBoxCell", UIA_ComboBoxControlTypeId, Level472},
    {L"DataGridViewImageCell", UIA_ImageControlTypeId, Level472},
    {L"DataGridViewLinkCell", UIA_HyperlinkControlTypeId, Level472},
    {L"DataGridViewRow", UIA_CustomControlTypeId, Level48},
    {L"DataGridViewRowHeaderCell", UIA_HeaderControlTypeId, Level48},
    {L"DataGridViewTextBoxCell", UIA_EditControlTypeId, Level471},
    {L"DataGridViewTopRow", UIA_CustomControlTypeId, Level48},
    {L"GridEntry", UIA_DataItemControlTypeId, Level48},
    {L"GridEntry", UIA_ButtonControlTypeId, Level472},
    {L"PropertyGridView", UIA_TableControlTypeId, Level48},
    {L"ToolStripGrip", UIA_ThumbControlTypeId, Level48},
    {L"ToolStripButton", UIA_ButtonControlTypeId, Level48},
    {L"ToolStripDropDownButton", UIA_ButtonControlTypeId, Level471},
    {L"ToolStripSplitButtonUiaProvider", UIA_ButtonControlTypeId, Level471},
};

bool isProvider(const Managed& managed) {
  // `ListBoxItem` stands for the items in a `PropertyGrid`'s drop-down, which today have no class of their own.
  if (targetLevel() < Level48 || managed.is(L"LinkLabel") || managed.is(L"CheckedListBoxItem")) return false;
  return std::ranges::any_of(providers, [&](const wchar_t* name) { return managed.is(name); });
}

}  // namespace

bool Modelled::implements(PATTERNID pattern) {
  const bool listed = std::ranges::any_of(patterns, [&](const auto& row) {
    return row.pattern == pattern && row.since <= targetLevel() && is(row.name);
  });
  // Today's object knows whether this one control has a use for it, as a menu item with no submenu has not.
  return listed && ProviderNode::supports(pattern);
}

int Modelled::ownControlType() {
  for (const auto& row : controlTypes)
    if (row.since <= targetLevel() && is(row.name)) return row.type;
  return 0;
}

// A grid counts its hidden rows and columns, and goes by their indexes and not by the order in which they show.
Value Modelled::property(PROPERTYID id) {
  switch (id) {
    case UIA_GridRowCountPropertyId: return managed_.number(Question::RowCount);
    case UIA_GridColumnCountPropertyId: return managed_.number(Question::ColumnCount);
    case UIA_GridItemRowPropertyId: return managed_.number(Question::Row);
    case UIA_GridItemColumnPropertyId: return managed_.number(Question::Column);
    case UIA_TableColumnHeadersPropertyId: {
      List headers;
      while (const auto header = managed_.object(Question::Cell, -1, headers.size()))
        headers.push_back(adopt(window(), header));
      return headers;
    }
    case UIA_BoundingRectanglePropertyId:
      if (const Value bounds = managed_.bounds(); !bounds.empty()) return bounds;
  }
  return ProviderNode::property(id);
}

Value Modelled::act(Method method, const Value& args) {
  if (method != Method::GetItem) return ProviderNode::act(method, args);
  if (args[0].integer() < 0) return {};
  return adopt(window(), managed_.object(Question::Cell, args[0].integer(), args[1].integer()));
}

NodePtr frameworkNode(HWND window, IRawElementProviderSimple* provider, bool isWindow, Managed managed) {
  if (managed.is(L"ErrorWindow")) return nullptr;
  const auto make = isProvider(managed) ? providedNode : bridgedNode;
  return make(window, provider, isWindow, std::move(managed));
}
