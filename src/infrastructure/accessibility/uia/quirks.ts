/**
 * What is known to be odd about particular toolkits and controls. Other files ask `hasQuirk` for an effect and name no
 * framework or class themselves. To add one, add a row; add an effect only if none in `effects.ts` says what to do.
 */
import { hasArea } from "../../../domain/geometry.ts";
import { can, type Element, scrolls } from "../../../domain/tree/element.ts";
import { COLLECTIONS, ITEMS, type Role, roles } from "../../../domain/tree/roles.ts";
import { isByPlace } from "./client/identity.ts";
import type { Effect } from "./effects.ts";
import { hasCheckBox, isUpDown } from "../messages/shapes.ts";

/** What a row is matched against. */
export interface Subject {
  readonly element: Element;
  /** Its runtime id, or what stands in for one. */
  readonly key?: string;
  readonly className: string;
  readonly framework: string;
  readonly grid?: { readonly rows: number; readonly columns: number };
}

/** Which elements a row is about: those that pass every test that it has. */
interface Match {
  readonly framework?: RegExp;
  readonly className?: RegExp;
  readonly roles?: ReadonlySet<Role>;
  readonly when?: (subject: Subject) => boolean;
}

/** One oddity. Several rows may have the same effect. */
export interface Quirk extends Match {
  readonly effect: Effect;
  readonly reason: string;
  /** The toolkit's source, a report, or the test that shows it. */
  readonly source: string;
}

const DATA_GRID_VIEW: Match = {
  framework: /^WinForm$/,
  className: /\.Window\./i,
  roles: roles("datagrid", "table"),
  when: ({ grid }) => grid !== undefined,
};

const HOLDS_VALUE = roles("edit", "document", "combobox", "spinner", "dataitem", "listitem", "treeitem");

const BROWSER = /^(Chrome|Gecko|InternetExplorer|MicrosoftEdge)$/;

const CHROMIUM = "chromium/chromium, ui/accessibility/platform/ax_platform_node_win.cc";
const EXPLORER = "lahfir/agent-desktop, probes/windows/captures/01-tree-dump/explorer.json";
const EXCEL = "NavisualGuide/navisual, src-tauri/src/locator/a11y.rs and adapters/excel.rs";
const WINDOWS_FORMS = "Observed in the Windows Forms fixtures";
const OLD_WINDOWS_FORMS = "dotnet/winforms at 784d45b66d, which has the switches of .NET Framework 4.8";
const WPF = "Observed in the WPF fixtures";

