// The providers of .NET Framework 4.8.
#include "classic/classes.h"
#include "classic/combo_box.h"
#include "common/properties.h"
#include "common/window_facts.h"
#include "framework/modelled.h"
#include "tree/winforms_gaps.h"
#include "tree/window_node.h"

namespace {

class Provided : public Modelled {
 public:
  using Modelled::Modelled;

  bool supports(PATTERNID pattern) override {
    if (pattern == UIA_InvokePatternId) return !is(L"ComboBox") && ProviderNode::supports(pattern);
    return implements(pattern);
  }

  Value property(PROPERTYID id) override {
    if (id == UIA_ControlTypePropertyId && ownControlType()) return ownControlType();
    if (id == UIA_ValueIsReadOnlyPropertyId && !is(L"ProgressBar") && !is(L"GridViewTextBox")) return false;
    if (id == UIA_IsOffscreenPropertyId && (is(L"DataGridViewRow") || is(L"Label"))) return false;
    if (is(L"ComboBoxItem") && id == UIA_NamePropertyId) return itemText();
    if (is(L"ComboBoxItem") && id == UIA_BoundingRectanglePropertyId) return unscrolledItemBounds();
    const Value system = systemAnswer(*this, isWindow_, id);
    return system.empty() ? Modelled::property(id) : system;
  }

  NodePtr navigate(NavigateDirection direction) override {
    const bool forward = direction == NavigateDirection_FirstChild || direction == NavigateDirection_NextSibling;
    const bool down = direction == NavigateDirection_FirstChild || direction == NavigateDirection_LastChild;
    if (isWindow_ && !down && !placesItself()) return nullptr;
    if (is(L"DataGridViewRow") && !down && direction != NavigateDirection_Parent)
      return adopt(window(), managed_.object(Question::NeighbourRow, forward ? 1 : -1));
    NodePtr next = Modelled::navigate(direction);
    if (direction == NavigateDirection_Parent) return next;
    // An open menu's items lie straight under the item that opened it.
    if (down && next && is(L"ToolStripDropDownItem") && isTopLevel(next->window()) && next->window() != window())
      return next->navigate(direction);
    // A window that does not place itself is found among the child windows.
    while (next) {
      const auto host = std::dynamic_pointer_cast<WindowNode>(next);
      // To learn its section, a window that does asks its parent for the first child, which would come back here.
      const auto modelled = host ? std::dynamic_pointer_cast<Provided>(host->provider()) : nullptr;
      if ((modelled && modelled->placesItself()) || next->section() == Section::Content) break;
      const auto provider = host ? std::dynamic_pointer_cast<ProviderNode>(host->provider()) : nullptr;
      const auto along = forward ? NavigateDirection_NextSibling : NavigateDirection_PreviousSibling;
      next = provider ? provider->ProviderNode::navigate(along) : nullptr;
    }
    return next;
  }

  NodePtr descendantAt(POINT point) override {
    // Of the strips, only the status strip has a hit test.
    return is(L"ToolStrip") && !is(L"StatusStrip") ? nullptr : Modelled::descendantAt(point);
  }

 private:
  bool placesItself() {
    return is(L"DataGridViewEditingPanel") || is(L"DataGridViewTextBoxEditingControl") ||
           is(L"DataGridViewComboBoxEditingControl") || is(L"ToolStripTextBoxControl") ||
           is(L"ToolStripComboBoxControl") || is(L"ComboBoxChildEditUiaProvider") || is(L"GridViewTextBox") ||
           is(L"DropDownButton");
  }
  int itemIndex() { return ProviderNode::property(UIA_LegacyIAccessibleChildIdPropertyId).integer() - 1; }
  HWND comboBox() { return baseClassOf(window()) == L"combobox" ? window() : comboBoxOf(window()); }

  /** The item's `ToString`, whatever the combo box displays for it. */
  Value itemText() {
    return Managed(behind(windowNode(comboBox()))).text(Question::ItemText, itemIndex());
  }
  /** Counted from the list's top, however far it has scrolled. */
  Value unscrolledItemBounds() {
    COMBOBOXINFO info{sizeof info};
    GetComboBoxInfo(comboBox(), &info);
    RECT bounds = boundsOf(info.hwndList);
    const int height = SendMessageW(comboBox(), CB_GETITEMHEIGHT, 0, 0);
    bounds.top += height * itemIndex();
    bounds.bottom = bounds.top + height;
    return bounds;
  }
};

}  // namespace

NodePtr providedNode(HWND window, IRawElementProviderSimple* provider, bool isWindow, Managed managed) {
  return std::make_shared<Provided>(window, provider, isWindow, std::move(managed));
}
