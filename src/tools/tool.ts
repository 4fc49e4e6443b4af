import { z } from "zod";
import { LIMITS } from "../domain/limits.ts";
import type { Step } from "../services/actions/batch.ts";
import type { Call } from "../services/call.ts";
import type { Reply, StepResult } from "../services/results/batch.ts";
import type { Session } from "../services/session.ts";
import type { PlannedStep } from "../services/step_runner.ts";
import { parseArguments } from "./arguments.ts";
import type { Jobs } from "./jobs.ts";
import type { EnteredText, Policy } from "./policy.ts";
import { type JsonSchema, jsonSchemaOf } from "./schema.ts";

/**
 * What a call does to the machine. `input` uses the desktop, so such calls take turns; `change` acts without it;
 * `read` only looks.
 */
export type Effect = "read" | "input" | "change";

/** What a handler has to work with. */
export interface Context {
  readonly session: Session;
  /** Checks a call of another tool as the router would, and makes it a step of a batch. */
  plan(tool: string, args: unknown): Step;
  /** Absent for a step, and where no server would outlast the call. */
  readonly jobs?: Jobs;
  /** Hides passwords in data that leaves by another way than the result. */
  redact<Data>(data: Data): Data;
}

/** How a tool is written. */
export interface Definition<
  Name extends string,
  Shape extends z.ZodRawShape,
  Data,
  Args = z.output<z.ZodObject<Shape>>,
> {
  readonly name: Name;
  readonly description: string;
  readonly input: Shape;
  /** The arguments that a command line can give as bare words, if those are not the required ones. */
  readonly words?: readonly string[];
  /** The most that any call of it does. */
  readonly effect: Effect;
  /** What this call does, if that can be less. */
  effectOf?(args: Args, context: Context): Effect;
  /** Whether doing it twice is the same as once. Reading always is. */
  readonly idempotent?: boolean;
  /** Whether it reaches beyond this machine. */
  readonly openWorld?: boolean;
  readonly policy?: Policy<Args>;
  /** Seconds that this call asks for, if not the default. */
  seconds?(args: Args): number;
  /** Throws at what is wrong with the arguments as a whole. A batch checks every step before it runs one. */
  check?(args: Args, context: Context): unknown;
  /** Gives what happened, as plain data. */
  run(args: Args, context: Context, call: Call): Promise<Data>;
  /** The one text in that data which a step's `save` keeps. */
  yields?(data: Data, args: Args): string | undefined;
  /** Whether the data says that the call did not do what it was for. */
  fellShort?(data: Data, args: Args): boolean;
  /** Words that data. Text from outside must come from `data`, which has been redacted, and not from `args`. */
  present(data: Data, args: Args): Reply | string;
}

/** Makes the result of a call that has run, once `redact` has been over its data. */
export type Finish = (redact: <Data>(data: Data) => Data) => StepResult;

/** A call whose arguments have been understood and checked. */
export interface Invocation {
  readonly tool: Tool;
  readonly args: Readonly<Record<string, unknown>>;
  /** That of the client which made the call. */
  readonly session: Session;
  readonly effect: Effect;
  readonly seconds: number;
  /** What its tool's policy says of these arguments. */
  readonly addresses: readonly (string | undefined)[];
  readonly enters?: EnteredText;
  readonly keepsWindow: boolean;
  run(call: Call): Promise<Finish>;
}

/** A tool as every way in sees it. */
export interface Tool {
  readonly name: string;
  readonly description: string;
  readonly effect: Effect;
  readonly idempotent: boolean;
  readonly openWorld: boolean;
  readonly policy: Omit<Policy, "addresses" | "enters" | "keepsWindow">;
  readonly schema: JsonSchema;
  /** The arguments that a command line can give as bare words, in order. */
  readonly words: readonly string[];
  /** Whether a step of it can have `save`. */
  readonly yields: boolean;
  /** Throws `invalid` unless the arguments can be understood. */
  bind(raw: unknown, context: Context): Invocation;
}

/** A tool with the types of its arguments and its data, from which the library's methods follow. */
export interface TypedTool<Name extends string, Args, Data> extends Tool {
  readonly name: Name;
  /** Never there: it only carries the types. */
  readonly types?: { readonly args: Args; readonly data: Data };
}

/** The call's arguments, less those that only say what the default is. */
export function givenArguments({ tool, args }: Invocation): Record<string, unknown> {
  const given = Object.entries(args).filter(([name, value]) =>
    value !== undefined && value !== tool.schema.properties?.[name]?.default
  );
  return Object.fromEntries(given);
}

/** The call as a step of a list. One that holds steps of its own leaves it to them where they go. */
export function stepOf({ tool, args: { window, target, keys }, effect }: Invocation): PlannedStep {
  const text = (value: unknown): string | undefined => typeof value === "string" ? value : undefined;
  const { window: knowsWindows, steps } = tool.schema.properties ?? {};
  return {
    tool: tool.name,
    place: (knowsWindows ?? steps) && { window: text(window), target: text(target) },
    submits: /^\s*(enter|return)\b/i.test(text(keys) ?? ""),
    reads: effect === "read",
  };
}

/** Makes a tool of its definition. */
export function defineTool<Name extends string, Shape extends z.ZodRawShape, Data>(
  definition: Definition<Name, Shape, Data>,
): TypedTool<Name, z.input<z.ZodObject<Shape>>, Data> {
  const { name, description, effect, idempotent = effect === "read", openWorld = false, policy = {} } =
    definition;
  const parser = z.object(definition.input);
  let schema: JsonSchema | undefined;
  const tool: Tool & { readonly name: Name } = {
    name,
    description,
    effect,
    idempotent,
    openWorld,
    policy,
    yields: definition.yields !== undefined,
    get schema(): JsonSchema {
      return schema ??= jsonSchemaOf(parser);
    },
    get words(): readonly string[] {
      return definition.words ?? tool.schema.required ?? [];
    },
    bind(raw, context) {
      const args = parseArguments(raw, { name, parser, schema: tool.schema });
      definition.check?.(args, context);
      return {
        tool,
        args,
        session: context.session,
        effect: definition.effectOf?.(args, context) ?? effect,
        seconds: definition.seconds?.(args) ?? LIMITS.defaultSeconds,
        addresses: policy.addresses?.(args) ?? [],
        enters: policy.enters?.(args),
        keepsWindow: policy.keepsWindow?.(args) ?? false,
        async run(call) {
          const found = await definition.run(args, context, call);
          return (redact) => {
            const data = redact(found);
            const worded = definition.present(data, args);
            const reply = {
              ...typeof worded === "string" ? { text: worded } : worded,
              ...definition.yields && { yielded: () => definition.yields?.(data, args) },
              ...definition.fellShort?.(data, args) && { fellShort: true },
            };
            return { tool: name, data, reply };
          };
        },
      };
    },
  };
  return tool;
}
