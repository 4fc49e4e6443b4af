import { z } from "zod";
import { parseArguments } from "../../tools/arguments.ts";
import { type JsonSchema, jsonSchemaOf } from "../../tools/schema.ts";
import type { Result } from "../router.ts";

/** A call of a real tool. */
export interface RealCall {
  readonly tool: string;
  readonly arguments: Readonly<Record<string, unknown>>;
}

/** Makes calls through the router, in order and with no other client's input between them. */
export type Forward = (first: RealCall, ...rest: RealCall[]) => Promise<Result>;

interface Common {
  readonly name: string;
  readonly description: string;
  /** The real tool that does the work. While that is off, so is this one. */
  readonly tool: string;
}

/** A classic tool either renames the arguments of its real one, or needs more than one call. */
type Definition<Shape extends z.ZodRawShape, Args = z.output<z.ZodObject<Shape>>> =
  & Common
  & { readonly input: Shape }
  & ({ as(args: Args): RealCall["arguments"] } | { run(args: Args, forward: Forward): Promise<Result> });

/** A row of the table of classic tools. */
export interface ClassicTool extends Common {
  readonly schema: JsonSchema;
  /** Throws `invalid` unless the arguments can be understood. */
  run(raw: unknown, forward: Forward): Promise<Result>;
}

/** Makes a classic tool of its definition. */
export function classic<Shape extends z.ZodRawShape>(definition: Definition<Shape>): ClassicTool {
  const { name, description, tool } = definition;
  const parser = z.object(definition.input);
  const schema = jsonSchemaOf(parser);
  return {
    name,
    description,
    tool,
    schema,
    run(raw, forward) {
      const args = parseArguments(raw, { name, parser, schema });
      return "as" in definition
        ? forward({ tool, arguments: definition.as(args) })
        : definition.run(args, forward);
    },
  };
}
