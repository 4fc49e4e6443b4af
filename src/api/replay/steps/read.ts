/** Reads a steps file of any version. */
import type { Node } from "jsonc-parser";
import { decodeTextFile } from "../../../domain/content/text_file.ts";
import { DeskError } from "../../../domain/errors.ts";
import { isRecord } from "../../../tools/arguments.ts";
import {
  BLANK_RULES,
  type BlankRule,
  type Condition,
  flattened,
  type Handler,
  type Job,
  type Step,
  type Text,
  type ToolStep,
  VERSION,
} from "./format.ts";
import { JsonDocument, membersOf } from "./syntax.ts";

const STEPS = 'Write a list of steps such as [{"tool": "click", "arguments": {"target": "OK"}}].';
const JOB = `Write {"version": ${VERSION}, "steps": […]}.`;
const IF = 'Write {"if": {"target": "…"}, "then": […], "else": […]}.';
const LINES = 'Write {"lines": […]}.';
const ON = 'Write {"window": "Warning", "steps": […]}, with "refuses": true if the record was not taken.';

const JOB_MEMBERS = ["version", "key", "columns", "commits", "blank", "before", "steps", "on", "recover"];
const CONDITION_MEMBERS = ["window", "target", "text"];

/** The members of an object that version 3 added. */
const ADDED = ["key", "columns", "commits", "blank", "before", "on", "if", "lines"];

/** PowerShell's ConvertTo-Json writes a list of one as its only item. */
function itemsOf(list: Node): Node[] {
  return list.type === "array" ? list.children ?? [] : [list];
}

function has(node: Node, ...names: string[]): boolean {
  return node.type === "object" && membersOf(node).some(([name]) => names.includes(name));
}

/** Versions 1 and 2 type a blank cell like any other, which empties a text field. */
function migrated(job: Job): Job {
  return { ...job, blank: "clear text" };
}

class JobReader {
  readonly #json: JsonDocument;
  #version = 1;

  constructor(json: JsonDocument) {
    this.#json = json;
  }

  read(): Job {
    const { root } = this.#json;
    if (!root) throw new DeskError("invalid", `The file is empty. ${STEPS}`);
    const job = has(root, "version", "steps") ? this.#job(root) : { steps: this.#steps(root) };
    return this.#version < VERSION ? migrated(job) : job;
  }

