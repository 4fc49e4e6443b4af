import { can } from "../../../../domain/tree/element.ts";
import type { NativeElement } from "./decode.ts";
import { hasQuirk } from "../quirks.ts";

const ENTRIES = ["dateText", "dateParts", "cells", "boundCells", "property"] as const;

/** Puts right, in place, what a provider is known to say wrongly about an element. */
export function correct(node: NativeElement): void {
  const { element } = node;
  if (hasQuirk(node, "nestsInItself")) element.role = "scrollbar";
  if (element.role === "titlebar" && hasQuirk(node, "holdsControls")) element.holdsControls = true;
  if (hasQuirk(node, "foldedCell")) element.folded = true;
  if (hasQuirk(node, "namedByObject")) element.bound = true;
  if (hasQuirk(node, "overflows")) element.overflows = true;
  if (hasQuirk(node, "keepsKeyboard")) element.keepsKeyboard = true;
  if (can(element, "text") && hasQuirk(node, "lastOnTop")) element.coverIsUnreported = true;
  if (hasQuirk(node, "terminal")) {
    element.role = "document";
    element.lines = [];
  }
  if (hasQuirk(node, "comboBox")) element.role = "combobox";
  if (hasQuirk(node, "calendar")) element.role = "calendar";
  if (hasQuirk(node, "spinner")) element.role = "spinner";
  if (hasQuirk(node, "propertyGrid")) {
    element.role = "tree";
    element.abilities = element.abilities?.filter((ability) => ability !== "grid");
    node.grid = undefined;
  }
  const entry = ENTRIES.find((effect) => hasQuirk(node, effect));
  if (entry) element.entry = entry;
  if (entry === "property") {
    Object.assign(element, { role: "dataitem", cell: undefined, expanded: undefined });
  }
  if (hasQuirk(node, "idleValue")) {
    element.abilities = element.abilities?.filter((ability) => ability !== "value");
    element.value = element.readOnly = undefined;
  }
}
