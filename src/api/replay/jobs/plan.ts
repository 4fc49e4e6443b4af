/** Puts a job and its sheet together, before any program is touched. */
import { DeskError, toDeskError } from "../../../domain/errors.ts";
import { quote } from "../../../domain/text.ts";
import { isBlank } from "../../../domain/values/cells.ts";
import { isSameFile, readFile } from "../../files.ts";
import { Cells, columnKey, columnVariable, noSuchColumn } from "../columns.ts";
import { type Part, writtenIn } from "../play/script.ts";
import { Journal, type Subject } from "../results/journal.ts";
import { openStore, resultsName } from "../results/open_store.ts";
import { recordsOf, type SheetRecord, trimmed } from "../results/records.ts";
import type { ResultsStore } from "../results/store.ts";
import { readSheet } from "../sheets/read_sheet.ts";
import { fileFault, type Sheet, type SheetRow } from "../sheets/sheet.ts";
import { allSteps, flattened, type Job, type Step } from "../steps/format.ts";
import { parseJob } from "../steps/read.ts";
import { argumentsOf, referencesIn } from "../steps/references.ts";
import { commitSteps } from "../steps/roles.ts";
import { ColumnFormats } from "./column_formats.ts";
import type { JobRequest } from "./contract.ts";

/** A job and its rows. */
export interface Plan extends Subject {
  readonly job: Job;
  readonly formats: ColumnFormats;
  /** The columns that steps use outside `lines`, in which a record's rows must agree. */
  readonly heading: readonly string[];
}

/** The steps with those of each `batch` in its place, so that a cell is treated alike in both. */
function unbatched(steps: readonly Step[]): Step[] {
  return steps.flatMap((step): Step[] => {
    if ("if" in step) {
      return [{ ...step, then: unbatched(step.then), else: step.else && unbatched(step.else) }];
    }
    if ("lines" in step) return [{ ...step, lines: unbatched(step.lines) }];
    const { steps: inner } = step.tool === "batch" && step.save === undefined
      ? argumentsOf(step.arguments)
      : {};
    if (!Array.isArray(inner) || inner.length === 0) return [step];
    const calls = inner.map(argumentsOf).map(({ tool, arguments: args }) => ({
      ...step,
      tool: `${tool}`,
      arguments: args,
    }));
    if (!step.commits) return calls;
    const plain = calls.map((call) => ({ ...call, commits: undefined }));
    const [commit] = commitSteps({ steps: plain });
    return plain.map((call) => call === commit ? { ...call, commits: true } : call);
  });
}

/** Knows the headers that these parts name. A reference that cannot be read is reported when the steps are checked. */
function namedIn(parts: readonly Part[], more: readonly string[] = []): (header: string) => boolean {
  const names = new Set(parts.flatMap((part) => {
    try {
      const { columns, variables } = referencesIn(writtenIn(part));
      return [...columns.map(columnKey), ...variables];
    } catch {
      return [];
    }
  }));
  for (const column of more) names.add(columnKey(column));
  return (header) => names.has(columnKey(header)) || names.has(columnVariable(header));
}

function ownName(column: string, { columns }: Sheet): string {
  const name = columns.find((one) => columnKey(one) === columnKey(column));
  if (name === undefined) throw noSuchColumn(column, columns).adding('Correct "key".');
  return name;
}

/** Reads both files. Throws `invalid` with the cause. */
export async function readPlan(request: JobRequest): Promise<Plan> {
  const written = parseJob(await readFile(request.path));
  const job = { ...written, steps: unbatched(written.steps) };
  if (job.steps.length === 0) {
    throw new DeskError("invalid", "There are no steps, so no row could be entered. Add some.");
  }
  const steps = flattened(job.steps);
  const isUsed = namedIn([...allSteps(job), ...job.on ?? []], job.key);
  const sheet = await readSheet(request, isUsed);
  const inLines = new Set(flattened(steps.filter((step) => "lines" in step)));
  const key = job.key?.map((column) => ownName(column, sheet));
  const saved = [
    ...new Set(allSteps({ ...job, before: [] }).flatMap((step) => "tool" in step ? step.save ?? [] : [])),
  ];
  return {
    name: [request.path.replace(/.*[\\/]/, ""), ...sheet.name === undefined ? [] : [sheet.name]].join(" on "),
    job,
    sheet,
    key,
    saved,
    used: sheet.columns.filter(isUsed),
    heading: sheet.columns.filter(namedIn(steps.filter((step) => !inLines.has(step)))),
    records: recordsOf(request.each, sheet, { key, hasLines: inLines.size > 0 }),
    formats: new ColumnFormats(sheet, job.columns ?? {}, saved),
  };
}

/** A record's cells, each from the first of its rows that fills it, and those of each of its rows. */
export function cellsOf(
  { sheet: { columns } }: Plan,
  { rows }: SheetRecord,
): { cells: Cells; lines: Cells[] } {
  const sources = columns.map((_, at) => rows.find(({ cells }) => !isBlank(cells[at] ?? "")) ?? rows[0]);
  const cells = new Cells(
    columns,
    sources.map((row, at) => row.cells[at] ?? ""),
    sources.map((row, at) => row.numbers?.[at]),
  );
  return { cells, lines: rows.map((row) => new Cells(columns, row.cells, row.numbers).within(cells)) };
}

/** Why a record's rows cannot be entered as one, if they cannot. */
export function disagreement({ sheet, heading }: Plan, { rows }: SheetRecord): string | undefined {
  for (const column of rows.length > 1 ? heading : []) {
    const cell = ({ cells }: SheetRow): string => trimmed(cells[sheet.columns.indexOf(column)] ?? "");
    const [first, ...rest] = rows.filter(cell);
    const other = first && rest.find((row) => cell(row) !== cell(first));
    if (other) {
      return `Rows ${first.number} and ${other.number} are one record, but differ in ${quote(column)}.`;
    }
  }
}

/** Results that nobody named may be those of other steps, or of another sheet, whose records only look like these. */
function requireSameJob(results: string, { name }: Plan, { matches }: Journal): void {
  const other = matches.map(({ entry }) => entry?.job).find((job) =>
    job && job.toLowerCase() !== name.toLowerCase()
  );
  if (other === undefined) return;
  throw fileFault(
    results,
    `These are the results of ${quote(other)}, and this is ${
      quote(name)
    }. To go on with them, name them with ` +
      "--results. If this is other work, give --results another name.",
  );
}

/** Opens the results, and finds each record's entry. */
export async function openJournal(
  request: JobRequest,
  plan: Plan,
  signal?: AbortSignal,
): Promise<{ store: ResultsStore; journal: Journal }> {
  const results = resultsName(request);
  for (const [file, flag] of [[request.each, "--each"], [request.path, "steps"]] as const) {
    if (results.includes("://") || !await isSameFile(file, results)) continue;
    throw new DeskError("invalid", `--results names the file of ${flag}. Give it another name.`);
  }
  const { sheet: { columns: input, separator }, saved } = plan;
  const store = await openStore(results, {
    input,
    saved,
    separator,
    encoding: request.encoding,
    readOnly: !!request.dryRun,
    signal,
  });
  try {
    const journal = await Journal.read(store, plan);
    if (request.results === undefined) requireSameJob(results, plan, journal);
    return { store, journal };
  } catch (thrown) {
    await store[Symbol.asyncDispose]();
    throw toDeskError(thrown);
  }
}
