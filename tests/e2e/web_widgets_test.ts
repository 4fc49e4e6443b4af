/** Selects that hide what they hold: the real Tom Select, and a list whose options keep moving. */
import { deepEqual, includes, match } from "../support/assert.ts";
import { Chromium } from "../support/chromium.ts";
import { startBrowserServer } from "../support/mod.ts";
import { serveSite } from "../support/site.ts";

const packaged = (path, type) => async () =>
  new Response(await Deno.readFile(new URL(import.meta.resolve(path))), {
    headers: { "content-type": type },
  });

Deno.test("web widgets", async (t) => {
  await using site = serveSite({
    "/tom-select.js": packaged("tom-select/dist/js/tom-select.complete.js", "text/javascript"),
    "/tom-select.css": packaged("tom-select/dist/css/tom-select.css", "text/css"),
  });
  await using chromium = await new Chromium().start();
  await using server = await startBrowserServer(chromium.url);
  const set = (name, value) => server.ok("set", { target: `combobox "${name}"`, value });
  await server.ok("browser", { action: "open", url: site.url("tom_select") });

  await t.step("set chooses in each kind of Tom Select box, and the form has the value", async () => {
    for (
      const [name, value, data] of [
        ["Country", "Peru", "peru"],
        ["Country", "Canada", "canada"],
        ["Plain", "Peru", "peru"],
        ["City", "City 250", "city 250"],
        ["Searched", "City 251", "city 251"],
        ["Visited", "Peru", "peru"],
        ["Visited", "Canada", "peru,canada"],
        ["Tags", "Mars", "Mars"],
      ]
    ) {
      await set(name, value);
      await site.heard(`${name} ${data}`);
    }
    match(
      await server.ok("find", { target: "#Visited" }),
      /combobox "Visited" .*value="Peru, Canada" collapsed/,
    );
  });

  await t.step("what is chosen already, or is no option, changes nothing", async () => {
    await set("Visited", "Peru");
    includes(await server.fails("set", { target: "#Country", value: "Mars" }, "not_found"), '"Ukraine"');
    includes(await server.ok("find", { target: "#Country" }), 'value="Canada"');
    deepEqual(site.reports, []);
  });

  await t.step("text that was only searched for does not pass for a choice", async () => {
    await server.ok("type", { target: "#Tags", text: "Peru" });
    await set("Tags", "Peru");
    await site.heard("Tags Mars,peru");
  });

  await t.step("an option that moves while it is being chosen is still the one", async () => {
    const names = ["One", "Two", "Three", "Four", "Five"];
    const script = `const box = document.createElement("div");
      box.innerHTML = '<div role="combobox" aria-label="Turning" aria-expanded="true" aria-controls="turning" tabindex="0">None</div>' +
        '<div role="listbox" id="turning">${
      names.map((name) => `<div role="option">${name}</div>`).join("")
    }</div>';
      document.body.prepend(box);
      const [field, list] = box.children;
      list.onclick = ({ target }) => report("Turning " + (field.textContent = target.textContent));
      setInterval(() => list.append(list.firstChild), 1);`;
    await server.ok("browser", { action: "evaluate", script });
    for (const name of names) {
      await set("Turning", name);
      await site.heard(`Turning ${name}`);
    }
  });
});
