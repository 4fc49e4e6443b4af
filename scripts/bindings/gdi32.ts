import { type Manifest, names } from "./generator/manifest.ts";

export default {
  functions: {
    "gdi32.dll": [
      ...names(`
        DeleteEnhMetaFile CreateCompatibleDC DeleteDC CreateDIBSection SelectObject DeleteObject
        GetStockObject GdiFlush PatBlt SetDCBrushColor SetDCPenColor LineTo CreateFontW SetTextColor
        SetBkMode TextOutW GetTextExtentPoint32W CreateRectRgn
      `),
      { name: "GetRegionData", params: { 2: "memory" } },
      { name: "GetEnhMetaFileBits", params: { 2: "memory" } },
      { name: "SetEnhMetaFileBits", params: { 1: "memory" } },
      { name: "MoveToEx", params: { 3: "null" } },
      { name: "BitBlt", lastError: true },
    ],
  },
  constants: names(`
    SRCCOPY CAPTUREBLT PATCOPY DIB_RGB_COLORS BI_RGB BI_BITFIELDS DC_BRUSH DC_PEN TRANSPARENT FW_BOLD
    DEFAULT_CHARSET ANTIALIASED_QUALITY
  `),
  structs: {
    BITMAPINFOHEADER: names("biSize biWidth biHeight biPlanes biBitCount biCompression biClrUsed"),
    BITMAPFILEHEADER: ["bfType", "bfSize", "bfOffBits"],
    SIZE: ["cx", "cy"],
    RGNDATAHEADER: ["nCount"],
  },
} satisfies Manifest;
