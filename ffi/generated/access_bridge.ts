// Generated from the Windows headers by `deno task generate`. Edit scripts/bindings/access_bridge.ts.

import { Library } from "../library.ts";
import { type Handle, type Memory, toBuffer, toWide } from "../memory.ts";
import { out } from "../out.ts";
import { Struct, type ValueOf } from "../struct.ts";

export const MAX_BUFFER_SIZE = 10240;
export const MAX_STRING_SIZE = 1024;
export const SHORT_STRING_SIZE = 256;
export const MAX_ACTIONS_TO_DO = 32;
export const MAX_HYPERLINKS = 64;

export const AccessibleContextInfo = new Struct(6188, {
  name: [0, 2048],
  description: [2048, 2048],
  role_en_US: [4608, 512],
  states_en_US: [5632, 512],
  indexInParent: [6144, "i32"],
  childrenCount: [6148, "i32"],
  x: [6152, "i32"],
  y: [6156, "i32"],
  width: [6160, "i32"],
  height: [6164, "i32"],
  accessibleAction: [6172, "i32"],
  accessibleText: [6180, "i32"],
});
export type AccessibleContextInfo = ValueOf<typeof AccessibleContextInfo>;

export const AccessibleTextInfo = new Struct(12, {
  charCount: [0, "i32"],
});
export type AccessibleTextInfo = ValueOf<typeof AccessibleTextInfo>;

export const AccessibleTextRectInfo = new Struct(16, {
  x: [0, "i32"],
  y: [4, "i32"],
  width: [8, "i32"],
  height: [12, "i32"],
});
export type AccessibleTextRectInfo = ValueOf<typeof AccessibleTextRectInfo>;

export const AccessibleHyperlinkInfo = new Struct(528, {
  text: [0, 512],
  startIndex: [512, "i32"],
  endIndex: [516, "i32"],
  accessibleHyperlink: [520, "isize"],
});
export type AccessibleHyperlinkInfo = ValueOf<typeof AccessibleHyperlinkInfo>;

export const AccessibleHypertextInfo = new Struct(33808, {
  linkCount: [0, "i32"],
  links: [8, 33792],
  accessibleHypertext: [33800, "isize"],
});
export type AccessibleHypertextInfo = ValueOf<typeof AccessibleHypertextInfo>;

export const AccessibleIcons = new Struct(4164, {
  iconsCount: [0, "i32"],
});
export type AccessibleIcons = ValueOf<typeof AccessibleIcons>;

export const AccessibleTableInfo = new Struct(40, {
  caption: [0, "isize"],
  summary: [8, "isize"],
  rowCount: [16, "i32"],
  columnCount: [20, "i32"],
  accessibleContext: [24, "isize"],
  accessibleTable: [32, "isize"],
});
export type AccessibleTableInfo = ValueOf<typeof AccessibleTableInfo>;

export const AccessibleTableCellInfo = new Struct(32, {
  accessibleContext: [0, "isize"],
});
export type AccessibleTableCellInfo = ValueOf<typeof AccessibleTableCellInfo>;

export const AccessibleActionInfo = new Struct(512, {
  name: [0, 512],
});
export type AccessibleActionInfo = ValueOf<typeof AccessibleActionInfo>;

export const AccessibleActions = new Struct(131076, {
  actionsCount: [0, "i32"],
  actionInfo: [4, 131072],
});
export type AccessibleActions = ValueOf<typeof AccessibleActions>;

export const AccessibleActionsToDo = new Struct(16388, {
  actionsCount: [0, "i32"],
  actions: [4, 16384],
});
export type AccessibleActionsToDo = ValueOf<typeof AccessibleActionsToDo>;

const windowsaccessbridge_64 = new Library("windowsaccessbridge-64.dll");

/** `void Windows_run()` */
export function Windows_run(): void {
  windowsaccessbridge_64.sync("Windows_run", "void()")();
}

/** `void releaseJavaObject(long vmID, Java_Object object)` */
export function releaseJavaObject(vmID: number, object: number): void {
  windowsaccessbridge_64.sync("releaseJavaObject", "void(i32,isize)")(vmID, BigInt(object));
}

/** `BOOL isSameObject(long vmID, JOBJECT64 obj1, JOBJECT64 obj2)` */
export function isSameObject(vmID: number, obj1: number, obj2: number): boolean {
  return windowsaccessbridge_64.sync("isSameObject", "i32(i32,isize,isize)")(
    vmID,
    BigInt(obj1),
    BigInt(obj2),
  ) !== 0;
}

