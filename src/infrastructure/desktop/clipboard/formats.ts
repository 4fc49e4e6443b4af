import { BI_BITFIELDS, BITMAPFILEHEADER, BITMAPINFOHEADER } from "../../../../ffi/generated/gdi32.ts";
import { DragQueryFileW, DROPEFFECT_COPY, DROPFILES } from "../../../../ffi/generated/shell32.ts";
import * as win from "../../../../ffi/generated/user32.ts";
import { fromWide, toWide } from "../../../../ffi/memory.ts";
import type { FormatData, OpenClipboard } from "./open_clipboard.ts";

/** Marks that keep contents from monitors by being there at all. */
const EXCLUDING = ["ExcludeClipboardContentFromMonitorProcessing", "Clipboard Viewer Ignore"];
/** Marks that keep contents from the history and the cloud by being zero. */
const HISTORY = "CanIncludeInClipboardHistory";
const CLOUD = "CanUploadToCloudClipboard";
/** Marks text of ours that stands in for the person's contents. Its data tells one loan from another. */
const LOAN = "Deskhand Loan";
/** "BM" */
const BITMAP_SIGNATURE = 0x4d42;
const ALL_FILES = 0xffffffff;

function bytesOf({ buffer }: Uint16Array | Uint32Array): Uint8Array {
  return new Uint8Array(buffer);
}

function numberEntry(name: string, value: number): FormatData {
  return { format: win.RegisterClipboardFormatW(name), data: bytesOf(Uint32Array.of(value)) };
}

/** Text with the line breaks that the clipboard prescribes; classic edit controls ignore a bare `\n`. */
export function withCrLf(text: string): string {
  return text.replace(/\r\n?|\n/g, "\r\n");
}

/** Text, from which Windows makes the older formats. */
export function textEntry(text: string): FormatData {
  return { format: win.CF_UNICODETEXT, data: bytesOf(toWide(withCrLf(text))) };
}

/** Files as Explorer's Copy leaves them. */
export function fileEntries(paths: readonly string[]): FormatData[] {
  const list = bytesOf(toWide(paths.map((path) => `${path}\0`).join("")));
  const data = new Uint8Array(DROPFILES.size + list.length);
  data.set(DROPFILES.create({ pFiles: DROPFILES.size, fWide: 1 }));
  data.set(list, DROPFILES.size);
  return [{ format: win.CF_HDROP, data }, numberEntry("Preferred DropEffect", DROPEFFECT_COPY)];
}

/** The mark of the loan with that id, and those that keep it out of clipboard history, the cloud and monitors. */
export function loanEntries(id: number): FormatData[] {
  return [...[...EXCLUDING, HISTORY, CLOUD].map((name) => numberEntry(name, 0)), numberEntry(LOAN, id)];
}

function isAvailable(name: string): boolean {
  return win.IsClipboardFormatAvailable(win.RegisterClipboardFormatW(name));
}

/** Whether the clipboard holds a loan of any Deskhand process. This does not open it. */
export function isOnLoan(): boolean {
  return isAvailable(LOAN);
}

/** Whether another program may have marked the contents as private. This does not open the clipboard. */
export function mayBeConcealed(): boolean {
  return [...EXCLUDING, HISTORY].some(isAvailable) && !isOnLoan();
}

/** Whether the clipboard holds the loan with that id. */
export function holdsLoan(clipboard: OpenClipboard, id: number): boolean {
  const { format, data } = numberEntry(LOAN, id);
  const held = clipboard.read(format);
  return data.every((byte, at) => byte === held?.[at]);
}

/** Whether a format is one of the marks that say something by being there, with or without data. */
export function isExcludingMark(format: number): boolean {
  return EXCLUDING.some((name) => win.RegisterClipboardFormatW(name) === format);
}

/** Whether the owner has asked that the contents be kept by nobody. */
export function isConcealed(clipboard: OpenClipboard): boolean {
  return clipboard.formats().some(isExcludingMark) ||
    clipboard.read(win.RegisterClipboardFormatW(HISTORY))?.[0] === 0;
}

/** The text on the clipboard. */
export function readText(clipboard: OpenClipboard): string | undefined {
  const data = clipboard.read(win.CF_UNICODETEXT);
  return data && fromWide(data);
}

/** The paths of the files on the clipboard. */
export function readFiles(clipboard: OpenClipboard): string[] | undefined {
  const drop = clipboard.handle(win.CF_HDROP);
  if (!drop) return undefined;
  return Array.from({ length: DragQueryFileW(drop, ALL_FILES, null, 0) }, (_, index) => {
    const path = new Uint16Array(DragQueryFileW(drop, index, null, 0) + 1);
    DragQueryFileW(drop, index, path, path.length);
    return fromWide(path);
  });
}

/** A device-independent bitmap is a BMP file without the header that says where its pixels start. */
function toBitmapFile(dib: Uint8Array): Uint8Array {
  const { biSize, biBitCount, biCompression, biClrUsed } = BITMAPINFOHEADER.read(dib);
  const masks = biCompression === BI_BITFIELDS && biSize === BITMAPINFOHEADER.size ? 3 : 0;
  const colours = biClrUsed || (biBitCount > 0 && biBitCount <= 8 ? 2 ** biBitCount : 0);
  const file = new Uint8Array(BITMAPFILEHEADER.size + dib.length);
  const bfOffBits = BITMAPFILEHEADER.size + biSize + (masks + colours) * Uint32Array.BYTES_PER_ELEMENT;
  file.set(BITMAPFILEHEADER.create({ bfType: BITMAP_SIGNATURE, bfSize: file.length, bfOffBits }));
  file.set(dib, BITMAPFILEHEADER.size);
  return file;
}

/** The image on the clipboard as a file. A PNG comes first, because it alone is sure of its transparency. */
export function readImageFile(clipboard: OpenClipboard): Uint8Array | undefined {
  const png = clipboard.read(win.RegisterClipboardFormatW("PNG"));
  if (png?.length) return png;
  const dib = clipboard.read(win.CF_DIB);
  return dib && dib.length > BITMAPINFOHEADER.size ? toBitmapFile(dib) : undefined;
}
