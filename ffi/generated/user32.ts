// Generated from the Windows headers by `deno task generate`. Edit scripts/bindings/user32.ts.

import { type Callback, nativeCallback } from "../callback.ts";
import { Library } from "../library.ts";
import { type Handle, type Memory, toBuffer, toWide } from "../memory.ts";
import { out } from "../out.ts";
import { Struct, type ValueOf } from "../struct.ts";
import { POINT, RECT } from "./windef.ts";

export const WM_NULL = 0;
export const WM_RENDERALLFORMATS = 774;
export const WM_RENDERFORMAT = 773;
export const GWLP_WNDPROC = -4;
export const WM_MDIACTIVATE = 546;
export const WS_EX_MDICHILD = 64;
export const WS_CLIPSIBLINGS = 0x4000000;
export const GW_HWNDPREV = 3;
export const CF_OWNERDISPLAY = 128;
export const CF_GDIOBJLAST = 1023;
export const HWND_MESSAGE = -3;
export const SB_CTL = 2;
export const SBS_VERT = 1;
export const SIF_ALL = 23;
export const OBJID_QUERYCLASSNAMEIDX = -12;
export const WM_GETDLGCODE = 135;
export const WM_VSCROLL = 277;
export const WM_HSCROLL = 276;
export const WM_NEXTDLGCTL = 40;
export const WM_LBUTTONDOWN = 513;
export const WM_LBUTTONUP = 514;
export const WM_KEYDOWN = 256;
export const WM_KEYUP = 257;
export const MK_LBUTTON = 1;
export const WS_VSCROLL = 0x200000;
export const WS_HSCROLL = 0x100000;
export const DLGC_BUTTON = 8192;
export const DLGC_STATIC = 256;
export const DLGC_HASSETSEL = 8;
export const SB_VERT = 1;
export const SB_HORZ = 0;
export const SB_PAGEUP = 2;
export const SB_PAGEDOWN = 3;
export const SB_ENDSCROLL = 8;
export const QS_ALLINPUT = 7423;
export const PM_REMOVE = 1;
export const WS_BORDER = 0x800000;
export const MONITOR_DEFAULTTONEAREST = 2;
export const USER_DEFAULT_SCREEN_DPI = 96;
export const DPI_AWARENESS_PER_MONITOR_AWARE = 2;
export const PW_RENDERFULLCONTENT = 2;
export const MOD_ALT = 1;
export const MOD_CONTROL = 2;
export const MOD_SHIFT = 4;
export const MOD_WIN = 8;
export const MOD_NOREPEAT = 16384;
export const WM_HOTKEY = 786;
export const MB_OK = 0;
export const MB_ICONWARNING = 48;
export const MF_BYPOSITION = 1024;
export const MN_GETHMENU = 481;
export const OBJID_MENU = -3;
export const WHEEL_DELTA = 120;
export const MAPVK_VK_TO_VSC = 0;
export const SC_CLOSE = 61536;
export const LWA_ALPHA = 2;
export const MONITORINFOF_PRIMARY = 1;
export const DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2 = -4;
export const DESKTOP_READOBJECTS = 1;
export const UOI_NAME = 2;
export const WPF_RESTORETOMAXIMIZED = 2;
export const WM_MOUSEMOVE = 512;
export const WM_MOUSEWHEEL = 522;
export const WM_MOUSEHWHEEL = 526;
export const DLGC_WANTALLKEYS = 4;
export const WS_EX_CONTROLPARENT = 0x10000;
export const WM_SETFOCUS = 7;
export const WM_SIZE = 5;
export const SIZE_RESTORED = 0;
export const SIZE_MAXIMIZED = 2;
export const WH_KEYBOARD_LL = 13;
export const WH_MOUSE_LL = 14;
export const LLKHF_INJECTED = 16;
export const LLKHF_UP = 128;
export const LLMHF_INJECTED = 1;
export const WM_RBUTTONDOWN = 516;
export const WM_RBUTTONUP = 517;
export const MAPVK_VK_TO_CHAR = 2;
export const WM_MBUTTONDOWN = 519;
export const WM_MBUTTONUP = 520;
export const WM_XBUTTONUP = 524;
export const WM_PAINT = 15;
export const LWA_COLORKEY = 1;
export const WDA_EXCLUDEFROMCAPTURE = 17;
export const SWP_SHOWWINDOW = 64;
export const SWP_HIDEWINDOW = 128;
export const CF_TEXT = 1;
export const CF_BITMAP = 2;
export const CF_METAFILEPICT = 3;
export const CF_OEMTEXT = 7;
export const CF_DIB = 8;
export const CF_PALETTE = 9;
export const CF_UNICODETEXT = 13;
export const CF_ENHMETAFILE = 14;
export const CF_HDROP = 15;
export const CF_DIBV5 = 17;
export const MIIM_STATE = 1;
export const MIIM_ID = 2;
export const MIIM_SUBMENU = 4;
export const MIIM_CHECKMARKS = 8;
export const MIIM_TYPE = 16;
export const MIIM_DATA = 32;
export const MIIM_STRING = 64;
export const MIIM_BITMAP = 128;
export const MIIM_FTYPE = 256;
export const MFS_DISABLED = 3;
export const MFS_CHECKED = 8;
export const MFS_HILITE = 128;
export const MFT_OWNERDRAW = 256;
export const MFT_RADIOCHECK = 512;
export const MFT_SEPARATOR = 2048;
export const INPUT_MOUSE = 0;
export const INPUT_KEYBOARD = 1;
export const KEYEVENTF_EXTENDEDKEY = 1;
export const KEYEVENTF_KEYUP = 2;
export const KEYEVENTF_UNICODE = 4;
export const MOUSEEVENTF_MOVE = 1;
export const MOUSEEVENTF_LEFTDOWN = 2;
export const MOUSEEVENTF_LEFTUP = 4;
export const MOUSEEVENTF_RIGHTDOWN = 8;
export const MOUSEEVENTF_RIGHTUP = 16;
export const MOUSEEVENTF_MIDDLEDOWN = 32;
export const MOUSEEVENTF_MIDDLEUP = 64;
export const MOUSEEVENTF_WHEEL = 2048;
export const MOUSEEVENTF_HWHEEL = 4096;
export const MOUSEEVENTF_VIRTUALDESK = 16384;
export const MOUSEEVENTF_ABSOLUTE = 32768;
export const SM_SWAPBUTTON = 23;
export const SM_CXDOUBLECLK = 36;
export const SM_CYDOUBLECLK = 37;
export const SM_CXDRAG = 68;
export const SM_CYDRAG = 69;
export const GWL_STYLE = -16;
export const GWL_EXSTYLE = -20;
export const GW_HWNDNEXT = 2;
export const GW_OWNER = 4;
export const GW_CHILD = 5;
export const GA_PARENT = 1;
export const GA_ROOT = 2;
export const GA_ROOTOWNER = 3;
export const WS_POPUP = 0x80000000;
export const WS_CHILD = 0x40000000;
export const WS_MINIMIZE = 0x20000000;
export const WS_VISIBLE = 0x10000000;
export const WS_DISABLED = 0x8000000;
export const WS_MAXIMIZE = 0x1000000;
export const WS_CAPTION = 0xc00000;
export const WS_SYSMENU = 0x80000;
export const WS_THICKFRAME = 0x40000;
export const WS_MINIMIZEBOX = 0x20000;
export const WS_EX_TOPMOST = 8;
export const WS_EX_TRANSPARENT = 32;
export const WS_EX_TOOLWINDOW = 128;
export const WS_EX_RTLREADING = 8192;
export const WS_EX_APPWINDOW = 0x40000;
export const WS_EX_LAYERED = 0x80000;
export const WS_EX_LAYOUTRTL = 0x400000;
export const WS_EX_NOACTIVATE = 0x8000000;
export const SW_SHOWNORMAL = 1;
export const SW_MAXIMIZE = 3;
export const SW_SHOWNOACTIVATE = 4;
export const SW_MINIMIZE = 6;
export const SW_RESTORE = 9;
export const SWP_NOSIZE = 1;
export const SWP_NOMOVE = 2;
export const SWP_NOZORDER = 4;
export const SWP_NOACTIVATE = 16;
export const SWP_NOOWNERZORDER = 512;
export const SWP_ASYNCWINDOWPOS = 16384;
export const SMTO_BLOCK = 1;
export const SMTO_ABORTIFHUNG = 2;
export const SMTO_ERRORONEXIT = 32;
export const WM_SETTEXT = 12;
export const WM_GETTEXT = 13;
export const WM_GETTEXTLENGTH = 14;
export const WM_CLOSE = 16;
export const WM_GETOBJECT = 61;
export const WM_COMMAND = 273;
export const WM_SYSCOMMAND = 274;
export const SM_XVIRTUALSCREEN = 76;
export const SM_YVIRTUALSCREEN = 77;
export const SM_CXVIRTUALSCREEN = 78;
export const SM_CYVIRTUALSCREEN = 79;