/** `BOOL getAccessibleContextFromHWND(HWND window, long *vmID, AccessibleContext *ac)` */
export function getAccessibleContextFromHWND(window: Handle): { vmID: number; ac: number } | undefined {
  const vmIDOut = out(0);
  const acOut = out(1);
  const result = windowsaccessbridge_64.sync("getAccessibleContextFromHWND", "i32(isize,buffer,buffer)")(
    BigInt(window),
    vmIDOut.bytes,
    acOut.bytes,
  );
  return result ? { vmID: vmIDOut.view.getInt32(0, true), ac: acOut.isize() } : undefined;
}

/**
 * `BOOL getAccessibleContextAt(long vmID, AccessibleContext acParent, jint x, jint y,
 * AccessibleContext *ac)`
 */
export function getAccessibleContextAt(
  vmID: number,
  acParent: number,
  x: number,
  y: number,
): number | undefined {
  const acOut = out(0);
  const result = windowsaccessbridge_64.sync("getAccessibleContextAt", "i32(i32,isize,i32,i32,buffer)")(
    vmID,
    BigInt(acParent),
    x,
    y,
    acOut.bytes,
  );
  return result ? acOut.isize() : undefined;
}

/** `BOOL getAccessibleContextInfo(long vmID, AccessibleContext ac, AccessibleContextInfo *info)` */
export function getAccessibleContextInfo(vmID: number, ac: number, info: Memory): boolean {
  return windowsaccessbridge_64.sync("getAccessibleContextInfo", "i32(i32,isize,buffer)")(
    vmID,
    BigInt(ac),
    toBuffer(info),
  ) !== 0;
}

/** `AccessibleContext getAccessibleChildFromContext(long vmID, AccessibleContext ac, jint i)` */
export function getAccessibleChildFromContext(vmID: number, ac: number, i: number): number {
  return Number(
    windowsaccessbridge_64.sync("getAccessibleChildFromContext", "isize(i32,isize,i32)")(vmID, BigInt(ac), i),
  );
}

/** `AccessibleContext getAccessibleParentFromContext(long vmID, AccessibleContext ac)` */
export function getAccessibleParentFromContext(vmID: number, ac: number): number {
  return Number(
    windowsaccessbridge_64.sync("getAccessibleParentFromContext", "isize(i32,isize)")(vmID, BigInt(ac)),
  );
}

/**
 * `BOOL getVirtualAccessibleName(const long vmID, const AccessibleContext accessibleContext,
 * wchar_t *name, int len)`
 */
export function getVirtualAccessibleName(
  vmID: number,
  accessibleContext: number,
  name: Memory,
  len: number,
): boolean {
  return windowsaccessbridge_64.sync("getVirtualAccessibleName", "i32(i32,isize,buffer,i32)")(
    vmID,
    BigInt(accessibleContext),
    toBuffer(name),
    len,
  ) !== 0;
}

/** `BOOL getAccessibleTableInfo(long vmID, AccessibleContext ac, AccessibleTableInfo *tableInfo)` */
export function getAccessibleTableInfo(vmID: number, ac: number, tableInfo: Memory): boolean {
  return windowsaccessbridge_64.sync("getAccessibleTableInfo", "i32(i32,isize,buffer)")(
    vmID,
    BigInt(ac),
    toBuffer(tableInfo),
  ) !== 0;
}

/**
 * `BOOL getAccessibleTableCellInfo(long vmID, AccessibleTable accessibleTable, jint row, jint column,
 * AccessibleTableCellInfo *tableCellInfo)`
 */
export function getAccessibleTableCellInfo(
  vmID: number,
  accessibleTable: number,
  row: number,
  column: number,
  tableCellInfo: Memory,
): boolean {
  return windowsaccessbridge_64.sync("getAccessibleTableCellInfo", "i32(i32,isize,i32,i32,buffer)")(
    vmID,
    BigInt(accessibleTable),
    row,
    column,
    toBuffer(tableCellInfo),
  ) !== 0;
}

/**
 * `BOOL getAccessibleTableColumnHeader(long vmID, AccessibleContext acParent,
 * AccessibleTableInfo *tableInfo)`
 */
export function getAccessibleTableColumnHeader(vmID: number, acParent: number, tableInfo: Memory): boolean {
  return windowsaccessbridge_64.sync("getAccessibleTableColumnHeader", "i32(i32,isize,buffer)")(
    vmID,
    BigInt(acParent),
    toBuffer(tableInfo),
  ) !== 0;
}

