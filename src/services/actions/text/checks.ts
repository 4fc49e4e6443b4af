/** What may be typed where, and the failure of text that did not arrive. */
import { DeskError } from "../../../domain/errors.ts";
import { arrivedCount, type Typing, type Verdict } from "../../../domain/input/arrival.ts";
import { isTextField, seemsMultiline } from "../../../domain/input/text_fields.ts";
import { count, quote } from "../../../domain/text.ts";
import { can, type Element } from "../../../domain/tree/element.ts";
import { roles } from "../../../domain/tree/roles.ts";
import { DetailedError } from "../../results/errors.ts";

/** Controls that a space or Enter among the text would set off. */
const PRESSED_BY_KEYS = roles("button", "splitbutton", "checkbox", "radiobutton", "hyperlink", "menuitem");

/** How text gets to a program. */
export type Method = "auto" | "keys" | "press" | "paste";

/** What to type, and how. */
export interface TypeOptions {
  readonly text: string;
  readonly clear?: boolean;
  readonly enter?: boolean;
  readonly method?: Method;
  /** Whether `auto` is to paste even a short text, if the clipboard can be borrowed. */
  readonly atOnce?: boolean;
}

/** Text with the place it is for, which is `called` so in replies and was `named` or has the caret. */
export interface AddressedText extends TypeOptions {
  readonly element?: Element;
  readonly called: string;
  readonly named: boolean;
  readonly inDialog: boolean;
}

/** How the typing went. */
export interface Progress {
  /** Code units that were sent. */
  readonly sent: number;
  readonly typing?: Typing;
  readonly verdict?: Verdict;
  /** What took the keyboard before all was sent, as a reply calls it. */
  readonly thief?: string;
}

/** Throws unless the text suits its place. */
export function checkFit({ element, called, named, inDialog, text, clear, method }: AddressedText): void {
  const field = element && isTextField(element);
  if (element?.readOnly && (element.role === "edit" || (named && element.role === "document"))) {
    throw new DeskError("disabled", `${called} is read-only, so nothing was typed. Choose another field.`);
  }
  if (element && PRESSED_BY_KEYS.has(element.role) && !can(element, "value")) {
    if (named) throw new DeskError("unsupported", `${called} takes no text. Click it, or name a field.`);
    // A calculator takes its digits whichever button has the focus; in a dialog, letters press buttons too.
    if (inDialog || /[ \n]/.test(text)) {
      throw new DeskError(
        "blocked",
        `${called}${
          inDialog ? " of a dialog" : ""
        } has the keyboard and the text could press it, so nothing was ` +
          `typed. ${inDialog ? "Call state and deal with the dialog, or name" : "Name"} a field as target.`,
      );
    }
  }
  if (field && text.includes("\n") && !seemsMultiline(element)) {
    const sure = element.multiline === false || element.password;
    // A box that grows with its text looks like a single line. A paste cannot submit it.
    if (sure || method !== "paste") {
      throw new DeskError(
        "invalid",
        `${called} ${sure ? "takes" : "seems to take"} one line, so nothing was typed. ` +
          `Leave out the line break, and use enter to submit${sure ? "" : "; or insist with method paste"}.`,
      );
    }
  }
  if (clear && !field && !element?.cell) {
    throw new DeskError(
      "invalid",
      `${called} is no text field or cell, so it cannot be cleared. Name one as target.`,
    );
  }
  if (clear && element?.role === "document" && !named) {
    const message = `That would wipe all of ${called}. Name it as target if that is meant.`;
    throw new DetailedError("invalid", message, { needsTarget: true });
  }
}

/** The failure of text that did not all arrive. */
export function shortfall(
  addressed: AddressedText,
  { sent, typing, verdict, thief }: Progress,
): DeskError {
  const { element, called, text, enter } = addressed;
  const [total, gone] = [[...text].length, [...text.slice(0, sent)].length];
  const arrived = typing && verdict && arrivedCount(typing, verdict.holds);
  const holds = `now holds ${quote(verdict?.holds ?? "")}.`;
  const tally = arrived === undefined
    ? element?.password
      ? `The password may be incomplete in ${called}.`
      : `${gone} of ${count(total, "character")} had been sent to ${called}.`
    : text === ""
    ? `${called} was not cleared, and ${holds}`
    : `${arrived} of ${count(total, "character")} arrived in ${called}, which ${holds}`;
  const unpressed = enter ? " Enter was not pressed." : "";
  if (thief === undefined) {
    const advice = sent < text.length
      ? "It took no line break or tab as a key, so typing stopped. Try method paste, or set."
      : "It may limit or filter its text. Change the text, or try set or another method.";
    return new DeskError("failed", `${tally}${unpressed} ${advice}`);
  }
  const astray = arrived === undefined
    ? gone > 0 ? " The last few may have gone there." : ""
    : gone > arrived
    ? ` Up to ${gone - arrived} more may have gone there.`
    : "";
  return new DeskError(
    "failed",
    `The focus went to ${thief}, so typing stopped. ${tally}${astray}${unpressed} Check with state, then go on.`,
  );
}