export const SCROLLINFO = new Struct(28, {
  cbSize: [0, "u32"],
  fMask: [4, "u32"],
  nMin: [8, "i32"],
  nMax: [12, "i32"],
  nPage: [16, "u32"],
  nPos: [20, "i32"],
});
export type SCROLLINFO = ValueOf<typeof SCROLLINFO>;

export const MSG = new Struct(48, {
  hwnd: [0, "isize"],
  message: [8, "u32"],
  wParam: [16, "isize"],
});
export type MSG = ValueOf<typeof MSG>;

export const KBDLLHOOKSTRUCT = new Struct(24, {
  vkCode: [0, "u32"],
  flags: [8, "u32"],
});
export type KBDLLHOOKSTRUCT = ValueOf<typeof KBDLLHOOKSTRUCT>;

export const MSLLHOOKSTRUCT = new Struct(32, {
  "pt.x": [0, "i32"],
  "pt.y": [4, "i32"],
  flags: [12, "u32"],
});
export type MSLLHOOKSTRUCT = ValueOf<typeof MSLLHOOKSTRUCT>;

export const MENUITEMINFOW = new Struct(80, {
  cbSize: [0, "u32"],
  fMask: [4, "u32"],
  fType: [8, "u32"],
  fState: [12, "u32"],
  wID: [16, "u32"],
  hSubMenu: [24, "isize"],
  dwTypeData: [56, "isize"],
  cch: [64, "u32"],
});
export type MENUITEMINFOW = ValueOf<typeof MENUITEMINFOW>;

export const MENUBARINFO = new Struct(48, {
  cbSize: [0, "u32"],
  rcBar: [4, 16],
  hMenu: [24, "isize"],
});
export type MENUBARINFO = ValueOf<typeof MENUBARINFO>;

export const INPUT = new Struct(40, {
  type: [0, "u32"],
  "mi.dx": [8, "i32"],
  "mi.dy": [12, "i32"],
  "mi.mouseData": [16, "u32"],
  "mi.dwFlags": [20, "u32"],
  "ki.wVk": [8, "u16"],
  "ki.wScan": [10, "u16"],
  "ki.dwFlags": [12, "u32"],
});
export type INPUT = ValueOf<typeof INPUT>;

export const MONITORINFO = new Struct(40, {
  cbSize: [0, "u32"],
  rcMonitor: [4, 16],
  dwFlags: [36, "u32"],
});
export type MONITORINFO = ValueOf<typeof MONITORINFO>;

export const GUITHREADINFO = new Struct(72, {
  cbSize: [0, "u32"],
  flags: [4, "u32"],
  hwndActive: [8, "isize"],
  hwndFocus: [16, "isize"],
  hwndMenuOwner: [32, "isize"],
});
export type GUITHREADINFO = ValueOf<typeof GUITHREADINFO>;

