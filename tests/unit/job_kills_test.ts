import * as fc from "fast-check";
import { csvLines } from "../../src/domain/content/csv.ts";
import { assert } from "../support/assert.ts";
import { office, STEP } from "../support/fake_books.ts";

const { set, click, posted, ok } = STEP;
const RECORDS = 1_000;
const SEED = Number(Deno.env.get("DESKHAND_TEST_SEED") ?? 1);

const JOB = {
  key: ["No"],
  before: [{ if: { window: "Books" }, else: [{ tool: "launch", arguments: { name: "books" } }] }],
  steps: [set("No"), set("Note"), set("Amount"), click("Post"), posted(2)],
  on: [
    { window: "Cannot post", refuses: true, steps: [ok("Cannot post")] },
    { window: "Possible duplicate", steps: [ok("Possible duplicate")] },
    { target: "#status", text: "Refused", refuses: true },
  ],
  recover: [click("Discard")],
};

/**
 * Ends the run in hand at a chosen moment before or after a write or an input, as a kill would: from then on, nothing
 * that it tries reaches the disk or the program. `run_each_test.ts` does the same to a real process, with fewer rows.
 */
function killSwitch({ surface: { input, tree } }) {
  const state = { momentsLeft: Infinity, signal: new AbortController() };
  const moment = () => {
    if (--state.momentsLeft > 0) return;
    state.signal.abort();
    throw new Error("killed");
  };
  const undo = new DisposableStack();
  const points = [[Deno.FsFile.prototype, "writeSync"], [Deno.FsFile.prototype, "truncateSync"], [
    Deno,
    "renameSync",
  ]];
  for (
    const [owner, name] of [...points, [input, "click"], [input, "type"], [input, "press"], [tree, "perform"]]
  ) {
    const real = owner[name];
    undo.defer(() => owner[name] = real);
    owner[name] = function (...args) {
      moment();
      const result = real.apply(this, args);
      if (result instanceof Promise) return result.then((value) => (moment(), value));
      moment();
      return result;
    };
  }
  return Object.assign(undo, { state });
}

Deno.test("over 1,000 records with kills, slow saves, refusals and edits, each status is true", async () => {
  const dice = (await fc.sample(fc.noBias(fc.nat(999_999)), { seed: SEED, numRuns: 50_000 })).values();
  const roll = (sides) => dice.next().value % sides;
  const rows = Array.from({ length: RECORDS }, (_, at) => ({
    No: `00${at}`,
    Note: roll(3) === 0 ? "" : `note ${roll(5)}`,
    Amount: roll(900_000) / 100,
    Remark: "",
  }));
  await using job = await office(JOB, "");
  const { books } = job;
  const seen = new Set();
  const happenings = {
    "a slow save": (invoice) => books.later(5, () => books.accept(invoice), { busy: roll(2) === 0 }),
    "a refusal in a dialog": () => books.ask("Cannot post", "The period is closed."),
    "a late refusal": ({ No }) => books.later(4, () => books.say(`Refused ${No}`), { busy: roll(2) === 0 }),
    "a warning": (invoice) => books.ask("Possible duplicate", "Go on?", () => books.accept(invoice)),
    "death before writing": () => books.die(),
    "death after writing": (invoice) => books.ledger.push(invoice) && books.die(),
  };
  books.sticky = ["Note", "Amount"];
  books.onPost = (invoice) => {
    const [name, happen = () => books.accept(invoice)] = Object.entries(happenings)[roll(100)] ?? [];
    seen.add(name);
    happen(invoice);
  };
  using kills = killSwitch(books.machine);
  /** What the sheet said when each record was last put before the program. */
  const offered = new Map();

  for (let left = RECORDS, runs = 0; left > 0; runs++) {
    assert.ok(runs < 200, "the runs get no further");
    kills.state.momentsLeft = Infinity;
    const stored = new Set(job.stored("No"));
    rows[roll(RECORDS)].Remark = `called ${runs}`;
    rows[roll(RECORDS)].Note = `corrected ${runs}`;
    rows.push(...rows.splice(0, roll(RECORDS)));
    for (const row of rows) if (!stored.has(row.No)) offered.set(row.No, `${row.Note} ${row.Amount}`);
    const amount = (number) => number.toLocaleString("en", { minimumFractionDigits: 2 });
    job.setRows(
      csvLines([
        Object.keys(rows[0]),
        ...rows.map(({ No, Note, Amount, Remark }) => [No, Note, amount(Amount), Remark]),
      ]),
    );
    if (runs % 3 === 2) {
      const lines = job.results().map((line) => ({
        ...line,
        No: `${+line.No}`,
        Amount: `${+line.Amount.replaceAll(",", "")}`,
      }));
      if (lines.length > 0) {
        Deno.writeTextFileSync(
          job.resultsPath,
          csvLines([Object.keys(lines[0]), ...lines.reverse().map(Object.values)], ";"),
        );
      }
    }

    Object.assign(kills.state, { momentsLeft: 10 + roll(1_500), signal: new AbortController() });
    const report = await job.run({ retry: runs % 2 === 1 }, { signal: kills.state.signal.signal }).catch(
      (error) => {
        if (kills.state.momentsLeft > 0) throw error;
      },
    );
    if (kills.state.momentsLeft > 0) left = report.left;
    else seen.add("a kill");
    // Nobody starts the next run within seconds.
    await new Promise((resolve) => setTimeout(resolve, 6_000));

    const inProgram = Map.groupBy(books.ledger, ({ No }) => +No);
    assert.deepEqual([...inProgram.values()].filter(({ length }) => length > 1), [], "entered twice");
    for (const { No, status, message } of job.results()) {
      const [invoice] = inProgram.get(+No) ?? [];
      if (status === "ok") assert.equal(`${invoice?.Note} ${invoice?.Amount}`, offered.get(`00${+No}`), No);
      if (status === "failed") assert.equal(invoice, undefined, `${No}: ${message}`);
      seen.add(`${status} ${invoice ? "and in" : "and out"}`);
    }
  }
  const expected = [
    ...Object.keys(happenings),
    "a kill",
    "failed and out",
    "unknown and in",
    "unknown and out",
  ];
  assert.deepEqual(expected.filter((name) => !seen.has(name)), [], "never happened");
  assert.equal(job.results().length, RECORDS);
  assert.ok(job.statuses().filter((status) => status === "ok").length > 0.9 * RECORDS);
});
