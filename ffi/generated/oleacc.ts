// Generated from the Windows headers by `deno task generate`. Edit scripts/bindings/oleacc.ts.

import { bstrArgument } from "../bstr.ts";
import { check } from "../errors.ts";
import { type Guid, guidBytes } from "../guid.ts";
import { Library } from "../library.ts";
import { type Handle, type Memory, toBuffer } from "../memory.ts";
import { out } from "../out.ts";
import { type ComClass, IUnknown } from "../unknown.ts";
import { type Variant, variantArgument, type VariantInput } from "../variant.ts";
import { IDispatch } from "./shell32.ts";

export const SELFLAG_TAKESELECTION = 2;
export const ROLE_SYSTEM_TITLEBAR = 1;
export const ROLE_SYSTEM_MENUBAR = 2;
export const ROLE_SYSTEM_SCROLLBAR = 3;
export const ROLE_SYSTEM_GRIP = 4;
export const ROLE_SYSTEM_SOUND = 5;
export const ROLE_SYSTEM_CURSOR = 6;
export const ROLE_SYSTEM_CARET = 7;
export const ROLE_SYSTEM_ALERT = 8;
export const ROLE_SYSTEM_WINDOW = 9;
export const ROLE_SYSTEM_CLIENT = 10;
export const ROLE_SYSTEM_MENUPOPUP = 11;
export const ROLE_SYSTEM_MENUITEM = 12;
export const ROLE_SYSTEM_TOOLTIP = 13;
export const ROLE_SYSTEM_APPLICATION = 14;
export const ROLE_SYSTEM_DOCUMENT = 15;
export const ROLE_SYSTEM_PANE = 16;
export const ROLE_SYSTEM_CHART = 17;
export const ROLE_SYSTEM_DIALOG = 18;
export const ROLE_SYSTEM_BORDER = 19;
export const ROLE_SYSTEM_GROUPING = 20;
export const ROLE_SYSTEM_SEPARATOR = 21;
export const ROLE_SYSTEM_TOOLBAR = 22;
export const ROLE_SYSTEM_STATUSBAR = 23;
export const ROLE_SYSTEM_TABLE = 24;
export const ROLE_SYSTEM_COLUMNHEADER = 25;
export const ROLE_SYSTEM_ROWHEADER = 26;
export const ROLE_SYSTEM_COLUMN = 27;
export const ROLE_SYSTEM_ROW = 28;
export const ROLE_SYSTEM_CELL = 29;
export const ROLE_SYSTEM_LINK = 30;
export const ROLE_SYSTEM_HELPBALLOON = 31;
export const ROLE_SYSTEM_CHARACTER = 32;
export const ROLE_SYSTEM_LIST = 33;
export const ROLE_SYSTEM_LISTITEM = 34;
export const ROLE_SYSTEM_OUTLINE = 35;
export const ROLE_SYSTEM_OUTLINEITEM = 36;
export const ROLE_SYSTEM_PAGETAB = 37;
export const ROLE_SYSTEM_PROPERTYPAGE = 38;
export const ROLE_SYSTEM_INDICATOR = 39;
export const ROLE_SYSTEM_GRAPHIC = 40;
export const ROLE_SYSTEM_STATICTEXT = 41;
export const ROLE_SYSTEM_TEXT = 42;
export const ROLE_SYSTEM_PUSHBUTTON = 43;
export const ROLE_SYSTEM_CHECKBUTTON = 44;
export const ROLE_SYSTEM_RADIOBUTTON = 45;
export const ROLE_SYSTEM_COMBOBOX = 46;
export const ROLE_SYSTEM_DROPLIST = 47;
export const ROLE_SYSTEM_PROGRESSBAR = 48;
export const ROLE_SYSTEM_DIAL = 49;
export const ROLE_SYSTEM_HOTKEYFIELD = 50;
export const ROLE_SYSTEM_SLIDER = 51;
export const ROLE_SYSTEM_SPINBUTTON = 52;
export const ROLE_SYSTEM_DIAGRAM = 53;
export const ROLE_SYSTEM_ANIMATION = 54;
export const ROLE_SYSTEM_EQUATION = 55;
export const ROLE_SYSTEM_BUTTONDROPDOWN = 56;
export const ROLE_SYSTEM_BUTTONMENU = 57;
export const ROLE_SYSTEM_BUTTONDROPDOWNGRID = 58;
export const ROLE_SYSTEM_WHITESPACE = 59;
export const ROLE_SYSTEM_PAGETABLIST = 60;
export const ROLE_SYSTEM_CLOCK = 61;
export const ROLE_SYSTEM_SPLITBUTTON = 62;
export const ROLE_SYSTEM_IPADDRESS = 63;
export const ROLE_SYSTEM_OUTLINEBUTTON = 64;
export const STATE_SYSTEM_UNAVAILABLE = 1;
export const STATE_SYSTEM_SELECTED = 2;
export const STATE_SYSTEM_FOCUSED = 4;
export const STATE_SYSTEM_PRESSED = 8;
export const STATE_SYSTEM_CHECKED = 16;
export const STATE_SYSTEM_MIXED = 32;
export const STATE_SYSTEM_READONLY = 64;
export const STATE_SYSTEM_EXPANDED = 512;
export const STATE_SYSTEM_COLLAPSED = 1024;
export const STATE_SYSTEM_INVISIBLE = 32768;
export const STATE_SYSTEM_OFFSCREEN = 0x10000;
export const STATE_SYSTEM_SELECTABLE = 0x200000;
export const STATE_SYSTEM_PROTECTED = 0x20000000;
export const STATE_SYSTEM_HASPOPUP = 0x40000000;
export const SELFLAG_TAKEFOCUS = 1;
export const SELFLAG_ADDSELECTION = 8;
export const SELFLAG_REMOVESELECTION = 16;
export const OBJID_CLIENT = -4;
export const CHILDID_SELF = 0;
export const DISP_E_MEMBERNOTFOUND = 0x80020003;

