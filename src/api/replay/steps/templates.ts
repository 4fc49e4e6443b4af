/** Puts cells into a text so that they stay data, whatever the text is read as. */
import { DeskError } from "../../../domain/errors.ts";
import { formatTarget, parseTarget } from "../../../domain/selectors/selector.ts";
import { quote } from "../../../domain/text.ts";
import type { Syntax } from "../../../tools/policy.ts";
import { holdsScriptAddress } from "../../policy/narrowing.ts";

/** A template, as the texts around its columns: `parts` has one more. */
export interface Template {
  readonly parts: readonly string[];
  readonly columns: readonly string[];
}

/** Stands for a cell while a selector is parsed. It is a noncharacter, so no name holds it. */
const SLOT = "\ufdd0";

/** The apostrophe of a bare name such as `Don't Save` opens no quote. */
const QUOTED_OR_SLOT = /"(?:[^"\\]|\\.)*"|(?<!\p{L}(?='\p{L}))'[^']*'|\ufdd0/gsu;

function invalid(message: string): DeskError {
  return new DeskError("invalid", message);
}

/** Reads `Dear {Name}`. `{{` and `}}` are braces. */
export function parseTemplate(text: string): Template {
  const columns: string[] = [];
  const slotted = text.replaceAll(SLOT, "").replace(
    /\{\{|\}\}|\{([^{}]+)\}|[{}]/g,
    (whole, column?: string) => {
      if (whole.length === 1) {
        throw invalid(
          "A template has a lone brace. Write {Column}, or {{ and }} for braces.",
        );
      }
      if (column !== undefined) columns.push(column);
      return column === undefined ? whole.slice(1) : SLOT;
    },
  );
  return { parts: slotted.split(SLOT), columns };
}

function joined(parts: readonly string[], cells: readonly string[]): string {
  return parts.map((part, at) => part + (cells[at] ?? "")).join("");
}

/** Each quoted name that holds a cell is written anew, so nothing in the cell can end it. */
function inSelector(parts: readonly string[], cells: readonly string[]): string {
  const left = [...cells];
  return parts.join(SLOT).replace(QUOTED_OR_SLOT, (quoted) => {
    if (quoted === SLOT) throw invalid(`In a target, a column must stand inside quotes, as in row '{Name}'.`);
    if (!quoted.includes(SLOT)) return quoted;
    const name = JSON.parse(formatTarget(parseTarget(quoted))).replaceAll(SLOT, () => left.shift());
    return quote(name, Infinity);
  });
}

/** The template with `cells` in place of its columns, for an argument that is read as `syntax`. */
export function fillTemplate(
  { parts, columns }: Template,
  cells: readonly string[],
  syntax?: Syntax,
): string {
  const refuse = (unfit: (cell: string) => boolean, fault: string): void => {
    const column = columns[cells.findIndex(unfit)];
    if (column !== undefined) throw invalid(`The cell of ${quote(column)} ${fault}.`);
  };
  if (syntax && syntax !== "address") refuse((cell) => cell.trim() === "", "is empty, so it names nothing");
  switch (syntax) {
    case "selector":
      return inSelector(parts.join("") === "" ? ['"', ...parts.slice(2), '"'] : parts, cells);
    case "path":
      refuse((cell) => /[>→]/.test(cell), "holds >, which would lead on to another command");
      return joined(parts, cells);
    case "address": {
      const escaped = cells.map((cell, at) =>
        at === 0 && parts[0] === "" ? cell : encodeURIComponent(cell.toWellFormed())
      );
      const address = joined(parts, escaped);
      refuse(() => holdsScriptAddress(address), "would be run as a script");
      return address;
    }
    default:
      return joined(parts, cells);
  }
}
