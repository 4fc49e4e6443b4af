import { ComError } from "../../../../../ffi/com.ts";
import { E_INVALIDARG } from "../../../../../ffi/generated/ole32.ts";
import * as patterns from "../../../../../ffi/generated/uia_patterns.ts";
import { DeskError } from "../../../../domain/errors.ts";
import type { Action } from "../../../../domain/ports/tree.ts";
import type { NativeElement } from "../client/decode.ts";
import { attempt, isTimeout, needed } from "../../core/failures.ts";
import { reveal, scrollBy } from "./scrolling.ts";
import type { UiaContext } from "../client/context.ts";
import { selectEverything, selectPassage } from "./text_selection.ts";
import { hasQuirk } from "../quirks.ts";

/** Milliseconds that a control gets to return from an action that can open a modal dialog. */
const RETURN = 500;

function invoker(uia: UiaContext, node: NativeElement): () => void {
  const invoke = uia.pattern(node, patterns.InvokePattern);
  if (invoke) return () => invoke.Invoke();
  const legacy = uia.pattern(node, patterns.LegacyIAccessiblePattern);
  const usable = needed(legacy?.get_CurrentDefaultAction() ? legacy : null);
  return () => usable.DoDefaultAction();
}

function selector(
  uia: UiaContext,
  node: NativeElement,
  kind: "select" | "addToSelection" | "removeFromSelection",
): () => void {
  const item = needed(uia.pattern(node, patterns.SelectionItemPattern));
  if (kind === "removeFromSelection") return () => item.RemoveFromSelection();
  const adds = kind === "addToSelection" && attempt(() => {
    using container = item.get_CurrentSelectionContainer();
    using selection = container?.pattern(patterns.SelectionPattern);
    return selection?.get_CurrentCanSelectMultiple();
  });
  return () => adds ? item.AddToSelection() : item.Select();
}

/** The one call that carries out an action whose handler in the program may never return. */
function trigger(uia: UiaContext, node: NativeElement, action: Action): (() => void) | undefined {
  switch (action.kind) {
    case "invoke":
      return invoker(uia, node);
    // The control that loses the focus may object in a dialog.
    case "focus":
      return () => node.native.SetFocus();
    case "toggle": {
      const toggle = needed(uia.pattern(node, patterns.TogglePattern));
      return () => toggle.Toggle();
    }
    case "expand":
    case "collapse": {
      // Its default action turns its parts on and off.
      if (node.element.entry === "property") return invoker(uia, node);
      const isUnsafe = action.kind === "expand" && hasQuirk(node, "expandRunsCommand");
      const folder = needed(isUnsafe ? null : uia.pattern(node, patterns.ExpandCollapsePattern));
      return () => action.kind === "expand" ? folder.Expand() : folder.Collapse();
    }
    case "select":
    case "addToSelection":
    case "removeFromSelection":
      return selector(uia, node, action.kind);
    case "setValue": {
      const field = needed(
        hasQuirk(node, "valueNotCommitted") ? null : uia.pattern(node, patterns.ValuePattern),
      );
      // Classic fields show a bare line feed as nothing.
      return () =>
        field.SetValue(node.element.multiline ? action.value.replace(/\r?\n/g, "\r\n") : action.value);
    }
    case "setRange": {
      const range = needed(uia.pattern(node, patterns.RangeValuePattern));
      return () => range.SetValue(action.value);
    }
  }
}

function adjust(uia: UiaContext, node: NativeElement, action: Action): void {
  if (action.kind === "reveal") reveal(uia, node);
  else if (action.kind === "scroll") scrollBy(uia, node, action);
  else if (action.kind === "selectText") selectPassage(uia, node, action);
  else selectEverything(uia, node, { toEnd: action.kind === "caretToEnd" });
}

/** Does something through the control's patterns. */
export function perform(uia: UiaContext, node: NativeElement, action: Action): "done" | "pending" {
  const fire = trigger(uia, node, action);
  if (!fire) {
    uia.limitWait(Infinity);
    adjust(uia, node, action);
    return "done";
  }
  uia.limitWait(RETURN);
  try {
    fire();
    return "done";
  } catch (error) {
    if (isTimeout(error)) return "pending";
    if (!(error instanceof ComError && error.hresult === E_INVALIDARG)) throw error;
    throw new DeskError("invalid", "The control refused that value; nothing changed. Give another.");
  }
}
