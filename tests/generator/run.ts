/** One program on the screen, a server that works it, and what has come of that so far. */
// @ts-types="@modelcontextprotocol/sdk/types"
import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import type { Server } from "../support/server.ts";
import type { Location, TempFolder } from "../support/temp.ts";
import { until } from "../support/until.ts";
import type { Command, Host, Report } from "./hosts/host.ts";
import { type Field, fieldsOf, type Program } from "./program.ts";
import { changedKeys, dataOf, type FaultKind, type Intent, judge, leakIn, type Reply } from "./rules.ts";

/** A call that went wrong, or was refused. `step` is its index among the case's steps. */
export interface Incident {
  step: number;
  call: string;
  reply: string;
}

export interface Fault extends Incident {
  kind: FaultKind;
  detail: string;
}

export interface Result {
  calls: number;
  /** How many tasks a person could have done. Those that Deskhand did not are the refusals. */
  possible: number;
  refusals: Incident[];
  faults: Fault[];
}

/** A call that acts. */
export interface Attempt {
  tool: string;
  args: Record<string, unknown>;
  /** Whether a person could do it. */
  isPossible: boolean;
  /** One for each step of a batch. */
  intents: Intent[];
  submits?: string;
  /** Whether a success is judged only once the control has been left. */
  leaves?: boolean;
}

/** An exception in a host, which is the generator's own fault. */
export class HostError extends Error {}

export class Run {
  readonly result: Result = { calls: 0, possible: 0, refusals: [], faults: [] };
  /** The labels from the last look, by the id of a field or record. A record's button is under `record.button`. */
  readonly labels = new Map<string, string>();
  /** What a field has made of typed text. It can go on showing that, though the program cannot store it. */
  readonly spoiltTexts = new Map<string, string>();
  step = 0;
  /** The program's last account of itself. */
  report!: Report;
  #last = { call: "", reply: "" };

  constructor(
    readonly program: Program,
    readonly title: string,
    readonly secrets: readonly string[],
    readonly stage: {
      host: Host;
      server: Server;
      folder: TempFolder;
      spell(file: Location): string;
      storedSecret(): Promise<{ name: string; value: string }>;
    },
  ) {}

  field(id: string): Field {
    const field = fieldsOf(this.program).find((field) => field.id === id);
    if (!field) throw new Error(`The program has no field ${id}.`);
    return field;
  }

  /** Gives the host a command, and waits until the program is at rest. */
  async ask(command: Command): Promise<Report> {
    const { host } = this.stage;
    let report = await host.ask(command);
    if (report.busy) await until(async () => !(report = await host.ask({ do: "report" })).busy);
    if (report.error) throw new HostError(report.error);
    return this.report = report;
  }

  fault(kind: FaultKind, detail: string): void {
    this.result.faults.push({ step: this.step, kind, detail, ...this.#last });
  }

  /** Counts a task that a person could do. */
  count(isDone: boolean): void {
    this.result.possible++;
    if (!isDone) this.result.refusals.push({ step: this.step, ...this.#last });
  }

  async call(tool: string, args: Record<string, unknown>): Promise<Reply> {
    const call = `${tool} ${JSON.stringify(args)}`;
    const reply = await this.stage.server.call(tool, args).catch((error: unknown): Reply => {
      if (!String(error).includes(`MCP error ${ErrorCode.RequestTimeout}`)) throw error;
      this.#last = { call, reply: "" };
      this.fault("no answer", "the client gave up waiting");
      return { text: "timeout: The call may have acted.", isError: true };
    });
    this.result.calls++;
    this.#last = { call, reply: reply.text };
    const leak = leakIn(reply.text, this.secrets);
    if (leak) this.fault("leak", `the reply has ${leak}`);
    return reply;
  }

  /** Makes the call and cancels it. It has no reply, so it must have done all or nothing. */
  async cancel(attempt: Attempt, afterMs: number): Promise<void> {
    const { server } = this.stage;
    const before = dataOf(this.report);
    await server.call(attempt.tool, attempt.args, { signal: AbortSignal.timeout(afterMs) }).catch(() => {});
    // This waits for its turn at the desktop, and so for the undo.
    await server.call("window", { action: "focus", window: this.title });
    this.#last = {
      call: `${attempt.tool} ${JSON.stringify(attempt.args)}`,
      reply: `(cancelled after ${afterMs} ms)`,
    };
    const { dialogs } = await this.ask({ do: "report" });
    const after = dataOf(dialogs === 0 ? await this.ask({ do: "leave" }) : this.report);
    const changed = changedKeys(this.program, before, after);
    const fault = judge({ text: "", isError: false }, attempt, changed, after);
    if (fault?.kind === "stray change") this.fault(fault.kind, fault.detail);
    // Nothing is put back behind a dialog, which is the person's to answer.
    else if (fault && dialogs === 0 && changed.includes(attempt.intents[0]?.touches[0] ?? "")) {
      this.fault("half done", fault.detail);
    }
    await this.ask({ do: "recover" });
  }

  /** Makes the call, holds it against the data, and tidies up after it as a person would. */
  async attempt(attempt: Attempt): Promise<void> {
    const before = dataOf(this.report);
    const reply = await this.call(attempt.tool, attempt.args);
    if (attempt.isPossible) this.count(!reply.isError);
    const { dialogs } = await this.ask({ do: "report" });
    // Text that a failed call left in a control would be stored by the person's next click.
    if (dialogs === 0 && (reply.isError || attempt.leaves)) await this.ask({ do: "leave" });
    const after = dataOf(this.report);
    const fault = judge(reply, attempt, changedKeys(this.program, before, after), after);
    if (fault) this.fault(fault.kind, fault.detail);
    if (fault || reply.isError || !attempt.isPossible || this.report.dialogs > 0) {
      await this.ask({ do: "recover" });
    }
  }
}

/** The arguments of a batch of these calls. */
export function batchOf(...calls: Pick<Attempt, "tool" | "args">[]): Pick<Attempt, "tool" | "args"> {
  return { tool: "batch", args: { steps: calls.map(({ tool, args }) => ({ tool, arguments: args })) } };
}
