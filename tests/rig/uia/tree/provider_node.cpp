#include "tree/provider_node.h"

#include <cmath>
#include <unordered_map>

#include "common/properties.h"
#include "tree/window_node.h"
#include "tree/winforms_gaps.h"

namespace {

/** Set while this thread waits for a window to answer WM_GETOBJECT. */
thread_local Com<IRawElementProviderSimple>* awaited;

std::unordered_multimap<const void*, ProviderNode*>& nodesByProvider() {
  thread_local auto* const nodes = new std::unordered_multimap<const void*, ProviderNode*>;
  return *nodes;
}

HWND hostOf(IRawElementProviderSimple* provider) {
  Com<IRawElementProviderSimple> host;
  if (!provider || FAILED(provider->get_HostRawElementProvider(host.put())) || !host) return nullptr;
  Variant handle;
  host->GetPropertyValue(UIA_NativeWindowHandlePropertyId, &handle);
  return fromVariant(handle, {}).window();
}

/** The window of a fragment's root, or `fallback`. */
HWND rootWindowOf(IRawElementProviderFragment* fragment, HWND fallback) {
  Com<IRawElementProviderFragmentRoot> root;
  fragment->get_FragmentRoot(root.put());
  const HWND host = hostOf(query<IRawElementProviderSimple>(root));
  return host ? host : fallback;
}

}  // namespace

ProviderNode::ProviderNode(HWND window, IRawElementProviderSimple* provider)
    : Node(window),
      provider_(provider),
      fragment_(query<IRawElementProviderFragment>(provider)),
      identity_(query<IUnknown>(provider)) {
  nodesByProvider().emplace(identity_, this);
}

ProviderNode::~ProviderNode() {
  auto [entry, end] = nodesByProvider().equal_range(identity_);
  while (entry != end && entry->second != this) ++entry;
  if (entry != end) nodesByProvider().erase(entry);
}

void ProviderNode::disconnect(IUnknown* provider) {
  auto [entry, end] = nodesByProvider().equal_range(query<IUnknown>(provider));
  for (; entry != end; ++entry) entry->second->connected_ = false;
}

IRawElementProviderSimple* ProviderNode::behind(const Value& element) {
  if (element.empty()) return nullptr;
  const auto window = std::dynamic_pointer_cast<WindowNode>(element.object());
  return (window ? Value(window->provider()) : element).as<ProviderNode>()->provider_;
}

Com<IUnknown> ProviderNode::patternObject(PATTERNID id) {
  Com<IUnknown> object;
  const Failure outcome{provider_->GetPatternProvider(id, object.put())};
  if (outcome.is(UIA_E_ELEMENTNOTAVAILABLE)) throw outcome;
  return object;
}

Value ProviderNode::runtimeId() {
  SAFEARRAY* array = nullptr;
  if (fragment_) check(fragment_->GetRuntimeId(&array));
  const Value own = takeArray(array, VT_I4);
  constexpr int appendToHost = 3;
  if (own[0].integer() != appendToHost) return own;
  List id{42, rootWindowOf(fragment_, window()), 4};
  id.insert(id.end(), own.list().begin() + 1, own.list().end());
  return id;
}

Value ProviderNode::property(PROPERTYID id) {
  if (patternOwning(id)) return patternProperty(id);
  if (id == UIA_RuntimeIdPropertyId) return runtimeId();
  if (id == UIA_BoundingRectanglePropertyId && fragment_) {
    UiaRect box{};
    check(fragment_->get_BoundingRectangle(&box));
    if (!std::isfinite(box.left + box.top + box.width + box.height)) return {};
    return listOf({box.left, box.top, box.width, box.height});
  }
  Variant value;
  check(provider_->GetPropertyValue(id, &value));
  return value.vt == VT_EMPTY ? Value() : fromVariant(value, adopter(window()));
}

NodePtr ProviderNode::navigate(NavigateDirection direction) {
  Com<IRawElementProviderFragment> next;
  if (fragment_) check(fragment_->Navigate(direction, next.put()));
  // The parent and the siblings of a window are not drawn in it.
  const bool down = direction == NavigateDirection_FirstChild || direction == NavigateDirection_LastChild;
  return adopt(next && !down && hostOf(provider_) ? rootWindowOf(next, window()) : window(), next);
}

NodePtr ProviderNode::descendantAt(POINT point) {
  Com<IRawElementProviderFragment> hit;
  if (const auto root = query<IRawElementProviderFragmentRoot>(provider_))
    root->ElementProviderFromPoint(point.x, point.y, hit.put());
  return hit && query<IUnknown>(hit) != identity_ ? adopt(window(), hit) : nullptr;
}

NodePtr ProviderNode::focusedDescendant() {
  Com<IRawElementProviderFragment> focused;
  if (const auto root = query<IRawElementProviderFragmentRoot>(provider_)) root->GetFocus(focused.put());
  return adopt(window(), focused);
}

NodePtr providerOf(HWND window) {
  constexpr LPARAM rootObjectId = -25;
  Com<IRawElementProviderSimple> provider;
  auto* const outer = awaited;
  awaited = &provider;
  SendMessageW(window, WM_GETOBJECT, 0, rootObjectId);
  awaited = outer;
  return provider ? providerNode(window, provider, true) : nullptr;
}

NodePtr adopt(HWND window, IUnknown* object) {
  const auto provider = query<IRawElementProviderSimple>(object);
  if (!provider) return nullptr;
  const HWND host = hostOf(provider);
  const NodePtr node = providerNode(host ? host : window, provider, host);
  return host ? windowNode(host, node) : node;
}

ObjectReader adopter(HWND window) {
  return [window](IUnknown* provider) { return Value(adopt(window, provider)); };
}

extern "C" LRESULT WINAPI UiaReturnRawElementProvider(HWND, WPARAM, LPARAM,
                                                      IRawElementProviderSimple* provider) {
  if (!awaited || !provider) return 0;
  *awaited = provider;
  return 1;
}

extern "C" HRESULT WINAPI UiaDisconnectProvider(IRawElementProviderSimple* provider) {
  return provider ? guarded([&] { ProviderNode::disconnect(provider); }) : E_INVALIDARG;
}
