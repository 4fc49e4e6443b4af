import type { Beside } from "../../domain/content/pages.ts";
import { LIMITS } from "../../domain/limits.ts";
import { HIDDEN } from "../../domain/text.ts";
import { roleNamed } from "../../domain/tree/roles.ts";
import type { Snapshot } from "../../domain/tree/view.ts";

/** Shorter text turns up by chance, and hiding it there would give it away. It is hidden only as a whole value. */
const DISTINCT = 4;

/** A plain word or number up to this long is common enough to stand in any program for reasons of its own. */
const COMMON = 8;

/** What joins two characters into one token. Scripts that are written without spaces do not. */
const WORD = /^(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Hangul}])[\p{L}\p{N}]$/u;

/** Where a text comes from. */
export interface Origin {
  /**
   * A field's `value`; the `caption` of something to operate; other `text` from outside; a `place` that the caller
   * named; or our `own` vocabulary.
   */
  readonly kind: "value" | "caption" | "text" | "place" | "own";
  /** The process that shows it, if one does. */
  readonly pid?: number;
  /** Whether it may end in the middle of a password. */
  readonly cut?: boolean;
}

/** Where a password went, and what was on screen before it did. */
export interface Destination {
  readonly pid?: number;
  readonly snapshot?: Snapshot;
  /** In place of a snapshot, the texts that stand around it. */
  readonly texts?: readonly string[];
}

interface Secret {
  /** As typed, and as programs and formats write it. */
  readonly spellings: readonly string[];
  /** Whether it is only letters or only digits. */
  readonly plain: boolean;
  pid?: number;
  /** The texts that held it before it was entered, and so do not come from it. */
  older?: ReadonlySet<string>;
}

function isPlain(text: string): boolean {
  return /^(\p{L}+|\d+)$/u.test(text);
}

/** Whether the text is unlikely to stand anywhere for reasons of its own. */
export function isDistinctive(text: string): boolean {
  return text.length > (isPlain(text) ? COMMON : DISTINCT);
}

