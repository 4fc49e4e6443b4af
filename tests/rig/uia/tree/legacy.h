// MSAA's view of an element that has only UI Automation's patterns.
#pragma once
#include "tree/node.h"

/** LegacyIAccessible for a node that does not offer it, made from its other patterns. */
Value legacyProperty(Node& node, PROPERTYID id);
Value actAsLegacy(Node& node, Method method, const Value& args);
