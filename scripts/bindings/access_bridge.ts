import { type CallOptions, type Manifest, names } from "./generator/manifest.ts";

/** The JDK's header declares the exports only as pointer types, some of them with a capital. */
function exported(type: string): CallOptions {
  return { name: type.replace(/^[A-Z](?!indows)/, (first) => first.toLowerCase()), declaredAs: `${type}FP` };
}

export default {
  headers: ["AccessBridgeCalls.h"],
  functions: {
    "windowsaccessbridge-64.dll": [
      ...names(`
        Windows_run ReleaseJavaObject IsSameObject GetAccessibleContextFromHWND GetAccessibleContextAt
        GetAccessibleContextInfo GetAccessibleChildFromContext GetAccessibleParentFromContext
        getVirtualAccessibleName getAccessibleTableInfo getAccessibleTableCellInfo
        getAccessibleTableColumnHeader isAccessibleTableRowSelected isAccessibleTableColumnSelected
        getAccessibleActions doAccessibleActions GetAccessibleTextInfo GetAccessibleTextRange
        GetCurrentAccessibleValueFromContext GetMinimumAccessibleValueFromContext
        GetMaximumAccessibleValueFromContext AddAccessibleSelectionFromContext
        ClearAccessibleSelectionFromContext RemoveAccessibleSelectionFromContext
        GetAccessibleSelectionFromContext setTextContents requestFocus selectTextRange
        getAccessibleHypertextExt GetAccessibleTextRect getAccessibleIcons
      `).map(exported),
    ],
  },
  constants: names("MAX_BUFFER_SIZE MAX_STRING_SIZE SHORT_STRING_SIZE MAX_ACTIONS_TO_DO MAX_HYPERLINKS"),
  structs: {
    AccessibleContextInfo: names(`
      name description role_en_US states_en_US indexInParent childrenCount x y width height accessibleAction
      accessibleText
    `),
    AccessibleTextInfo: ["charCount"],
    AccessibleTextRectInfo: names("x y width height"),
    AccessibleHyperlinkInfo: names("text startIndex endIndex accessibleHyperlink"),
    AccessibleHypertextInfo: names("linkCount links accessibleHypertext"),
    AccessibleIcons: ["iconsCount"],
    AccessibleTableInfo: names("caption summary rowCount columnCount accessibleContext accessibleTable"),
    AccessibleTableCellInfo: ["accessibleContext"],
    AccessibleActionInfo: ["name"],
    AccessibleActions: ["actionsCount", "actionInfo"],
    AccessibleActionsToDo: ["actionsCount", "actions"],
  },
} satisfies Manifest;