  #job(root: Node): Job {
    const { version, key, columns, commits, blank, before, steps, on, recover } = this.#json.members(
      root,
      JOB_MEMBERS,
      JOB,
    );
    if (!version || !steps) throw this.#json.fault(root, `needs both version and steps. ${JOB}`);
    this.#version = Number(version.value);
    if (![1, 2, VERSION].includes(this.#version)) {
      throw this.#json.fault(
        version,
        `gives a version that this Deskhand does not know. Update it, or write ${VERSION}.`,
      );
    }
    this.#requireVersion(root);
    const job = {
      key: key && this.#key(key),
      columns: columns && this.#columns(columns),
      commits: this.#boolean(commits),
      blank: this.#blank(blank),
      before: before && this.#steps(before),
      steps: this.#steps(steps, { takesLines: true }),
      on: on && itemsOf(on).map((node) => this.#handler(node)),
      recover: recover && this.#steps(recover),
    };
    const inSteps = flattened(job.steps);
    if (commits && job.commits === false && inSteps.some((step) => "tool" in step && step.commits)) {
      throw this.#json.fault(commits, "says that the job commits nothing, but a step does. Remove one.");
    }
    if (!key && inSteps.some((step) => "lines" in step)) {
      throw this.#json.fault(root, 'has lines but no key to say which rows belong together. Add "key": […].');
    }
    return job;
  }

  #requireVersion(node: Node): void {
    const [name, member] = membersOf(node).find(([name]) => ADDED.includes(name)) ?? [];
    if (member && this.#version < VERSION) {
      throw this.#json.fault(member, `has ${name}, which needs version ${VERSION}. ${JOB}`);
    }
  }

  #steps(list: Node, { takesLines = false } = {}): Step[] {
    return itemsOf(list).map((node) => {
      if (node.type !== "object") throw this.#json.fault(node, `is no step. ${STEPS}`);
      this.#requireVersion(node);
      const line = (): number => this.#json.lineOf(node);
      if (has(node, "if")) {
        const { if: condition, then, else: otherwise } = this.#json.members(node, ["if", "then", "else"], IF);
        if (condition?.type !== "object" || !(then ?? otherwise)) {
          throw this.#json.fault(node, `needs a condition and steps. ${IF}`);
        }
        return {
          if: this.#condition(condition, this.#json.members(condition, CONDITION_MEMBERS, IF)),
          then: then ? this.#steps(then, { takesLines }) : [],
          else: otherwise && this.#steps(otherwise, { takesLines }),
          line,
        };
      }
      if (!has(node, "lines")) return { ...this.#toolStep(node), line };
      const { lines } = this.#json.members(node, ["lines"], LINES);
      if (lines && takesLines) return { lines: this.#steps(lines), line };
      throw this.#json.fault(node, `has lines, which belong in "steps" and outside other lines. ${LINES}`);
    });
  }

  #toolStep(node: Node): ToolStep {
    const members = this.#json.members(node, ["tool", "arguments", "save", "commits", "blank"], STEPS);
    const [tool, args, save] = [members.tool, members.arguments, members.save].map((member) =>
      this.#json.value(member)
    );
    if (typeof tool !== "string") throw this.#json.fault(node, `names no tool. ${STEPS}`);
    if (save !== undefined && (typeof save !== "string" || save.trim() === "")) {
      throw this.#json.fault(node, 'has a save that names no column. Write "save": "Number".');
    }
    return {
      tool,
      arguments: args === "" ? undefined : args,
      save: save?.trim(),
      commits: this.#boolean(members.commits),
      blank: this.#blank(members.blank),
    };
  }

  #handler(node: Node): Handler {
    if (node.type !== "object") throw this.#json.fault(node, `is no entry of on. ${ON}`);
    const members = this.#json.members(node, [...CONDITION_MEMBERS, "refuses", "steps"], ON);
    const refuses = this.#boolean(members.refuses);
    const steps = members.steps ? this.#steps(members.steps) : [];
    if (!refuses && steps.length === 0) throw this.#json.fault(node, `has nothing to do. ${ON}`);
    return { ...this.#condition(node, members), refuses, steps, line: () => this.#json.lineOf(node) };
  }

  #condition(node: Node, { window, target, text }: Partial<Record<string, Node>>): Condition {
    if (!(window ?? target ?? text)) throw this.#json.fault(node, "needs a window, a target or a text.");
    return { window: this.#text(window), target: this.#text(target), text: this.#text(text) };
  }

  #text(node: Node | undefined): Text | undefined {
    if (!node) return undefined;
    const value = this.#json.value(node);
    if (typeof value === "number" || (typeof value === "string" && value.trim())) return `${value}`;
    if (isRecord(value) && Object.keys(value).length === 1) {
      if (typeof value.column === "string") return { column: value.column };
      if (typeof value.template === "string") return { template: value.template };
    }
    throw this.#json.fault(node, 'needs a text, {"column": "Name"} or {"template": "Dear {Name}"}.');
  }

  #key(list: Node): string[] {
    const names = itemsOf(list).map(({ type, value }) => type === "string" ? String(value).trim() : "");
    if (names.length > 0 && !names.includes("")) return names;
    throw this.#json.fault(list, 'has a key that names no column. Write "key": ["Invoice no"].');
  }

  #columns(node: Node): Record<string, string> {
    const members = node.type === "object" ? membersOf(node) : undefined;
    if (members?.every(([, { type }]) => type === "string")) {
      return Object.fromEntries(members.map(([name, { value }]) => [name, value]));
    }
    throw this.#json.fault(node, 'needs formats. Write "columns": {"Date": "d.m.y", "Price": "1.234,5"}.');
  }

  #boolean(node: Node | undefined): boolean | undefined {
    if (!node || node.type === "boolean") return node?.value;
    throw this.#json.fault(node, "needs true or false, without quotes.");
  }

  #blank(node: Node | undefined): BlankRule | undefined {
    const rule = BLANK_RULES.find((one) => one === node?.value);
    if (!node || rule) return rule;
    throw this.#json.fault(node, 'has a blank that is not "keep", "clear" or "clear text".');
  }
}

/** The job in a file: JSON with comments and trailing commas, in UTF-8 or UTF-16. Throws `invalid` with the line. */
export function parseJob(bytes: Uint8Array): Job {
  return new JobReader(new JsonDocument(decodeTextFile(bytes).text)).read();
}
