#include "tree/window_node.h"

#include <algorithm>

#include "classic/classes.h"
#include "common/properties.h"
#include "common/window_facts.h"
#include "tree/provider_node.h"

namespace {

NodePtr inWindowTree(HWND window) {
  if (!hasStyle(window, WS_VISIBLE)) return nullptr;
  const NodePtr node = windowNode(window);
  return node->section() == Section::Content ? nullptr : node;
}

NodePtr firstChildWindowFrom(HWND window, bool forward) {
  for (; window; window = GetWindow(window, forward ? GW_HWNDNEXT : GW_HWNDPREV))
    if (const NodePtr node = inWindowTree(window)) return node;
  return nullptr;
}

/** The first of an owner's windows that comes after `skipped`, or the first of all if that is null. */
NodePtr nextOwnedWindow(HWND owner, HWND skipped, bool forward) {
  std::vector<HWND> owned = windowsOwnedBy(owner);
  if (!forward) std::reverse(owned.begin(), owned.end());
  for (const HWND window : owned) {
    if (const NodePtr node = skipped ? nullptr : inWindowTree(window)) return node;
    if (window == skipped) skipped = nullptr;
  }
  return nullptr;
}

}  // namespace

WindowNode::WindowNode(HWND window, NodePtr provider) : Node(window), frame_(frameProxy(window)) {
  // A message to another thread's window could block this one.
  if (isOwnThread(window)) {
    provider_ = provider ? provider : providerOf(window);
    content_ = provider_ ? provider_ : classProxy(window);
  }
  for (const NodePtr& layer : {content_, frame_})
    if (layer) layers_.push_back(layer);
}

bool WindowNode::alive() { return content_ ? content_->alive() : Node::alive(); }

Node* WindowNode::layerWith(PATTERNID pattern) {
  for (const NodePtr& layer : layers_)
    if (layer->supports(pattern)) return layer.get();
  return nullptr;
}

Value WindowNode::layeredProperty(PROPERTYID id) {
  for (const NodePtr& layer : layers_)
    if (Value value = layer->property(id); !value.empty()) return value;
  return {};
}

Value WindowNode::property(PROPERTYID id) {
  if (const PATTERNID pattern = patternOwning(id)) {
    Node* layer = layerWith(pattern);
    return layer ? layer->property(id) : Value();
  }
  switch (id) {
    case UIA_RuntimeIdPropertyId:
    case UIA_NativeWindowHandlePropertyId:
    case UIA_BoundingRectanglePropertyId: return frame_->property(id);
    case UIA_ControlTypePropertyId:
      // A form's role comes from the system, and Wine's makes it a pane.
      for (const NodePtr& layer : layers_)
        if (Value type = layer->property(id); !type.empty() && type != UIA_PaneControlTypeId) return type;
      return UIA_PaneControlTypeId;
    default: return layeredProperty(id);
  }
}

Value WindowNode::act(Method method, const Value& args) {
  if (method != Method::SetFocus) {
    Node* layer = layerWith(patternOf(method));
    return layer ? layer->act(method, args) : Node::act(method, args);
  }
  // Activating a top-level window has already given the focus back to the control that had it.
  if (isTopLevel(window())) return {};
  // The combo box inside Wine's ComboBoxEx does not pass the focus on to its field.
  const bool combo = baseClassOf(window()) == L"combobox";
  const HWND field = combo ? FindWindowExW(window(), nullptr, L"Edit", nullptr) : nullptr;
  SetFocus(field && IsWindowVisible(field) ? field : window());
  return {};
}

bool WindowNode::reparented() {
  const NodePtr parent = content_ ? content_->navigate(NavigateDirection_Parent) : nullptr;
  if (!parent) return false;
  // Some providers name their parent window's provider, which knows nothing of them.
  const auto host = std::dynamic_pointer_cast<WindowNode>(parent);
  return !host || (host->content_ && host->content_->navigate(NavigateDirection_FirstChild));
}

Section WindowNode::section() {
  if (reparented()) return Section::Content;
  return isTopLevel(window()) ? Section::OwnedWindows : Section::ChildWindows;
}

NodePtr WindowNode::edgeOf(Section section, bool first) {
  const auto direction = first ? NavigateDirection_FirstChild : NavigateDirection_LastChild;
  switch (section) {
    case Section::OwnedWindows:
      return isTopLevel(window()) ? nextOwnedWindow(window(), nullptr, first) : nullptr;
    case Section::ChildWindows: {
      const HWND child = GetWindow(window(), GW_CHILD);
      return firstChildWindowFrom(first || !child ? child : GetWindow(child, GW_HWNDLAST), first);
    }
    case Section::Frame: return frame_->navigate(direction);
    default: return content_ ? content_->navigate(direction) : nullptr;
  }
}

NodePtr WindowNode::childBeyond(Section section, bool forward) {
  const int stride = forward ? 1 : -1;
  for (int next = static_cast<int>(section) + stride; next >= 0 && next <= static_cast<int>(Section::Content);
       next += stride)
    if (const NodePtr child = edgeOf(static_cast<Section>(next), forward)) return child;
  return nullptr;
}

NodePtr WindowNode::siblingWindow(bool forward) {
  if (!isTopLevel(window()))
    return firstChildWindowFrom(GetWindow(window(), forward ? GW_HWNDNEXT : GW_HWNDPREV), forward);
  const HWND owner = treeOwnerOf(window());
  return owner ? nextOwnedWindow(owner, window(), forward) : nullptr;
}

NodePtr WindowNode::navigate(NavigateDirection direction) {
  if (direction == NavigateDirection_FirstChild || direction == NavigateDirection_LastChild) {
    const bool first = direction == NavigateDirection_FirstChild;
    const Section outermost = first ? Section::OwnedWindows : Section::Content;
    const NodePtr child = edgeOf(outermost, first);
    return child ? child : childBeyond(outermost, first);
  }
  if (reparented()) return content_->navigate(direction);
  if (direction != NavigateDirection_Parent) return siblingWindow(direction == NavigateDirection_NextSibling);
  const HWND parent = isTopLevel(window()) ? treeOwnerOf(window()) : GetAncestor(window(), GA_PARENT);
  return parent ? windowNode(parent) : nullptr;
}

NodePtr WindowNode::descendantAt(POINT point) {
  const RECT client = clientBoundsOf(window());
  if (!PtInRect(&client, point)) return frame_->descendantAt(point);
  return content_ ? content_->descendantAt(point) : nullptr;
}

NodePtr WindowNode::focusedDescendant() { return content_ ? content_->focusedDescendant() : nullptr; }

std::shared_ptr<WindowNode> windowNode(HWND window, NodePtr provider) {
  return std::make_shared<WindowNode>(window, std::move(provider));
}
