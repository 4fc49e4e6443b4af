/** What each step is to a record, and which step commits it. */
import { flattened, type Job, type Step, type ToolStep } from "./format.ts";
import { argumentsOf } from "./references.ts";

/**
 * - `look` reads
 * - `view` changes only what is on show
 * - `value` fills a control
 * - `command` may make the program act: a click, a menu, a key, a script
 */
export type Role = "look" | "view" | "value" | "command";

/** The calls that are no commands, by tool or by tool and action. Any other, a new tool's too, may commit. */
const ROLES: Readonly<Partial<Record<string, Role>>> = {
  ...Object.fromEntries(
    ["state", "find", "read", "wait", "screenshot", "scrape", "window list", "browser tabs", "clipboard get"]
      .map((call) => [call, "look"]),
  ),
  ...Object.fromEntries(
    ["scroll", "move", "select_text", "launch", "window", "clipboard"].map((call) => [call, "view"]),
  ),
  "window close": "command",
  set: "value",
  type: "value",
};

export function roleOf({ tool, arguments: written }: ToolStep): Role {
  const { action } = argumentsOf(written);
  return ROLES[`${tool} ${`${action}`.trim().toLowerCase()}`] ?? ROLES[tool] ?? "command";
}

/** Whether it is a command, or a value that Enter follows. */
export function isCommand(step: ToolStep): boolean {
  const { enter, text } = argumentsOf(step.arguments);
  const submits = step.tool === "type" && (/^true$/i.test(`${enter}`) || /[\r\n]$/.test(`${text}`));
  return submits || roleOf(step) === "command";
}

function isValue(step: ToolStep): boolean {
  return roleOf(step) === "value";
}

/** Whether such a step runs whichever way the branches go. */
function surely(steps: Iterable<Step>, test: (step: ToolStep) => boolean): boolean {
  for (const step of steps) {
    const ways = "tool" in step ? [] : "if" in step ? [step.then, step.else ?? []] : [step.lines];
    if ("tool" in step ? test(step) : ways.every((way) => surely(way, test))) return true;
  }
  return false;
}

/** Whether such a step may run. */
export function possibly(steps: Iterable<Step>, test: (step: ToolStep) => boolean): boolean {
  for (const step of steps) {
    if (flattened([step]).some((inner) => "tool" in inner && test(inner))) return true;
  }
  return false;
}

/** Whether a step that reads the program may come before the next one that is `replaced`, which it would answer instead. */
export function isLookedAt(following: Iterable<Step>, replaced: (step: ToolStep) => boolean): boolean {
  for (const step of following) {
    if (!("tool" in step) || roleOf(step) === "look") return true;
    if (replaced(step)) return false;
  }
  return false;
}

/** Whether, on some way through the steps, no command follows the last value. `open` is whether that is so before them. */
function endsOpen(steps: readonly Step[], open: boolean): boolean {
  return steps.reduce((open, step) => {
    if ("tool" in step) return isCommand(step) && step.commits !== false ? false : isValue(step) || open;
    return "if" in step
      ? endsOpen(step.then, open) || endsOpen(step.else ?? [], open)
      : endsOpen(step.lines, open);
  }, open);
}

/** Tells, as one record's steps run, after which of them the program may hold it. In doubt it is the earlier one. */
export class CommitPoints {
  readonly #job: Job;
  /** Whether there is no command to go by, as in a grid that stores each cell, so that anything may commit. */
  readonly #anyMay: boolean;
  /** Whether the next command is the first since a value. */
  #isArmed = true;
  #wasMarked = false;

  constructor(job: Job) {
    const { steps } = job;
    this.#job = job;
    this.#anyMay = !possibly(steps, ({ commits }) => !!commits) &&
      (endsOpen(steps, false) || !possibly(steps, isCommand));
  }

  /** Whether the step commits, given those that follow it. */
  commits(step: ToolStep, following: () => Iterable<Step>): boolean {
    if (this.#job.commits === false || step.commits !== undefined) return !!step.commits;
    if (this.#wasMarked || roleOf(step) === "look") return false;
    if (this.#anyMay) return true;
    return isCommand(step) && (this.#isArmed || isValue(step)) && !surely(following(), isValue) &&
      !possibly(following(), ({ commits }) => !!commits);
  }

  /** Takes note that a step has run. */
  passed(step: ToolStep, { committed }: { committed: boolean }): void {
    this.#wasMarked ||= !!step.commits;
    this.#isArmed = !committed && (this.#isArmed || isValue(step));
  }
}

/** The steps that commit a record, on any way through the job. */
export function commitSteps(job: Job): ToolStep[] {
  const found = new Set<ToolStep>();
  const walk = (
    steps: readonly Step[],
    after: readonly Step[],
    passed: readonly [ToolStep, boolean][],
  ): void => {
    const points = new CommitPoints(job);
    const trail = [...passed];
    for (const [step, committed] of passed) points.passed(step, { committed });
    for (const [at, step] of steps.entries()) {
      const following = (): Step[] => [...steps.slice(at + 1), ...after];
      if ("tool" in step) {
        const committed = points.commits(step, following);
        if (committed) found.add(step);
        points.passed(step, { committed });
        trail.push([step, committed]);
        continue;
      }
      for (const way of "if" in step ? [step.then, step.else ?? []] : [step.lines]) {
        walk(way, following(), trail);
      }
      for (const inner of "lines" in step ? flattened(step.lines) : []) {
        if ("tool" in inner) points.passed(inner, { committed: found.has(inner) });
      }
    }
  };
  walk(job.steps, [], []);
  return [...found];
}
