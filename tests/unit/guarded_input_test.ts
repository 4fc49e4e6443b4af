import { assert, excludes, includes } from "../support/assert.ts";
import { fakeForm, field } from "../support/fake_form.ts";
import { fakeWindow } from "../support/fake_machine.ts";

Deno.test("text stops at the edge of a field that moves on by itself", async () => {
  const form = fakeForm([field("Area", { value: "020" }), field("Number", { value: "555" })], {
    onType: ({ name, value }, { focus }) => name === "Area" && value.length === 3 && focus("Number"),
  });
  const reply = await form.fails("set", { target: "Area", value: "01234" }, "failed");
  assert.deepEqual([form.value("Area"), form.value("Number")], ["020", "555"]);
  includes(reply, "the old value is back");
  excludes(reply, "may have acted");
  includes(
    await form.fails("type", { target: "Area", text: "01234", clear: true }, "failed"),
    "may have acted",
  );
  assert.deepEqual([form.value("Area"), form.value("Number")], ["012", "555"]);
  await form.ok("set", { target: "Area", value: "030" });
  assert.equal(form.value("Area"), "030");
});

Deno.test("Enter is pressed only if the field's text means what was typed", async (t) => {
  const cases = [
    ["Jo", "Joan Hill", false],
    ["375", "3.75", false],
    ["12", "-12", false],
    ["ab12", "AB-12", true],
    ["1200", "1,200.00", true],
  ];
  for (const [text, shown, isSubmitted] of cases) {
    await t.step(`${text} as ${shown}`, async () => {
      const form = fakeForm([field("Name")], {
        onType: (into) => into.value === text && (into.value = shown),
      });
      const { code } = await form.router.call("type", { target: "Name", text, enter: true });
      assert.deepEqual([code, form.commands().includes("enter")], [
        isSubmitted ? undefined : "failed",
        isSubmitted,
      ]);
    });
  }
});

Deno.test("the person's own key ends the typing, and nothing is submitted", async () => {
  const form = fakeForm([field("Name")], {
    onType: ({ value }, { machine }) => value === "Oly" && machine.person.use("key"),
  });
  includes(
    await form.fails("type", { target: "Name", text: "Olympia", enter: true }, "blocked"),
    "The person",
  );
  assert.deepEqual([form.value("Name"), form.commands()], ["Oly", []]);
});

Deno.test("a set that is cancelled puts the old value back before the next call", async () => {
  const cancel = new AbortController();
  const form = fakeForm([field("City", { value: "Oslo" })], {
    onType: ({ value }) => value === "Ber" && cancel.abort(),
  });
  const { code } = await form.router.call("set", { target: "City", value: "Bergen" }, {
    signal: cancel.signal,
  });
  assert.equal(code, "failed");
  await form.ok("click", { target: "Save" });
  assert.equal(form.value("City"), "Oslo");
});

Deno.test("a value that the program marks as invalid is an error, and is taken back", async () => {
  const form = fakeForm([field("Qty", { value: "1" })], {
    onLeave: (left) => left.invalid = left.value === "99" ? { text: "At most 10" } : undefined,
  });
  const reply = await form.fails("set", { target: "Qty", value: "99" }, "failed");
  includes(reply, 'refused that with "At most 10"');
  excludes(reply, "may have acted");
  assert.equal(form.value("Qty"), "1");
});

Deno.test("a field that rounds, completes or drops the value does not pass for set", async (t) => {
  for (const [value, shown] of [["2.5", "3"], ["Jo", "Joan"], ["new", "old"]]) {
    await t.step(`${value} as ${shown}`, async () => {
      const form = fakeForm([field("Box", { value: "old" })], {
        onLeave: (left) => left.value === value && (left.value = shown),
      });
      await form.fails("set", { target: "Box", value }, "failed");
      assert.equal(form.value("Box"), "old");
    });
  }
});

Deno.test("an undo that leaves other values changed says that it may have acted", async () => {
  const form = fakeForm([field("Product", { value: "Tea" }), field("Price", { value: "4" })], {
    onLeave(left, { machine }) {
      machine.element("Price").value = "0";
      left.invalid = left.value === "Tin" ? { text: "" } : undefined;
    },
  });
  includes(await form.fails("set", { target: "Product", value: "Tin" }, "failed"), "may have acted");
});

Deno.test("a field whose window has lost the keyboard is not set behind the program's back", async () => {
  const form = fakeForm([field("City", { value: "Oslo" })]);
  const { tree, input } = form.machine.surface;
  const { perform } = tree;
  const [entry] = form.machine.windows;
  const loseKeyboard = () => {
    form.machine.windows.unshift(
      fakeWindow({ handle: 2, title: "Chat", program: "chat.exe", focused: true }, []),
    );
    return Promise.resolve(entry.window = { ...entry.window, focused: false });
  };
  tree.perform = (locator, action, signal) =>
    action.kind === "focus" ? loseKeyboard() : perform(locator, action, signal);
  input.click = loseKeyboard;
  await form.fails("set", { target: "City", value: "Bergen" }, "blocked");
  assert.equal(form.value("City"), "Oslo");
});

