import { toDeskError } from "../domain/errors.ts";
import { describe } from "../domain/selectors/selector.ts";
import { head } from "../domain/text.ts";
import type { Node } from "../domain/tree/view.ts";
import type { StepResult } from "../services/results/batch.ts";
import { isRecord, mapStrings } from "../tools/arguments.ts";
import { PLACE_ARGUMENTS } from "../tools/policy.ts";
import { admittedArguments, refusedArguments } from "./audit/audit_arguments.ts";
import type { AuditLine, AuditLog } from "./audit/audit_log.ts";
import { log } from "./log.ts";
import type { Redactor, Running } from "./redaction/redactor.ts";
import type { Namer, RecordedStep, Recording } from "./replay/recording.ts";
import type { StepWriter } from "./replay/step_writer.ts";

/** A call or a step, from its arrival until its line is written. `running` is there once it has been admitted. */
export interface OpenCall {
  readonly call: number;
  readonly step?: number;
  readonly tool: string;
  readonly raw: unknown;
  readonly began: number;
  running?: Running;
}

/** The records that are kept. */
export interface Records {
  readonly audit?: AuditLog;
  readonly record?: { readonly recording: Recording; readonly writer: StepWriter };
}

/** What a witness is told of a call that succeeded. */
export interface Witnessed {
  readonly result: StepResult;
  /** Whether any text in these arguments is, holds or may be a password. */
  isHidden(args: unknown): boolean;
}

/** Looks around before a call that a recording would hold. What it resolves to is called if the call succeeds. */
export type Witness = (running: Running) => Promise<(witnessed: Witnessed) => void>;

/** Keeps the audit and the recording, and passwords out of both. */
export class CallLog {
  readonly #redactor: Redactor;
  readonly #records: Records;
  readonly #open = new Set<OpenCall>();
  #witness?: Witness;
  #calls = 0;
  #lastTrouble?: string;

  constructor(redactor: Redactor, records: Records) {
    this.#redactor = redactor;
    this.#records = records;
    if (!records.audit) return;
    addEventListener(
      "unload",
      () => [...this.#open].reverse().forEach((open) => this.close(open, "interrupted")),
    );
  }

  /** Takes note that a call has come or, with `within`, that a batch has reached a step. */
  open(tool: string, raw: unknown, within?: Pick<OpenCall, "call" | "step">): OpenCall {
    const open = { ...within ?? { call: ++this.#calls }, tool, raw, began: Date.now() };
    this.#open.add(open);
    return open;
  }

  /** Shows `witness` each call, until the result is disposed of. */
  witness(witness: Witness): Disposable {
    this.#witness = witness;
    return { [Symbol.dispose]: () => this.#witness = undefined };
  }

  /** Runs an admitted call, unless it acts and could not be put on record. */
  async record(running: Running): Promise<StepResult> {
    const { audit, record } = this.#records;
    const { invocation, call } = running;
    const acts = invocation.effect !== "read";
    if (acts) {
      audit?.check();
      await record?.recording.check();
    }
    const isStep = invocation.tool.policy.recorded ?? acts;
    const stepsOf = isStep ? await record?.writer.prepare(invocation) : undefined;
    const tell = isStep ? await this.#witness?.(running) : undefined;
    call.signal.throwIfAborted();
    const following = await this.#redactor.follow(running);
    const finish = await invocation.run(call).finally(() => following[Symbol.dispose]());
    if (stepsOf) {
      const steps = stepsOf(call.trace);
      const secret = this.#redactor.secretArgument(running, true);
      await record?.recording.add((name) => steps.map((step) => this.#sealed(step, secret, name)))
        .catch((thrown) => this.#complain(thrown));
    }
    const result = finish((data) => this.#redactor.redact(data, running));
    tell?.({ result, isHidden: (args) => this.#holdsPassword(args, running) });
    return result;
  }

  /** Writes the call's line, once. A step that its batch has given up on ends with the batch. */
  close(open: OpenCall, outcome: AuditLine["outcome"]): void {
    if (!this.#open.delete(open)) return;
    if (open.step === undefined) {
      for (const step of this.#open) if (step.call === open.call) this.close(step, outcome);
    }
    try {
      this.#records.audit?.add(this.#line(open, outcome));
    } catch (thrown) {
      this.#complain(thrown);
    }
  }

  /** The arguments with `change` applied to each text and to what is left of it without its passwords. */
  #mapArguments(args: unknown, change: (argument: string, text: string, hidden: string) => unknown): unknown {
    if (!isRecord(args)) return args;
    return Object.fromEntries(
      Object.entries(args).map(([argument, value]) => {
        const origin = { kind: PLACE_ARGUMENTS.includes(argument) ? "place" : "text", cut: false } as const;
        return [
          argument,
          mapStrings(value, (text) => change(argument, text, this.#redactor.hide(text, origin))),
        ];
      }),
    );
  }

  #line({ call, step, tool, raw, began, running }: OpenCall, outcome: AuditLine["outcome"]): AuditLine {
    const redactor = this.#redactor;
    const { window, target, destination, blind } = running?.call.trace ?? {};
    const called = (node?: Node): string | undefined =>
      node && describe(redactor.redact({ ...node.element, children: [] }, running));
    const args = running
      ? admittedArguments(running.invocation, redactor.secretArgument(running, outcome === "ok" && !blind))
      : refusedArguments(raw);
    return {
      time: new Date(began).toISOString(),
      call,
      step,
      tool: running ? tool : redactor.hide(head(tool, 80), { kind: "text" }),
      arguments: this.#mapArguments(args, (_argument, _text, hidden) => hidden),
      program: window?.program,
      window: window && redactor.hide(window.title, { kind: "text", pid: window.pid }),
      element: called(target),
      destination: called(destination),
      outcome,
      ms: Date.now() - began,
    };
  }

  /** The step with a variable in place of each text that is, holds or may be a password. */
  #sealed({ tool, arguments: args }: RecordedStep, secret: string | undefined, name: Namer): RecordedStep {
    const seal = (argument: string, text: string, hidden: string): unknown =>
      argument === secret || hidden !== text ? { env: name(text) } : text;
    return { tool, arguments: this.#mapArguments(args, seal) };
  }

  #holdsPassword(args: unknown, running: Running): boolean {
    const secret = this.#redactor.secretArgument(running, true);
    let holds = false;
    this.#mapArguments(args, (argument, text, hidden) => holds ||= argument === secret || hidden !== text);
    return holds;
  }

  #complain(thrown: unknown): void {
    const { message } = toDeskError(thrown);
    if (message !== this.#lastTrouble) log.error(this.#lastTrouble = message);
  }
}
