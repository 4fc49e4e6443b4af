import { isCalledPassword } from "../../src/domain/tree/password_signs.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { fakeMachine, fakeWindow } from "../support/fake_machine.ts";
import { overheard } from "../support/leaks.ts";

const HELD = "kept-by-Ann7";
const TYPED = "typed-by-model9";
const FIELD = { role: "edit", abilities: ["value"] };
const BESIDE = { x: 120, y: 10, width: 100, height: 20 };

function form(field, caption = "Code") {
  return fakeMachine([fakeWindow({ handle: 1, title: "Sign in", program: "crm.exe", focused: true }, [
    { role: "text", name: caption },
    { ...FIELD, bounds: BESIDE, ...field },
    { ...FIELD, name: "User", value: "ann" },
  ])]);
}

/** The ways in which programs switch a field to show its text. */
const SWITCHES = {
  "in place": (field) => [{ ...field, password: undefined, value: HELD }],
  "by making its window anew": (field) => [{ ...field, id: "new", password: undefined, value: HELD }],
  "to a twin of another name": (field) => [
    { ...field, offscreen: true, bounds: { x: 0, y: 0, width: 0, height: 0 } },
    { ...field, id: "twin", name: "Shown", password: undefined, value: HELD },
  ],
};

for (const [how, change] of Object.entries(SWITCHES)) {
  Deno.test(`a password field that is switched ${how} stays a password field`, async () => {
    await using server = await overheard(form({ name: "Code", password: true }));
    const { children } = server.machine.windows[0].root;
    await server.call("state");
    children.splice(1, 1, ...change(children[1]));
    const { name } = children.at(-2);
    assert.match((await server.call("state")).text, new RegExp(`edit "${name}" \\S+ password`));
    const target = `edit "${name}"`;
    assert.equal((await server.call("read", { target })).code, "denied");
    assert.equal((await server.call("wait", { target, text: "kept-by", timeout: 0 })).code, "timeout");
    await server.call("find", { target });
    await server.call("read");
    await server.call("screenshot");
    assert.deepEqual(server.machine.events.at(-1).shot.passwords, [BESIDE]);
    assert.equal((await server.call("set", { target, value: TYPED })).code, undefined);
    assert.equal(children.at(-2).value, TYPED);
    includes((await server.call("state")).text, 'value="ann"');
    for (const secret of [HELD, TYPED]) excludes(server.everything(), secret);
  });
}

Deno.test("a field that showed its text from the start is known by its caption or its id", async () => {
  for (
    const machine of [
      form({ name: "", value: HELD }, "Kennwort:"),
      form({ name: "", automationId: "txtPwd", value: HELD }),
    ]
  ) {
    await using server = await overheard(machine);
    includes((await server.call("state")).text, " password");
    machine.element("User").value = `yours is ${HELD}`;
    includes((await server.call("state")).text, "yours is •••");
    excludes(server.everything(), HELD);
  }
});

Deno.test("the start of a password that is typed into such a field is not hidden elsewhere", async () => {
  await using server = await overheard(form({ name: "Password", value: "" }));
  await server.call("set", { target: 'edit "Password"', value: "North East 53" });
  server.machine.element("User").value = "North East 87, North East 53";
  includes((await server.call("state")).text, 'value="North East 87, •••"');
});

Deno.test("the picture of a program that has frozen hides the password that it was showing", async () => {
  await using server = await overheard(form({ name: "Password", value: HELD }));
  const [frozen] = server.machine.windows;
  await server.call("state");
  frozen.window = { ...frozen.window, hung: true };
  await server.call("screenshot");
  assert.deepEqual(server.machine.events.at(-1).shot.passwords, [BESIDE]);
});

Deno.test("a short password that is on show is hidden in its window's text, but not where that word stood already", async () => {
  await using server = await overheard(form({ name: "Password", value: "anna" }));
  server.machine.element("User").value = "anna";
  includes((await server.call("state")).text, 'value="anna"');
  server.machine.element("User").value = "code anna";
  includes((await server.call("state")).text, 'value="code •••"');
});

