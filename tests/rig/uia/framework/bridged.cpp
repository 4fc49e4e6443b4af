// Windows' MSAA proxy, over the `IAccessible` of Windows Forms.
#include <oleacc.h>

#include "classic/classes.h"
#include "classic/proxy.h"
#include "common/properties.h"
#include "framework/modelled.h"
#include "tree/winforms_gaps.h"
#include "tree/window_node.h"

namespace {

constexpr wchar_t description[] = L"Main(parent link):Microsoft: MSAA Proxy (unmanaged:uiautomationcore.dll)";

int controlTypeOf(int role) {
  switch (role) {
    case ROLE_SYSTEM_BUTTONDROPDOWN:
    case ROLE_SYSTEM_SPLITBUTTON: return UIA_SplitButtonControlTypeId;
    case ROLE_SYSTEM_BUTTONDROPDOWNGRID:
    case ROLE_SYSTEM_PUSHBUTTON: return UIA_ButtonControlTypeId;
    case ROLE_SYSTEM_CELL: return UIA_DataItemControlTypeId;
    case ROLE_SYSTEM_CHECKBUTTON: return UIA_CheckBoxControlTypeId;
    case ROLE_SYSTEM_CLIENT:
    case ROLE_SYSTEM_DIALOG:
    case ROLE_SYSTEM_PANE:
    case ROLE_SYSTEM_WINDOW: return UIA_PaneControlTypeId;
    case ROLE_SYSTEM_COLUMNHEADER:
    case ROLE_SYSTEM_ROWHEADER: return UIA_HeaderControlTypeId;
    case ROLE_SYSTEM_COMBOBOX:
    case ROLE_SYSTEM_DROPLIST: return UIA_ComboBoxControlTypeId;
    case ROLE_SYSTEM_GRAPHIC: return UIA_ImageControlTypeId;
    case ROLE_SYSTEM_GRIP: return UIA_ThumbControlTypeId;
    case ROLE_SYSTEM_GROUPING: return UIA_GroupControlTypeId;
    case ROLE_SYSTEM_LINK: return UIA_HyperlinkControlTypeId;
    case ROLE_SYSTEM_LIST: return UIA_ListControlTypeId;
    case ROLE_SYSTEM_MENUBAR: return UIA_MenuBarControlTypeId;
    case ROLE_SYSTEM_MENUITEM: return UIA_MenuItemControlTypeId;
    case ROLE_SYSTEM_MENUPOPUP: return UIA_MenuControlTypeId;
    case ROLE_SYSTEM_RADIOBUTTON: return UIA_RadioButtonControlTypeId;
    case ROLE_SYSTEM_SEPARATOR: return UIA_SeparatorControlTypeId;
    case ROLE_SYSTEM_SPINBUTTON: return UIA_SpinnerControlTypeId;
    case ROLE_SYSTEM_STATICTEXT: return UIA_TextControlTypeId;
    case ROLE_SYSTEM_STATUSBAR: return UIA_StatusBarControlTypeId;
    case ROLE_SYSTEM_TABLE: return UIA_TableControlTypeId;
    case ROLE_SYSTEM_TEXT: return UIA_EditControlTypeId;
    case ROLE_SYSTEM_TOOLBAR: return UIA_ToolBarControlTypeId;
    default: return UIA_CustomControlTypeId;
  }
}

VARIANT childId(int id = CHILDID_SELF) { return toVariant(id); }

/** An object that answers for itself, with the patterns that its role, default action and value imply. */
class Bridged : public Modelled {
 public:
  Bridged(HWND window, IRawElementProviderSimple* provider, bool isWindow, Managed managed)
      : Modelled(window, provider, isWindow, std::move(managed)), accessible_(query<IAccessible>(provider)) {}

  bool supports(PATTERNID pattern) override {
    if (implements(pattern)) return true;
    switch (pattern) {
      case UIA_LegacyIAccessiblePatternId: return true;
      case UIA_InvokePatternId:
        return role() == ROLE_SYSTEM_PUSHBUTTON || !text(&IAccessible::get_accDefaultAction).text().empty();
      case UIA_TogglePatternId: return role() == ROLE_SYSTEM_CHECKBUTTON;
      case UIA_SelectionItemPatternId: return role() == ROLE_SYSTEM_RADIOBUTTON;
      case UIA_ValuePatternId: return role() == ROLE_SYSTEM_COMBOBOX || !value().text().empty();
      default: return false;
    }
  }