export const WINDOWPLACEMENT = new Struct(44, {
  length: [0, "u32"],
  flags: [4, "u32"],
  rcNormalPosition: [28, 16],
});
export type WINDOWPLACEMENT = ValueOf<typeof WINDOWPLACEMENT>;

const user32 = new Library("user32.dll");

/** `WINBOOL AllowSetForegroundWindow(DWORD dwProcessId)` */
export function AllowSetForegroundWindow(dwProcessId: number): boolean {
  return user32.sync("AllowSetForegroundWindow", "i32(u32)")(dwProcessId) !== 0;
}

/** `WINBOOL OpenClipboard(HWND hWndNewOwner)` */
export function OpenClipboard(hWndNewOwner: Handle): boolean {
  return user32.sync("OpenClipboard", "i32(isize)")(BigInt(hWndNewOwner)) !== 0;
}

/** `WINBOOL CloseClipboard()` */
export function CloseClipboard(): boolean {
  return user32.sync("CloseClipboard", "i32()")() !== 0;
}

/** `WINBOOL EmptyClipboard()` */
export function EmptyClipboard(): boolean {
  return user32.sync("EmptyClipboard", "i32()")() !== 0;
}

/** `UINT EnumClipboardFormats(UINT format)` */
export function EnumClipboardFormats(format: number): number {
  return user32.sync("EnumClipboardFormats", "u32(u32)")(format);
}

/** `HANDLE GetClipboardData(UINT uFormat)` */
export function GetClipboardData(uFormat: number): Handle {
  return Number(user32.sync("GetClipboardData", "isize(u32)")(uFormat));
}

/** `UINT RegisterClipboardFormatW(LPCWSTR lpszFormat)` */
export function RegisterClipboardFormatW(lpszFormat: string | null): number {
  return user32.sync("RegisterClipboardFormatW", "u32(buffer)")(toWide(lpszFormat));
}

/** `DWORD GetClipboardSequenceNumber()` */
export function GetClipboardSequenceNumber(): number {
  return user32.sync("GetClipboardSequenceNumber", "u32()")();
}

/**
 * `HWND CreateWindowExW(DWORD dwExStyle, LPCWSTR lpClassName, LPCWSTR lpWindowName, DWORD dwStyle,
 * int X, int Y, int nWidth, int nHeight, HWND hWndParent, HMENU hMenu, HINSTANCE hInstance,
 * LPVOID lpParam)`
 */
export function CreateWindowExW(
  dwExStyle: number,
  lpClassName: string | null,
  lpWindowName: string | null,
  dwStyle: number,
  X: number,
  Y: number,
  nWidth: number,
  nHeight: number,
  hWndParent: Handle,
  hMenu: Handle,
  hInstance: Handle,
  lpParam: Memory,
): Handle {
  return Number(
    user32.sync("CreateWindowExW", "isize(u32,buffer,buffer,u32,i32,i32,i32,i32,isize,isize,isize,buffer)")(
      dwExStyle,
      toWide(lpClassName),
      toWide(lpWindowName),
      dwStyle,
      X,
      Y,
      nWidth,
      nHeight,
      BigInt(hWndParent),
      BigInt(hMenu),
      BigInt(hInstance),
      toBuffer(lpParam),
    ),
  );
}

/** `WINBOOL DestroyWindow(HWND hWnd)` */
export function DestroyWindow(hWnd: Handle): boolean {
  return user32.sync("DestroyWindow", "i32(isize)")(BigInt(hWnd)) !== 0;
}

/** `UINT RealGetWindowClassW(HWND hwnd, LPWSTR ptszClassName, UINT cchClassNameMax)` */
export function RealGetWindowClassW(hwnd: Handle, ptszClassName: Memory, cchClassNameMax: number): number {
  return user32.sync("RealGetWindowClassW", "u32(isize,buffer,u32)")(
    BigInt(hwnd),
    toBuffer(ptszClassName),
    cchClassNameMax,
  );
}

/** `LRESULT SendMessageW(HWND hWnd, UINT Msg, WPARAM wParam, LPARAM lParam)` */
export function SendMessageW(hWnd: Handle, Msg: number, wParam: number, lParam: number): number {
  return Number(
    user32.sync("SendMessageW", "isize(isize,u32,isize,isize)")(
      BigInt(hWnd),
      Msg,
      BigInt(wParam),
      BigInt(lParam),
    ),
  );
}

/** `WINBOOL TranslateMessage(const MSG *lpMsg)` */
export function TranslateMessage(lpMsg: Memory): boolean {
  return user32.sync("TranslateMessage", "i32(buffer)")(toBuffer(lpMsg)) !== 0;
}

/** `LRESULT DispatchMessageW(const MSG *lpMsg)` */
export function DispatchMessageW(lpMsg: Memory): number {
  return Number(user32.sync("DispatchMessageW", "isize(buffer)")(toBuffer(lpMsg)));
}

/** `HWND GetDlgItem(HWND hDlg, int nIDDlgItem)` */
export function GetDlgItem(hDlg: Handle, nIDDlgItem: number): Handle {
  return Number(user32.sync("GetDlgItem", "isize(isize,i32)")(BigInt(hDlg), nIDDlgItem));
}

/** `HMONITOR MonitorFromPoint(POINT pt, DWORD dwFlags)` */
export function MonitorFromPoint(pt: POINT, dwFlags: number): Handle {
  return Number(user32.sync("MonitorFromPoint", "isize(u32*2,u32)")(POINT.create(pt), dwFlags));
}

/** `DPI_AWARENESS_CONTEXT GetThreadDpiAwarenessContext()` */
export function GetThreadDpiAwarenessContext(): Handle {
  return Number(user32.sync("GetThreadDpiAwarenessContext", "isize()")());
}

/** `DPI_AWARENESS GetAwarenessFromDpiAwarenessContext(DPI_AWARENESS_CONTEXT value)` */
export function GetAwarenessFromDpiAwarenessContext(value: Handle): number {
  return user32.sync("GetAwarenessFromDpiAwarenessContext", "i32(isize)")(BigInt(value));
}