/** `BOOL isAccessibleTableRowSelected(long vmID, AccessibleTable table, jint row)` */
export function isAccessibleTableRowSelected(vmID: number, table: number, row: number): boolean {
  return windowsaccessbridge_64.sync("isAccessibleTableRowSelected", "i32(i32,isize,i32)")(
    vmID,
    BigInt(table),
    row,
  ) !== 0;
}

/** `BOOL isAccessibleTableColumnSelected(long vmID, AccessibleTable table, jint column)` */
export function isAccessibleTableColumnSelected(vmID: number, table: number, column: number): boolean {
  return windowsaccessbridge_64.sync("isAccessibleTableColumnSelected", "i32(i32,isize,i32)")(
    vmID,
    BigInt(table),
    column,
  ) !== 0;
}

/**
 * `BOOL getAccessibleActions(long vmID, AccessibleContext accessibleContext,
 * AccessibleActions *actions)`
 */
export function getAccessibleActions(vmID: number, accessibleContext: number, actions: Memory): boolean {
  return windowsaccessbridge_64.sync("getAccessibleActions", "i32(i32,isize,buffer)")(
    vmID,
    BigInt(accessibleContext),
    toBuffer(actions),
  ) !== 0;
}

/**
 * `BOOL doAccessibleActions(long vmID, AccessibleContext accessibleContext,
 * AccessibleActionsToDo *actionsToDo, jint *failure)`
 */
export function doAccessibleActions(
  vmID: number,
  accessibleContext: number,
  actionsToDo: Memory,
): number | undefined {
  const failureOut = out(0);
  const result = windowsaccessbridge_64.sync("doAccessibleActions", "i32(i32,isize,buffer,buffer)")(
    vmID,
    BigInt(accessibleContext),
    toBuffer(actionsToDo),
    failureOut.bytes,
  );
  return result ? failureOut.view.getInt32(0, true) : undefined;
}

/**
 * `BOOL getAccessibleTextInfo(long vmID, AccessibleText at, AccessibleTextInfo *textInfo, jint x,
 * jint y)`
 */
export function getAccessibleTextInfo(
  vmID: number,
  at: number,
  textInfo: Memory,
  x: number,
  y: number,
): boolean {
  return windowsaccessbridge_64.sync("getAccessibleTextInfo", "i32(i32,isize,buffer,i32,i32)")(
    vmID,
    BigInt(at),
    toBuffer(textInfo),
    x,
    y,
  ) !== 0;
}

/**
 * `BOOL getAccessibleTextRange(long vmID, AccessibleText at, jint start, jint end, wchar_t *text,
 * short len)`
 */
export function getAccessibleTextRange(
  vmID: number,
  at: number,
  start: number,
  end: number,
  text: Memory,
  len: number,
): boolean {
  return windowsaccessbridge_64.sync("getAccessibleTextRange", "i32(i32,isize,i32,i32,buffer,i16)")(
    vmID,
    BigInt(at),
    start,
    end,
    toBuffer(text),
    len,
  ) !== 0;
}

/**
 * `BOOL getCurrentAccessibleValueFromContext(long vmID, AccessibleValue av, wchar_t *value, short len)`
 */
export function getCurrentAccessibleValueFromContext(
  vmID: number,
  av: number,
  value: Memory,
  len: number,
): boolean {
  return windowsaccessbridge_64.sync("getCurrentAccessibleValueFromContext", "i32(i32,isize,buffer,i16)")(
    vmID,
    BigInt(av),
    toBuffer(value),
    len,
  ) !== 0;
}

/**
 * `BOOL getMinimumAccessibleValueFromContext(long vmID, AccessibleValue av, wchar_t *value, short len)`
 */
export function getMinimumAccessibleValueFromContext(
  vmID: number,
  av: number,
  value: Memory,
  len: number,
): boolean {
  return windowsaccessbridge_64.sync("getMinimumAccessibleValueFromContext", "i32(i32,isize,buffer,i16)")(
    vmID,
    BigInt(av),
    toBuffer(value),
    len,
  ) !== 0;
}

/**
 * `BOOL getMaximumAccessibleValueFromContext(long vmID, AccessibleValue av, wchar_t *value, short len)`
 */
