import { LIMITS } from "../../domain/limits.ts";
import { head, quote } from "../../domain/text.ts";
import type { BatchResult, Reply } from "../../services/results/batch.ts";
import { formatWindow } from "../../services/results/rows.ts";
import { presentChanges } from "./changes.ts";
import { said } from "./rows.ts";

const SILENCES = { lasting: " (no visible effect)", at_first: " (no effect seen at once)" };

/** Shortens the longest of `texts` until all of them fit. */
function shared(texts: readonly string[], room: number): string[] {
  const lengths = texts.map(({ length }) => length).sort((a, b) => a - b);
  let share = Infinity;
  for (const [done, length] of lengths.entries()) {
    share = Math.floor(room / (lengths.length - done));
    if (length > share) break;
    room -= length + 1;
  }
  const cut = "… (cut; run this step alone for all of it)";
  return texts.map((text) =>
    text.length > share ? head(text, Math.max(0, share - cut.length - 1)) + cut : text
  );
}

/** `lead`, the reply of each step that ran, and their changes. */
export function presentSteps({ steps, changes, passed = [], fleeting = [] }: BatchResult, lead = ""): string {
  const shownAt = (at: number): string =>
    fleeting.filter(({ step }) => step === at).map(({ text }) => ` (for a time it showed ${quote(text)})`)
      .join("");
  const done = steps.map(({ reply, silence }, at) =>
    `${at + 1}. ${reply.text}${silence ? SILENCES[silence] : ""}${shownAt(at)}`
  );
  const dialogs = passed.map((dialog) => `(the dialog ${formatWindow(dialog)} opened and closed)`);
  const texts = said(...done, [...dialogs, ...changes ? presentChanges(changes) : []].join("\n"));
  return said(lead, ...shared(texts, LIMITS.reply - 200 - lead.length)).join("\n");
}

/** A batch that ran to its end. One picture can be nearly as large as a reply may be, so only the last is kept. */
export function presentBatch(batch: BatchResult): Reply {
  const images = batch.steps.flatMap(({ reply }) => reply.images ?? []);
  const lead = images.length > 1 ? "(only the last picture is attached)" : "";
  return { text: presentSteps(batch, lead), images: images.slice(-1) };
}