/** `HDC GetDC(HWND hWnd)` */
export function GetDC(hWnd: Handle): Handle {
  return Number(user32.sync("GetDC", "isize(isize)")(BigInt(hWnd)));
}

/** `int ReleaseDC(HWND hWnd, HDC hDC)` */
export function ReleaseDC(hWnd: Handle, hDC: Handle): number {
  return user32.sync("ReleaseDC", "i32(isize,isize)")(BigInt(hWnd), BigInt(hDC));
}

/** `WINBOOL PrintWindow(HWND hwnd, HDC hdcBlt, UINT nFlags)` */
export function PrintWindow(hwnd: Handle, hdcBlt: Handle, nFlags: number): boolean {
  return user32.sync("PrintWindow", "i32(isize,isize,u32)")(BigInt(hwnd), BigInt(hdcBlt), nFlags) !== 0;
}

/** `SHORT GetAsyncKeyState(int vKey)` */
export function GetAsyncKeyState(vKey: number): number {
  return user32.sync("GetAsyncKeyState", "i16(i32)")(vKey);
}

/** `HMENU GetMenu(HWND hWnd)` */
export function GetMenu(hWnd: Handle): Handle {
  return Number(user32.sync("GetMenu", "isize(isize)")(BigInt(hWnd)));
}

/** `HMENU GetSubMenu(HMENU hMenu, int nPos)` */
export function GetSubMenu(hMenu: Handle, nPos: number): Handle {
  return Number(user32.sync("GetSubMenu", "isize(isize,i32)")(BigInt(hMenu), nPos));
}

/** `WINBOOL IsMenu(HMENU hMenu)` */
export function IsMenu(hMenu: Handle): boolean {
  return user32.sync("IsMenu", "i32(isize)")(BigInt(hMenu)) !== 0;
}

/** `int GetMenuItemCount(HMENU hMenu)` */
export function GetMenuItemCount(hMenu: Handle): number {
  return user32.sync("GetMenuItemCount", "i32(isize)")(BigInt(hMenu));
}

/** `UINT GetMenuItemID(HMENU hMenu, int nPos)` */
export function GetMenuItemID(hMenu: Handle, nPos: number): number {
  return user32.sync("GetMenuItemID", "u32(isize,i32)")(BigInt(hMenu), nPos);
}

/** `WINBOOL GetMenuItemInfoW(HMENU hmenu, UINT item, WINBOOL fByPosition, LPMENUITEMINFOW lpmii)` */
export function GetMenuItemInfoW(hmenu: Handle, item: number, fByPosition: boolean, lpmii: Memory): boolean {
  return user32.sync("GetMenuItemInfoW", "i32(isize,u32,i32,buffer)")(
    BigInt(hmenu),
    item,
    fByPosition ? 1 : 0,
    toBuffer(lpmii),
  ) !== 0;
}

/** `WINBOOL GetMenuItemRect(HWND hWnd, HMENU hMenu, UINT uItem, LPRECT lprcItem)` */
export function GetMenuItemRect(hWnd: Handle, hMenu: Handle, uItem: number): RECT | undefined {
  const lprcItemOut = out(0);
  const result = user32.sync("GetMenuItemRect", "i32(isize,isize,u32,buffer)")(
    BigInt(hWnd),
    BigInt(hMenu),
    uItem,
    lprcItemOut.bytes,
  );
  return result ? RECT.read(lprcItemOut.bytes) : undefined;
}

/** `UINT GetMenuState(HMENU hMenu, UINT uId, UINT uFlags)` */
export function GetMenuState(hMenu: Handle, uId: number, uFlags: number): number {
  return user32.sync("GetMenuState", "u32(isize,u32,u32)")(BigInt(hMenu), uId, uFlags);
}

/** `int GetMenuStringW(HMENU hMenu, UINT uIDItem, LPWSTR lpString, int cchMax, UINT flags)` */
export function GetMenuStringW(
  hMenu: Handle,
  uIDItem: number,
  lpString: Memory,
  cchMax: number,
  flags: number,
): number {
  return user32.sync("GetMenuStringW", "i32(isize,u32,buffer,i32,u32)")(
    BigInt(hMenu),
    uIDItem,
    toBuffer(lpString),
    cchMax,
    flags,
  );
}

/** `WINBOOL GetMenuBarInfo(HWND hwnd, LONG idObject, LONG idItem, PMENUBARINFO pmbi)` */
export function GetMenuBarInfo(hwnd: Handle, idObject: number, idItem: number, pmbi: Memory): boolean {
  return user32.sync("GetMenuBarInfo", "i32(isize,i32,i32,buffer)")(
    BigInt(hwnd),
    idObject,
    idItem,
    toBuffer(pmbi),
  ) !== 0;
}

/** `WINBOOL GetCursorPos(LPPOINT lpPoint)` */
export function GetCursorPos(): POINT | undefined {
  const lpPointOut = out(0);
  const result = user32.sync("GetCursorPos", "i32(buffer)")(lpPointOut.bytes);
  return result ? POINT.read(lpPointOut.bytes) : undefined;
}

/** `WINBOOL SetCursorPos(int X, int Y)` */
export function SetCursorPos(X: number, Y: number): boolean {
  return user32.sync("SetCursorPos", "i32(i32,i32)")(X, Y) !== 0;
}

/** `UINT GetDoubleClickTime()` */
export function GetDoubleClickTime(): number {
  return user32.sync("GetDoubleClickTime", "u32()")();
}

/** `HKL GetKeyboardLayout(DWORD idThread)` */
export function GetKeyboardLayout(idThread: number): Handle {
  return Number(user32.sync("GetKeyboardLayout", "isize(u32)")(idThread));
}

/** `SHORT VkKeyScanExW(WCHAR ch, HKL dwhkl)` */
export function VkKeyScanExW(ch: number, dwhkl: Handle): number {
  return user32.sync("VkKeyScanExW", "i16(u16,isize)")(ch, BigInt(dwhkl));
}

