// Generated from the Windows headers by `deno task generate`. Edit scripts/bindings/gdi32.ts.

import { Library } from "../library.ts";
import { type Address, type Handle, type Memory, toBuffer, toWide } from "../memory.ts";
import { out } from "../out.ts";
import { Struct, type ValueOf } from "../struct.ts";

export const SRCCOPY = 0xcc0020;
export const CAPTUREBLT = 0x40000000;
export const PATCOPY = 0xf00021;
export const DIB_RGB_COLORS = 0;
export const BI_RGB = 0;
export const BI_BITFIELDS = 3;
export const DC_BRUSH = 18;
export const DC_PEN = 19;
export const TRANSPARENT = 1;
export const FW_BOLD = 700;
export const DEFAULT_CHARSET = 1;
export const ANTIALIASED_QUALITY = 4;

export const BITMAPINFOHEADER = new Struct(40, {
  biSize: [0, "u32"],
  biWidth: [4, "i32"],
  biHeight: [8, "i32"],
  biPlanes: [12, "u16"],
  biBitCount: [14, "u16"],
  biCompression: [16, "u32"],
  biClrUsed: [32, "u32"],
});
export type BITMAPINFOHEADER = ValueOf<typeof BITMAPINFOHEADER>;

export const BITMAPFILEHEADER = new Struct(14, {
  bfType: [0, "u16"],
  bfSize: [2, "u32"],
  bfOffBits: [10, "u32"],
});
export type BITMAPFILEHEADER = ValueOf<typeof BITMAPFILEHEADER>;

export const SIZE = new Struct(8, {
  cx: [0, "i32"],
  cy: [4, "i32"],
});
export type SIZE = ValueOf<typeof SIZE>;

export const RGNDATAHEADER = new Struct(32, {
  nCount: [8, "u32"],
});
export type RGNDATAHEADER = ValueOf<typeof RGNDATAHEADER>;

const gdi32 = new Library("gdi32.dll");

/** `WINBOOL DeleteEnhMetaFile(HENHMETAFILE hmf)` */
export function DeleteEnhMetaFile(hmf: Handle): boolean {
  return gdi32.sync("DeleteEnhMetaFile", "i32(isize)")(BigInt(hmf)) !== 0;
}

/** `HDC CreateCompatibleDC(HDC hdc)` */
export function CreateCompatibleDC(hdc: Handle): Handle {
  return Number(gdi32.sync("CreateCompatibleDC", "isize(isize)")(BigInt(hdc)));
}

/** `WINBOOL DeleteDC(HDC hdc)` */
export function DeleteDC(hdc: Handle): boolean {
  return gdi32.sync("DeleteDC", "i32(isize)")(BigInt(hdc)) !== 0;
}

/**
 * `HBITMAP CreateDIBSection(HDC hdc, const BITMAPINFO *lpbmi, UINT usage, void **ppvBits,
 * HANDLE hSection, DWORD offset)`
 */
export function CreateDIBSection(
  hdc: Handle,
  lpbmi: Memory,
  usage: number,
  hSection: Handle,
  offset: number,
): { result: Handle; ppvBits: Address } {
  const ppvBitsOut = out(0);
  const result = Number(
    gdi32.sync("CreateDIBSection", "isize(isize,buffer,u32,buffer,isize,u32)")(
      BigInt(hdc),
      toBuffer(lpbmi),
      usage,
      ppvBitsOut.bytes,
      BigInt(hSection),
      offset,
    ),
  );
  return { result, ppvBits: ppvBitsOut.isize() };
}

/** `HGDIOBJ SelectObject(HDC hdc, HGDIOBJ h)` */
export function SelectObject(hdc: Handle, h: Handle): Handle {
  return Number(gdi32.sync("SelectObject", "isize(isize,isize)")(BigInt(hdc), BigInt(h)));
}

/** `WINBOOL DeleteObject(HGDIOBJ ho)` */
export function DeleteObject(ho: Handle): boolean {
  return gdi32.sync("DeleteObject", "i32(isize)")(BigInt(ho)) !== 0;
}

/** `HGDIOBJ GetStockObject(int i)` */
export function GetStockObject(i: number): Handle {
  return Number(gdi32.sync("GetStockObject", "isize(i32)")(i));
}

/** `WINBOOL GdiFlush()` */
export function GdiFlush(): boolean {
  return gdi32.sync("GdiFlush", "i32()")() !== 0;
}

/** `WINBOOL PatBlt(HDC hdc, int x, int y, int w, int h, DWORD rop)` */
export function PatBlt(hdc: Handle, x: number, y: number, w: number, h: number, rop: number): boolean {
  return gdi32.sync("PatBlt", "i32(isize,i32,i32,i32,i32,u32)")(BigInt(hdc), x, y, w, h, rop) !== 0;
}

/** `COLORREF SetDCBrushColor(HDC hdc, COLORREF color)` */
export function SetDCBrushColor(hdc: Handle, color: number): number {
  return gdi32.sync("SetDCBrushColor", "u32(isize,u32)")(BigInt(hdc), color);
}

/** `COLORREF SetDCPenColor(HDC hdc, COLORREF color)` */
export function SetDCPenColor(hdc: Handle, color: number): number {
  return gdi32.sync("SetDCPenColor", "u32(isize,u32)")(BigInt(hdc), color);
}

