// Windows Forms passes some questions on to the system's accessible objects, which Wine lacks for most controls.
#pragma once
#include "tree/provider_node.h"

/** The node for a provider, with those gaps filled. Null if the program's target has no object for the window. */
NodePtr providerNode(HWND window, IRawElementProviderSimple* provider, bool isWindow);

/** What the system's accessible object would answer for a control or its part; empty if it is not asked. */
Value systemAnswer(ProviderNode& node, bool isWindow, PROPERTYID id);
/** The system's `put_accValue`. */
Value setSystemValue(HWND window, const Value& text);