Deno.test("typing goes on after a moment in which no window is in front", async () => {
  const form = fakeForm([field("City")], {
    onType({ value }, { machine: { windows: [entry] } }) {
      if (value === "Os") entry.window = { ...entry.window, focused: false };
    },
  });
  await form.ok("set", { target: "City", value: "Oslo" });
  assert.equal(form.value("City"), "Oslo");
});

Deno.test("a window gets the keyboard back from a tooltip that has taken it", async () => {
  const form = fakeForm([field("City"), { role: "tooltip", name: "Where you live" }], {
    onType: ({ value }, { focus }) => value === "Os" && focus("Where you live"),
  });
  const { windows } = form.machine.surface;
  const { focus } = windows;
  windows.focus = (window) => (form.focus("City"), focus(window));
  await form.ok("set", { target: "City", value: "Oslo" });
  assert.equal(form.value("City"), "Oslo");
});

Deno.test("a dialog in answer to a value is an error that shows it", async () => {
  const form = fakeForm([field("Qty")], { onLeave: (_left, { openDialog }) => openDialog("Too many") });
  assert.match(
    await form.fails("set", { target: "Qty", value: "99" }, "failed"),
    /Too many[^]*button "Yes"[^]*may have acted/,
  );
});

Deno.test("a number is not taken for another because its range is vast", async () => {
  const form = fakeForm([{ role: "slider", name: "Size", range: { value: 1, min: -9e15, max: 9e15 } }]);
  await form.router.call("set", { target: "Size", value: 12 });
  assert.ok(form.machine.events.some(({ action }) => action?.kind === "setRange" && action.value === 12));
});

Deno.test("a click is aimed anew if the rows move just before it", async () => {
  const cell = (row, column, role, name) => ({
    role,
    name,
    cell: { row, column },
    bounds: { x: 10 + column * 100, y: 10 + row * 30, width: 100, height: 20 },
  });
  const form = fakeForm(
    ["Ann", "Bea", "Cy"].flatMap((
      name,
      row,
    ) => [cell(row, 0, "text", name), cell(row, 1, "button", "Delete")]),
  );
  const [, label] = /"Bea"[^]*?\[(\d+)\] button "Delete"/.exec(await form.ok("state"));
  const { tree } = form.machine.surface;
  const { hit } = tree;
  const [ann, bea] = ["Ann", "Bea"].map(form.machine.element);
  tree.hit = (...args) => {
    [ann.name, bea.name] = ["Bea", "Ann"];
    return hit(...args);
  };
  await form.ok("click", { target: label });
  assert.deepEqual(form.machine.events.filter(({ kind }) => kind === "click").map(({ y }) => y), [20]);
});

Deno.test("a value that the program takes back a moment later does not pass for set", async () => {
  const form = fakeForm([field("Qty", { value: "24" })], {
    onLeave: (left) => left.value === "many" && beforeNextScan(() => left.value = "24"),
  });
  const { tree } = form.machine.surface;
  function beforeNextScan(action) {
    const { scan } = tree;
    tree.scan = (...args) => (action(), tree.scan = scan, scan.apply(tree, args));
  }
  includes(await form.fails("set", { target: "Qty", value: "many" }, "failed"), 'went back to "24"');
});

Deno.test("an undo does not say that nothing changed in a window that has fields on other tabs", async () => {
  const tabs = [true, false].map((selected, at) => ({ role: "tabitem", name: `Page ${at}`, selected }));
  const form = fakeForm([...tabs, field("Area", { value: "020" }), field("Number")], {
    onType: ({ name, value }, { focus }) => name === "Area" && value.length === 3 && focus("Number"),
  });
  const reply = await form.fails("set", { target: "Area", value: "01234" }, "failed");
  assert.equal(form.value("Area"), "020");
  includes(reply, "Nothing on show changed: the old value is back");
  includes(reply, "may have acted");
});

Deno.test("a fraction that is refused is tried with a decimal comma, but not in a field of words", async () => {
  for (const [before, after] of [["2,5", "1,50"], ["Ghent", "Ghent"]]) {
    const form = fakeForm([field("Size", { value: before })], {
      onLeave: (left) => left.value === "1.50" && (left.value = before),
    });
    await form.router.call("set", { target: "Size", value: "1.50" });
    assert.equal(form.value("Size"), after);
  }
});
