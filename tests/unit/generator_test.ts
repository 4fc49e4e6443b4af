/** The generator's own logic: its rules, its programs and its shrinker. */
import { type Case, generate, KEPT, readCase, seedsWith } from "../generator/generate.ts";
import { GUARDS, withoutGuard } from "../generator/guards.ts";
import { layOut } from "../generator/layout.ts";
import { changedKeys, dataOf, judge, leakIn } from "../generator/rules.ts";
import { isWhole, shrink } from "../generator/shrink.ts";
import { differenceFrom, linesOfMarkdown } from "../generator/tasks/table_reads.ts";
import { TOOLKITS } from "../generator/traits/toolkits.ts";
import { assert } from "../support/assert.ts";

const CASES = Object.keys(TOOLKITS).flatMap((host) =>
  Array.from({ length: 150 }, (_, seed) => generate(host, seed))
);

function giving(key: string, value: string) {
  return { touches: [key], lacks: (data) => data.get(key) === value ? undefined : `${key} differs` };
}

Deno.test("a reply is held against what changed", () => {
  const verdict = (text, isError, after, call = { intents: [giving("city", "Faro")] }) =>
    judge({ text, isError }, call, Object.keys(after), new Map(Object.entries(after)))?.kind;
  assert.equal(verdict("set", false, { city: "Faro" }), undefined);
  assert.equal(verdict("set", false, {}), "false success");
  assert.equal(verdict("set", false, { city: "Faro", name: "o" }), "stray change");
  assert.equal(verdict("failed", true, {}), undefined);
  assert.equal(verdict("failed", true, { city: "Fa" }), "denied effect");
  assert.equal(verdict("failed, and may have acted", true, { city: "Fa" }), undefined);
  assert.equal(verdict("failed, and may have acted", true, { name: "o" }), "stray change");

  const batch = { intents: [giving("a", "1"), giving("b", "2"), giving("save", "1")], submits: "save" };
  assert.equal(verdict("Step 2 of 3 failed", true, { a: "1" }, batch), undefined);
  assert.equal(verdict("Step 2 of 3 failed", true, { a: "1", b: "2" }, batch), "denied effect");
  assert.equal(verdict("Step 3 of 3 may have acted", true, { b: "2", save: "1" }, batch), "wrong submission");
});

Deno.test("a record that a timer brings is no change, unless it was written to", () => {
  const [old, fed] = [{ id: "r0", key: "Zoe" }, { id: "r1", key: "Arrival" }];
  const changes = (...records) =>
    changedKeys(
      { table: { feed: { records: [fed] } } },
      dataOf({ values: {}, records: [old] }),
      dataOf({ values: {}, records }),
    );
  assert.deepEqual(changes(fed, old), []);
  assert.deepEqual(changes({ ...fed, key: "typed" }, old), ["r1.key"]);
  assert.deepEqual(changes(fed), ["r0"]);
});

Deno.test("a table that was read equals the records, or the reply says what it lacks", () => {
  const records = [{ id: "r0", key: "a|b", qty: "1" }, { id: "r1", key: "Zoe", qty: "" }];
  const table = {
    style: "grid",
    records,
    columns: [{ id: "key", header: "Customer" }, { id: "qty", header: "Qty" }],
  };
  const difference = (...lines) =>
    differenceFrom(table, records, linesOfMarkdown(lines.join("\n")), lines[0]);
  const head = ["|#|Customer|Qty|", "|-|-|-|", "|1|a\\|b|1|"];
  assert.equal(difference("rows 1-2", ...head, "|2|Zoe||"), undefined);
  assert.equal(difference("go on with offset 1", ...head), undefined);
  assert.match(difference("rows 1-1", ...head), /1 of the 2/);
  assert.match(difference("rows 1-2", ...head, "|2|Zoe|(null)|"), /r1.qty/);
  assert.match(difference("rows 1-2", ...head, "|2|a\\|b|1|"), /twice/);
  assert.match(
    difference("rows 1-2", "|#|Customer|", "|-|-|", "|1|a\\|b|", "|2|Zoe|"),
    /lacks the column Qty/,
  );
});

Deno.test("a leak is any four characters of a secret in a row", () => {
  assert.equal(leakIn('value="..XzjW"', ["QvXzjWqZ"]), "XzjW");
  assert.equal(leakIn("Xzj and jWq", ["QvXzjWqZ"]), undefined);
});

Deno.test("a seed always gives the same case, whose steps name only what its program has", () => {
  assert.deepEqual(generate("wpf", 7), CASES[7]);
  assert.deepEqual(CASES.filter((subject) => !isWhole(subject)), []);
});

Deno.test("no control of a generated program lies on another of its part", () => {
  const overlap = ([x, y, width, height], [left, top, across, down]) =>
    x < left + across && left < x + width && y < top + down && top < y + height;
  for (const { program } of CASES) {
    for (const fields of Map.groupBy(layOut(program, "").fields, ({ part }) => part).values()) {
      const boxes = fields.flatMap(({ box, captionBox }) => captionBox ? [box, captionBox] : [box]);
      assert.ok(
        boxes.every((box, at) => !boxes.slice(at + 1).some((other) => overlap(box, other))),
        JSON.stringify(fields),
      );
    }
  }
});

Deno.test("shrinking keeps what a failure needs, and little else", async () => {
  const fails = ({ program, steps }: Case) =>
    program.fields.some(({ id, refuses }) => refuses && id === steps.at(-1).field) && !!program.twoColumns;
  const subject = CASES.find((subject) => fails(subject) && subject.program.table);
  const { program, steps } = await shrink(subject, (smaller) => Promise.resolve(fails(smaller)), 100);
  assert.deepEqual(steps, subject.steps.slice(-1));
  assert.deepEqual(Object.keys(program), ["fields", "twoColumns"]);
  assert.deepEqual(program.fields.map(({ id }) => id), [steps[0].field, "save"]);
  assert.equal(program.fields[0].stores ?? program.fields[0].named, undefined);
});

Deno.test("a guard is taken out of a bundle only where its function is beyond doubt", () => {
  const bundle = "function stands({ shown }, node) {\n  return shown === node;\n}";
  assert.equal(new Function(`${withoutGuard(bundle, "values")}; return stands({}, 1)`)(), true);
  assert.throws(() => withoutGuard(`${bundle}\nfunction stands2() {\n}`, "values"), /2 functions/);
});

Deno.test("every kept case is whole, and every guard's case is kept", () => {
  const files = [...Deno.readDirSync(KEPT)].map(({ name }) => name);
  assert.deepEqual(files.filter((file) => !isWhole(readCase(`${KEPT}/${file}`))), []);
  const witnesses = Object.values(GUARDS).flatMap(({ witness }) => witness ? `${witness}.json` : []);
  assert.deepEqual(witnesses.filter((file) => !files.includes(file)), []);
});

Deno.test("seeds can be chosen by their programs' traits", () => {
  const first = (...traits) => seedsWith(traits, { host: "wpf", from: 7 }).take(3).toArray();
  assert.deepEqual(first(), [7, 8, 9]);
  const tables = first("feed", "cards").map((seed) => generate("wpf", seed).program.table);
  assert.deepEqual(tables.map(({ feed, style }) => feed && style), ["cards", "cards", "cards"]);
});
