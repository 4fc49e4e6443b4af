import { followedBy } from "../../domain/errors.ts";
import { LIMITS } from "../../domain/limits.ts";
import { head } from "../../domain/text.ts";
import type { BatchFailure, Failure } from "../../services/results/errors.ts";
import { presentSteps } from "./batch.ts";
import { briefs, formatRow, said } from "./rows.ts";
import { presentState } from "./state.ts";
import { presentStreams } from "./system.ts";

function presentStop(batch: BatchFailure): string {
  const { steps: { length: ran }, total, tool, started, failure } = batch;
  const fate = `Step ${ran + 1} of ${total} (${tool}) ${started ? "failed" : "was not run"}`;
  const before = ran === 0 ? "No step ran before it" : `Steps up to ${ran} ran`;
  return presentSteps(
    batch,
    `${fate}. ${before}, and none after it. ${head(presentFailure(failure), LIMITS.changes)}`,
  );
}

/** What failed and what to try, without the code. */
export function presentFailure(
  { message, windows, rows = [], state, streams, batch, mayHaveActed, warns }: Failure,
): string {
  if (batch) return presentStop(batch);
  const text = said(
    windows ? `${message} ${briefs(windows)}` : message,
    ...rows.map(formatRow),
    state && presentState(state),
    ...streams ? presentStreams(streams) : [],
  ).join("\n");
  return mayHaveActed && !warns ? followedBy(text, "Input had been sent and may have acted.") : text;
}