/** `UINT MapVirtualKeyExW(UINT uCode, UINT uMapType, HKL dwhkl)` */
export function MapVirtualKeyExW(uCode: number, uMapType: number, dwhkl: Handle): number {
  return user32.sync("MapVirtualKeyExW", "u32(u32,u32,isize)")(uCode, uMapType, BigInt(dwhkl));
}

/** `WINBOOL EnumWindows(WNDENUMPROC lpEnumFunc, LPARAM lParam)` */
export function EnumWindows(lpEnumFunc: Callback, lParam: number): boolean {
  using lpEnumFuncIn = nativeCallback("i32(isize,isize)", lpEnumFunc);
  return user32.sync("EnumWindows", "i32(function,isize)")(lpEnumFuncIn.pointer, BigInt(lParam)) !== 0;
}

/** `WINBOOL EnumChildWindows(HWND hWndParent, WNDENUMPROC lpEnumFunc, LPARAM lParam)` */
export function EnumChildWindows(hWndParent: Handle, lpEnumFunc: Callback, lParam: number): boolean {
  using lpEnumFuncIn = nativeCallback("i32(isize,isize)", lpEnumFunc);
  return user32.sync("EnumChildWindows", "i32(isize,function,isize)")(
    BigInt(hWndParent),
    lpEnumFuncIn.pointer,
    BigInt(lParam),
  ) !== 0;
}

/** `HWND FindWindowExW(HWND hWndParent, HWND hWndChildAfter, LPCWSTR lpszClass, LPCWSTR lpszWindow)` */
export function FindWindowExW(
  hWndParent: Handle,
  hWndChildAfter: Handle,
  lpszClass: string | null,
  lpszWindow: string | null,
): Handle {
  return Number(
    user32.sync("FindWindowExW", "isize(isize,isize,buffer,buffer)")(
      BigInt(hWndParent),
      BigInt(hWndChildAfter),
      toWide(lpszClass),
      toWide(lpszWindow),
    ),
  );
}

/** `HWND GetWindow(HWND hWnd, UINT uCmd)` */
export function GetWindow(hWnd: Handle, uCmd: number): Handle {
  return Number(user32.sync("GetWindow", "isize(isize,u32)")(BigInt(hWnd), uCmd));
}

/** `HWND GetAncestor(HWND hwnd, UINT gaFlags)` */
export function GetAncestor(hwnd: Handle, gaFlags: number): Handle {
  return Number(user32.sync("GetAncestor", "isize(isize,u32)")(BigInt(hwnd), gaFlags));
}

/** `HWND GetDesktopWindow()` */
export function GetDesktopWindow(): Handle {
  return Number(user32.sync("GetDesktopWindow", "isize()")());
}

/** `HWND GetShellWindow()` */
export function GetShellWindow(): Handle {
  return Number(user32.sync("GetShellWindow", "isize()")());
}

/** `WINBOOL IsWindow(HWND hWnd)` */
export function IsWindow(hWnd: Handle): boolean {
  return user32.sync("IsWindow", "i32(isize)")(BigInt(hWnd)) !== 0;
}

/** `WINBOOL IsWindowVisible(HWND hWnd)` */
export function IsWindowVisible(hWnd: Handle): boolean {
  return user32.sync("IsWindowVisible", "i32(isize)")(BigInt(hWnd)) !== 0;
}

/** `WINBOOL IsWindowEnabled(HWND hWnd)` */
export function IsWindowEnabled(hWnd: Handle): boolean {
  return user32.sync("IsWindowEnabled", "i32(isize)")(BigInt(hWnd)) !== 0;
}

/** `WINBOOL IsIconic(HWND hWnd)` */
export function IsIconic(hWnd: Handle): boolean {
  return user32.sync("IsIconic", "i32(isize)")(BigInt(hWnd)) !== 0;
}

/** `WINBOOL IsZoomed(HWND hWnd)` */
export function IsZoomed(hWnd: Handle): boolean {
  return user32.sync("IsZoomed", "i32(isize)")(BigInt(hWnd)) !== 0;
}

/** `WINBOOL IsHungAppWindow(HWND hwnd)` */
export function IsHungAppWindow(hwnd: Handle): boolean {
  return user32.sync("IsHungAppWindow", "i32(isize)")(BigInt(hwnd)) !== 0;
}

/** `WINBOOL IsChild(HWND hWndParent, HWND hWnd)` */
export function IsChild(hWndParent: Handle, hWnd: Handle): boolean {
  return user32.sync("IsChild", "i32(isize,isize)")(BigInt(hWndParent), BigInt(hWnd)) !== 0;
}

/** `LONG GetWindowLongW(HWND hWnd, int nIndex)` */
export function GetWindowLongW(hWnd: Handle, nIndex: number): number {
  return user32.sync("GetWindowLongW", "i32(isize,i32)")(BigInt(hWnd), nIndex);
}

/** `int GetClassNameW(HWND hWnd, LPWSTR lpClassName, int nMaxCount)` */
export function GetClassNameW(hWnd: Handle, lpClassName: Memory, nMaxCount: number): number {
  return user32.sync("GetClassNameW", "i32(isize,buffer,i32)")(
    BigInt(hWnd),
    toBuffer(lpClassName),
    nMaxCount,
  );
}

/** `int InternalGetWindowText(HWND hWnd, LPWSTR pString, int cchMaxCount)` */
export function InternalGetWindowText(hWnd: Handle, pString: Memory, cchMaxCount: number): number {
  return user32.sync("InternalGetWindowText", "i32(isize,buffer,i32)")(
    BigInt(hWnd),
    toBuffer(pString),
    cchMaxCount,
  );
}

/** `DWORD GetWindowThreadProcessId(HWND hWnd, LPDWORD lpdwProcessId)` */
export function GetWindowThreadProcessId(hWnd: Handle): { result: number; lpdwProcessId: number } {
  const lpdwProcessIdOut = out(0);
  const result = user32.sync("GetWindowThreadProcessId", "u32(isize,buffer)")(
    BigInt(hWnd),
    lpdwProcessIdOut.bytes,
  );
  return { result, lpdwProcessId: lpdwProcessIdOut.view.getUint32(0, true) };
}

