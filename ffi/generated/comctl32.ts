// Generated from the Windows headers by `deno task generate`. Edit scripts/bindings/comctl32.ts.

import { Library } from "../library.ts";
import { Struct, type ValueOf } from "../struct.ts";

export const ES_MULTILINE = 4;
export const LBS_MULTIPLESEL = 8;
export const LBS_EXTENDEDSEL = 2048;
export const LB_GETSEL = 391;
export const LB_ITEMFROMPOINT = 425;
export const LVM_GETITEMCOUNT = 4100;
export const TVM_GETCOUNT = 4357;
export const BM_GETCHECK = 240;
export const BM_CLICK = 245;
export const BST_CHECKED = 1;
export const BST_INDETERMINATE = 2;
export const BS_TYPEMASK = 15;
export const BS_CHECKBOX = 2;
export const BS_AUTOCHECKBOX = 3;
export const BS_3STATE = 5;
export const BS_AUTO3STATE = 6;
export const BS_RADIOBUTTON = 4;
export const BS_AUTORADIOBUTTON = 9;
export const BS_GROUPBOX = 7;
export const BS_OWNERDRAW = 11;
export const BN_CLICKED = 0;
export const SS_TYPEMASK = 31;
export const SS_LEFT = 0;
export const SS_CENTER = 1;
export const SS_RIGHT = 2;
export const SS_SIMPLE = 11;
export const SS_LEFTNOWORDWRAP = 12;
export const SS_OWNERDRAW = 13;
export const SS_NOPREFIX = 128;
export const ES_PASSWORD = 32;
export const ES_READONLY = 2048;
export const EM_GETPASSWORDCHAR = 210;
export const EM_SETSEL = 177;
export const EM_GETSEL = 176;
export const EM_SCROLLCARET = 183;
export const EM_REPLACESEL = 194;
export const CB_GETCOUNT = 326;
export const CB_GETCURSEL = 327;
export const CB_SETCURSEL = 334;
export const CB_GETLBTEXT = 328;
export const CB_GETLBTEXTLEN = 329;
export const CB_GETDROPPEDSTATE = 343;
export const CB_SHOWDROPDOWN = 335;
export const CBS_DROPDOWNLIST = 3;
export const CBS_OWNERDRAWFIXED = 16;
export const CBS_OWNERDRAWVARIABLE = 32;
export const CBS_HASSTRINGS = 512;
export const CBN_SELCHANGE = 1;
export const CBN_SELENDOK = 9;
export const LB_GETCOUNT = 395;
export const LB_SETCURSEL = 390;
export const LB_SETSEL = 389;
export const LB_GETTEXT = 393;
export const LB_GETTEXTLEN = 394;
export const LB_GETTOPINDEX = 398;
export const LB_SETTOPINDEX = 407;
export const LB_GETITEMRECT = 408;
export const LB_FINDSTRINGEXACT = 418;
export const LBS_OWNERDRAWFIXED = 16;
export const LBS_OWNERDRAWVARIABLE = 32;
export const LBS_HASSTRINGS = 64;
export const LBN_SELCHANGE = 1;
export const PBM_GETPOS = 1032;
export const PBM_GETRANGE = 1031;
export const TBM_GETPOS = 1024;
export const TBM_GETRANGEMIN = 1025;
export const TBM_GETRANGEMAX = 1026;
export const TBM_SETPOS = 1029;
export const TBS_VERT = 2;
export const TB_THUMBPOSITION = 4;
export const TB_ENDTRACK = 8;
export const CB_ADDSTRING = 323;
export const LB_ADDSTRING = 384;
export const LVS_REPORT = 1;
export const LVM_INSERTCOLUMNW = 4193;
export const LVM_INSERTITEMW = 4173;
export const LVCF_WIDTH = 2;
export const DTS_SHOWNONE = 2;
export const LBS_WANTKEYBOARDINPUT = 1024;
export const TB_THUMBTRACK = 5;

export const LVCOLUMNW = new Struct(56, {
  mask: [0, "u32"],
  cx: [8, "i32"],
});
export type LVCOLUMNW = ValueOf<typeof LVCOLUMNW>;

export const LVITEMW = new Struct(88, {
  iItem: [4, "i32"],
});
export type LVITEMW = ValueOf<typeof LVITEMW>;

const comctl32 = new Library("comctl32.dll");

/** `void InitCommonControls()` */
export function InitCommonControls(): void {
  comctl32.sync("InitCommonControls", "void()")();
}
