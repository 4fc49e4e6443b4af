import { assert, includes } from "../support/assert.ts";
import { fakeForm, field } from "../support/fake_form.ts";
import { element, rect } from "../support/scenes.ts";

/** A panel that shows its first group, and not its second. */
function scrollingForm(above, below) {
  const group = (name, y, fields) =>
    element("group", name, {
      id: name,
      bounds: rect(10, y, 300, 90),
      children: fields.map((name, at) =>
        element("edit", name, field(name, { id: `${name} ${y}`, bounds: rect(20, y + 20 + at * 30) }))
      ),
    });
  return fakeForm([{
    role: "pane",
    name: "",
    bounds: rect(10, 150, 300, 100),
    scroll: { vertical: { position: 0, view: 50 } },
    children: [group("Billing", 150, above), group("Delivery", 260, below)],
  }]);
}

Deno.test("a field whose twin is scrolled away is ambiguous, unless its group is named", async () => {
  const form = scrollingForm(["City", "Name"], ["City"]);
  includes(await form.fails("click", { target: "City" }, "ambiguous"), "offscreen");
  await form.ok("click", { target: "Billing > City" });
  await form.ok("click", { target: "Name" });
  assert.equal(form.commands().length, 2);
});
