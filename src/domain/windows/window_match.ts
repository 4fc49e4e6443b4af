import { programKey } from "./app_policy.ts";
import { blockerOf, ownerChain, type Window } from "./window.ts";

function fold(text: string): string {
  return text.normalize("NFKC").replace(/[\u200b-\u200f]/g, "").trim().toLowerCase();
}

/** Whether the title holds the text without cutting a number short: `Order 77` is no part of `Order 771`. */
function holdsWhole(title: string, text: string): boolean {
  const [before, after] = [/^\d/.test(text) ? "(?<!\\d)" : "", /\d$/.test(text) ? "(?!\\d)" : ""];
  return new RegExp(`${before}${RegExp.escape(text)}${after}`).test(title);
}

/** A window speaks for its own dialogs, and the client's counts only when nothing else does. */
function principals(found: readonly Window[], all: readonly Window[]): Window[] {
  const tops = found.filter((window) =>
    !ownerChain(window, all).slice(1).some((owner) => found.includes(owner))
  );
  const others = tops.filter((window) => !window.client);
  return others.length > 0 ? others : tops;
}

/** The windows that a name other than an id can mean: a shell window, a whole title, a program, part of a title. */
export function windowsNamed(name: string, all: readonly Window[]): Window[] {
  const wanted = fold(name);
  if (["taskbar", "start", "desktop"].includes(wanted)) {
    return all.filter(({ kind }) => kind === wanted).slice(0, 1);
  }
  const ordinary = all.filter(({ kind }) => kind === "window" || kind === "tab");
  const titled = ordinary.filter(({ title }) => fold(title) === wanted);
  if (titled.length > 0) return principals(titled, all);
  const running = ordinary.filter(({ program }) =>
    !/[\\/]/.test(name) && programKey(program) === programKey(name)
  );
  if (running.length > 0) return principals(running, all).map((window) => blockerOf(window, all) ?? window);
  return principals(ordinary.filter(({ title }) => holdsWhole(fold(title), wanted)), all);
}

/** The window that a person would take to be in front, leaving out the client's. */
export function topmost(all: readonly Window[]): Window | undefined {
  const candidates = all.filter(({ kind, client }) => (kind === "window" || kind === "tab") && !client);
  return candidates.find(({ placement, otherDesktop }) => placement !== "minimized" && !otherDesktop) ??
    all.find(({ kind }) => kind === "desktop") ?? candidates[0];
}

/** Whether a name means the dialog itself. A program's name leads to its dialog too, but was meant for the program. */
export function namesDialog(name: string, dialog: Window, all: readonly Window[]): boolean {
  return windowsNamed(name, all).includes(dialog) &&
    (programKey(name) !== programKey(dialog.program) || name.trim() === dialog.title);
}