Deno.test("the field that a later page has in the same place is a plain one", async () => {
  await using server = await overheard(form({ name: "Code", password: true }));
  const { children } = server.machine.windows[0].root;
  await server.call("state");
  children[0].name = "Company";
  children[1] = { ...children[1], name: "Company", password: undefined, value: "Acme" };
  includes((await server.call("state")).text, 'value="Acme"');
});

Deno.test("so is the field that scrolls into its place", async () => {
  const at = (y, x = 120) => ({ ...BESIDE, x, y });
  const machine = fakeMachine([
    fakeWindow({ handle: 1, title: "Account", program: "crm.exe", focused: true }, [
      { role: "text", name: "Fee", bounds: at(-50, 10), offscreen: true },
      { ...FIELD, name: "Fee", value: "-$7.00", bounds: at(-50), offscreen: true },
      { role: "text", name: "Code", bounds: at(10, 10) },
      { ...FIELD, name: "Code", password: true, bounds: at(10) },
    ]),
  ]);
  await using server = await overheard(machine);
  await server.call("state");
  for (const control of machine.windows[0].root.children) {
    Object.assign(control, {
      bounds: { ...control.bounds, y: control.bounds.y + 60 },
      offscreen: !control.offscreen,
    });
  }
  includes((await server.call("state")).text, 'value="-$7.00"');
});

Deno.test("so is the field that a later page has elsewhere under the same name", async () => {
  await using server = await overheard(form({ name: "Code", password: true }));
  const { children } = server.machine.windows[0].root;
  await server.call("state");
  children[0].name = "Voucher";
  children[1] = {
    ...children[1],
    id: "later",
    bounds: { ...BESIDE, y: 200 },
    password: undefined,
    value: "XMAS",
  };
  includes((await server.call("state")).text, 'value="XMAS"');
});

Deno.test("so is the field that another tab has in the same place under the same name", async () => {
  await using server = await overheard(form({ name: "Code", password: true }));
  const { children } = server.machine.windows[0].root;
  const [, field] = children;
  const tab = (name, inner) => ({
    ...field,
    role: "tabitem",
    id: name,
    name,
    password: undefined,
    children: [inner],
  });
  children[1] = tab("Account", field);
  await server.call("state");
  children[1] = tab("Voucher", { ...field, id: "later", password: undefined, value: "XMAS" });
  includes((await server.call("state")).text, 'value="XMAS"');
});

Deno.test("so is the field in that place and under that name on a page of other fields and texts", async () => {
  await using server = await overheard(form({ name: "Code", password: true }));
  const { children } = server.machine.windows[0].root;
  await server.call("state");
  children[1] = { ...children[1], id: "later", password: undefined, value: "XMAS" };
  children[2] = { ...children[2], id: "fee", name: "Fee" };
  children.push({ ...children[0], id: "note", name: "Vouchers", bounds: { ...BESIDE, y: 200 } });
  includes((await server.call("state")).text, 'value="XMAS"');
});

Deno.test("so is the only field of a later page, but not a twin whose repetition has gone", async () => {
  for (const password of [undefined, true]) {
    const machine = form({ name: "Code", password: true });
    const { children } = machine.windows[0].root;
    const [text, field] = children;
    const below = (bounds) => ({ ...bounds, y: bounds.y + 200 });
    children.splice(2, 1, { ...text, id: "text", name: "Again", bounds: below(text.bounds) }, {
      ...field,
      id: "other",
      name: "Again",
      bounds: below(BESIDE),
      password,
    });
    await using server = await overheard(machine);
    await server.call("state");
    children.splice(1, 3, { ...field, id: "later", password: undefined, value: "XMAS" });
    assert.match((await server.call("state")).text, password ? /"Code" \S+ password/ : /value="XMAS"/);
  }
});

