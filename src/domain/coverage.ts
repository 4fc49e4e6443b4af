/** How much of what was asked for an answer holds. Every read says so: there is no default. */
export type Coverage = "whole" | Gap;

/** What an answer lacks. */
export interface Gap {
  /** Why, as a clause: `the program stopped answering`. */
  readonly partial: string;
  /** The offset at which a further read gets the rest, if one can. */
  readonly next?: number;
}

/** The coverage of a read that has noted why it is incomplete, or has had no reason to. */
export function wholeUnless(reason: string | undefined): Coverage {
  return reason === undefined ? "whole" : { partial: reason };
}

/** What the answer lacks, if anything. */
export function gapIn(coverage: Coverage): Gap | undefined {
  return coverage === "whole" ? undefined : coverage;
}

/** The coverage of several answers together: the first reason, and the earliest place to go on. */
export function combined(...all: readonly Coverage[]): Coverage {
  const gaps = all.flatMap((coverage) => gapIn(coverage) ?? []);
  const next = Math.min(...gaps.map(({ next }) => next ?? Infinity));
  return gaps[0] ? { partial: gaps[0].partial, next: next === Infinity ? undefined : next } : "whole";
}

/** What a read of a tree lacks if some branch is closed. Many programs fill a branch only when it is opened. */
export const CLOSED_BRANCHES: Gap = {
  partial: "closed branches of a tree were not looked into; set them to expanded",
};
