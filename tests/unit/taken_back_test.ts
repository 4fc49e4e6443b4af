import { assert, excludes, includes } from "../support/assert.ts";
import { fakeForm, field } from "../support/fake_form.ts";
import { fakeWindow } from "../support/fake_machine.ts";
import { asBatch } from "../support/guarded.ts";

const LOSS = 'was set to "9", and has since gone back to "4"';
const SET_PRICE = ["set", { target: "Price", value: "9" }];
const SAVE = ["click", { target: "Save" }];

/** A form whose program has put the old price back after the call answered. */
async function afterLateRevert(call = SET_PRICE) {
  const form = fakeForm([field("Price", { value: "4" }), field("Note")]);
  await form.ok(...call);
  form.machine.element("Price").value = "4";
  return form;
}

Deno.test("a command is refused once if the value that was just set has gone back", async () => {
  for (const call of [SET_PRICE, ["batch", asBatch(SET_PRICE)]]) {
    const form = await afterLateRevert(call);
    includes(await form.fails(...SAVE, "failed"), LOSS);
    assert.deepEqual(form.commands(), []);
    excludes(await form.ok(...SAVE), LOSS);
    assert.deepEqual(form.commands(), ["Save"]);
  }
});

Deno.test("the next set tells of a value that has gone back, unless it sets that again", async () => {
  const other = await afterLateRevert();
  includes(await other.ok("set", { target: "Note", value: "x" }), LOSS);
  excludes(await other.ok(...SAVE), LOSS);
  excludes(await (await afterLateRevert()).ok(...SET_PRICE), LOSS);
});

Deno.test("a value that a reply has shown to be back stops nothing", async () => {
  const seen = await afterLateRevert();
  await seen.ok("state", {});
  excludes(await seen.ok(...SAVE), LOSS);
  const reset = fakeForm([field("Price", { value: "4" }), field("Product")], {
    onLeave: ({ name }, { machine }) => name === "Product" && (machine.element("Price").value = "4"),
  });
  await reset.ok(...SET_PRICE);
  includes(await reset.ok("set", { target: "Product", value: "Tea" }), '"Price"');
  excludes(await reset.ok(...SAVE), LOSS);
});

Deno.test("a look at another window does not hide that a value has gone back", async () => {
  const form = await afterLateRevert();
  const other = { handle: 3, title: "Mail", program: "mail.exe", pid: 3 };
  form.machine.windows.push(fakeWindow(other, [{ role: "button", name: "Send" }]));
  await form.ok("state", { window: "Mail" });
  includes(await form.fails("click", { window: "Form", target: "Save" }, "failed"), LOSS);
});
