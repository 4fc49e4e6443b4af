import { type ErrorCode, toDeskError } from "../../../domain/errors.ts";
import { DetailedError, failureOf } from "../../../services/results/errors.ts";
import type { Result } from "../../router.ts";
import type { Handler, ToolStep } from "../steps/format.ts";
import { roleOf } from "../steps/roles.ts";
import type { Part, Script } from "./script.ts";

/** Why a list of steps has ended early. Its message is the reason alone, without the step. */
export class StepFault extends Error {
  readonly part?: Part;
  readonly code: ErrorCode;
  /** The step's own answer, if it got as far as the router. */
  readonly result?: Result;

  constructor(part: Part | undefined, code: ErrorCode, message: string, result?: Result) {
    super(message);
    this.part = part;
    this.code = code;
    this.result = result;
  }

  /** Anything that was thrown while `part` ran. */
  static of(part: Part | undefined, thrown: unknown): StepFault {
    if (thrown instanceof StepFault) return thrown;
    const { code, message } = toDeskError(thrown);
    const failure = thrown instanceof DetailedError ? failureOf(thrown) : undefined;
    const fault = new StepFault(
      part,
      code,
      message,
      failure && { code, failure, text: `${code}: ${message}` },
    );
    fault.cause = thrown;
    return fault;
  }

  /** Whether the window that it needs is not open. */
  get lacksWindow(): boolean {
    return ["not_found", "stale", "timeout"].includes(this.code) &&
      this.result?.failure?.windows !== undefined;
  }
}

/** An entry of `on` has said that the program did not take the record. */
export class Refusal extends StepFault {
  /** What the program said. */
  readonly words?: string;

  constructor(handler: Handler, words?: string) {
    super(handler, "failed", "The program refused it.");
    this.words = words;
  }
}

/** Whether a step that failed is known to have changed nothing. Only input to a window is counted as it is sent. */
export function isHarmless({ stage }: Script, step: ToolStep, { result, code }: StepFault): boolean {
  if (!result || roleOf(step) === "look") return true;
  if (!result.code) return false;
  const tool = stage.router.tools.find(({ name }) => name === step.tool);
  return tool?.effect === "input" && !tool.openWorld && code !== "timeout" && !result.failure?.mayHaveActed;
}
