// Which proxy stands in for which window class.
#pragma once
#include "tree/node.h"

/** The class in lower case; for a WinForms control, the system class that it extends. */
std::wstring baseClassOf(HWND window);

/** The proxy for a window of this thread; null for a class that is not known, which stays opaque. */
NodePtr classProxy(HWND window);

/** What every window has, whatever its class: its basic properties, its patterns and its non-client parts. */
NodePtr frameProxy(HWND window);

NodePtr buttonProxy(HWND window);
NodePtr comboBoxProxy(HWND window);
NodePtr consoleProxy(HWND window);
NodePtr editProxy(HWND window);
NodePtr headerProxy(HWND window);
NodePtr linkProxy(HWND window);
NodePtr listBoxProxy(HWND window);
NodePtr listViewProxy(HWND window);
NodePtr popupMenuProxy(HWND window);
NodePtr progressBarProxy(HWND window);
NodePtr richEditProxy(HWND window);
NodePtr scrollBarProxy(HWND window);
NodePtr staticProxy(HWND window);
NodePtr statusBarProxy(HWND window);
NodePtr tabsProxy(HWND window);
NodePtr toolbarProxy(HWND window);
NodePtr tooltipProxy(HWND window);
NodePtr trackBarProxy(HWND window);
NodePtr treeViewProxy(HWND window);
NodePtr upDownProxy(HWND window);