const oleacc = new Library("oleacc.dll");

/** `HRESULT AccessibleObjectFromWindow(HWND hwnd, DWORD dwId, const IID *const riid, void **ppvObject)` */
export function AccessibleObjectFromWindow<T extends IUnknown>(
  hwnd: Handle,
  dwId: number,
  type: ComClass<T>,
): T | null {
  const ppvObjectOut = out(0);
  const result = oleacc.sync("AccessibleObjectFromWindow", "u32(isize,u32,buffer,buffer)")(
    BigInt(hwnd),
    dwId,
    guidBytes(type.iid),
    ppvObjectOut.bytes,
  );
  check("AccessibleObjectFromWindow", result);
  return ppvObjectOut.object(type);
}

/**
 * `HRESULT AccessibleChildren(IAccessible *paccContainer, LONG iChildStart, LONG cChildren,
 * VARIANT *rgvarChildren, LONG *pcObtained)`
 */
export function AccessibleChildren(
  paccContainer: IAccessible | null,
  iChildStart: number,
  cChildren: number,
  rgvarChildren: Memory,
): number {
  const pcObtainedOut = out(0);
  const result = oleacc.sync("AccessibleChildren", "u32(pointer,i32,i32,buffer,buffer)")(
    paccContainer?.pointer ?? null,
    iChildStart,
    cChildren,
    toBuffer(rgvarChildren),
    pcObtainedOut.bytes,
  );
  check("AccessibleChildren", result);
  return pcObtainedOut.view.getInt32(0, true);
}

export class IAccessible extends IUnknown {
  static override readonly iid: Guid = "618736e0-3c3d-11cf-810c-00aa00389b71";

  /** `HRESULT get_accChildCount(LONG *pcountChildren)` */
  get_accChildCount(): number {
    const pcountChildrenOut = out(0);
    const result = this.method(8, "u32(buffer)").call(this.pointer, pcountChildrenOut.bytes);
    check("IAccessible.get_accChildCount", result);
    return pcountChildrenOut.view.getInt32(0, true);
  }

  /** `HRESULT get_accName(VARIANT varID, BSTR *pszName)` */
  get_accName(varID: VariantInput): string {
    using varIDIn = variantArgument(varID);
    const pszNameOut = out(0);
    const result = this.method(10, "u32(u64*3,buffer)").call(this.pointer, varIDIn.bytes, pszNameOut.bytes);
    check("IAccessible.get_accName", result);
    return pszNameOut.bstr();
  }

  /** `HRESULT get_accValue(VARIANT varID, BSTR *pszValue)` */
  get_accValue(varID: VariantInput): string {
    using varIDIn = variantArgument(varID);
    const pszValueOut = out(0);
    const result = this.method(11, "u32(u64*3,buffer)").call(this.pointer, varIDIn.bytes, pszValueOut.bytes);
    check("IAccessible.get_accValue", result);
    return pszValueOut.bstr();
  }

  /** `HRESULT get_accRole(VARIANT varID, VARIANT *pvarRole)` */
  get_accRole(varID: VariantInput): Variant {
    using varIDIn = variantArgument(varID);
    const pvarRoleOut = out(0);
    const result = this.method(13, "u32(u64*3,buffer)").call(this.pointer, varIDIn.bytes, pvarRoleOut.bytes);
    check("IAccessible.get_accRole", result);
    return pvarRoleOut.variant();
  }