/** `WINBOOL GetWindowRect(HWND hWnd, LPRECT lpRect)` */
export function GetWindowRect(hWnd: Handle): RECT | undefined {
  const lpRectOut = out(0);
  const result = user32.sync("GetWindowRect", "i32(isize,buffer)")(BigInt(hWnd), lpRectOut.bytes);
  return result ? RECT.read(lpRectOut.bytes) : undefined;
}

/** `WINBOOL GetClientRect(HWND hWnd, LPRECT lpRect)` */
export function GetClientRect(hWnd: Handle): RECT | undefined {
  const lpRectOut = out(0);
  const result = user32.sync("GetClientRect", "i32(isize,buffer)")(BigInt(hWnd), lpRectOut.bytes);
  return result ? RECT.read(lpRectOut.bytes) : undefined;
}

/** `int GetDlgCtrlID(HWND hWnd)` */
export function GetDlgCtrlID(hWnd: Handle): number {
  return user32.sync("GetDlgCtrlID", "i32(isize)")(BigInt(hWnd));
}

/** `HWND WindowFromPoint(POINT Point)` */
export function WindowFromPoint(Point: POINT): Handle {
  return Number(user32.sync("WindowFromPoint", "isize(u32*2)")(POINT.create(Point)));
}

/** `HWND GetForegroundWindow()` */
export function GetForegroundWindow(): Handle {
  return Number(user32.sync("GetForegroundWindow", "isize()")());
}

/** `WINBOOL SetForegroundWindow(HWND hWnd)` */
export function SetForegroundWindow(hWnd: Handle): boolean {
  return user32.sync("SetForegroundWindow", "i32(isize)")(BigInt(hWnd)) !== 0;
}

/** `WINBOOL GetGUIThreadInfo(DWORD idThread, PGUITHREADINFO pgui)` */
export function GetGUIThreadInfo(idThread: number, pgui: Memory): boolean {
  return user32.sync("GetGUIThreadInfo", "i32(u32,buffer)")(idThread, toBuffer(pgui)) !== 0;
}

/** `WINBOOL ShowWindowAsync(HWND hWnd, int nCmdShow)` */
export function ShowWindowAsync(hWnd: Handle, nCmdShow: number): boolean {
  return user32.sync("ShowWindowAsync", "i32(isize,i32)")(BigInt(hWnd), nCmdShow) !== 0;
}

/** `WINBOOL SetWindowPos(HWND hWnd, HWND hWndInsertAfter, int X, int Y, int cx, int cy, UINT uFlags)` */
export function SetWindowPos(
  hWnd: Handle,
  hWndInsertAfter: Handle,
  X: number,
  Y: number,
  cx: number,
  cy: number,
  uFlags: number,
): boolean {
  return user32.sync("SetWindowPos", "i32(isize,isize,i32,i32,i32,i32,u32)")(
    BigInt(hWnd),
    BigInt(hWndInsertAfter),
    X,
    Y,
    cx,
    cy,
    uFlags,
  ) !== 0;
}

/** `HWND GetLastActivePopup(HWND hWnd)` */
export function GetLastActivePopup(hWnd: Handle): Handle {
  return Number(user32.sync("GetLastActivePopup", "isize(isize)")(BigInt(hWnd)));
}

/** `WINBOOL GetWindowPlacement(HWND hWnd, WINDOWPLACEMENT *lpwndpl)` */
export function GetWindowPlacement(hWnd: Handle, lpwndpl: Memory): boolean {
  return user32.sync("GetWindowPlacement", "i32(isize,buffer)")(BigInt(hWnd), toBuffer(lpwndpl)) !== 0;
}

/** `WINBOOL GetLayeredWindowAttributes(HWND hwnd, COLORREF *pcrKey, BYTE *pbAlpha, DWORD *pdwFlags)` */
export function GetLayeredWindowAttributes(
  hwnd: Handle,
  pbAlpha: Memory,
): { pcrKey: number; pdwFlags: number } | undefined {
  const pcrKeyOut = out(0);
  const pdwFlagsOut = out(1);
  const result = user32.sync("GetLayeredWindowAttributes", "i32(isize,buffer,buffer,buffer)")(
    BigInt(hwnd),
    pcrKeyOut.bytes,
    toBuffer(pbAlpha),
    pdwFlagsOut.bytes,
  );
  return result
    ? { pcrKey: pcrKeyOut.view.getUint32(0, true), pdwFlags: pdwFlagsOut.view.getUint32(0, true) }
    : undefined;
}

/** `WINBOOL EnumDisplayMonitors(HDC hdc, LPCRECT lprcClip, MONITORENUMPROC lpfnEnum, LPARAM dwData)` */
export function EnumDisplayMonitors(
  hdc: Handle,
  lprcClip: RECT | null,
  lpfnEnum: Callback,
  dwData: number,
): boolean {
  using lpfnEnumIn = nativeCallback("i32(isize,isize,isize,isize)", lpfnEnum);
  return user32.sync("EnumDisplayMonitors", "i32(isize,buffer,function,isize)")(
    BigInt(hdc),
    lprcClip && RECT.create(lprcClip),
    lpfnEnumIn.pointer,
    BigInt(dwData),
  ) !== 0;
}

/** `WINBOOL GetMonitorInfoW(HMONITOR hMonitor, LPMONITORINFO lpmi)` */
export function GetMonitorInfoW(hMonitor: Handle, lpmi: Memory): boolean {
  return user32.sync("GetMonitorInfoW", "i32(isize,buffer)")(BigInt(hMonitor), toBuffer(lpmi)) !== 0;
}

/** `int GetSystemMetrics(int nIndex)` */
export function GetSystemMetrics(nIndex: number): number {
  return user32.sync("GetSystemMetrics", "i32(i32)")(nIndex);
}

