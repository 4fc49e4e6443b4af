/** What a quirk changes about how an element is read or operated. */
export type Effect =
  /** Its children are read, though it is a document with text. */
  | "webPage"
  /** After Escape has closed its drop-down, it is given another. */
  | "keepsKeyboard"
  /** Its items are read in the drop-down's own window, and not under it. */
  | "itemsInOwnWindow"
  /** It has a submenu if it has children. */
  | "submenuUntold"
  /** It is opened by a click on its arrow, never through the ExpandCollapse pattern. */
  | "expandRunsCommand"
  /** Its buttons are read, though it is a text field. */
  | "buttonsInField"
  /** Its children are not asked for while it is collapsed. */
  | "emptyWhenCollapsed"
  /** Its cells are fetched by position, and never asked for their name or row. */
  | "slowRowNames"
  /** Its cells are not asked for merely to look, and `read` scrolls it back. */
  | "scrollsWhenAsked"
  /** It is read as `tables/wpf_data_grid.ts` tells. */
  | "unbuiltRowsHaveValues"
  /** It is never asked to search its own children. */
  | "slowSearch"
  /** Its scroll position is read from its scroll bars' windows. */
  | "scrollBarWindows"
  /** A cell is brought into view by selecting it. */
  | "scrollsToSelection"
  /** Whether an item is selected is asked by message. */
  | "selectionByMessage"
  /** A hit test that stops at its container means that something covers it. */
  | "exactHitTest"
  /** Its children are read, though those of its type are as a rule only parts. */
  | "holdsControls"
  /** It is one of the buttons that the `window` tool stands in for, and is left out of a title bar. */
  | "captionButton"
  /** It counts as a scroll bar, and is never entered. */
  | "nestsInItself"
  /** Its grid is searched for among its descendants. */
  | "hidesGrid"
  /** Its cells are fetched by position, counted from the one named A1. */
  | "headersAreCells"
  /** A cell that it fails to give is unknown. */
  | "missingCells"
  /** `read` takes its cells from its rows' children. */
  | "rowsHoldCells"
  /** It is scrolled by one request that gives the place on both axes. */
  | "scrollsByOffset"
  /** Its last children are looked at too, however many before them are out of view. */
  | "overlaysComeLast"
  /** A hit test that misses it is made once more. */
  | "hitTestGuesses"
  /** Its value is shown in its item's row, and it gets none of its own. */
  | "foldedCell"
  /** Unless its program names it, it goes by its data object's string. */
  | "namedByObject"
  /** If its name reads as a data object's string, it is looked into while it is closed, for its header's text. */
  | "headerNamedByObject"
  /** It is made to lay itself out and is read again, while a cell holds a control that lies elsewhere. */
  | "staleCells"
  /** It does not clip its children. */
  | "overflows"
  /** Of its children that lie in one place, only the last is in view. */
  | "lastOnTop"
  /** When it is a window of its own, its children are in view whatever they say. */
  | "showsOverflow"
  /** It counts as a document, of which the lines in view are shown. */
  | "terminal"
  /** Its IsDataValidForForm property is read with its value. */
  | "reportsValidity"
  /** Its Value pattern is ignored. */
  | "idleValue"
  /** It is an `EntryMethod` of that name. */
  | "dateText"
  | "dateParts"
  | "cells"
  | "boundCells"
  /** It counts as a row with a value, and says through MSAA whether it is expanded. */
  | "property"
  /** If it is of a version before .NET 8 and one of those that `msaa/windows_forms.ts` knows, MSAA describes it. */
  | "oldOnesLeftToMsaa"
  /** A search leaves it out, with all that is under it. */
  | "hidden"
  /** It counts as a calendar. */
  | "calendar"
  /** It counts as a spinner. */
  | "spinner"
  /** Whether it is checked is read from its MSAA state. */
  | "tickInState"
  /** It counts as a combo box. */
  | "comboBox"
  /** It counts as a tree, and its Grid pattern is ignored. */
  | "propertyGrid"
  /** Its Value pattern is not used to set it. */
  | "valueNotCommitted";