Deno.test("a page of two passwords is told from the next by their captions, and not by their twins' names", async () => {
  const below = (bounds) => ({ ...bounds, y: bounds.y + 200 });
  for (const [caption, isTwin] of [["Fee", false], ["Repeat", true]]) {
    await using server = await overheard(form({ name: "Code", password: true }));
    const { children } = server.machine.windows[0].root;
    const [text, field] = children;
    const second = (name, rest) => [
      { ...text, id: name, name, bounds: below(text.bounds) },
      { ...field, id: `${name} field`, name, bounds: below(BESIDE), ...rest },
    ];
    children.splice(2, 1, ...second("Repeat"));
    await server.call("state");
    const shown = { password: undefined, value: "XMAS" };
    children.splice(
      1,
      3,
      { ...field, id: "later", ...shown },
      ...second(caption, { id: "2", name: "Other", ...shown }),
    );
    children.push({ ...text, id: "note", name: "Hide", bounds: { ...BESIDE, y: 100 } });
    assert.match(
      (await server.call("state")).text,
      isTwin ? /edit "Code" \S+ password/ : /edit "Code" \S+ value="XMAS"/,
    );
  }
});

Deno.test("the field of a combo box in the same place and under the same name is a plain one", async () => {
  await using server = await overheard(form({ name: "Code", password: true }));
  const { children } = server.machine.windows[0].root;
  await server.call("state");
  const field = { ...children[1], id: "inner", password: undefined, value: "XMAS-27" };
  children[1] = { ...field, id: "later", role: "combobox", children: [field] };
  await server.call("state");
  server.machine.element("User").value = "has XMAS-27";
  includes((await server.call("state")).text, 'value="has XMAS-27"');
});

Deno.test("a twin in a form that is built anew, with another text, stays a password field", async () => {
  await using server = await overheard(form({ name: "Code", password: true }));
  const { children } = server.machine.windows[0].root;
  await server.call("state");
  children[1] = { ...children[1], id: "twin", password: undefined, value: HELD };
  children[2] = { ...children[2], id: "rebuilt" };
  children.push({ ...children[0], id: "link", name: "Hide", bounds: { ...BESIDE, y: 200 } });
  await server.call("state");
  excludes(server.everything(), HELD);
});

Deno.test("a twin in a group of another name stays a password field", async () => {
  await using server = await overheard(form({ name: "Code", password: true }));
  const { children } = server.machine.windows[0].root;
  const [, field] = children;
  const group = (name, inner) => ({
    ...field,
    role: "group",
    id: name,
    name,
    password: undefined,
    children: [inner],
  });
  children[1] = group("Hidden", field);
  await server.call("state");
  children[1] = group("Shown", { ...field, id: "twin", password: undefined, value: HELD });
  includes((await server.call("state")).text, " password");
  excludes(server.everything(), HELD);
});

Deno.test("a field that is only about a password is none", () => {
  for (const name of ["Password", "Password:", "Confirm new password *", "Пароль (ещё раз)", "新密码"]) {
    assert.ok(isCalledPassword({ name }), name);
  }
  for (const automationId of ["txtPassword", "new_pwd2", "PasswordTextBox"]) {
    assert.ok(isCalledPassword({ name: "", automationId }), automationId);
  }
  for (const name of ["Password hint", "Days to keep the password", "Password file:", "Passport"]) {
    assert.ok(!isCalledPassword({ name, automationId: name.replaceAll(" ", "") + "Value" }), name);
  }
});

Deno.test("what a password manager has copied is hidden where a program's own command pastes it", async () => {
  await using server = await overheard();
  const { clipboard, surface } = server.machine;
  clipboard.privateText = () => Promise.resolve(HELD);
  surface.input.click = () => Promise.resolve(void (server.machine.element("City").value = HELD));
  includes((await server.call("click", { target: "Save" })).text, "•••");
  await server.call("read", { target: "City" });
  excludes(server.everything(), HELD);
});
