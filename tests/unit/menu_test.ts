import { assert, excludes, includes } from "../support/assert.ts";
import { fakeMachine, fakeWindow } from "../support/fake_machine.ts";
import { guarded } from "../support/guarded.ts";
import { element, rect } from "../support/scenes.ts";

/** A list whose context menu is drawn inside the window, and deletes whichever item is selected. */
function inbox({ selects = ["left"], escapeCloses = true } = {}) {
  const items = ["Offer", "Invoice"].map((name, at) =>
    element("listitem", name, { bounds: rect(10, 10 + 20 * at), selected: at === 0 })
  );
  const window = fakeWindow({ handle: 1, title: "Inbox", program: "mail.exe", focused: true }, [
    { role: "list", name: "Mail", bounds: rect(10, 10, 100, 100), children: items },
  ]);
  const commands = ["Delete", "Forward"].map((name, at) =>
    element("menuitem", name, { bounds: rect(200, 10 + 20 * at) })
  );
  const menu = element("menu", "", { bounds: rect(200, 10, 100, 40), children: commands });
  const { children } = window.root;
  const machine = fakeMachine([window]);
  const program = { deleted: [], clicks: [], isOpen: () => children.includes(menu) };
  const close = () => void (program.isOpen() && children.pop());
  machine.surface.input.click = (_window, { x, y }, { button }) => {
    const at = Math.floor((y - 10) / 20);
    program.clicks.push(button);
    if (x >= 200 && at === 0) program.deleted.push(items.find(({ selected }) => selected).name);
    close();
    if (x < 200 && selects.includes(button)) items.forEach((item, index) => item.selected = index === at);
    if (x < 200 && button === "right") children.push(menu);
    return Promise.resolve();
  };
  machine.surface.input.press = () => Promise.resolve(escapeCloses && close());
  return { ...guarded({}, machine), ...program };
}

Deno.test("a context menu's command acts on the row that was named", async () => {
  for (const [selects, clicks] of [[["left"], "right left right left"], [["left", "right"], "right left"]]) {
    const program = inbox({ selects });
    await program.ok("menu", { target: "Invoice", path: "Delete" });
    assert.deepEqual([program.deleted, program.clicks.join(" ")], [["Invoice"], clicks]);
  }
});

Deno.test("no command is run for a row that cannot be made the current one", async () => {
  const program = inbox({ selects: [] });
  const reply = await program.fails("menu", { target: "Invoice", path: "Delete" }, "failed");
  includes(reply, "could not be selected");
  assert.deepEqual([program.deleted, program.isOpen()], [[], false]);
});

Deno.test("a menu that was only looked at is closed, or the reply says that it is not", async () => {
  const program = inbox();
  assert.equal(await program.ok("menu", { target: "Offer", find: "ward" }), '"Forward"');
  assert.equal(await program.ok("menu", { target: "Offer", find: "print" }), "no command matches");
  excludes(await program.fails("menu", { target: "Offer", path: "Print" }, "not_found"), "may have acted");
  assert.deepEqual([program.deleted, program.isOpen()], [[], false]);
  includes(
    await inbox({ escapeCloses: false }).fails("menu", { target: "Offer" }, "failed"),
    "does not close",
  );
});