/** `WINBOOL LineTo(HDC hdc, int x, int y)` */
export function LineTo(hdc: Handle, x: number, y: number): boolean {
  return gdi32.sync("LineTo", "i32(isize,i32,i32)")(BigInt(hdc), x, y) !== 0;
}

/**
 * `HFONT CreateFontW(int cHeight, int cWidth, int cEscapement, int cOrientation, int cWeight,
 * DWORD bItalic, DWORD bUnderline, DWORD bStrikeOut, DWORD iCharSet, DWORD iOutPrecision,
 * DWORD iClipPrecision, DWORD iQuality, DWORD iPitchAndFamily, LPCWSTR pszFaceName)`
 */
export function CreateFontW(
  cHeight: number,
  cWidth: number,
  cEscapement: number,
  cOrientation: number,
  cWeight: number,
  bItalic: number,
  bUnderline: number,
  bStrikeOut: number,
  iCharSet: number,
  iOutPrecision: number,
  iClipPrecision: number,
  iQuality: number,
  iPitchAndFamily: number,
  pszFaceName: string | null,
): Handle {
  return Number(
    gdi32.sync("CreateFontW", "isize(i32,i32,i32,i32,i32,u32,u32,u32,u32,u32,u32,u32,u32,buffer)")(
      cHeight,
      cWidth,
      cEscapement,
      cOrientation,
      cWeight,
      bItalic,
      bUnderline,
      bStrikeOut,
      iCharSet,
      iOutPrecision,
      iClipPrecision,
      iQuality,
      iPitchAndFamily,
      toWide(pszFaceName),
    ),
  );
}

/** `COLORREF SetTextColor(HDC hdc, COLORREF color)` */
export function SetTextColor(hdc: Handle, color: number): number {
  return gdi32.sync("SetTextColor", "u32(isize,u32)")(BigInt(hdc), color);
}

/** `int SetBkMode(HDC hdc, int mode)` */
export function SetBkMode(hdc: Handle, mode: number): number {
  return gdi32.sync("SetBkMode", "i32(isize,i32)")(BigInt(hdc), mode);
}

/** `WINBOOL TextOutW(HDC hdc, int x, int y, LPCWSTR lpString, int c)` */
export function TextOutW(hdc: Handle, x: number, y: number, lpString: string | null, c: number): boolean {
  return gdi32.sync("TextOutW", "i32(isize,i32,i32,buffer,i32)")(BigInt(hdc), x, y, toWide(lpString), c) !==
    0;
}

/** `WINBOOL GetTextExtentPoint32W(HDC hdc, LPCWSTR lpString, int c, LPSIZE psizl)` */
export function GetTextExtentPoint32W(
  hdc: Handle,
  lpString: string | null,
  c: number,
  psizl: Memory,
): boolean {
  return gdi32.sync("GetTextExtentPoint32W", "i32(isize,buffer,i32,buffer)")(
    BigInt(hdc),
    toWide(lpString),
    c,
    toBuffer(psizl),
  ) !== 0;
}

/** `HRGN CreateRectRgn(int x1, int y1, int x2, int y2)` */
export function CreateRectRgn(x1: number, y1: number, x2: number, y2: number): Handle {
  return Number(gdi32.sync("CreateRectRgn", "isize(i32,i32,i32,i32)")(x1, y1, x2, y2));
}

/** `DWORD GetRegionData(HRGN hrgn, DWORD nCount, LPRGNDATA lpRgnData)` */
export function GetRegionData(hrgn: Handle, nCount: number, lpRgnData: Memory): number {
  return gdi32.sync("GetRegionData", "u32(isize,u32,buffer)")(BigInt(hrgn), nCount, toBuffer(lpRgnData));
}

/** `UINT GetEnhMetaFileBits(HENHMETAFILE hEMF, UINT nSize, LPBYTE lpData)` */
export function GetEnhMetaFileBits(hEMF: Handle, nSize: number, lpData: Memory): number {
  return gdi32.sync("GetEnhMetaFileBits", "u32(isize,u32,buffer)")(BigInt(hEMF), nSize, toBuffer(lpData));
}

/** `HENHMETAFILE SetEnhMetaFileBits(UINT nSize, const BYTE *pb)` */
export function SetEnhMetaFileBits(nSize: number, pb: Memory): Handle {
  return Number(gdi32.sync("SetEnhMetaFileBits", "isize(u32,buffer)")(nSize, toBuffer(pb)));
}

/** `WINBOOL MoveToEx(HDC hdc, int x, int y, LPPOINT lppt)` */
export function MoveToEx(hdc: Handle, x: number, y: number): boolean {
  return gdi32.sync("MoveToEx", "i32(isize,i32,i32,pointer)")(BigInt(hdc), x, y, null) !== 0;
}

/** `WINBOOL BitBlt(HDC hdc, int x, int y, int cx, int cy, HDC hdcSrc, int x1, int y1, DWORD rop)` */
export function BitBlt(
  hdc: Handle,
  x: number,
  y: number,
  cx: number,
  cy: number,
  hdcSrc: Handle,
  x1: number,
  y1: number,
  rop: number,
): boolean {
  return gdi32.keepingError("BitBlt", "i32(isize,i32,i32,i32,i32,isize,i32,i32,u32)")(
    BigInt(hdc),
    x,
    y,
    cx,
    cy,
    BigInt(hdcSrc),
    x1,
    y1,
    rop,
  ) !== 0;
}
