import { makeJob } from "../../src/api/teaching/make_job.ts";
import { assert, includes } from "../support/assert.ts";
import { element, rect, snapshot, view, window } from "../support/scenes.ts";

const SHOP = window();

function sheetOf(...lines) {
  const [columns, ...rows] = lines.map((line) => line.split("|"));
  return { columns, rows: rows.map((cells, at) => ({ number: at + 2, cells })), notes: [] };
}

const step = (tool, args, more) => ({ tool, arguments: { window: "shop", ...args }, window: SHOP, ...more });
const set = (name, value, more) => step("set", { target: `edit "${name}"`, value }, more);
const tick = (name, state) => step("set", { target: `checkbox "${name}"`, state });
const click = (target, more) => step("click", { target }, more);
const SAVE = click('button "Save"');
const make = (steps, sheet, { end, answers, key = [], done = [] } = {}) =>
  makeJob({ steps, end }, { sheet, key, done: new Set(done) }, answers);
const argumentsOf = ({ job }) => job.steps.map(({ arguments: { window: _, ...rest } }) => rest);
const valuesOf = (made) => argumentsOf(made).flatMap(({ value }) => value ?? []);

Deno.test("values find their row and columns by meaning, and the rest is reported", () => {
  const sheet = sheetOf(
    "Who|Since|Sum|VIP|Via|Memo",
    "Ann|01.02.2021|7,00||Post|a",
    "Zoe|25.06.2022|8.400,50|x|Courier|b",
  );
  const made = make([
    set("Name", "Zoe"),
    set("Date", "2022-06-25"),
    set("Amount", "8400.5"),
    tick("Preferred", "checked"),
    click('radiobutton "Courier"'),
    set("Source", "Import"),
    SAVE,
  ], sheet);
  assert.deepEqual(argumentsOf(made), [
    { target: 'edit "Name"', value: { column: "Who" } },
    { target: 'edit "Date"', value: { column: "Since" } },
    { target: 'edit "Amount"', value: { column: "Sum" } },
    { target: 'checkbox "Preferred"', value: { column: "VIP" } },
    { target: { template: 'radiobutton "{Via}"' } },
    { target: 'edit "Source"', value: "Import" },
    { target: 'button "Save"' },
  ]);
  assert.deepEqual([made.entered, made.questions, made.summary.unused], [[3], [], ["Memo"]]);
  assert.deepEqual(made.summary.fixed, [{ name: 'edit "Source"', value: "Import" }]);
});

Deno.test("two columns that hold the same value are a question, unless one has the field's name", () => {
  const sheet = sheetOf("Name|Billing|Shipping", "Zoe|Kyiv|Kyiv", "Ann|Rome|Oslo");
  const steps = [set("Name", "Zoe"), set("City", "Kyiv"), SAVE];
  assert.deepEqual(make(steps, sheet).questions.map(({ options }) => options), [[
    "Billing",
    "Shipping",
    "fixed",
  ]]);
  assert.deepEqual(valuesOf(make(steps, sheet, { answers: ["shipping"] })), [{ column: "Name" }, {
    column: "Shipping",
  }]);
  assert.throws(() => make(steps, sheet, { answers: ["Name"] }), /no answer to that/);
  const named = make([set("Name", "Zoe"), set("Shipping city", "Kyiv"), SAVE], sheet);
  assert.deepEqual(valuesOf(named)[1], { column: "Shipping" });
  includes(named.summary.news.join(), "hold the same value");
});

Deno.test("a tick or a short number does not take a column by chance", () => {
  const sheet = sheetOf("Name|Gift|Qty", "Zoe|yes|1", "Ann|no|12");
  const made = make([
    set("Name", "Zoe"),
    tick("Gift", "checked"),
    tick("I agree", "checked"),
    set("Qty", "1"),
    set("Copies", "1"),
    SAVE,
  ], sheet);
  assert.deepEqual(made.summary.fixed.map(({ name }) => name), ['checkbox "I agree"', 'edit "Copies"']);
  assert.equal(
    make([set("Name", "Zoe"), tick("A", "checked"), tick("B", "checked"), SAVE], sheet).questions.length,
    2,
  );
});

