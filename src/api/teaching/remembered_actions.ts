/** The actions that a model has done since `job begin`. */
import { DeskError } from "../../domain/errors.ts";
import { LIMITS } from "../../domain/limits.ts";
import { UNFINISHED } from "../../domain/teaching/deeds.ts";
import { quote } from "../../domain/text.ts";
import { nodeAt } from "../../domain/tree/view.ts";
import { familyOf, hostOf, ownerChain, withHandle } from "../../domain/windows/window.ts";
import type { Trace } from "../../services/call.ts";
import type { Session } from "../../services/session.ts";
import { readWindows } from "../../services/tree_service.ts";
import { listWindows } from "../../services/window_list.ts";
import { isRecord } from "../../tools/arguments.ts";
import type { Invocation } from "../../tools/tool.ts";
import type { Witnessed } from "../call_log.ts";
import { StepWriter } from "../replay/step_writer.ts";
import type { Router } from "../router.ts";
import type { Demonstration, ShownStep } from "./demonstration.ts";

/** Each action holds on to a read of its window, so there is an end to how many are kept. */
const MOST_ACTIONS = 2 * LIMITS.steps;

/** Whether the call only looked, although its tool can act: it listed a menu, or waited in vain. */
function onlyLooked({ data, reply }: Witnessed["result"]): boolean {
  return !!reply.fellShort || (isRecord(data) && data.items !== undefined);
}

/** The step without any password. One that was typed into its field becomes a secret's place. */
function shownStep(
  tool: string,
  args: unknown,
  { enters }: Invocation,
  trace: Trace,
  isHidden: Witnessed["isHidden"],
): ShownStep {
  const { snapshot: before, secret } = trace;
  const window = trace.window && hostOf(trace.window, before?.windows ?? []);
  const target = trace.target && before && nodeAt(before, trace.target.locator) || trace.target;
  const given = isRecord(args) ? args : {};
  const { [enters?.argument ?? ""]: text, ...rest } = given;
  const isPassword = secret && given.secret === undefined && typeof text === "string" && text !== "";
  const kept = isPassword ? rest : given;
  if (isHidden(kept)) {
    return { tool: UNFINISHED, arguments: { what: `${tool} with a text that may be a password` }, before };
  }
  return { tool, arguments: kept, target, window, before, password: isPassword ? { text } : undefined };
}

/** Remembers one client's calls that give input or wait and that succeed, until it is disposed of. */
export class RememberedActions implements Disposable {
  readonly session: Session;
  readonly #steps: ShownStep[] = [];
  readonly #leftOut = new Set<string>();
  readonly #witnessing: Disposable;
  /** The windows that were open before a value that has not succeeded, and the dialogs that such values brought. */
  #beforeFailure?: ReadonlySet<number>;
  readonly #objections = new Set<number>();

  constructor(router: Router, session: Session) {
    const writer = new StepWriter(this.session = session);
    this.#witnessing = router.witness(async ({ invocation, call }) => {
      const { tool, effect } = invocation;
      if (invocation.session !== session) return () => {};
      if (effect === "change") return () => void this.#leftOut.add(tool.name);
      const stepsOf = await writer.prepare(invocation);
      const open = new Set(this.session.open);
      for (const handle of open.difference(this.#beforeFailure ?? open)) this.#objections.add(handle);
      this.#beforeFailure = invocation.enters?.as === "text" ? open : undefined;
      return ({ result, isHidden }) => {
        this.#beforeFailure = undefined;
        const { window } = call.trace;
        // The answer to a refused value is left out with that value.
        if (window?.owner !== undefined && this.#objections.has(window.handle)) return;
        if (onlyLooked(result) || this.#steps.length > MOST_ACTIONS) return;
        const steps = stepsOf(call.trace);
        // Those before the last put its window where it was.
        this.#steps.push(
          ...steps.map(({ tool, arguments: args }, at) =>
            shownStep(tool, args, invocation, at === steps.length - 1 ? call.trace : {}, isHidden)
          ),
        );
      };
    });
  }

  /** The actions, and how their program stands now. Throws if they are no whole row. */
  async demonstration(signal: AbortSignal): Promise<Demonstration> {
    const steps = [...this.#steps];
    if (steps.every(({ tool }) => tool === "wait")) {
      throw new DeskError("invalid", "No action has succeeded since job begin. Enter one row, then save.");
    }
    if (steps.length > MOST_ACTIONS) {
      throw new DeskError(
        "invalid",
        `Over ${MOST_ACTIONS} actions were done since job begin, which is too many for one row.`,
      );
    }
    const all = await listWindows(this.session);
    const { window: last, before } = steps.findLast(({ window }) => window) ?? {};
    const root = last && withHandle(all, ownerChain(last, before?.windows ?? all).at(-1)?.handle);
    const family = root ? familyOf(root, all) : [];
    const atFirst = steps.find((step) => step.before)?.before?.windows ?? [];
    const dialog = root?.disabled &&
      family.findLast(({ kind, handle }) => kind === "window" && !withHandle(atFirst, handle));
    if (dialog && dialog !== root) {
      throw new DeskError(
        "blocked",
        `${quote(dialog.title)} is still open, so the next row could not begin. Answer it, then save.`,
      );
    }
    const notes = [...this.#leftOut].map((tool) =>
      `The calls of ${tool} were left out, since they gave no input.`
    );
    return { steps, notes, end: await readWindows(this.session, family, { all, signal }) };
  }

  [Symbol.dispose](): void {
    this.#witnessing[Symbol.dispose]();
  }
}
