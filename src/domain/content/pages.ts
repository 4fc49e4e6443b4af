import { DeskError } from "../errors.ts";
import { head } from "../text.ts";

/** Which part of something long to read, counted from 0. */
export interface Span {
  offset: number;
  limit: number;
}

/** Part of a text. */
export interface TextPage {
  text: string;
  /** The offset at which it ends, where the source does not count in code units. It then keeps within the limit. */
  end?: number;
  /** The whole text's length, unless finding it out would cost more than the page. */
  total?: number;
}

/** The span of a whole text, and one character more. */
export function pageOf(text: string, { offset, limit }: Span): TextPage {
  return { text: text.slice(offset, offset + limit + 1), total: text.length };
}

/** The characters of a text from `offset` up to `end`. */
export interface Excerpt {
  readonly text: string;
  readonly offset: number;
  readonly end: number;
  /** The whole text's length, if that is known. */
  readonly total?: number;
  readonly more: boolean;
}

/** The span of what is `called` so. `page` has one character more if the text goes on. */
export function excerptOf(called: string, page: TextPage, { offset, limit }: Span): Excerpt {
  const { text, total } = page;
  if (text === "" && offset > 0) {
    throw new DeskError("invalid", `${called} has ${total ?? "fewer"} characters. Give a smaller offset.`);
  }
  const shown = (page.end === undefined && head(text, limit)) || text;
  const end = page.end ?? offset + shown.length;
  const more = total === undefined ? shown.length < text.length || page.end !== undefined : end < total;
  return { text: shown.toWellFormed(), offset, end, total: total ?? (more ? undefined : end), more };
}

/** Reads at least `length` characters on one side of a page, as far as there are any. */
export type Beside = (side: "before" | "after", length: number) => Promise<string>;

/** Hides the pieces of passwords that the edges of a page cut off, which redaction could not know for what they are. */
export type EdgeMask = (page: string, beside: Beside) => Promise<string>;
