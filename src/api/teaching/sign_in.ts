/** What is done once, before any row: starting the program and signing in. */
import { fieldsIn, identityOf } from "../../domain/teaching/controls.ts";
import { programKey } from "../../domain/windows/app_policy.ts";
import type { Condition, Step, ToolStep } from "../replay/steps/format.ts";
import { fillsField, type ShownStep } from "./demonstration.ts";

/** A password that a job names, and that the person has yet to store. */
export interface NeededSecret {
  readonly secret: string;
  readonly app: string;
}

/** The steps in three parts, any of which can be empty. */
export interface Opening {
  readonly launch: readonly ShownStep[];
  readonly signIn: readonly ShownStep[];
  readonly rest: readonly ShownStep[];
}

function pastWaits(steps: readonly ShownStep[], from: number): number {
  const next = steps.findIndex(({ tool }, at) => at >= from && tool !== "wait");
  return next < 0 ? steps.length : next;
}

/**
 * A sign-in is a password that no column holds, and the command that makes its field go away before the row's own
 * steps. A first page of the row's own form is none, since its other fields hold the sheet's values.
 */
export function openingOf(steps: readonly ShownStep[], isFromSheet: (step: ShownStep) => boolean): Opening {
  const launched = steps[0]?.tool === "launch" && steps.length > 1 ? pastWaits(steps, 1) : 0;
  const at = steps.findIndex((step) => step.password || step.arguments.secret !== undefined);
  const password = steps[at];
  const command = steps.findIndex((step, later) => later >= at && !fillsField(step));
  const end = pastWaits(steps, command + 1);
  const fields = steps.slice(launched, end).filter(fillsField);
  const next = steps.slice(end).find(fillsField);
  const stays = password?.target && next?.before && fieldsIn(next.before).has(identityOf(password.target));
  const isOwnWindow = next?.window?.handle !== password?.window?.handle;
  const isSignIn = password && command >= 0 && next && !stays &&
    fields.every((step) => step.window?.handle === password.window?.handle) &&
    !(isOwnWindow ? [password] : fields).some(isFromSheet);
  const start = isSignIn ? end : launched;
  return { launch: steps.slice(0, launched), signIn: steps.slice(launched, start), rest: steps.slice(start) };
}

/** The name under which a step's password is to be stored. */
export function secretFor({ window, target, arguments: args }: ShownStep): NeededSecret {
  const isTab = window?.kind === "tab";
  const app = isTab
    ? target?.element.origin ?? new URL(window.url ?? "about:").origin
    : programKey(window?.program ?? "");
  const words = `${isTab ? URL.parse(app)?.hostname : args.window ?? app} ${
    target?.element.name || "password"
  }`;
  return { secret: words.toLowerCase().match(/[a-z0-9]{1,15}/g)?.slice(-4).join("-") ?? "password", app };
}

function conditionOf(
  step: ShownStep | undefined,
  { withTarget }: { withTarget: boolean },
): Condition | undefined {
  const { window, target } = step?.arguments ?? {};
  if (typeof window !== "string") return undefined;
  return withTarget && typeof target === "string" ? { window, target } : { window };
}

/** The job's `before`. A run may find the program open and signed in, so each part is done only if it is needed. */
export function beforeSteps({ launch, signIn, rest }: Opening, write: (step: ShownStep) => ToolStep): Step[] {
  const running = new Map(
    [signIn[0], rest[0]].map((step) => [step?.arguments.window, conditionOf(step, { withTarget: false })]),
  );
  const starting = [...running.values()].reduce<Step[]>(
    (steps, condition) => condition && steps.length > 0 ? [{ if: condition, then: [], else: steps }] : steps,
    launch.map(write),
  );
  const asked = conditionOf(signIn[0], { withTarget: true });
  return [...starting, ...asked ? [{ if: asked, then: signIn.map(write) }] : signIn.map(write)];
}
