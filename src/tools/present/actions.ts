/** What each action says of itself, above its changes. */
import { gapIn } from "../../domain/coverage.ts";
import type { MenuEntry } from "../../domain/ports/tree.ts";
import { formatPoint, formatRect } from "../../domain/geometry.ts";
import { isAtEnd, type Motion, signOf } from "../../domain/input/motion.ts";
import type { ButtonPress } from "../../domain/input/pointer.ts";
import { count, quote } from "../../domain/text.ts";
import { extent as extentStates } from "../../domain/tree/states.ts";
import type { Arranged, Closed } from "../../services/actions/arrange.ts";
import type { ClickOptions } from "../../services/actions/click.ts";
import type { Dragged } from "../../services/actions/drag.ts";
import type { MenuResult } from "../../services/actions/menu/menu.ts";
import type { Pressed } from "../../services/actions/shortcut.ts";
import type { Scrolled } from "../../services/actions/wheel.ts";
import type { Outcome } from "../../services/results/outcome.ts";
import { formatElement, formatWindow } from "../../services/results/rows.ts";
import { withChanges } from "./changes.ts";
import { header, said } from "./rows.ts";

/** The element that was acted on, else the point, else the window. */
export function placeOf({ element, point, window }: Pick<Outcome, "element" | "point" | "window">): string {
  if (element) return formatElement(element);
  if (point) return `${formatPoint(point)}${window ? ` in ${window.id}` : ""}`;
  return window ? formatWindow(window) : "the desktop";
}

/** `ctrl+right-clicked` */
function gesture({ button, modifiers }: ButtonPress, verb: string): string {
  return [...modifiers, button === "left" ? verb : `${button}-${verb}`].join("+");
}

export function presentClick(
  outcome: Outcome & { unnoticed?: boolean },
  how: ClickOptions & { background?: boolean },
): string {
  const verb = gesture(how, `${["", "double-", "triple-"][how.count - 1]}clicked`);
  const caveat = outcome.unnoticed ? " (the program may not have noticed)" : "";
  return withChanges(
    `${verb} ${placeOf(outcome)}${how.background ? " in the background" : ""}${caveat}`,
    outcome,
  );
}

export function presentHover(outcome: Outcome): string {
  return withChanges(`moved to ${placeOf(outcome)}`, outcome);
}

export function presentDrag(outcome: Outcome & Dragged, how: ButtonPress): string {
  return withChanges(
    `${gesture(how, "dragged")} ${placeOf(outcome)} ${
      outcome.drop === "before" || outcome.drop === "after" ? outcome.drop : "to"
    } ${placeOf(outcome.to)}`,
    outcome,
  );
}

export function presentScroll(outcome: Outcome & Scrolled, motion: Motion): string {
  const { movement, by, extent } = outcome;
  const [called, { direction }] = [placeOf(outcome), motion];
  const end = signOf(motion) > 0 ? "at the end" : "at the start";
  const position = extent && said(...extentStates(extent), isAtEnd(extent, motion) && end).join(", ");
  const means = by && (by === "wheel" ? "the wheel" : count(by.presses, `${by.key} key`));
  const lines = {
    all_in_view: `${called} is all in view; nothing to scroll`,
    at_end: `${called} goes no further ${direction}: ${position}`,
    none: `${called} did not move ${direction}: it goes no further, or does not scroll`,
    pixels_only: `sent ${means} to ${called}; only its pixels changed, so take a screenshot`,
    moved: `scrolled ${called} ${direction}${
      means ? ` by ${means}: ${position || "position unknown"}` : extent ? `: ${position}` : ""
    }`,
  };
  return withChanges(lines[movement], outcome);
}

export function presentPresses(outcome: Outcome & Pressed, { repeat }: { repeat: number }): string {
  const { keys, window } = outcome;
  return withChanges(
    said(`pressed ${keys}`, repeat > 1 && `${repeat} times`, window && `in ${window.id}`).join(" "),
    outcome,
  );
}

export function presentMenu(outcome: Outcome & MenuResult): string {
  const path = quote(outcome.path.join(" > "));
  const line = (name: string, { items, checked, disabled }: MenuEntry): string =>
    said(name, items && ">", checked && "checked", disabled && "disabled").join(" ");
  if (outcome.found) {
    const paths = outcome.found.map((entry) =>
      line(quote([...entry.above, entry].map(({ name }) => name).join(" > "), 400), entry)
    );
    const gap = gapIn(outcome.coverage ?? "whole");
    const none = paths.length === 0 && `no command matches${gap ? " so far" : ""}`;
    return said(...paths, none, gap && `(${gap.partial})`).join("\n");
  }
  if (!outcome.items) return withChanges(`chose ${path}`, outcome);
  const lines = outcome.items.filter(({ name, position }) => name || position)
    .map((entry) => line(entry.name ? quote(entry.name) : `${entry.position}`, entry));
  return [said("menu", outcome.path.length > 0 && path, "holds:").join(" "), ...lines].join("\n");
}

export function presentArranged(outcome: Outcome & Arranged): string {
  const { now, already, refused } = outcome;
  return said(
    withChanges(header(now), outcome),
    already && "(it already was so)",
    refused && `(it would not take ${formatRect(refused)} exactly)`,
  ).join("\n");
}

export function presentClosed(outcome: Outcome & Closed): string {
  const called = placeOf(outcome);
  return withChanges(
    outcome.closed ? `closed ${called}` : `asked ${called} to close; it is still open`,
    outcome,
  );
}

/** `raised window "Invoice 7"` */
export function presentRaised(outcome: Outcome): string {
  return withChanges(`raised ${placeOf(outcome)}`, outcome);
}
