/** What a `DataGridView` gives as the value of an empty cell, in each language that Windows Forms is translated into. */
const NULL_TEXTS: ReadonlySet<string> = new Set(["(null)", "(NULL)", "(nulo)", "(なし)"]);

/** The text of a `DataGridView`'s cell, from its value. A cell that really shows such a word cannot be told from it. */
export function withoutNullText(value: string): string {
  return NULL_TEXTS.has(value) ? "" : value;
}
