// A window in the tree: its provider or else the proxy for its class, merged with its frame into one element.
#pragma once
#include "tree/node.h"

class WindowNode : public Node {
 public:
  /** `provider` is the window's own if the caller already has it. */
  WindowNode(HWND window, NodePtr provider);

  bool alive() override;
  const void* identity() override { return window(); }
  Value property(PROPERTYID id) override;
  bool supports(PATTERNID pattern) override { return layerWith(pattern); }
  Value act(Method method, const Value& args) override;
  NodePtr navigate(NavigateDirection direction) override;
  Section section() override;
  NodePtr descendantAt(POINT point) override;
  NodePtr focusedDescendant() override;

  /** The nearest child in the sections after, or before, `section`. */
  NodePtr childBeyond(Section section, bool forward);
  /** What the window's program offers; null for a classic or an opaque window. */
  const NodePtr& provider() const { return provider_; }

 private:
  Node* layerWith(PATTERNID pattern);
  Value layeredProperty(PROPERTYID id);
  NodePtr edgeOf(Section section, bool first);
  NodePtr siblingWindow(bool forward);
  /** Whether the content places this window under some element, and so takes it out of the window tree. */
  bool reparented();

  NodePtr provider_, content_, frame_;
  /** In order of precedence. */
  std::vector<NodePtr> layers_;
};

std::shared_ptr<WindowNode> windowNode(HWND window, NodePtr provider = nullptr);
