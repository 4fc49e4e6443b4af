/** UI Automation's control types in lower case, in the order of their ids. */
// deno-fmt-ignore
export const ROLES = [
  "button", "calendar", "checkbox", "combobox", "edit", "hyperlink", "image", "listitem", "list", "menu",
  "menubar", "menuitem", "progressbar", "radiobutton", "scrollbar", "slider", "spinner", "statusbar", "tab",
  "tabitem", "text", "toolbar", "tooltip", "tree", "treeitem", "custom", "group", "thumb", "datagrid",
  "dataitem", "document", "splitbutton", "window", "pane", "header", "headeritem", "table", "titlebar",
  "separator", "semanticzoom", "appbar",
] as const;

/** What kind of control an element is. */
export type Role = typeof ROLES[number];

/** A set of roles, for tables that classify them. */
export function roles(...members: Role[]): ReadonlySet<Role> {
  return new Set(members);
}

/** The role that `word` spells, in any case. */
export function roleNamed(word: string): Role | undefined {
  const lower = word.toLowerCase();
  return ROLES.find((role) => role === lower);
}

/** The 17 types that are interactive whatever patterns they offer. */
// deno-fmt-ignore
export const INTERACTIVE: ReadonlySet<Role> = roles(
  "button", "splitbutton", "edit", "document", "checkbox", "radiobutton", "combobox", "listitem", "menuitem",
  "hyperlink", "tabitem", "treeitem", "dataitem", "headeritem", "slider", "spinner", "scrollbar",
);

/** Containers that can hold any number of items. */
export const COLLECTIONS: ReadonlySet<Role> = roles("list", "datagrid", "table", "tree");

/** What collections hold. */
export const ITEMS: ReadonlySet<Role> = roles("listitem", "dataitem", "treeitem");

/** Controls that are used as a whole: their arrows, thumbs and inner fields get no rows. */
export const COMPOUNDS: ReadonlySet<Role> = roles(
  "scrollbar",
  "slider",
  "spinner",
  "combobox",
);

/** Collections that can be a form's field, whose value is the item that is selected. */
export const CHOICE_LISTS: ReadonlySet<Role> = roles("list", "tree");
