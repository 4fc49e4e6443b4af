/** A scripted person fills a generated form in front of `deskhand teach`. The job must then give other rows' data. */
import { stringify } from "csv-stringify/sync";
import { assert, includes } from "../support/assert.ts";
import { type Hands, handsIn, whileWatching } from "../support/teaching.ts";
import { generate } from "./generate.ts";
import type { Field, HostName, Program } from "./program.ts";
import { Random } from "./random.ts";
import type { Run } from "./run.ts";
import type { Stage } from "./stage.ts";
import { goodValue, means } from "./traits/values.ts";

/** What the script knows how to fill. */
const KINDS = [
  "text",
  "notes",
  "integer",
  "decimal",
  "spinner",
  "check",
  "radio",
  "combo",
  "editableCombo",
  "list",
];

/** The traits that would keep a person from entering any value in any order. */
const HINDRANCES = "refuses resets enabledBy disabled readOnly alternate completions cents".split(" ");

const ROWS = 3;

/** The seed's form, with only what the script can fill. */
function plainForm(host: HostName, seed: number): Program {
  const { program } = generate(host, seed, "form");
  const fields = program.fields.filter(({ id, kind }) =>
    id === "save" || (KINDS.includes(kind) && id.startsWith("f"))
  )
    .map((field) => {
      const options = field.options?.slice(0, 3);
      return {
        ...field,
        ...Object.fromEntries(HINDRANCES.map((trait) => [trait, undefined])),
        options,
        value: options?.[0] ?? field.value,
      };
    });
  const { parts } = program;
  const arrangement = parts?.arrangement === "tabs" ? "tabs" : "groups";
  return { ...program, fields, parts: parts && { ...parts, arrangement } };
}

/** No two texts of a row are alike, so that nothing has to be asked. The person's keyboard has only ASCII. */
function someRow(random: Random, fields: Field[]): string[] {
  const row: string[] = [];
  for (const field of fields) {
    const values = Array.from({ length: 50 }, () => goodValue(random, field));
    const isTypable = (value: string): boolean =>
      !!field.options?.includes(value) || /^[\n -~]+$/.test(value);
    row.push(values.find((value) => isTypable(value) && !row.includes(value)) ?? values[0]);
  }
  return row;
}

async function fill(hands: Hands, run: Run, field: Field, value: string): Promise<void> {
  const { places, values } = await run.ask({ do: "report" });
  const [left, top, width, height] = places[field.id];
  const name = JSON.stringify(value);
  if (field.kind === "check") {
    if (values[field.id] !== value) {
      await hands.clickAt(left + (run.program.rightToLeft ? width - 8 : 8), top + height / 2);
    }
  } else if (field.kind === "radio" || field.kind === "list") {
    await hands.clickWithin(
      places[field.id],
      `${field.kind === "radio" ? "radiobutton" : "listitem"} ${name}`,
    );
  } else if (field.kind === "combo") {
    await hands.clickAt(left + width / 2, top + 10);
    await hands.press("Home", ...Array(field.options.indexOf(value)).fill("Down"), "Return");
  } else {
    await hands.clickAt(left + Math.min(width / 2, 60), top + 10);
    await hands.press("ctrl+End", "End", "ctrl+shift+Home", "shift+Home", "BackSpace");
    await hands.type(value.replaceAll("\n", "\r"));
  }
}

/** Throws unless the taught job gives the program each later row's values. Gives the number of fields. */
export async function teachAndRun(stage: Stage, host: HostName, seed: number): Promise<number> {
  const program = plainForm(host, seed);
  const fields = program.fields.filter(({ kind }) => kind !== "button").sort((a, b) =>
    (a.part ?? 0) - (b.part ?? 0)
  );
  if (fields.every(({ kind }) => kind === "check")) return 0;
  const random = new Random(seed);
  const rows = Array.from({ length: ROWS }, () => someRow(random, fields));
  // Only a tick needs its column to be called as it is.
  const header = fields.map(({ kind, caption }, at) =>
    kind === "check" ? caption : `Column ${"ABCDEFG"[at]}`
  );
  const cells = rows.map((row) => row.map((value) => ({ checked: "x", unchecked: "no" })[value] ?? value));
  const each = stage.folder.file(`${seed}.csv`, stringify([header, ...cells])).windowsPath;
  const job = stage.folder.file(`${seed}.json`);
  const run = await stage.show({ host, program, steps: [] });
  const hands = handsIn(stage.server, run.title);
  const expectRow = async (at: number, told: string): Promise<void> => {
    const { values } = await run.ask({ do: "report" });
    const wrong = fields.filter((field, column) => !means(field, values[field.id], rows[at][column]));
    const story = [`seed ${seed}, row ${at + 2}`, JSON.stringify({ wanted: rows[at], values }), told].join(
      "\n",
    );
    assert.deepEqual([wrong, values.save], [[], `${at + 1}`], story);
  };

  const taught = await whileWatching(
    ["teach", job.windowsPath, "--window", run.title, "--each", each],
    async () => {
      for (const [at, field] of fields.entries()) {
        if (program.parts?.arrangement === "tabs" && field.part !== fields[at - 1]?.part) {
          await hands.click(`tabitem ${JSON.stringify(program.parts.titles[field.part])}`);
        }
        await fill(hands, run, field, rows[0][at]);
      }
      await hands.click('button "Save"');
    },
  );
  await expectRow(0, "The scripted person went wrong.");
  assert.equal(taught.code, 0, `seed ${seed}\n${taught.stdout}${taught.stderr}`);
  includes(taught.stdout, "Marked as done: row 2.");
  for (let at = 1; at < ROWS; at++) {
    const reply = await stage.server.ok("job", { action: "run", path: job.windowsPath, each, limit: 1 });
    await expectRow(at, `${taught.stdout}${Deno.readTextFileSync(job.path)}${reply}`);
  }
  return fields.length;
}
