import { DeskError } from "../errors.ts";
import { count, quote, withNewlines } from "../text.ts";

/** A letter or digit of a script that puts spaces between its words. */
const IN_WORD =
  /^(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}ー])[\p{L}\p{M}\p{N}]/u;

/** Whether the place in the text lies inside a word, or inside a number such as `12.50`. */
function isInsideWord(all: string, at: number): boolean {
  const [before, after] = [all.slice(Math.max(0, at - 2), at), all.slice(at, at + 2)];
  return (IN_WORD.test([...before].at(-1) ?? "") && IN_WORD.test(after)) ||
    (/\d$/.test(before) && /^[.,]\d/.test(after)) || (/\d[.,]$/.test(before) && /^\d/.test(after));
}

/** Which of all copies of a passage is the `occurrence`th that cuts no word or number in two. */
export function wholeOccurrence(
  all: string,
  { text, occurrence }: { text: string; occurrence: number },
): number {
  const [plain, wanted] = [withNewlines(all), withNewlines(text)];
  let [copies, whole] = [0, 0];
  for (let at = plain.indexOf(wanted); at !== -1; at = plain.indexOf(wanted, at + wanted.length)) {
    copies++;
    if (!isInsideWord(plain, at) && !isInsideWord(plain, at + wanted.length) && ++whole === occurrence) {
      return copies;
    }
  }
  if (whole > 0 || copies === 0) throw missing(text, whole);
  throw new DeskError(
    "not_found",
    `${quote(text, 80)} occurs only inside a longer word or number. Select all of that.`,
  );
}

function missing(text: string, found: number): DeskError {
  const advice = found > 0
    ? `occurs only ${count(found, "time")}. Give a smaller occurrence.`
    : "does not occur, in that case and spelling. Use read to see the text.";
  return new DeskError("not_found", `${quote(text, 80)} ${advice}`);
}

/** Where the `occurrence`th copy of a passage lies in `all`, whose line breaks can be of any kind. */
export function findPassage(
  all: string,
  { text, occurrence }: { text: string; occurrence: number },
): { start: number; end: number } {
  const plain = withNewlines(all);
  const wanted = withNewlines(text);
  let at = -wanted.length;
  for (let found = 0; found < occurrence; found++) {
    at = plain.indexOf(wanted, at + wanted.length);
    if (at === -1) throw missing(text, found);
  }
  const original = (index: number): number => {
    for (const pair of all.matchAll(/\r\n/g)) if (pair.index < index) index++;
    return index;
  };
  return { start: original(at), end: original(at + wanted.length) };
}