function spellingsOf(secret: string): string[] {
  const forms = [secret, secret.toUpperCase()].flatMap((text) => {
    const encoded = encodeURIComponent(text.toWellFormed());
    const inForm = new URLSearchParams({ "": text }).toString().slice(1);
    const markdown = text.replace(/[\\`*_~|[\]]/g, "\\$&");
    return [text, JSON.stringify(text).slice(1, -1), markdown, text.replaceAll("|", "\\|"), encoded, inForm];
  });
  return [...new Set(forms)].sort((a, b) => b.length - a.length);
}

function joins(a: string | undefined, b: string | undefined): boolean {
  return WORD.test(a ?? "") && WORD.test(b ?? "");
}

/** Whether a token can start at `at`. The end of an escape such as `%20` or `\n` is no part of one. */
function startsToken(text: string, at: number): boolean {
  return !joins(text[at - 1], text[at]) ||
    /(%[\dA-F]{2}|\\[nrt])$/i.test(text.slice(Math.max(0, at - 3), at));
}

/** Where `spelling` stands in the text, and is not part of a longer token. */
function* tokenStarts(text: string, spelling: string): Generator<number> {
  for (
    let at = text.indexOf(spelling), from = 0;
    at !== -1;
    at = text.indexOf(spelling, Math.max(at + 1, from))
  ) {
    const end = at + spelling.length;
    if (!startsToken(text, at) || joins(text[end - 1], text[end])) continue;
    from = end;
    yield at;
  }
}

/** The text with `spelling` hidden wherever it is not part of a longer token. */
function withoutTokens(text: string, spelling: string): string {
  let [done, from] = ["", 0];
  for (const at of tokenStarts(text, spelling)) {
    done += text.slice(from, at) + HIDDEN;
    from = at + spelling.length;
  }
  return done + text.slice(from);
}

/** The text with the start of `spelling` hidden, if it breaks off there. */
function withoutStart(text: string, spelling: string): string {
  const start = spelling.slice(0, DISTINCT);
  for (
    let at = text.indexOf(start, text.length - spelling.length);
    at !== -1;
    at = text.indexOf(start, at + 1)
  ) {
    if (startsToken(text, at) && spelling.startsWith(text.slice(at))) return text.slice(0, at) + HIDDEN;
  }
  return text;
}

function textsOf({ views, windows }: Snapshot): string[] {
  const elements = views.flatMap(({ nodes }) => nodes).map(({ element }) => element);
  return [...windows.map(({ title }) => title), ...elements.flatMap(({ name, value = "" }) => [name, value])];
}

/** Whether the text can be told to have another source than the password. */
function isInnocent(
  text: string,
  origin: Origin,
  [password, { plain, pid, older }]: [string, Secret],
): boolean {
  if (older?.has(text)) return true;
  if (!plain) return false;
  if (origin.kind === "own") return true;
  if (origin.kind === "place") return !!older?.size || roleNamed(password) !== undefined;
  if (password.length > COMMON) return false;
  const elsewhere = pid !== undefined && origin.pid !== undefined && pid !== origin.pid;
  return elsewhere || (origin.kind === "caption" && /^\p{L}+$/u.test(text));
}

/** The passwords that this server has entered. They are kept in memory, to be hidden if a program shows them again. */
export class Secrets {
  /** The longest first, so that one which holds another is hidden whole. */
  #known = new Map<string, Secret>();

  get isEmpty(): boolean {
    return this.#known.size === 0;
  }

  add(password: string, { pid, snapshot, texts }: Destination = {}): void {
    if (password === "") return;
    const secret = this.#known.get(password) ??
      { spellings: spellingsOf(password), plain: isPlain(password) };
    const holds = (text: string): boolean =>
      secret.spellings.some((one) => withoutTokens(text, one) !== text);
    const before = secret.older ? undefined : texts ?? (snapshot && textsOf(snapshot));
    secret.older ??= before && new Set(before.filter(holds));
    secret.pid = pid ?? secret.pid;
    if (this.#known.has(password)) return;
    this.#known = new Map([...this.#known.set(password, secret)].sort(([a], [b]) => b.length - a.length));
  }

  delete(password: string): void {
    this.#known.delete(password);
  }

  /** An `EdgeMask`. It reads beside the page only if an edge could be part of a password. */
  async hideAtEdges(page: string, beside: Beside): Promise<string> {
    const spellings = [...this.#known].flatMap(([password, { spellings }]) =>
      password.length >= DISTINCT ? spellings : []
    );
    const reach = spellings.reduce((longest, { length }) => Math.max(longest, length), 0) + 1;
    const first = spellings.some((one) => one.includes(page[0] ?? "", 1));
    const last = spellings.some((one) => one.slice(0, -1).includes(page.at(-1) ?? ""));
    const before = first ? await beside("before", reach) : "";
    const whole = before + page + (last ? await beside("after", reach) : "");
    let [from, to] = [0, page.length];
    for (const spelling of spellings) {
      for (const at of tokenStarts(whole, spelling)) {
        const [start, end] = [at - before.length, at - before.length + spelling.length];
        if (start < 0 && end > from) from = end;
        if (end > page.length && start < to) to = start;
      }
    }
    if (from >= to) return page && HIDDEN;
    return (from > 0 ? HIDDEN : "") + page.slice(from, to) + (to < page.length ? HIDDEN : "");
  }

  /** The text with every password hidden that it may have come from. */
  hide(text: string, origin: Origin): string {
    const cut = origin.cut ?? (origin.kind !== "own" && text.length > LIMITS.shownText);
    let rest = text;
    for (const known of this.#known) {
      const [password, { spellings }] = known;
      if (isInnocent(text, origin, known)) continue;
      if ([...password.slice(0, 2 * DISTINCT)].length >= DISTINCT) {
        rest = spellings.reduce(withoutTokens, rest);
        if (cut) rest = spellings.reduce(withoutStart, rest);
      } else if (origin.kind === "value" && spellings.includes(text)) return HIDDEN;
    }
    return rest;
  }
}
