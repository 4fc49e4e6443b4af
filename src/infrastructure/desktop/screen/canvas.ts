import * as gdi from "../../../../ffi/generated/gdi32.ts";
import { bytesAt, type Handle } from "../../../../ffi/memory.ts";
import type { Point, Rect } from "../../../domain/geometry.ts";
import type { Size } from "../../../domain/content/mark_layout.ts";

/** Blue, green, red and one unused byte. */
export const BYTES_PER_PIXEL = 4;

/** `0xRRGGBB` as GDI wants it. */
export function toColorRef(rgb: number): number {
  return (rgb & 0xff) << 16 | rgb & 0xff00 | rgb >> 16;
}

/** A bitmap, black at first, that both GDI and our own code can draw on. */
export class Canvas implements Size, Disposable {
  readonly width: number;
  readonly height: number;
  readonly dc: Handle;
  readonly #bitmap: Handle;
  readonly #bytes: Uint8Array<ArrayBuffer>;

  constructor({ width, height }: Size) {
    const header = gdi.BITMAPINFOHEADER.create({
      biSize: gdi.BITMAPINFOHEADER.size,
      biWidth: width,
      // A negative height puts the top row first.
      biHeight: -height,
      biPlanes: 1,
      biBitCount: BYTES_PER_PIXEL * 8,
      biCompression: gdi.BI_RGB,
    });
    const { result, ppvBits } = gdi.CreateDIBSection(0, header, gdi.DIB_RGB_COLORS, 0, 0);
    if (!result) throw new Error(`Windows has no room for a picture of ${width}x${height}`);
    this.width = width;
    this.height = height;
    this.#bitmap = result;
    this.#bytes = bytesAt(ppvBits, width * height * BYTES_PER_PIXEL);
    this.dc = gdi.CreateCompatibleDC(0);
    gdi.SelectObject(this.dc, result);
    gdi.SelectObject(this.dc, gdi.GetStockObject(gdi.DC_BRUSH));
    gdi.SelectObject(this.dc, gdi.GetStockObject(gdi.DC_PEN));
  }

  /** The pixels, row by row. They are the bitmap's own, and go when it is disposed of. */
  pixels(): Uint32Array<ArrayBuffer> {
    gdi.GdiFlush();
    return new Uint32Array(this.#bytes.buffer);
  }

  fill({ x, y, width, height }: Rect, rgb: number): void {
    gdi.SetDCBrushColor(this.dc, toColorRef(rgb));
    gdi.PatBlt(this.dc, x, y, width, height, gdi.PATCOPY);
  }

  line(from: Point, to: Point, rgb: number): void {
    gdi.SetDCPenColor(this.dc, toColorRef(rgb));
    gdi.MoveToEx(this.dc, from.x, from.y);
    gdi.LineTo(this.dc, to.x, to.y);
  }

  /** Makes text bold and `pixels` high, until the result is disposed of. */
  useFont(face: string, pixels: number): Disposable {
    // ClearType would give the letters coloured fringes.
    // deno-fmt-ignore
    const font = gdi.CreateFontW(
      -pixels, 0, 0, 0, gdi.FW_BOLD, 0, 0, 0, gdi.DEFAULT_CHARSET, 0, 0, gdi.ANTIALIASED_QUALITY, 0, face,
    );
    const previous = gdi.SelectObject(this.dc, font);
    return {
      [Symbol.dispose]: () => {
        gdi.SelectObject(this.dc, previous);
        gdi.DeleteObject(font);
      },
    };
  }

  measure(text: string): Size {
    const size = gdi.SIZE.create();
    gdi.GetTextExtentPoint32W(this.dc, text, text.length, size);
    const { cx, cy } = gdi.SIZE.read(size);
    return { width: cx, height: cy };
  }

  write(text: string, { x, y }: Point, rgb: number): void {
    gdi.SetBkMode(this.dc, gdi.TRANSPARENT);
    gdi.SetTextColor(this.dc, toColorRef(rgb));
    gdi.TextOutW(this.dc, x, y, text, text.length);
  }

  /** Fills `place` with the part of `source` that starts at `from`. */
  copy(place: Rect, source: Canvas, from: Point): void {
    gdi.BitBlt(this.dc, place.x, place.y, place.width, place.height, source.dc, from.x, from.y, gdi.SRCCOPY);
  }

  [Symbol.dispose](): void {
    // A bitmap cannot be deleted while it is selected into a device context.
    gdi.DeleteDC(this.dc);
    gdi.DeleteObject(this.#bitmap);
  }
}