/** Every known quirk, by toolkit. */
export const QUIRKS: readonly Quirk[] = [
  // Browsers
  {
    effect: "webPage",
    framework: BROWSER,
    roles: roles("document"),
    reason: "A browser's document holds controls, where other documents hold only text.",
    source: "W3C, Core Accessibility API Mappings: the document role",
  },
  {
    effect: "holdsControls",
    framework: BROWSER,
    roles: roles("menuitem"),
    reason: "VS Code puts an open menu inside its bar item, which it does not mark as expanded.",
    source: "microsoft/vscode, src/vs/base/browser/ui/menu/menubar.ts",
  },
  {
    effect: "overlaysComeLast",
    framework: BROWSER,
    roles: roles("document"),
    reason: "Libraries add dialogs at the end of the body, after all that is scrolled away.",
    source: "https://github.com/reactjs/react-modal/issues/107",
  },
  {
    effect: "overflows",
    framework: BROWSER,
    roles: COLLECTIONS,
    when: ({ element }) => !scrolls(element),
    reason: "A drop-down can hang outside its list. What a page does cut off, it marks as offscreen.",
    source: "Inferred from CSS, where overflow is visible by default",
  },
  {
    effect: "reportsValidity",
    framework: BROWSER,
    reason:
      "A browser gives aria-invalid as IsDataValidForForm. WPF and Windows Forms never answer that property.",
    source: CHROMIUM,
  },
  {
    effect: "scrollsByOffset",
    framework: /^Chrome$/,
    reason:
      "SetScrollPercent takes -1 for a position, which sends that axis to its start. Scroll sends the page an " +
      "absolute offset and does not wait, so several in a row can count as one.",
    source: CHROMIUM,
  },
  {
    effect: "missingCells",
    framework: /^Chrome$/,
    reason: "GetItem fails for a cell that the page lacks, and the count of rows can be aria-rowcount.",
    source: CHROMIUM,
  },
  {
    effect: "hitTestGuesses",
    framework: /^Chrome$/,
    reason:
      "A hit test is first answered with the last hit or a guess from bounds, while the page is being asked.",
    source: "chromium/chromium, ui/accessibility/platform/browser_accessibility_manager.cc",
  },

  // Explorer
  {
    effect: "holdsControls",
    roles: roles("progressbar"),
    reason: "The address bar lies inside a progress bar.",
    source: EXPLORER,
  },
  {
    effect: "foldedCell",
    className: /^UIProperty$/,
    roles: roles("edit"),
    reason: "Each detail of a file is an edit control, named after its column.",
    source: EXPLORER,
  },

  // Excel
  {
    effect: "headersAreCells",
    className: /^XLSpreadsheetGrid$/,
    when: ({ grid }) => grid !== undefined,
    reason: "Row 0 and column 0 are the headers, so A1 is item (1,1).",
    source: EXCEL,
  },
  {
    effect: "hidesGrid",
    className: /^ExcelGrid$/,
    reason: "The pane lists no children. Only a query for descendants finds the grid in it.",
    source: EXCEL,
  },
  {
    effect: "nestsInItself",
    className: /^NUIScrollbar$/,
    reason: "It holds a copy of itself and its siblings. One request for all of that has taken 138 seconds.",
    source: EXCEL,
  },

  // WinUI
  {
    effect: "holdsControls",
    roles: roles("titlebar"),
    when: ({ framework, className }) => framework === "XAML" || className !== "",
    reason:
      "Unlike the system's, which has no class, a TitleBar control can hold a back button or a search box.",
    source: "microsoft/microsoft-ui-xaml, src/controls/dev/TitleBar/TitleBarAutomationPeer.cpp",
  },
  {
    effect: "captionButton",
    when: ({ element }) =>
      /^(Minimize|Maximize|Restore|Close|SystemMenuBar)$/.test(element.automationId ?? ""),
    reason: "The system's parts of a title bar have these ids in every language.",
    source: "lahfir/agent-desktop, probes/windows/captures/01-tree-dump/settings.json",
  },
  {
    effect: "holdsControls",
    roles: roles("button"),
    when: ({ element }) => element.expanded === true,
    reason: "An Expander is a button around its content.",
    source: "microsoft/microsoft-ui-xaml, src/controls/dev/Expander/ExpanderAutomationPeer.cpp",
  },

  {
    effect: "keepsKeyboard",
    framework: /^WinForm$/,
    roles: roles("button", "splitbutton"),
    when: ({ element }) => element.expanded !== undefined && element.handle === undefined,
    reason: "Escape in a tool strip's drop-down leaves the strip in menu mode, and nothing shows that.",
    source: WINDOWS_FORMS,
  },
  {
    effect: "itemsInOwnWindow",
    framework: /^WinForm$/,
    roles: roles("menuitem", "button", "splitbutton"),
    when: ({ element }) => element.handle === undefined,
    reason: "Before .NET Framework 4.8, a drop-down's items are listed under its owner too, open or closed.",
    source: OLD_WINDOWS_FORMS,
  },
  {
    effect: "submenuUntold",
    framework: /^WinForm$/,
    roles: roles("menuitem", "splitbutton"),
    when: ({ element, key = element.id }) => element.expanded === undefined && isByPlace(key),
    reason: "Before .NET Framework 4.7.1, an item has neither a runtime id nor the ExpandCollapse pattern.",
    source: OLD_WINDOWS_FORMS,
  },
  {
    effect: "expandRunsCommand",
    framework: /^WinForm$/,
    roles: roles("button", "splitbutton"),
    reason: "A ToolStripSplitButton says that it is a button, and its Expand does its default action.",
    source: WINDOWS_FORMS,
  },
  {
    effect: "buttonsInField",
    framework: /^(XAML|WPF)$/,
    roles: roles("edit"),
    when: ({ element }) => !element.cell,
    reason: "A text box's template can hold buttons, such as one that clears it.",
    source: WPF,
  },
  {
    effect: "namedByObject",
    framework: /^(XAML|WPF)$/,
    roles: ITEMS,
    reason: "An item's name is its data object's string, by default the class, whatever its template shows.",
    source: "ItemAutomationPeer, in dotnet/wpf and in microsoft/microsoft-ui-xaml",
  },

  {
    effect: "headerNamedByObject",
    framework: /^(XAML|WPF)$/,
    roles: roles("tabitem", "menuitem"),
    reason: "A tab or menu item that is bound to an object is named as a list's item is.",
    source: "dotnet/wpf, TabItemAutomationPeer.cs and MenuItemAutomationPeer.cs",
  },

  // Qt
  {
    effect: "idleValue",
    framework: /^Qt$/,
    when: ({ element }) => !HOLDS_VALUE.has(element.role),
    reason: "All but static text offers the Value pattern, and is writable unless it is marked read-only.",
    source: "qt/qtbase, src/plugins/platforms/windows/uiautomation/qwindowsuiamainprovider.cpp",
  },

  // Win32 and Windows Forms
  {
    effect: "emptyWhenCollapsed",
    framework: /^(Win32|WinForm)$/,
    roles: roles("treeitem"),
    reason: "A classic tree's items are only drawn, and have no controls inside.",
    source: WINDOWS_FORMS,
  },
  {
    effect: "slowRowNames",
    ...DATA_GRID_VIEW,
    reason:
      "A DataGridView works out a row's number in time that grows with its square, for every name of a row " +
      "or cell and every step from row to row. Near row 50,000, one name takes seconds.",
    source: WINDOWS_FORMS,
  },
  {
    effect: "scrollBarWindows",
    ...DATA_GRID_VIEW,
    reason: "A DataGridView has no Scroll pattern, but its scroll bars are windows.",
    source: WINDOWS_FORMS,
  },
  {
    effect: "scrollsToSelection",
    ...DATA_GRID_VIEW,
    reason: "A DataGridView's cells have no ScrollItem pattern, but it scrolls to its current cell.",
    source: WINDOWS_FORMS,
  },
  {
    effect: "rowsHoldCells",
    framework: /^WinForm$/,
    roles: roles("table"),
    when: ({ grid }) => grid === undefined,
    reason: "Before .NET Framework 4.7.2, a DataGridView has neither the Grid nor the Table pattern.",
    source: "https://github.com/FlaUI/FlaUI/issues/92",
  },
  {
    effect: "cells",
    ...DATA_GRID_VIEW,
    reason: "A cell's Value pattern raises no validation, and never adds the new row.",
    source: "dotnet/winforms, DataGridViewCell.DataGridViewCellAccessibleObject.cs",
  },
  {
    effect: "propertyGrid",
    framework: /^WinForm$/,
    className: /\.Window\./i,
    roles: roles("table"),
    when: ({ grid }) => grid?.columns === 1,
    reason: "A PropertyGrid's Grid pattern has one column, and gives only the categories.",
    source: "dotnet/winforms, PropertyGridView.PropertyGridViewAccessibleObject.cs",
  },
  {
    effect: "property",
    framework: /^WinForm$/,
    roles: roles("treeitem"),
    when: ({ element }) => element.selected === undefined && can(element, "value"),
    reason:
      "A property's ExpandCollapse pattern opens its editor, not its parts, and its Value pattern raises no " +
      "PropertyValueChanged.",
    source: "dotnet/winforms, PropertyDescriptorGridEntry.PropertyDescriptorGridEntryAccessibleObject.cs",
  },
  {
    effect: "oldOnesLeftToMsaa",
    framework: /^WinForm$/,
    roles: roles("datagrid", "table", "list"),
    reason:
      "An old DataGridView counts hidden rows and columns, and can crash when asked where a distant row is. " +
      "An old CheckedListBox's items cannot be selected or scrolled to, and a PropertyGrid's rows are buttons.",
    source: OLD_WINDOWS_FORMS,
  },
  {
    effect: "calendar",
    className: /(^|\.)SysMonthCal32(\.|$)/i,
    reason: "Before .NET Framework 4.8.1 a MonthCalendar calls itself a table, and before 4.7.1 a pane.",
    source: OLD_WINDOWS_FORMS,
  },
  {
    effect: "spinner",
    framework: /^WinForm$/,
    className: /\.Window\./i,
    roles: roles("combobox"),
    when: ({ element }) => isUpDown(element.handle),
    reason: "Before .NET Framework 4.7.1, a NumericUpDown and a DomainUpDown call themselves combo boxes.",
    source: OLD_WINDOWS_FORMS,
  },
  {
    effect: "tickInState",
    className: /(^|\.)SysDateTimePick32(\.|$)/i,
    when: ({ element }) => element.toggle === undefined && hasCheckBox(element.handle),
    reason: "Before .NET Framework 4.8, a DateTimePicker's check box has no Toggle pattern.",
    source: OLD_WINDOWS_FORMS,
  },
  {
    effect: "dateParts",
    className: /(^|\.)SysDateTimePick32(\.|$)/i,
    reason: "A date and time picker ignores its Value pattern, and has no element for its parts.",
    source: "dotnet/winforms, DateTimePicker.DateTimePickerAccessibleObject.cs",
  },
  {
    effect: "rowsHoldCells",
    framework: /^WinForm$/,
    className: /SysListView32/i,
    when: ({ grid }) => (grid?.columns ?? 0) > 0,
    reason: "A ListView's Grid pattern counts its rows and columns, but gives no cell's text.",
    source: WINDOWS_FORMS,
  },
  {
    effect: "selectionByMessage",
    framework: /^WinForm$/,
    className: /\.ListBox\./i,
    reason: "Of the items selected in a ListBox, only the first says that it is.",
    source: WINDOWS_FORMS,
  },

  {
    effect: "showsOverflow",
    framework: /^WinForm$/,
    roles: roles("toolbar", "menu"),
    reason: "An item in a ToolStrip's overflow says that it is off screen even while the overflow is open.",
    source: WINDOWS_FORMS,
  },

  // Consoles
  {
    effect: "terminal",
    className: /^(WPF)?TermControl\d?$/,
    reason: "Windows Terminal's control calls itself text, though it has the Text pattern and takes keys.",
    source: "microsoft/terminal, TermControlAutomationPeer.cpp",
  },
  {
    effect: "terminal",
    roles: roles("document"),
    when: ({ element }) => element.automationId === "Text Area",
    reason:
      "The console's text is a grid of cells: it starts far above the view, and selecting it stops the output.",
    source: "microsoft/terminal, ScreenInfoUiaProviderBase.cpp",
  },

  // WPF
  {
    effect: "hidden",
    framework: /^WPF$/,
    when: ({ element }) =>
      !!element.offscreen && !hasArea(element.bounds) && !ITEMS.has(element.role) && !element.cell,
    reason: "Before .NET Framework 4.8, controls that are collapsed or hidden are in the control view.",
    source: "dotnet/wpf, AutomationPeer.cs, IncludeInvisibleElementsInControlView",
  },
  {
    effect: "lastOnTop",
    framework: /^WPF$/,
    reason:
      "Panels have no element, so the controls of pages that lie on one another are siblings, in drawing order.",
    source: "dotnet/wpf, AutomationPeer.cs, GetPeerFromPointCore",
  },
  {
    effect: "staleCells",
    framework: /^WPF$/,
    className: /^(DataGrid|ListBox|ListView)$/,
    reason:
      "When a row comes back into view, its cells keep the list of children that they had, though those controls " +
      "have been recycled. Only a layout that follows a read of the row renews it.",
    source: "dotnet/wpf, AutomationPeer.cs (UpdateSubtree) and DataGridItemAutomationPeer.cs",
  },
  {
    effect: "scrollsWhenAsked",
    framework: /^WPF$/,
    className: /^(DataGrid|ListView|GridView)/,
    reason: "Asking the Grid pattern for a cell scrolls to it, in order to build it.",
    source: WPF,
  },
  {
    effect: "unbuiltRowsHaveValues",
    framework: /^WPF$/,
    className: /^DataGrid$/,
    reason:
      "A row that is not built still has a cell for each column, whose value comes from the column's binding.",
    source: "dotnet/wpf, DataGridItemAutomationPeer.cs",
  },
  {
    effect: "slowSearch",
    framework: /^WPF$/,
    reason: "A search of a list's children goes through them all, and takes seconds for 100,000.",
    source: WPF,
  },
  {
    effect: "exactHitTest",
    framework: /^WPF$/,
    reason:
      "Many providers stop at the container. WPF's never do, unless something that has no element lies on top.",
    source: WPF,
  },
  {
    effect: "comboBox",
    framework: /^WPF$/,
    className: /^RibbonComboBox$/,
    reason: "A ribbon's combo box calls itself a menu bar.",
    source: WPF,
  },
  {
    effect: "dateText",
    framework: /^WPF$/,
    className: /^DatePicker$/,
    reason:
      "A DatePicker has no control type. It parses its text when that loses the focus, and respells it.",
    source: WPF,
  },
  {
    effect: "boundCells",
    framework: /^WPF$/,
    className: /^DataGrid$/,
    reason: "The check box or combo box in a cell is only for show until the cell is being edited.",
    source: WPF,
  },
  {
    effect: "valueNotCommitted",
    className: /^DataGridCell$/,
    reason: "A cell shows the value that it is given, but leaves its row in editing and its data unchanged.",
    source: WPF,
  },
];

const BY_EFFECT = Map.groupBy(QUIRKS, ({ effect }) => effect);

function fits({ framework, className, roles, when }: Match, subject: Subject): boolean {
  return (roles?.has(subject.element.role) ?? true) && (framework?.test(subject.framework) ?? true) &&
    (className?.test(subject.className) ?? true) && (when?.(subject) ?? true);
}

/** Whether some row gives the element this effect. */
export function hasQuirk(subject: Subject, effect: Effect): boolean {
  return BY_EFFECT.get(effect)?.some((quirk) => fits(quirk, subject)) ?? false;
}