  Value property(PROPERTYID id) override {
    if (const PATTERNID pattern = patternOwning(id); pattern && implements(pattern)) return Modelled::property(id);
    switch (id) {
      case UIA_ProviderDescriptionPropertyId: return description;
      case UIA_RuntimeIdPropertyId: return hasRuntimeId() ? Modelled::property(id) : Value();
      case UIA_ControlTypePropertyId: return ownControlType() ? ownControlType() : controlTypeOf(role());
      case UIA_AutomationIdPropertyId: return isWindow_ ? Modelled::property(id) : Value();
      case UIA_NamePropertyId:
      case UIA_LegacyIAccessibleNamePropertyId:
        return isWindow_ ? Modelled::property(UIA_NamePropertyId) : text(&IAccessible::get_accName);
      case UIA_HelpTextPropertyId: return help();
      case UIA_BoundingRectanglePropertyId: return bounds();
      case UIA_IsEnabledPropertyId: return isWindow_ ? Value() : Value(!has(STATE_SYSTEM_UNAVAILABLE));
      case UIA_IsOffscreenPropertyId:
        return isWindow_ ? Value() : Value(has(STATE_SYSTEM_OFFSCREEN | STATE_SYSTEM_INVISIBLE));
      case UIA_HasKeyboardFocusPropertyId: return isWindow_ ? Value() : Value(has(STATE_SYSTEM_FOCUSED));
      case UIA_IsKeyboardFocusablePropertyId: return isWindow_ ? Value() : Value(has(STATE_SYSTEM_FOCUSABLE));
      case UIA_IsPasswordPropertyId: return has(STATE_SYSTEM_PROTECTED);
      case UIA_ValueValuePropertyId:
      case UIA_LegacyIAccessibleValuePropertyId: return value().text();
      case UIA_ValueIsReadOnlyPropertyId: return has(STATE_SYSTEM_READONLY);
      case UIA_SelectionItemIsSelectedPropertyId: return has(STATE_SYSTEM_CHECKED);
      case UIA_ToggleToggleStatePropertyId:
        if (has(STATE_SYSTEM_MIXED)) return ToggleState_Indeterminate;
        return has(STATE_SYSTEM_CHECKED) ? ToggleState_On : ToggleState_Off;
      case UIA_LegacyIAccessibleRolePropertyId: return role();
      case UIA_LegacyIAccessibleStatePropertyId: return state();
      case UIA_LegacyIAccessibleDefaultActionPropertyId: return text(&IAccessible::get_accDefaultAction);
      default: return {};
    }
  }

  Value act(Method method, const Value& args) override {
    if (implements(patternOf(method))) return Modelled::act(method, args);
    switch (method) {
      case Method::SetFocus: check(accessible_->accSelect(SELFLAG_TAKEFOCUS, childId())); break;
      case Method::LegacySelect:
        if (const NodePtr item = listItem()) return item->act(Method::Select, {});
        check(accessible_->accSelect(args[0].integer(), childId()));
        break;
      case Method::SetValue:
      case Method::LegacySetValue: {
        Variant text;
        static_cast<VARIANT&>(text) = toVariant(args[0]);
        check(accessible_->put_accValue(childId(), text.bstrVal));
        break;
      }
      case Method::RemoveFromSelection: fail(UIA_E_INVALIDOPERATION);
      default: check(accessible_->accDoDefaultAction(childId()));
    }
    return {};
  }

  NodePtr navigate(NavigateDirection direction) override {
    if (direction == NavigateDirection_FirstChild) return childFrom(1, 1);
    if (direction == NavigateDirection_LastChild) return childFrom(childCount(), -1);
    if (isWindow_) return nullptr;
    if (!parent_) findPlace();
    if (direction == NavigateDirection_Parent) return parent_ ? parent_->element() : nullptr;
    const int stride = direction == NavigateDirection_NextSibling ? 1 : -1;
    return parent_ && index_ ? parent_->childFrom(index_ + stride, stride) : nullptr;
  }

  NodePtr descendantAt(POINT point) override {
    Variant hit;
    if (childCount()) accessible_->accHitTest(point.x, point.y, &hit);
    return descendant(hit);
  }

  NodePtr focusedDescendant() override {
    Variant focus;
    if (childCount()) accessible_->get_accFocus(&focus);
    return descendant(focus);
  }

