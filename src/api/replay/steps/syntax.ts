/** The JSON of a steps file, with the line of each part. An error never quotes a value, which could be a password. */
import { createScanner, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { lineAt } from "../../../domain/content/text_file.ts";
import { DeskError } from "../../../domain/errors.ts";
import { didYouMean } from "../../../domain/near_names.ts";
import { word } from "../../../domain/text.ts";
import { asWritten } from "../../../tools/arguments.ts";

/** Levels of brackets. The parser and all that reads its tree are recursive. */
const DEEPEST = 100;

const ADVICE: Readonly<Record<string, string>> = {
  InvalidEscapeCharacter: "Write each backslash of a path twice.",
  InvalidUnicode: "Write each backslash of a path twice.",
  InvalidSymbol:
    'Put names and texts in straight double quotes ("), and remove a code fence or other stray text.',
  UnexpectedEndOfString: "End a text on the line where it starts; write a line break as \\n.",
  InvalidCharacter: "Write a tab inside a text as \\t.",
};

/** An object's members, in order. */
export function membersOf({ children = [] }: Node): [string, Node][] {
  return children.flatMap(({ children: [key, value] = [] }) => key && value ? [[key.value, value]] : []);
}

/** JSON with comments and trailing commas. */
export class JsonDocument {
  /** Absent if the text is empty. */
  readonly root?: Node;
  readonly #text: string;

  /** Throws `invalid`, with the line, unless the text is such JSON. */
  constructor(text: string) {
    this.#text = text;
    this.#refuseDepth();
    const errors: ParseError[] = [];
    this.root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    const [error] = errors;
    if (error) {
      const kind = printParseErrorCode(error.error);
      const what = kind.replace(/\B[A-Z]/g, " $&").toLowerCase();
      throw this.fault(error, `is not JSON (${what}). ${ADVICE[kind] ?? "Correct it there or just before."}`);
    }
    if (this.root) this.#refuseRepeats(this.root);
  }

  lineOf({ offset }: { offset: number }): number {
    return lineAt(this.#text, offset);
  }

  fault(at: { offset: number }, complaint: string): DeskError {
    return new DeskError("invalid", `Line ${this.lineOf(at)} ${complaint}`);
  }

  /** An object's members by name, less those that are `null`. Throws at one that is not `known`. */
  members(node: Node, known: readonly string[], advice: string): Partial<Record<string, Node>> {
    const members = membersOf(node);
    const [name, stray] = members.find(([name]) => !known.includes(name)) ?? [];
    if (name === undefined || !stray) {
      return Object.fromEntries(members.filter(([, { type }]) => type !== "null"));
    }
    throw this.fault(
      stray.parent ?? stray,
      `has the member ${word(name)}.${didYouMean(name, known)} ${advice}`,
    );
  }

  /** What a node holds, with each number as it was written. */
  value(node: Node | undefined): unknown {
    if (node?.type === "number") return asWritten(this.#text.slice(node.offset, node.offset + node.length));
    if (node?.type === "array") return node.children?.map((item) => this.value(item));
    if (node?.type !== "object") return node?.value;
    return Object.fromEntries(membersOf(node).map(([name, inner]) => [name, this.value(inner)]));
  }

  #refuseDepth(): void {
    const scanner = createScanner(this.#text, true);
    const closers: string[] = [];
    while (scanner.getPosition() < this.#text.length) {
      scanner.scan();
      const offset = scanner.getTokenOffset();
      const mark = this.#text[offset];
      if (mark === "[" || mark === "{") closers.push(mark === "[" ? "]" : "}");
      else if (mark === closers.at(-1)) closers.pop();
      if (closers.length > DEEPEST) {
        throw this.fault({ offset }, `is nested more than ${DEEPEST} deep. Check its brackets.`);
      }
    }
  }

  /** JSON would keep the last of two members with one name, and say nothing. */
  #refuseRepeats({ type, children = [] }: Node): void {
    const seen = new Set<string>();
    for (const child of children) {
      const name = type === "object" ? child.children?.[0]?.value : undefined;
      if (seen.has(name)) throw this.fault(child, `gives ${word(name)} a second time. Keep one.`);
      if (name !== undefined) seen.add(name);
      this.#refuseRepeats(child);
    }
  }
}
