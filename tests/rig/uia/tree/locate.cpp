#include "tree/locate.h"

#include "classic/menu.h"
#include "common/window_facts.h"
#include "tree/window_node.h"

namespace {

LONG areaOf(const RECT& rect) { return (rect.right - rect.left) * (rect.bottom - rect.top); }

bool isInShape(HWND window, POINT point) {
  const RECT bounds = boundsOf(window);
  if (!PtInRect(&bounds, point)) return false;
  const HRGN region = CreateRectRgn(0, 0, 0, 0);
  const bool inside = !GetWindowRgn(window, region) || PtInRegion(region, point.x - bounds.left, point.y - bounds.top);
  DeleteObject(region);
  return inside;
}

/** Unlike a click, this finds disabled windows, and labels and group boxes where nothing else lies. */
HWND childWindowAt(HWND parent, POINT point) {
  const RECT client = clientBoundsOf(parent);
  if (!PtInRect(&client, point)) return nullptr;
  HWND transparent = nullptr;
  for (HWND child = GetWindow(parent, GW_CHILD); child; child = GetWindow(child, GW_HWNDNEXT)) {
    const RECT bounds = boundsOf(child);
    if (!hasStyle(child, WS_VISIBLE) || !isInShape(child, point)) continue;
    if (!isOwnThread(child) ||
        SendMessageW(child, WM_NCHITTEST, 0, MAKELPARAM(point.x, point.y)) != HTTRANSPARENT)
      return child;
    if (!transparent || areaOf(bounds) < areaOf(boundsOf(transparent))) transparent = child;
  }
  return transparent;
}

}  // namespace

NodePtr nodeAt(HWND window, POINT point) {
  while (const HWND child = childWindowAt(window, point)) window = child;
  const NodePtr node = windowNode(window);
  const NodePtr inner = node->descendantAt(point);
  return inner ? inner : node;
}

NodePtr focusedNode(HWND window) {
  if (const NodePtr item = highlightedMenuItem(GetAncestor(window, GA_ROOT))) return item;
  const NodePtr node = windowNode(window);
  const NodePtr inner = node->focusedDescendant();
  return inner ? inner : node;
}