export function getMaximumAccessibleValueFromContext(
  vmID: number,
  av: number,
  value: Memory,
  len: number,
): boolean {
  return windowsaccessbridge_64.sync("getMaximumAccessibleValueFromContext", "i32(i32,isize,buffer,i16)")(
    vmID,
    BigInt(av),
    toBuffer(value),
    len,
  ) !== 0;
}

/** `void addAccessibleSelectionFromContext(long vmID, AccessibleSelection as, int i)` */
export function addAccessibleSelectionFromContext(vmID: number, as: number, i: number): void {
  windowsaccessbridge_64.sync("addAccessibleSelectionFromContext", "void(i32,isize,i32)")(
    vmID,
    BigInt(as),
    i,
  );
}

/** `void clearAccessibleSelectionFromContext(long vmID, AccessibleSelection as)` */
export function clearAccessibleSelectionFromContext(vmID: number, as: number): void {
  windowsaccessbridge_64.sync("clearAccessibleSelectionFromContext", "void(i32,isize)")(vmID, BigInt(as));
}

/** `void removeAccessibleSelectionFromContext(long vmID, AccessibleSelection as, int i)` */
export function removeAccessibleSelectionFromContext(vmID: number, as: number, i: number): void {
  windowsaccessbridge_64.sync("removeAccessibleSelectionFromContext", "void(i32,isize,i32)")(
    vmID,
    BigInt(as),
    i,
  );
}

/** `JOBJECT64 getAccessibleSelectionFromContext(long vmID, AccessibleSelection as, int i)` */
export function getAccessibleSelectionFromContext(vmID: number, as: number, i: number): number {
  return Number(
    windowsaccessbridge_64.sync("getAccessibleSelectionFromContext", "isize(i32,isize,i32)")(
      vmID,
      BigInt(as),
      i,
    ),
  );
}

/** `BOOL setTextContents(const long vmID, const AccessibleContext ac, const wchar_t *text)` */
export function setTextContents(vmID: number, ac: number, text: string | null): boolean {
  return windowsaccessbridge_64.sync("setTextContents", "i32(i32,isize,buffer)")(
    vmID,
    BigInt(ac),
    toWide(text),
  ) !== 0;
}

/** `BOOL requestFocus(const long vmID, const AccessibleContext accessibleContext)` */
export function requestFocus(vmID: number, accessibleContext: number): boolean {
  return windowsaccessbridge_64.sync("requestFocus", "i32(i32,isize)")(vmID, BigInt(accessibleContext)) !== 0;
}

/**
 * `BOOL selectTextRange(const long vmID, const AccessibleContext accessibleContext,
 * const int startIndex, const int endIndex)`
 */
export function selectTextRange(
  vmID: number,
  accessibleContext: number,
  startIndex: number,
  endIndex: number,
): boolean {
  return windowsaccessbridge_64.sync("selectTextRange", "i32(i32,isize,i32,i32)")(
    vmID,
    BigInt(accessibleContext),
    startIndex,
    endIndex,
  ) !== 0;
}

/**
 * `BOOL getAccessibleHypertextExt(const long vmID, const AccessibleContext accessibleContext,
 * const jint nStartIndex, AccessibleHypertextInfo *hypertextInfo)`
 */
export function getAccessibleHypertextExt(
  vmID: number,
  accessibleContext: number,
  nStartIndex: number,
  hypertextInfo: Memory,
): boolean {
  return windowsaccessbridge_64.sync("getAccessibleHypertextExt", "i32(i32,isize,i32,buffer)")(
    vmID,
    BigInt(accessibleContext),
    nStartIndex,
    toBuffer(hypertextInfo),
  ) !== 0;
}

/**
 * `BOOL getAccessibleTextRect(long vmID, AccessibleText at, AccessibleTextRectInfo *rectInfo,
 * jint index)`
 */
export function getAccessibleTextRect(vmID: number, at: number, rectInfo: Memory, index: number): boolean {
  return windowsaccessbridge_64.sync("getAccessibleTextRect", "i32(i32,isize,buffer,i32)")(
    vmID,
    BigInt(at),
    toBuffer(rectInfo),
    index,
  ) !== 0;
}

/** `BOOL getAccessibleIcons(long vmID, AccessibleContext accessibleContext, AccessibleIcons *icons)` */
export function getAccessibleIcons(vmID: number, accessibleContext: number, icons: Memory): boolean {
  return windowsaccessbridge_64.sync("getAccessibleIcons", "i32(i32,isize,buffer)")(
    vmID,
    BigInt(accessibleContext),
    toBuffer(icons),
  ) !== 0;
}
