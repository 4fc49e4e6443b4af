import { type Manifest, names } from "./generator/manifest.ts";

export default {
  functions: {
    "user32.dll": [
      ...names(`
        AllowSetForegroundWindow OpenClipboard CloseClipboard EmptyClipboard EnumClipboardFormats
        GetClipboardData RegisterClipboardFormatW GetClipboardSequenceNumber CreateWindowExW DestroyWindow
        RealGetWindowClassW SendMessageW TranslateMessage DispatchMessageW GetDlgItem MonitorFromPoint
        GetThreadDpiAwarenessContext GetAwarenessFromDpiAwarenessContext GetDC ReleaseDC PrintWindow
        GetAsyncKeyState GetMenu GetSubMenu IsMenu GetMenuItemCount GetMenuItemID GetMenuItemInfoW
        GetMenuItemRect GetMenuState GetMenuStringW GetMenuBarInfo GetCursorPos SetCursorPos
        GetDoubleClickTime GetKeyboardLayout VkKeyScanExW MapVirtualKeyExW EnumWindows EnumChildWindows
        FindWindowExW GetWindow GetAncestor GetDesktopWindow GetShellWindow IsWindow IsWindowVisible
        IsWindowEnabled IsIconic IsZoomed IsHungAppWindow IsChild GetWindowLongW GetClassNameW
        InternalGetWindowText GetWindowThreadProcessId GetWindowRect GetClientRect GetDlgCtrlID
        WindowFromPoint GetForegroundWindow SetForegroundWindow GetGUIThreadInfo ShowWindowAsync
        SetWindowPos GetLastActivePopup GetWindowPlacement GetLayeredWindowAttributes EnumDisplayMonitors
        GetMonitorInfoW GetSystemMetrics SetProcessDpiAwarenessContext SetThreadDpiAwarenessContext
        OpenInputDesktop CloseDesktop GetUserObjectInformationW GetThreadDesktop GetPropW
        RegisterWindowMessageW IsWindowUnicode GetKeyState ToUnicodeEx GetWindowDisplayAffinity
        DefWindowProcW SetWindowLongPtrW GetOpenClipboardWindow GetClipboardOwner IsClipboardFormatAvailable
        SetLayeredWindowAttributes SetWindowDisplayAffinity SetWindowTextW GetDpiForSystem
      `),
      "GetWindowRgn",
      { name: "SetClipboardData", lastError: true },
      { name: "GetScrollInfo", params: { 2: "memory" } },
      { name: "PeekMessageW", params: { 0: "memory" } },
      { name: "MsgWaitForMultipleObjects", params: { 1: "null" } },
      { name: "SendInput", lastError: true },
      { name: "ClientToScreen", params: { 1: "inout" } },
      { name: "PostMessageW", lastError: true },
      { name: "SendMessageTimeoutW", lastError: true },
    ],
  },
  constants: [
    ...names(
      "WM_NULL WM_RENDERALLFORMATS WM_RENDERFORMAT GWLP_WNDPROC WM_MDIACTIVATE WS_EX_MDICHILD WS_CLIPSIBLINGS GW_HWNDPREV",
    ),
    ...names(`
      CF_OWNERDISPLAY CF_GDIOBJLAST HWND_MESSAGE SB_CTL SBS_VERT SIF_ALL OBJID_QUERYCLASSNAMEIDX
      WM_GETDLGCODE WM_VSCROLL WM_HSCROLL WM_NEXTDLGCTL WM_LBUTTONDOWN WM_LBUTTONUP WM_KEYDOWN WM_KEYUP MK_LBUTTON WS_VSCROLL
      WS_HSCROLL DLGC_BUTTON DLGC_STATIC DLGC_HASSETSEL SB_VERT SB_HORZ SB_PAGEUP SB_PAGEDOWN
      SB_ENDSCROLL QS_ALLINPUT PM_REMOVE WS_BORDER MONITOR_DEFAULTTONEAREST USER_DEFAULT_SCREEN_DPI
      DPI_AWARENESS_PER_MONITOR_AWARE PW_RENDERFULLCONTENT MOD_ALT MOD_CONTROL MOD_SHIFT MOD_WIN
      MOD_NOREPEAT WM_HOTKEY MB_OK MB_ICONWARNING MF_BYPOSITION MN_GETHMENU OBJID_MENU WHEEL_DELTA
      MAPVK_VK_TO_VSC SC_CLOSE LWA_ALPHA MONITORINFOF_PRIMARY DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2
      DESKTOP_READOBJECTS UOI_NAME WPF_RESTORETOMAXIMIZED WM_MOUSEMOVE WM_MOUSEWHEEL WM_MOUSEHWHEEL DLGC_WANTALLKEYS
      WS_EX_CONTROLPARENT WM_SETFOCUS WM_SIZE SIZE_RESTORED SIZE_MAXIMIZED
    `),
    ...names(`
      WH_KEYBOARD_LL WH_MOUSE_LL LLKHF_INJECTED LLKHF_UP LLMHF_INJECTED WM_RBUTTONDOWN WM_RBUTTONUP
      MAPVK_VK_TO_CHAR WM_MBUTTONDOWN WM_MBUTTONUP WM_XBUTTONUP WM_PAINT LWA_COLORKEY WDA_EXCLUDEFROMCAPTURE SWP_SHOWWINDOW SWP_HIDEWINDOW
    `),
    /^CF_(TEXT|OEMTEXT|UNICODETEXT|BITMAP|DIB|DIBV5|PALETTE|METAFILEPICT|ENHMETAFILE|HDROP)$/,
    /^MIIM_/,
    /^MFS_(CHECKED|DISABLED|HILITE)$/,
    /^MFT_(SEPARATOR|RADIOCHECK|OWNERDRAW)$/,
    /^INPUT_(MOUSE|KEYBOARD)$/,
    /^KEYEVENTF_(EXTENDEDKEY|KEYUP|UNICODE)$/,
    /^MOUSEEVENTF_(MOVE|ABSOLUTE|VIRTUALDESK|H?WHEEL|(LEFT|RIGHT|MIDDLE)(DOWN|UP))$/,
    /^SM_(SWAPBUTTON|C[XY]DOUBLECLK|C[XY]DRAG)$/,
    /^(GW_(OWNER|CHILD|HWNDNEXT)|GA_(PARENT|ROOT|ROOTOWNER)|GWL_(EX)?STYLE)$/,
    /^WS_(CHILD|POPUP|CAPTION|SYSMENU|THICKFRAME|MINIMIZEBOX|VISIBLE|DISABLED|MINIMIZE|MAXIMIZE)$/,
    /^WS_EX_(TOOLWINDOW|APPWINDOW|NOACTIVATE|TOPMOST|TRANSPARENT|LAYERED|RTLREADING|LAYOUTRTL)$/,
    /^SW_(RESTORE|MINIMIZE|MAXIMIZE|SHOWNORMAL|SHOWNOACTIVATE)$/,
    /^SWP_(ASYNCWINDOWPOS|NOACTIVATE|NOMOVE|NOSIZE|NOZORDER|NOOWNERZORDER)$/,
    /^SMTO_(ABORTIFHUNG|BLOCK|ERRORONEXIT)$/,
    /^WM_(NULL|CLOSE|COMMAND|SYSCOMMAND|GETOBJECT|GETTEXT|GETTEXTLENGTH|SETTEXT)$/,
    /^SM_([XY]|C[XY])VIRTUALSCREEN$/,
  ],
  structs: {
    SCROLLINFO: names("cbSize fMask nMin nMax nPage nPos"),
    MSG: ["hwnd", "message", "wParam"],
    KBDLLHOOKSTRUCT: ["vkCode", "flags"],
    MSLLHOOKSTRUCT: ["pt.x", "pt.y", "flags"],
    MENUITEMINFOW: names("cbSize fMask fType fState wID hSubMenu dwTypeData cch"),
    MENUBARINFO: ["cbSize", "rcBar", "hMenu"],
    INPUT: names("type mi.dx mi.dy mi.mouseData mi.dwFlags ki.wVk ki.wScan ki.dwFlags"),
    MONITORINFO: ["cbSize", "rcMonitor", "dwFlags"],
    GUITHREADINFO: names("cbSize flags hwndActive hwndFocus hwndMenuOwner"),
    WINDOWPLACEMENT: ["length", "flags", "rcNormalPosition"],
  },
} satisfies Manifest;
