/** What every kind of table must do. The same steps run on the fake one and on each toolkit's. */
import { parse } from "csv-parse/sync";
import { assert, excludes, includes } from "./assert.ts";
import { labelledRows, tableRows } from "./rows.ts";
import { tempFolder } from "./temp.ts";

export const HEADERS = ["Name", "City", "Balance", "Note", "Paid"];

const NAMES = { 2: "AT&T", 4: "Twin", 40: "Smith", 45: "ZOE", 48: "Zoe", 58: "Twin", 59: "Smith & Sons" };

/** The records that a table is filled with. Most of them are out of view. */
export const RECORDS: string[][] = Array.from({ length: 60 }, (_, at) => [
  NAMES[at + 1] ?? `Guest ${at + 1}`,
  `Town ${at + 1}`,
  at === 6 ? "-$7.00" : at === 7 ? "=1+2" : `$${at}.50`,
  at % 10 === 9 && at > 20 ? "HOLD" : "",
  at % 3 === 0 ? "checked" : "unchecked",
]);

/** A table that holds {@link RECORDS}, and a server to reach it by. */
export interface Subject {
  ok(tool: string, args: object): Promise<string>;
  fails(tool: string, args: object, code: string): Promise<string>;
  /** The selector of the table. */
  table: string;
  /** What the program holds now, with `checked` and `unchecked` for ticks. */
  records(): Promise<string[][]>;
  /** The City of the row that the program last had clicked. */
  clicked(): Promise<string>;
  /** Saves the table with these arguments, and gives the file's text. */
  saved(args: object): Promise<string>;
  /** The headers, where the tick's column has another. */
  headers?: string[];
  /** Whether the headers are the first row, as a sheet's are. */
  isSheet?: boolean;
  isEditable?: boolean;
  hasNewRow?: boolean;
}

export async function tableContract(t: Deno.TestContext, subject: Subject): Promise<void> {
  const { ok, fails, table, headers = HEADERS, isSheet } = subject;
  const skipped = isSheet ? 1 : 0;
  const row = (key: string | number) => `${table} > row ${typeof key === "number" ? key + skipped : key}`;
  const textAt = async (target: string) => (await ok("read", { target })).split("\n")[1];
  const records = await subject.records();
  assert.deepEqual(records, RECORDS);

  await t.step("a page from anywhere is the program's data", async () => {
    const page = await ok("read", { target: table, offset: 27 + skipped, limit: 4, columns: "1-5" });
    assert.deepEqual(tableRows(page), records.slice(27, 31));
    if (!isSheet) includes(page, `rows 28-31 of 60; go on with offset 31\n|#|${headers.join("|")}|`);
  });

  await t.step("a file has every record once, as shown, and no formula", async () => {
    const expected = [headers, ...records].map((cells) =>
      cells.map((text) => text === "=1+2" ? "'=1+2" : text)
    );
    assert.deepEqual(parse(await subject.saved({ target: table }), { bom: true }), expected);
  });

  await t.step("a row goes by its number, by a text, or by a text in a column", async () => {
    assert.equal(await textAt(`${row(33)} > cell "City"`), "Town 33");
    assert.equal(await textAt(`${row('"Town 52"')} > cell 1`), "Guest 52");
    assert.equal(await textAt(`${row('"Name" = "guest 31"')} > cell 5`), "checked");
    await fails("read", { target: row('"City" = "Zoe"') }, "not_found");
    includes(await fails("read", { target: row('"Price" = "1"') }, "not_found"), '"Balance"');
  });

  await t.step("data is matched as it is", async () => {
    await fails("read", { target: row('"Name" = "ATT"') }, "not_found");
    assert.equal(await textAt(`${row('"Name" = "AT&T"')} > cell 2`), "Town 2");
    assert.equal(await textAt(`${row('"Name" = "Zoe"')} > cell 2`), "Town 48");
  });

  await t.step("twins are ambiguous, wherever they are", async () => {
    const reply = await fails("click", { target: row('"Name" = "Twin"') }, "ambiguous");
    for (const number of [4, 58]) includes(reply, `row ${number + skipped}:`);
    includes(await fails("click", { target: row('"HOLD"') }, "ambiguous"), `row ${60 + skipped}:`);
  });

  await t.step("find reaches a far cell, and goes on from an offset", async () => {
    const reply = await ok("find", { target: `${table} > "Smith"`, offset: 50 });
    includes(reply, "Smith & Sons");
    assert.equal(labelledRows(reply).length, 1, reply);
  });

  await t.step("a far row is clicked, and one that is scrolled away is not gone", async () => {
    if (!isSheet) {
      await ok("click", { target: `${row('"Name" = "Guest 55"')} > cell "City"` });
      assert.equal(await subject.clicked(), "Town 55");
    }
    const away = isSheet ? '"Guest 55"' : '"Guest 1"';
    await fails("wait", { target: row(`"Name" = ${away}`), until: "gone", timeout: 0 }, "timeout");
    excludes(await ok("wait", { target: row('"Name" = "Nobody"'), until: "gone", timeout: 0 }), "is gone");
  });

  if (subject.isEditable) {
    await t.step("a cell is set, and no other", async () => {
      const reply = await ok("set", {
        target: `${row('"Name" = "Guest 23"')} > cell "Note"`,
        value: "urgent",
      });
      includes(reply.split("\n")[0], '"Note"');
      assert.deepEqual(await subject.records(), records.with(22, records[22].with(3, "urgent")));
    });
  }

  if (subject.hasNewRow) {
    await t.step("the steps of a batch fill one new record", async () => {
      const step = (column, value) => ({
        tool: "set",
        arguments: { target: `${row("new")} > cell "${column}"`, value },
      });
      await ok("batch", { steps: [step("Name", "Newcomer"), step("City", "Lviv")] });
      assert.deepEqual((await subject.records()).slice(60).map((cells) => cells.slice(0, 2)), [[
        "Newcomer",
        "Lviv",
      ]]);
    });
  } else if (!isSheet) {
    await t.step(
      "there is no new row",
      () => fails("click", { target: row("new") }, "not_found").then(() => {}),
    );
  }
}

/** What the contract needs of a server, whose default window becomes `window`. */
export async function through({ ok, fails }, window) {
  await ok("state", { window });
  const saved = async (args) => {
    await using folder = await tempFolder();
    const file = folder.file("table.csv");
    await ok("read", { ...args, save_to: file.windowsPath });
    return await Deno.readTextFile(file.path);
  };
  return { ok, fails, saved };
}
