import { StepRunner } from "../../src/services/step_runner.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { fakeForm, field } from "../support/fake_form.ts";
import { fakeWindow } from "../support/fake_machine.ts";
import { asBatch } from "../support/guarded.ts";

const set = (target, value) => ["set", { target, value }];
const click = (target, window) => ["click", { target, window }];

/** Both ways to run a list. Each gives the text of the failure, if there is one. */
const WAYS = {
  async batch({ router }, steps) {
    const { code, text } = await router.call("batch", asBatch(...steps));
    return code && text;
  },
  async run({ router }, list) {
    const steps = new StepRunner();
    for (const [at, step] of list.entries()) {
      const { code, text } = await router.call(...step, {
        steps,
        next: list[at + 1] && router.placeOf(...list[at + 1]),
      });
      if (code) return text;
    }
    return await router.look((session, { signal }) => steps.finish(session, signal)).catch(({ message }) =>
      message
    );
  },
};

const order = () =>
  fakeForm([field("Price"), field("Product")], {
    onLeave: ({ name }, { machine }) =>
      name === "Product" && !machine.reset && (machine.reset = machine.element("Price").value = "4"),
  });

for (const [way, run] of Object.entries(WAYS)) {
  Deno.test(`${way} stops before a click or Enter if a later step has undone a value`, async () => {
    for (const commit of [click("Save"), ["shortcut", { keys: "enter" }], ["shortcut", { keys: "ctrl+s" }]]) {
      const form = order();
      includes(
        await run(form, [set("Price", "9"), set("Product", "Tea"), commit]),
        'was set to "9" and now shows "4"',
      );
      assert.deepEqual(form.commands(), []);
    }
    const form = order();
    assert.equal(await run(form, [set("Product", "Tea"), set("Price", "9"), click("Save")]), undefined);
    assert.deepEqual(form.commands(), ["Save"]);
  });

  Deno.test(`${way} fails at its end if a later step has undone a value`, async () => {
    includes(
      await run(order(), [set("Price", "9"), set("Product", "Tea")]),
      'was set to "9" and now shows "4"',
    );
  });

  Deno.test(`${way} goes on when a command of its own clears the form`, async () => {
    const form = fakeForm([field("Item"), field("Qty")]);
    const { input } = form.machine.surface;
    const { click: press } = input;
    input.click = (...args) =>
      press(...args).then(() => form.machine.element("Item").value = form.machine.element("Qty").value = "");
    assert.equal(
      await run(form, [
        set("Item", "Tea"),
        set("Qty", "2"),
        click("Save"),
        set("Item", "Oil"),
        click("Save"),
      ]),
      undefined,
    );
  });

  Deno.test(`${way} submits a typed code that the program has expanded, but not a rescaled amount`, async () => {
    const steps = (text) => [["type", { target: "Box", text }], set("Note", "x"), click("Save")];
    const fields = () => [field("Box"), field("Note")];
    const expanding = fakeForm(fields(), {
      onLeave: (left) => left.value === "ACM" && (left.value = "Acme Ltd"),
    });
    assert.equal(await run(expanding, steps("ACM")), undefined);
    const till = fakeForm(fields(), { onType: (into) => into.value === "375" && (into.value = "3.75") });
    includes(await run(till, steps("375")), 'was set to "375" and now shows "3.75"');
    assert.deepEqual([expanding.commands(), till.commands()], [["Save"], []]);
  });

  Deno.test(`${way} stops at a script that fails`, async () => {
    const form = fakeForm([]);
    form.machine.shell.run = () => Promise.resolve({ output: "", errors: "No such file", exitCode: 1 });
    includes(await run(form, [["shell", { command: "copy a b" }], click("Save")]), "No such file");
    assert.deepEqual(form.commands(), []);
  });

  Deno.test(`${way} does not leave a new dialog for another window`, async () => {
    const form = fakeForm([]);
    form.machine.windows.push(
      fakeWindow({ handle: 3, title: "Mail", program: "mail.exe" }, [{ role: "button", name: "Send" }]),
    );
    const { input } = form.machine.surface;
    const { click: press } = input;
    input.click = (...args) => press(...args).then(() => form.openDialog("Cannot save"));
    includes(await run(form, [click("Save"), click("Send", "Mail")]), "Cannot save");
    assert.deepEqual(form.commands(), ["Save"]);
  });

  Deno.test(`${way} answers the program's question about a value, and then holds the program to it`, async () => {
    const steps = [set("Qty", "99"), click("Yes"), click("Save")];
    const asking = (value) =>
      fakeForm([field("Qty")], {
        onLeave(left, { openDialog }) {
          openDialog("So many?");
          left.value = value;
        },
      });
    assert.equal(await run(asking("99"), steps), undefined);
    const form = asking("1");
    includes(await run(form, steps), 'was set to "99" and now shows "1"');
    assert.deepEqual(form.commands(), ["Yes"]);
  });
}

Deno.test("a message that came and went is reported at its step, and a running count is not", async () => {
  const texts = { A: "No such customer", B: "2 fields filled", C: "3 fields filled" };
  const form = fakeForm([field("A"), field("B"), field("C")], {
    onLeave: ({ name }, { status }) => status.name = texts[name],
  });
  const reply = await form.ok("batch", asBatch(set("A", "x"), set("B", "y"), set("C", "z")));
  assert.match(reply, /^1\. .*"No such customer"/m);
  excludes(reply, "2 fields");
});

Deno.test("a text that a later step resets to a look-alike does not stand, and a figure that is respelt does", async () => {
  for (
    const [value, reset, stands] of [["ATT", "att", false], ["ATT", "AT&T", false], [
      "1234.5",
      "1,234.50",
      true,
    ]]
  ) {
    const form = fakeForm([field("Code"), field("Product")], {
      onLeave: ({ name }, { machine }) => name === "Product" && (machine.element("Code").value = reset),
    });
    await WAYS.batch(form, [set("Code", value), set("Product", "Tea"), click("Save")]);
    assert.deepEqual(form.commands(), stands ? ["Save"] : [], reset);
  }
});

Deno.test("Enter waits for a button's late dialog, though a row has arrived in a list meanwhile", async () => {
  const form = fakeForm([{ role: "list", name: "Log", bounds: { x: 300, y: 10, width: 100, height: 80 } }]);
  const { machine } = form;
  const { input, windows } = machine.surface;
  const [press, list] = [input.click, windows.list];
  let clickedAt;
  input.click = async (...args) => {
    await press(...args);
    clickedAt = performance.now();
    form.focus("Save");
    const log = machine.element("Log");
    log.children = [{ ...log, id: "entry", role: "listitem", name: "Arrival", children: [] }];
  };
  windows.list = () => {
    if (performance.now() - clickedAt > 400 && machine.windows.length === 1) form.openDialog("Warning");
    return list();
  };
  includes(await WAYS.batch(form, [click("Save"), ["shortcut", { keys: "enter" }]]), "Warning");
  assert.deepEqual(form.commands(), ["Save"]);
});