/** `WINBOOL SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT value)` */
export function SetProcessDpiAwarenessContext(value: Handle): boolean {
  return user32.sync("SetProcessDpiAwarenessContext", "i32(isize)")(BigInt(value)) !== 0;
}

/** `DPI_AWARENESS_CONTEXT SetThreadDpiAwarenessContext(DPI_AWARENESS_CONTEXT dpiContext)` */
export function SetThreadDpiAwarenessContext(dpiContext: Handle): Handle {
  return Number(user32.sync("SetThreadDpiAwarenessContext", "isize(isize)")(BigInt(dpiContext)));
}

/** `HDESK OpenInputDesktop(DWORD dwFlags, WINBOOL fInherit, ACCESS_MASK dwDesiredAccess)` */
export function OpenInputDesktop(dwFlags: number, fInherit: boolean, dwDesiredAccess: number): Handle {
  return Number(
    user32.sync("OpenInputDesktop", "isize(u32,i32,u32)")(dwFlags, fInherit ? 1 : 0, dwDesiredAccess),
  );
}

/** `WINBOOL CloseDesktop(HDESK hDesktop)` */
export function CloseDesktop(hDesktop: Handle): boolean {
  return user32.sync("CloseDesktop", "i32(isize)")(BigInt(hDesktop)) !== 0;
}

/**
 * `WINBOOL GetUserObjectInformationW(HANDLE hObj, int nIndex, PVOID pvInfo, DWORD nLength,
 * LPDWORD lpnLengthNeeded)`
 */
export function GetUserObjectInformationW(
  hObj: Handle,
  nIndex: number,
  pvInfo: Memory,
  nLength: number,
): number | undefined {
  const lpnLengthNeededOut = out(0);
  const result = user32.sync("GetUserObjectInformationW", "i32(isize,i32,buffer,u32,buffer)")(
    BigInt(hObj),
    nIndex,
    toBuffer(pvInfo),
    nLength,
    lpnLengthNeededOut.bytes,
  );
  return result ? lpnLengthNeededOut.view.getUint32(0, true) : undefined;
}

/** `HDESK GetThreadDesktop(DWORD dwThreadId)` */
export function GetThreadDesktop(dwThreadId: number): Handle {
  return Number(user32.sync("GetThreadDesktop", "isize(u32)")(dwThreadId));
}

/** `HANDLE GetPropW(HWND hWnd, LPCWSTR lpString)` */
export function GetPropW(hWnd: Handle, lpString: string | null): Handle {
  return Number(user32.sync("GetPropW", "isize(isize,buffer)")(BigInt(hWnd), toWide(lpString)));
}

/** `UINT RegisterWindowMessageW(LPCWSTR lpString)` */
export function RegisterWindowMessageW(lpString: string | null): number {
  return user32.sync("RegisterWindowMessageW", "u32(buffer)")(toWide(lpString));
}

/** `WINBOOL IsWindowUnicode(HWND hWnd)` */
export function IsWindowUnicode(hWnd: Handle): boolean {
  return user32.sync("IsWindowUnicode", "i32(isize)")(BigInt(hWnd)) !== 0;
}

/** `SHORT GetKeyState(int nVirtKey)` */
export function GetKeyState(nVirtKey: number): number {
  return user32.sync("GetKeyState", "i16(i32)")(nVirtKey);
}

/**
 * `int ToUnicodeEx(UINT wVirtKey, UINT wScanCode, const BYTE *lpKeyState, LPWSTR pwszBuff, int cchBuff,
 * UINT wFlags, HKL dwhkl)`
 */
export function ToUnicodeEx(
  wVirtKey: number,
  wScanCode: number,
  lpKeyState: Memory,
  pwszBuff: Memory,
  cchBuff: number,
  wFlags: number,
  dwhkl: Handle,
): number {
  return user32.sync("ToUnicodeEx", "i32(u32,u32,buffer,buffer,i32,u32,isize)")(
    wVirtKey,
    wScanCode,
    toBuffer(lpKeyState),
    toBuffer(pwszBuff),
    cchBuff,
    wFlags,
    BigInt(dwhkl),
  );
}

/** `WINBOOL GetWindowDisplayAffinity(HWND hWnd, DWORD *pdwAffinity)` */
export function GetWindowDisplayAffinity(hWnd: Handle): number | undefined {
  const pdwAffinityOut = out(0);
  const result = user32.sync("GetWindowDisplayAffinity", "i32(isize,buffer)")(
    BigInt(hWnd),
    pdwAffinityOut.bytes,
  );
  return result ? pdwAffinityOut.view.getUint32(0, true) : undefined;
}

/** `LRESULT DefWindowProcW(HWND hWnd, UINT Msg, WPARAM wParam, LPARAM lParam)` */
export function DefWindowProcW(hWnd: Handle, Msg: number, wParam: number, lParam: number): number {
  return Number(
    user32.sync("DefWindowProcW", "isize(isize,u32,isize,isize)")(
      BigInt(hWnd),
      Msg,
      BigInt(wParam),
      BigInt(lParam),
    ),
  );
}

/** `LONG_PTR SetWindowLongPtrW(HWND hWnd, int nIndex, LONG_PTR dwNewLong)` */
export function SetWindowLongPtrW(hWnd: Handle, nIndex: number, dwNewLong: number): number {
  return Number(
    user32.sync("SetWindowLongPtrW", "isize(isize,i32,isize)")(BigInt(hWnd), nIndex, BigInt(dwNewLong)),
  );
}

/** `HWND GetOpenClipboardWindow()` */
export function GetOpenClipboardWindow(): Handle {
  return Number(user32.sync("GetOpenClipboardWindow", "isize()")());
}

/** `HWND GetClipboardOwner()` */
export function GetClipboardOwner(): Handle {
  return Number(user32.sync("GetClipboardOwner", "isize()")());
}

/** `WINBOOL IsClipboardFormatAvailable(UINT format)` */
export function IsClipboardFormatAvailable(format: number): boolean {
  return user32.sync("IsClipboardFormatAvailable", "i32(u32)")(format) !== 0;
}

