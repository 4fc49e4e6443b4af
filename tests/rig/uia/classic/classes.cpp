#include "classic/classes.h"

#include "common/window_facts.h"

namespace {

constexpr struct {
  const wchar_t* name;
  NodePtr (*make)(HWND);
} proxies[] = {
    {L"#32768", popupMenuProxy},
    {L"button", buttonProxy},
    {L"combobox", comboBoxProxy},
    {L"combolbox", listBoxProxy},
    {L"edit", editProxy},
    {L"listbox", listBoxProxy},
    {L"msctls_progress32", progressBarProxy},
    {L"msctls_statusbar32", statusBarProxy},
    {L"msctls_trackbar32", trackBarProxy},
    {L"msctls_updown32", upDownProxy},
    {L"richedit20a", richEditProxy},
    {L"richedit20w", richEditProxy},
    {L"richedit50w", richEditProxy},
    {L"scrollbar", scrollBarProxy},
    {L"static", staticProxy},
    {L"sysheader32", headerProxy},
    {L"syslink", linkProxy},
    {L"syslistview32", listViewProxy},
    {L"systabcontrol32", tabsProxy},
    {L"systreeview32", treeViewProxy},
    {L"toolbarwindow32", toolbarProxy},
    {L"tooltips_class32", tooltipProxy},
    {L"wineconsoleclass", consoleProxy},
};

}  // namespace

std::wstring baseClassOf(HWND window) {
  std::wstring name = classOf(window);
  CharLowerBuffW(name.data(), name.size());
  if (!name.starts_with(L"windowsforms")) return name;
  const size_t start = name.find(L'.') + 1;
  return name.substr(start, name.find(L'.', start) - start);
}

NodePtr classProxy(HWND window) {
  const std::wstring name = baseClassOf(window);
  for (const auto& proxy : proxies)
    if (name == proxy.name) return proxy.make(window);
  return nullptr;
}