 private:
  Value text(HRESULT (IAccessible::*getter)(VARIANT, BSTR*)) {
    BSTR text = nullptr;
    (static_cast<IAccessible*>(accessible_)->*getter)(childId(), &text);
    return text ? takeString(text) : Value();
  }
  int number(HRESULT (IAccessible::*getter)(VARIANT, VARIANT*)) {
    Variant number;
    (static_cast<IAccessible*>(accessible_)->*getter)(childId(), &number);
    return number.vt == VT_I4 ? number.lVal : 0;
  }

  int role() {
    const bool oldest = targetLevel() == Level45;
    if (is(L"UpDownBase")) return oldest ? ROLE_SYSTEM_COMBOBOX : ROLE_SYSTEM_SPINBUTTON;
    if (is(L"DateTimePicker")) return targetLevel() < Level48 ? ROLE_SYSTEM_DROPLIST : ROLE_SYSTEM_COMBOBOX;
    if (is(L"MonthCalendar")) return oldest ? ROLE_SYSTEM_CLIENT : ROLE_SYSTEM_TABLE;
    if (is(L"CheckedListBox")) return ROLE_SYSTEM_LIST;
    if (is(L"GridEntry") && oldest) return ROLE_SYSTEM_ROW;
    const int own = number(&IAccessible::get_accRole);
    // A button leaves its role to the system's object, which Wine lacks.
    if (is(L"Button") && own == ROLE_SYSTEM_CLIENT) return ROLE_SYSTEM_PUSHBUTTON;
    return is(L"ToolStripButton") && oldest && own == ROLE_SYSTEM_CHECKBUTTON ? ROLE_SYSTEM_PUSHBUTTON : own;
  }
  int state() {
    int lacking = is(L"CheckedListBoxItem") ? STATE_SYSTEM_OFFSCREEN | STATE_SYSTEM_INVISIBLE : 0;
    if (is(L"DataGridViewCell") && targetLevel() == Level45) lacking |= STATE_SYSTEM_READONLY;
    return number(&IAccessible::get_accState) & ~lacking;
  }
  bool has(int bits) { return state() & bits; }
  Value value() {
    const bool valued = !isWindow_ || is(L"DateTimePicker") || (is(L"MonthCalendar") && targetLevel() > Level45);
    return valued ? text(&IAccessible::get_accValue) : Value();
  }
  Value help() {
    if (!is(L"DataGridViewCell") || targetLevel() >= Level472) return text(&IAccessible::get_accHelp);
    const std::wstring classes = managed_.text(Question::Classes);
    return classes.substr(1, classes.find(L' ', 1) - 1) + L"(DataGridViewCell)";
  }
  Value bounds() {
    if (const NodePtr item = listItem()) return item->property(UIA_BoundingRectanglePropertyId);
    if (const Value inGrid = managed_.bounds(); !inGrid.empty()) return inGrid;
    long left = 0, top = 0, width = 0, height = 0;
    accessible_->accLocation(&left, &top, &width, &height, childId());
    return RECT{left, top, left + width, top + height};
  }

  /** Only an object with `IAccessibleEx` has one. */
  bool hasRuntimeId() {
    if (is(L"ToolStripDropDownItem")) return targetLevel() >= Level471;
    return (is(L"DataGridViewCell") || is(L"GridEntry")) && targetLevel() >= Level472;
  }

  /** The row of the system's list box that an item of a `CheckedListBox` is. */
  NodePtr listItem() {
    if (!is(L"CheckedListBoxItem")) return nullptr;
    const int index = ProviderNode::property(UIA_LegacyIAccessibleChildIdPropertyId).integer() - 1;
    return std::static_pointer_cast<Proxy>(listBoxProxy(window()))->childFrom(index, 1);
  }