/** `WINBOOL SetLayeredWindowAttributes(HWND hwnd, COLORREF crKey, BYTE bAlpha, DWORD dwFlags)` */
export function SetLayeredWindowAttributes(
  hwnd: Handle,
  crKey: number,
  bAlpha: number,
  dwFlags: number,
): boolean {
  return user32.sync("SetLayeredWindowAttributes", "i32(isize,u32,u8,u32)")(
    BigInt(hwnd),
    crKey,
    bAlpha,
    dwFlags,
  ) !== 0;
}

/** `WINBOOL SetWindowDisplayAffinity(HWND hWnd, DWORD dwAffinity)` */
export function SetWindowDisplayAffinity(hWnd: Handle, dwAffinity: number): boolean {
  return user32.sync("SetWindowDisplayAffinity", "i32(isize,u32)")(BigInt(hWnd), dwAffinity) !== 0;
}

/** `WINBOOL SetWindowTextW(HWND hWnd, LPCWSTR lpString)` */
export function SetWindowTextW(hWnd: Handle, lpString: string | null): boolean {
  return user32.sync("SetWindowTextW", "i32(isize,buffer)")(BigInt(hWnd), toWide(lpString)) !== 0;
}

/** `UINT GetDpiForSystem()` */
export function GetDpiForSystem(): number {
  return user32.sync("GetDpiForSystem", "u32()")();
}

/** `int GetWindowRgn(HWND hWnd, HRGN hRgn)` */
export function GetWindowRgn(hWnd: Handle, hRgn: Handle): number {
  return user32.sync("GetWindowRgn", "i32(isize,isize)")(BigInt(hWnd), BigInt(hRgn));
}

/** `HANDLE SetClipboardData(UINT uFormat, HANDLE hMem)` */
export function SetClipboardData(uFormat: number, hMem: Handle): Handle {
  return Number(user32.keepingError("SetClipboardData", "isize(u32,isize)")(uFormat, BigInt(hMem)));
}

/** `WINBOOL GetScrollInfo(HWND hwnd, int nBar, LPSCROLLINFO lpsi)` */
export function GetScrollInfo(hwnd: Handle, nBar: number, lpsi: Memory): boolean {
  return user32.sync("GetScrollInfo", "i32(isize,i32,buffer)")(BigInt(hwnd), nBar, toBuffer(lpsi)) !== 0;
}

/**
 * `WINBOOL PeekMessageW(LPMSG lpMsg, HWND hWnd, UINT wMsgFilterMin, UINT wMsgFilterMax,
 * UINT wRemoveMsg)`
 */
export function PeekMessageW(
  lpMsg: Memory,
  hWnd: Handle,
  wMsgFilterMin: number,
  wMsgFilterMax: number,
  wRemoveMsg: number,
): boolean {
  return user32.sync("PeekMessageW", "i32(buffer,isize,u32,u32,u32)")(
    toBuffer(lpMsg),
    BigInt(hWnd),
    wMsgFilterMin,
    wMsgFilterMax,
    wRemoveMsg,
  ) !== 0;
}

/**
 * `DWORD MsgWaitForMultipleObjects(DWORD nCount, const HANDLE *pHandles, WINBOOL fWaitAll,
 * DWORD dwMilliseconds, DWORD dwWakeMask)`
 */
export function MsgWaitForMultipleObjects(
  nCount: number,
  fWaitAll: boolean,
  dwMilliseconds: number,
  dwWakeMask: number,
): number {
  return user32.sync("MsgWaitForMultipleObjects", "u32(u32,pointer,i32,u32,u32)")(
    nCount,
    null,
    fWaitAll ? 1 : 0,
    dwMilliseconds,
    dwWakeMask,
  );
}

/** `UINT SendInput(UINT cInputs, LPINPUT pInputs, int cbSize)` */
export function SendInput(cInputs: number, pInputs: Memory, cbSize: number): number {
  return user32.keepingError("SendInput", "u32(u32,buffer,i32)")(cInputs, toBuffer(pInputs), cbSize);
}

/** `WINBOOL ClientToScreen(HWND hWnd, LPPOINT lpPoint)` */
export function ClientToScreen(hWnd: Handle, lpPoint: POINT): POINT | undefined {
  const lpPointOut = out(0);
  lpPointOut.bytes.set(POINT.create(lpPoint));
  const result = user32.sync("ClientToScreen", "i32(isize,buffer)")(BigInt(hWnd), lpPointOut.bytes);
  return result ? POINT.read(lpPointOut.bytes) : undefined;
}

/** `WINBOOL PostMessageW(HWND hWnd, UINT Msg, WPARAM wParam, LPARAM lParam)` */
export function PostMessageW(hWnd: Handle, Msg: number, wParam: number, lParam: number): boolean {
  return user32.keepingError("PostMessageW", "i32(isize,u32,isize,isize)")(
    BigInt(hWnd),
    Msg,
    BigInt(wParam),
    BigInt(lParam),
  ) !== 0;
}

/**
 * `LRESULT SendMessageTimeoutW(HWND hWnd, UINT Msg, WPARAM wParam, LPARAM lParam, UINT fuFlags,
 * UINT uTimeout, PDWORD_PTR lpdwResult)`
 */
export function SendMessageTimeoutW(
  hWnd: Handle,
  Msg: number,
  wParam: number,
  lParam: number,
  fuFlags: number,
  uTimeout: number,
): { result: number; lpdwResult: number } {
  const lpdwResultOut = out(0);
  const result = Number(
    user32.keepingError("SendMessageTimeoutW", "isize(isize,u32,isize,isize,u32,u32,buffer)")(
      BigInt(hWnd),
      Msg,
      BigInt(wParam),
      BigInt(lParam),
      fuFlags,
      uTimeout,
      lpdwResultOut.bytes,
    ),
  );
  return { result, lpdwResult: lpdwResultOut.isize() };
}
