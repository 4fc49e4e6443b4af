// Elements of today's Windows Forms that answer as those of .NET Framework do.
#pragma once
#include "framework/hook.h"
#include "tree/provider_node.h"

/** What holds for an object whether UI Automation reaches it through its provider or through MSAA. */
class Modelled : public ProviderNode {
 public:
  Modelled(HWND window, IRawElementProviderSimple* provider, bool isWindow, Managed managed)
      : ProviderNode(window, provider), managed_(std::move(managed)), isWindow_(isWindow) {}

  Value property(PROPERTYID id) override;
  Value act(Method method, const Value& args) override;

 protected:
  bool is(const wchar_t* name) const { return managed_.is(name); }
  /** Whether the object has a pattern of its own at this level, beyond those that MSAA implies. */
  bool implements(PATTERNID pattern);
  /** The control type that the object itself gives at this level, or 0. */
  int ownControlType();

  Managed managed_;
  bool isWindow_;
};

/** An element as the program's target has it. Null for a window that has no accessible object there. */
NodePtr frameworkNode(HWND window, IRawElementProviderSimple* provider, bool isWindow, Managed managed);

/** An object that is a provider of UI Automation, as some are from 4.8 on. */
NodePtr providedNode(HWND window, IRawElementProviderSimple* provider, bool isWindow, Managed managed);
/** An object as Windows' MSAA proxy shows it. */
NodePtr bridgedNode(HWND window, IRawElementProviderSimple* provider, bool isWindow, Managed managed);
