#include "tree/winforms_gaps.h"

#include "classic/classes.h"
#include "classic/proxy.h"
#include "common/properties.h"
#include "framework/modelled.h"

namespace {

enum class Wrapped { Nothing, ComboBox, Edit, List, Range, Tabs };

Wrapped wrappedBy(HWND window) {
  // Every fragment of a window asks in turn.
  thread_local HWND last;
  thread_local Wrapped answer;
  if (window == last) return answer;
  last = window;
  const std::wstring name = baseClassOf(window);
  if (name == L"combobox") return answer = Wrapped::ComboBox;
  if (name == L"edit") return answer = Wrapped::Edit;
  if (name == L"listbox" || name == L"combolbox") return answer = Wrapped::List;
  if (name == L"msctls_trackbar32" || name == L"msctls_progress32" || name == L"scrollbar")
    return answer = Wrapped::Range;
  return answer = name == L"systabcontrol32" ? Wrapped::Tabs : Wrapped::Nothing;
}

ProxyPtr proxyOf(HWND window) { return std::static_pointer_cast<Proxy>(classProxy(window)); }

/** MSAA's value of a slider, a progress bar or a scroll bar is its position, from 0 to 100. */
Value percentage(Node& proxy) {
  const double low = proxy.property(UIA_RangeValueMinimumPropertyId).real();
  const double span = proxy.property(UIA_RangeValueMaximumPropertyId).real() - low;
  const double position = proxy.property(UIA_RangeValueValuePropertyId).real() - low;
  return std::to_wstring(span > 0 ? static_cast<int>(100 * position / span) : 0);
}

/** The part of the system's control that a fragment stands for. */
NodePtr counterpart(ProviderNode& node) {
  const ProxyPtr proxy = proxyOf(node.window());
  if (wrappedBy(node.window()) == Wrapped::ComboBox)
    return node.property(UIA_ControlTypePropertyId) == UIA_ButtonControlTypeId ? proxy->childFrom(0, 1) : nullptr;
  if (!node.ProviderNode::supports(UIA_LegacyIAccessiblePatternId)) return nullptr;
  return proxy->childFrom(node.ProviderNode::property(UIA_LegacyIAccessibleChildIdPropertyId).integer() - 1, 1);
}

class Wrapper : public ProviderNode {
 public:
  Wrapper(HWND window, IRawElementProviderSimple* provider, bool isWindow)
      : ProviderNode(window, provider), isWindow_(isWindow) {}

  Value property(PROPERTYID id) override {
    const Value system = systemAnswer(*this, isWindow_, id);
    return system.empty() ? ProviderNode::property(id) : system;
  }
  Value act(Method method, const Value& args) override {
    const bool passedOn = isWindow_ && method == Method::SetValue && wrappedBy(window()) != Wrapped::Edit;
    return passedOn ? setSystemValue(window(), args[0]) : ProviderNode::act(method, args);
  }

  /** The provider's hit test goes by bounds that come from the system. A combo box has no hit test. */
  NodePtr descendantAt(POINT point) override {
    if (!isWindow_ || wrappedBy(window()) == Wrapped::ComboBox) return ProviderNode::descendantAt(point);
    NodePtr child = navigate(NavigateDirection_LastChild);
    for (; child; child = child->navigate(NavigateDirection_PreviousSibling)) {
      const RECT bounds = child->property(UIA_BoundingRectanglePropertyId).rect();
      if (PtInRect(&bounds, point)) break;
    }
    return child;
  }

 private:
  bool isWindow_;
};

}  // namespace

Value systemAnswer(ProviderNode& node, bool isWindow, PROPERTYID id) {
  const Wrapped wrapped = wrappedBy(node.window());
  if (wrapped == Wrapped::Nothing) return {};
  if (wrapped == Wrapped::Edit) {
    // Pane is what becomes of the role that Wine gives a window which it does not know.
    const bool lacksRole = id == UIA_ControlTypePropertyId && node.ProviderNode::property(id) == UIA_PaneControlTypeId;
    return lacksRole ? UIA_EditControlTypeId : Value();
  }
  if (isWindow) {
    const ProxyPtr proxy = id == UIA_ValueValuePropertyId ? proxyOf(node.window()) : nullptr;
    return !proxy ? Value() : wrapped == Wrapped::Range ? percentage(*proxy) : proxy->property(id);
  }
  const bool asked = wrapped == Wrapped::List
                         ? id == UIA_SelectionItemIsSelectedPropertyId || id == UIA_IsOffscreenPropertyId
                         : id == UIA_BoundingRectanglePropertyId;
  const bool nameless = id == UIA_NamePropertyId && node.ProviderNode::property(id).text().empty();
  const NodePtr part = asked || nameless ? counterpart(node) : nullptr;
  return part ? part->property(id) : Value();
}

Value setSystemValue(HWND window, const Value& text) {
  if (wrappedBy(window) == Wrapped::Range) fail(DISP_E_MEMBERNOTFOUND);
  const bool isList = wrappedBy(window) == Wrapped::ComboBox && hasStyle(window, CBS_DROPDOWNLIST);
  SendMessageW(window, isList ? CB_SELECTSTRING : WM_SETTEXT, -1, reinterpret_cast<LPARAM>(text.text().c_str()));
  return {};
}

NodePtr providerNode(HWND window, IRawElementProviderSimple* provider, bool isWindow) {
  if (targetLevel() != Never)
    if (Managed managed(provider); managed.exists())
      return frameworkNode(window, provider, isWindow, std::move(managed));
  if (wrappedBy(window) == Wrapped::Nothing) return std::make_shared<ProviderNode>(window, provider);
  return std::make_shared<Wrapper>(window, provider, isWindow);
}