Deno.test("a slip, and a command that is also a cell, are asked about and not fixed in silence", () => {
  const sheet = sheetOf("Name|City|Status", "Zoë|Kyiv|New", "Ann|Rome|Old");
  const { questions } = make([
    step("menu", { path: "Customer > New" }),
    set("Name", "Zoe"),
    set("City", "Kyiv"),
    SAVE,
  ], sheet);
  assert.deepEqual(questions.map(({ options }) => options), [["Status", "fixed"], ["Name", "fixed"]]);
  assert.throws(() => make([set("Name", "Nobody"), SAVE], sheet), /No row of the sheet holds/);
});

Deno.test("cells inside a text, and a row's text, become templates", () => {
  const sheet = sheetOf("First|Last|Town", "Ann|Lee|Annecy");
  const made = make([click('"Towns" > row "Annecy"'), set("To", "{Ms} Ann Lee, Anna's"), SAVE], sheet);
  assert.deepEqual(argumentsOf(made).slice(0, 2), [
    { target: { template: '"Towns" > row "{Town}"' } },
    { target: 'edit "To"', value: { template: "{{Ms}} {First} {Last}, Anna's" } },
  ]);
});

Deno.test("a corrected value counts once, and several entered rows are all marked", () => {
  const sheet = sheetOf("Name", "Ann", "Zoe", "Eve");
  const made = make([set("Name", "Amn"), set("Name", "Ann"), SAVE, set("Name", "Eve"), SAVE], sheet);
  assert.deepEqual([valuesOf(made), made.entered], [[{ column: "Name" }], [2, 4]]);
});

Deno.test("steps that were repeated for a record's rows become its lines", () => {
  const sheet = sheetOf("No|Item|Qty", "A-1|Kettle|20", "A-1|Mixer|30", "A-2|Pan|40");
  const line = (item, qty) => [set("Item", item), set("Qty", qty), click('button "Add"')];
  const { job, entered } = make(
    [set("No", "A-1"), ...line("Kettle", "20"), ...line("Mixer", "30"), SAVE],
    sheet,
    { key: ["No"] },
  );
  assert.deepEqual(job.steps.map((one) => one.tool ?? one.lines.length), ["set", 3, "click"]);
  assert.deepEqual([job.key, entered, job.steps[1].lines[1].arguments.value], [["No"], [2], {
    column: "Qty",
  }]);
  const slip = [set("No", "A-1"), ...line("Kettle", "20"), ...line("Mixer", "99"), SAVE];
  assert.throws(() => make(slip, sheet, { key: ["No"] }), /did not get the "Qty" of row 3/);
  const keyless = [set("No", "A-1"), ...line("Kettle", "20"), ...line("Mixer", "30"), SAVE];
  assert.throws(() => make(keyless, sheet, { answers: ["2"] }), /key/);
});

Deno.test("starting and signing in go to before, and no password is written", () => {
  const login = { window: window({ handle: 2, title: "Sign in" }) };
  const at = (one) => ({ ...one, ...login, arguments: { ...one.arguments, window: "Sign in" } });
  const password = step("set", { target: 'edit "Password"' }, { password: { text: "sesame" } });
  const launch = { tool: "launch", arguments: { name: "shop" } };
  const { job, summary } = make([
    launch,
    ...[set("User", "clerk"), password, click('button "OK"')].map(at),
    set("Name", "Zoe"),
    SAVE,
  ], sheetOf("Name", "Zoe"));
  assert.deepEqual(job.before[0], {
    if: { window: "shop" },
    then: [],
    else: [{ if: { window: "Sign in" }, then: [], else: [launch] }],
  });
  assert.deepEqual(job.before[1].then.map(({ arguments: args }) => args.value ?? args.secret), [
    "clerk",
    "sign-in-password",
    undefined,
  ]);
  assert.deepEqual([job.steps.length, summary.secrets], [2, [{ secret: "sign-in-password", app: "shop" }]]);
  assert.doesNotMatch(JSON.stringify([job, summary]), /sesame/);

  const inRow = make(
    [set("Name", "Zoe"), password, click('button "Next"'), set("City", "Kyiv"), SAVE],
    sheetOf("Name|City|Code", "Zoe|Kyiv|sesame"),
  );
  assert.deepEqual([inRow.job.before, valuesOf(inRow)[1], inRow.summary.secrets], [undefined, {
    column: "Code",
  }, []]);
});

