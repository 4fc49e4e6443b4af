import { type Manifest, names } from "./generator/manifest.ts";

export default {
  headers: ["oleacc.h"],
  functions: {
    "oleacc.dll": ["AccessibleObjectFromWindow", {
      name: "AccessibleChildren",
      params: { rgvarChildren: "memory" },
    }],
  },
  interfaces: {
    IAccessible: {
      methods: names(`
    get_accChildCount get_accName get_accValue get_accRole get_accState get_accDefaultAction accSelect
    accLocation accHitTest accDoDefaultAction put_accValue get_accSelection get_accChild get_accFocus
  `),
    },
  },
  constants: [
    "SELFLAG_TAKESELECTION",
    /^ROLE_SYSTEM_/,
    /^STATE_SYSTEM_(UNAVAILABLE|SELECTED|FOCUSED|PRESSED|CHECKED|MIXED|READONLY|EXPANDED|COLLAPSED)$/,
    /^STATE_SYSTEM_(INVISIBLE|OFFSCREEN|SELECTABLE|PROTECTED|HASPOPUP)$/,
    /^SELFLAG_(TAKEFOCUS|TAKESELECTION|ADDSELECTION|REMOVESELECTION)$/,
    "OBJID_CLIENT",
    "CHILDID_SELF",
    "DISP_E_MEMBERNOTFOUND",
  ],
} satisfies Manifest;
