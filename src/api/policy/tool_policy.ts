import { AppPolicy } from "../../domain/windows/app_policy.ts";
import { DeskError } from "../../domain/errors.ts";
import { didYouMean } from "../../domain/near_names.ts";
import type { Sandbox } from "../../domain/ports/sandbox.ts";
import { word } from "../../domain/text.ts";
import type { Permissions } from "../../services/session.ts";
import type { Context, Invocation, Tool } from "../../tools/tool.ts";
import type { Settings } from "../settings.ts";
import { holdsScriptAddress, readingPartOf, withoutAction } from "./narrowing.ts";

/** The settings that limit the tools. */
export type LimitSettings = Pick<Settings, "readOnly" | "tools" | "excludeTools" | "allowApps" | "denyApps">;

function denial(what: string, reason: string): DeskError {
  return new DeskError(
    "denied",
    `${what} is off: ${reason}. Do without it, or ask the person to turn it on.`,
  );
}

/** Decides which tools there are, and which calls of them may run. */
export class ToolPolicy {
  /** The tools that are on, each described as far as it is on. */
  readonly tools: readonly Tool[];
  /** What the services must enforce, since only they learn which window a call means. */
  readonly permissions: Permissions;
  /** A line for each tool that only a missing permission keeps off. */
  readonly warnings: string[] = [];
  readonly #settings: LimitSettings;
  readonly #pageScripts: boolean;
  readonly #off = new Map<string, string>();

  constructor(all: readonly Tool[], settings: LimitSettings, sandbox?: Pick<Sandbox, "lacks">) {
    this.#settings = settings;
    const policy = new AppPolicy({ allow: settings.allowApps, deny: settings.denyApps });
    this.permissions = {
      policy,
      systemChords: all.some((tool) => tool.policy.systemChords && !this.#fenced(tool)),
    };
    this.#pageScripts = all.some((tool) => tool.policy.pageScripts && !this.#fenced(tool));
    this.tools = all.flatMap((whole) => {
      const { name, policy: { needs } } = whole;
      const tool = this.#narrowed(whole);
      let reason = this.#flagAgainst(whole) ?? (tool ? undefined : "this server is --read-only");
      const lacking = reason || !needs ? [] : sandbox?.lacks(needs) ?? [];
      if (lacking.length > 0) {
        reason = `Deno was started without ${lacking.join(" and ")}`;
        this.warnings.push(`The tool ${name} is left out: ${reason}.`);
      }
      if (reason) this.#off.set(name, reason);
      return tool && !reason ? [tool] : [];
    });
  }

  /** The call, understood. Throws unless it is within the limits. */
  admit(name: string, args: unknown, context: Context): Invocation {
    const invocation = this.#tool(name).bind(args, context);
    const { tool, addresses, args: { action } } = invocation;
    const called = typeof action === "string" ? `${name} ${action}` : name;
    if (this.#settings.readOnly && invocation.effect !== "read") {
      throw denial(called, "this server is --read-only");
    }
    const evaluates = action !== undefined && action === tool.policy.pageScripts?.action;
    if (!this.#pageScripts && (evaluates || addresses.some(holdsScriptAddress))) {
      throw denial("Running scripts in a browser", "with --allow-app it needs browser in --tools");
    }
    return invocation;
  }

  #tool(name: string): Tool {
    const tool = this.tools.find((known) => known.name === name);
    if (tool) return tool;
    const reason = this.#off.get(name);
    if (reason) throw denial(`The tool ${name}`, reason);
    const names = this.tools.map((known) => known.name);
    throw new DeskError(
      "invalid",
      `There is no tool ${word(name)}.${didYouMean(name, names)} Use ${names.join(", ")}.`,
    );
  }

  /** Whether an allow list takes from the tool what reaches past it. Naming the tool gives that back. */
  #fenced({ name }: Tool): boolean {
    const { allowApps, tools } = this.#settings;
    return allowApps.length > 0 && !tools?.includes(name);
  }

  #flagAgainst(tool: Tool): string | undefined {
    const { name, policy } = tool;
    const { tools, excludeTools, readOnly } = this.#settings;
    if (excludeTools.includes(name)) return "it is in --exclude-tools";
    if (tools && !tools.includes(name)) return "it is not in --tools";
    if (policy.sendsOut && readOnly && !tools) return "with --read-only it must be named in --tools";
    if (policy.beyondWindows && this.#fenced(tool)) {
      return "with --allow-app it must be named in --tools";
    }
  }

  #narrowed(tool: Tool): Tool | undefined {
    if (this.#settings.readOnly) return readingPartOf(tool);
    const { pageScripts } = tool.policy;
    return pageScripts && !this.#pageScripts
      ? withoutAction(tool, pageScripts.action, pageScripts.arguments)
      : tool;
  }
}