function form(status, ...more) {
  const line = element("text", status, { id: "status", automationId: "status", bounds: rect(10, 500) });
  return snapshot(view([line, ...more]));
}

Deno.test("the message that the commit brought becomes a wait for its steady part", () => {
  const field = (value) => element("edit", "Name", { id: "name", value });
  const waitOf = (before, after, left = "") => {
    const save = click('button "Save"', { before: form(before, field("Zoe")) });
    return argumentsOf(
      make([set("Name", "Zoe"), save], sheetOf("Name", "Zoe"), { end: form(after, field(left)) }),
    )[2];
  };
  assert.equal(
    waitOf("Ready", "Saved", "Zoe"),
    undefined,
    "nothing would tell the next row's message from this one",
  );
  assert.deepEqual(waitOf("Ready", "Zoe was saved as C-1001."), { target: "#status", text: "was saved as" });
  assert.deepEqual(waitOf("Ready", "Saved"), { target: 'text "Saved"' });
  for (const [before, after] of [["3 records", "4 records"], ["Ready", "Saving…"], ["9:30", "9:31"]]) {
    assert.equal(waitOf(before, after), undefined);
  }
});

Deno.test("a field that already held the row's value gets a step for the other rows", () => {
  const before = form(
    "Ready",
    element("checkbox", "Gift wrap", { toggle: "unchecked", bounds: rect(10, 40) }),
    element("combobox", "Land", { value: "Canada", bounds: rect(10, 70) }),
    element("edit", "Remark", { value: "", bounds: rect(10, 100) }),
  );
  const made = make(
    [set("Name", "Zoe"), click('button "Save"', { before })],
    sheetOf("Name|Gift|Country", "Zoe||Canada", "Ann|x|Peru"),
  );
  assert.deepEqual(argumentsOf(made).slice(1, -1), [
    { target: 'checkbox "Gift wrap"', value: { column: "Gift" } },
    { target: 'combobox "Land"', value: { column: "Country" } },
  ]);
});

Deno.test("a dialog's title loses what belongs to one row", () => {
  const dialog = window({ handle: 2, owner: 1, title: "Confirm order 17 for Zoe" });
  const confirm = {
    ...click('button "OK"'),
    window: dialog,
    arguments: { window: dialog.title, target: 'button "OK"' },
  };
  const { job, summary } = make([set("Name", "Zoe"), SAVE, confirm], sheetOf("Name", "Zoe"));
  assert.deepEqual([job.steps[2].arguments.window, summary.confirmed], ["Confirm order", true]);
});

Deno.test("a name that repeats what was entered follows the row, and an awaited message loses its number", () => {
  const steps = [
    set("Name", "Zoe"),
    click('button "Save Zoe as new"'),
    step("wait", { target: 'text "Posted as 17"' }),
  ];
  assert.deepEqual(argumentsOf(make(steps, sheetOf("Name|Kind", "Zoe|new"))).slice(1), [
    { target: { template: 'button "Save {Name} as new"' } },
    { target: "text", text: "Posted as" },
  ]);
});

Deno.test("of two equal rows, the one that is not done yet was entered", () => {
  const [steps, sheet] = [[set("Name", "Zoe"), SAVE], sheetOf("Name", "Zoe", "Zoe")];
  assert.deepEqual(make(steps, sheet, { done: [2] }).entered, [3]);
  includes(make(steps, sheet, { done: [2, 3] }).summary.news.join(), "twice");
});