  /** The children of any other window are windows. */
  int childCount() {
    // Only from 4.8 on does a closed submenu count no items.
    if (is(L"ToolStripDropDownItem")) return managed_.number(Question::MenuLength);
    const bool drawsChildren = !isWindow_ || is(L"CheckedListBox") || is(L"DataGridView") || is(L"LinkLabel") ||
                               is(L"PropertyGridView") || is(L"ToolStrip") || is(L"UpDownButtons");
    long count = 0;
    if (drawsChildren) accessible_->get_accChildCount(&count);
    return count;
  }
  Com<IDispatch> childObject(int index) {
    if (is(L"ToolStripDropDownItem")) return query<IDispatch>(managed_.object(Question::MenuItem, index - 1));
    Com<IDispatch> child;
    accessible_->get_accChild(childId(index), child.put());
    return child;
  }
  NodePtr childFrom(int index, int stride) {
    for (const int count = childCount(); index >= 1 && index <= count; index += stride) {
      const auto child = std::dynamic_pointer_cast<Bridged>(adopt(window(), childObject(index)));
      if (!child || child->is(L"ToolStripControlHost")) continue;
      child->parent_ = self<Bridged>();
      child->index_ = index;
      return child;
    }
    return nullptr;
  }
  NodePtr descendant(const VARIANT& found) {
    if (found.vt == VT_I4) return found.lVal > 0 ? childFrom(found.lVal, 1) : nullptr;
    return found.vt == VT_DISPATCH ? std::dynamic_pointer_cast<Bridged>(adopt(window(), found.pdispVal)) : nullptr;
  }
  NodePtr element() { return isWindow_ ? windowNode(window(), self()) : self(); }

  void findPlace() {
    Com<IDispatch> object;
    accessible_->get_accParent(object.put());
    const NodePtr parent = adopt(window(), object);
    const auto host = std::dynamic_pointer_cast<WindowNode>(parent);
    parent_ = std::dynamic_pointer_cast<Bridged>(host ? host->provider() : parent);
    for (int index = 1, count = parent_ ? parent_->childCount() : 0; index <= count && !index_; index++)
      if (query<IUnknown>(parent_->childObject(index)) == identity()) index_ = index;
  }

  Com<IAccessible> accessible_;
  std::shared_ptr<Bridged> parent_;
  /** Among the parent's children, from 1; 0 if the parent does not list it. */
  int index_ = 0;
};

/** A control that leaves all but its name to the system's accessible object, for which our proxy stands in. */
class Standard : public Modelled {
 public:
  Standard(HWND window, IRawElementProviderSimple* provider, Managed managed, NodePtr proxy)
      : Modelled(window, provider, true, std::move(managed)), proxy_(std::move(proxy)) {}

  bool supports(PATTERNID pattern) override {
    switch (pattern) {
      case UIA_TextPatternId: return false;
      case UIA_RangeValuePatternId: return is(L"ScrollBar");
      case UIA_ValuePatternId: return proxy_->supports(pattern) || proxy_->supports(UIA_RangeValuePatternId);
      case UIA_ExpandCollapsePatternId: return implements(pattern);
      case UIA_SelectionPatternId: return !is(L"ComboBox") && proxy_->supports(pattern);
      default: return proxy_->supports(pattern);
    }
  }

  Value property(PROPERTYID id) override {
    if (id == UIA_ProviderDescriptionPropertyId) return description;
    if (id == UIA_NamePropertyId || id == UIA_AutomationIdPropertyId) return Modelled::property(id);
    if (id == UIA_ValueIsReadOnlyPropertyId && (is(L"ComboBox") || is(L"TrackBar"))) return false;
    if (const Value system = systemAnswer(*this, true, id); !system.empty()) return system;
    const Value own = proxy_->property(id);
    return id == UIA_ControlTypePropertyId && own == UIA_DocumentControlTypeId ? UIA_EditControlTypeId : own;
  }

  Value act(Method method, const Value& args) override {
    return method == Method::SetValue ? setSystemValue(window(), args[0]) : proxy_->act(method, args);
  }
  NodePtr navigate(NavigateDirection direction) override { return proxy_->navigate(direction); }
  NodePtr descendantAt(POINT point) override { return proxy_->descendantAt(point); }
  NodePtr focusedDescendant() override { return proxy_->focusedDescendant(); }

 private:
  NodePtr proxy_;
};

}  // namespace

NodePtr bridgedNode(HWND window, IRawElementProviderSimple* provider, bool isWindow, Managed managed) {
  const std::wstring base = baseClassOf(window);
  const bool drawsItself = base == L"button" || base == L"static" || managed.is(L"CheckedListBox");
  if (const NodePtr proxy = isWindow && !drawsItself ? classProxy(window) : nullptr)
    return std::make_shared<Standard>(window, provider, std::move(managed), proxy);
  return std::make_shared<Bridged>(window, provider, isWindow, std::move(managed));
}