  /** `HRESULT get_accState(VARIANT varID, VARIANT *pvarState)` */
  get_accState(varID: VariantInput): Variant {
    using varIDIn = variantArgument(varID);
    const pvarStateOut = out(0);
    const result = this.method(14, "u32(u64*3,buffer)").call(this.pointer, varIDIn.bytes, pvarStateOut.bytes);
    check("IAccessible.get_accState", result);
    return pvarStateOut.variant();
  }

  /** `HRESULT get_accDefaultAction(VARIANT varID, BSTR *pszDefaultAction)` */
  get_accDefaultAction(varID: VariantInput): string {
    using varIDIn = variantArgument(varID);
    const pszDefaultActionOut = out(0);
    const result = this.method(20, "u32(u64*3,buffer)").call(
      this.pointer,
      varIDIn.bytes,
      pszDefaultActionOut.bytes,
    );
    check("IAccessible.get_accDefaultAction", result);
    return pszDefaultActionOut.bstr();
  }

  /** `HRESULT accSelect(LONG flagsSelect, VARIANT varID)` */
  accSelect(flagsSelect: number, varID: VariantInput): void {
    using varIDIn = variantArgument(varID);
    const result = this.method(21, "u32(i32,u64*3)").call(this.pointer, flagsSelect, varIDIn.bytes);
    check("IAccessible.accSelect", result);
  }

  /** `HRESULT accLocation(LONG *pxLeft, LONG *pyTop, LONG *pcxWidth, LONG *pcyHeight, VARIANT varID)` */
  accLocation(varID: VariantInput): { pxLeft: number; pyTop: number; pcxWidth: number; pcyHeight: number } {
    const pxLeftOut = out(0);
    const pyTopOut = out(1);
    const pcxWidthOut = out(2);
    const pcyHeightOut = out(3);
    using varIDIn = variantArgument(varID);
    const result = this.method(22, "u32(buffer,buffer,buffer,buffer,u64*3)").call(
      this.pointer,
      pxLeftOut.bytes,
      pyTopOut.bytes,
      pcxWidthOut.bytes,
      pcyHeightOut.bytes,
      varIDIn.bytes,
    );
    check("IAccessible.accLocation", result);
    return {
      pxLeft: pxLeftOut.view.getInt32(0, true),
      pyTop: pyTopOut.view.getInt32(0, true),
      pcxWidth: pcxWidthOut.view.getInt32(0, true),
      pcyHeight: pcyHeightOut.view.getInt32(0, true),
    };
  }

  /** `HRESULT accHitTest(LONG xLeft, LONG yTop, VARIANT *pvarID)` */
  accHitTest(xLeft: number, yTop: number): Variant {
    const pvarIDOut = out(0);
    const result = this.method(24, "u32(i32,i32,buffer)").call(this.pointer, xLeft, yTop, pvarIDOut.bytes);
    check("IAccessible.accHitTest", result);
    return pvarIDOut.variant();
  }

  /** `HRESULT accDoDefaultAction(VARIANT varID)` */
  accDoDefaultAction(varID: VariantInput): void {
    using varIDIn = variantArgument(varID);
    const result = this.method(25, "u32(u64*3)").call(this.pointer, varIDIn.bytes);
    check("IAccessible.accDoDefaultAction", result);
  }

  /** `HRESULT put_accValue(VARIANT varID, BSTR pszValue)` */
  put_accValue(varID: VariantInput, pszValue: string): void {
    using varIDIn = variantArgument(varID);
    using pszValueIn = bstrArgument(pszValue);
    const result = this.method(27, "u32(u64*3,isize)").call(this.pointer, varIDIn.bytes, pszValueIn.address);
    check("IAccessible.put_accValue", result);
  }

  /** `HRESULT get_accSelection(VARIANT *pvarID)` */
  get_accSelection(): Variant {
    const pvarIDOut = out(0);
    const result = this.method(19, "u32(buffer)").call(this.pointer, pvarIDOut.bytes);
    check("IAccessible.get_accSelection", result);
    return pvarIDOut.variant();
  }

  /** `HRESULT get_accChild(VARIANT varChildID, IDispatch **ppdispChild)` */
  get_accChild(varChildID: VariantInput): IDispatch | null {
    using varChildIDIn = variantArgument(varChildID);
    const ppdispChildOut = out(0);
    const result = this.method(9, "u32(u64*3,buffer)").call(
      this.pointer,
      varChildIDIn.bytes,
      ppdispChildOut.bytes,
    );
    check("IAccessible.get_accChild", result);
    return ppdispChildOut.object(IDispatch);
  }

  /** `HRESULT get_accFocus(VARIANT *pvarID)` */
  get_accFocus(): Variant {
    const pvarIDOut = out(0);
    const result = this.method(18, "u32(buffer)").call(this.pointer, pvarIDOut.bytes);
    check("IAccessible.get_accFocus", result);
    return pvarIDOut.variant();
  }
}
