/** Forms and editors built from real widget libraries. Each page is asked for its own data. */
import { deepEqual, equal, excludes, includes, match } from "../support/assert.ts";
import { openWebApp } from "../support/web_app.ts";

Deno.test("web libraries", async (t) => {
  await using app = await openWebApp();
  const { server, visit, ask } = app;
  const set = (target, value) => server.ok("set", { target, value });
  const refused = (target, value, code) => server.fails("set", { target, value }, code);
  const click = (target) => server.ok("click", { target });

  await t.step(
    "a React field that stores on blur has the text, and one that objects is an error",
    async () => {
      await visit("mui", "Note");
      await set("Note", "Ring twice");
      includes(await refused("Email", "nobody", "failed"), "That is no address");
      const { note, email } = await ask();
      deepEqual([note, email], ["Ring twice", ""]);
    },
  );

  await t.step("MUI's Autocomplete chooses an option, and never passes a search for one", async () => {
    await visit("mui", "Note");
    await set("Country", "Guinea");
    for (const name of ["Peru", "Canada"]) await set("Visited", name);
    await set("Customer", "Anna Roy");
    includes(await refused("Country", "Per", "not_found"), '"Ukraine"');
    const { country, visited, customer } = await ask();
    deepEqual([country, visited, customer], ["Guinea", ["Peru", "Canada"], "Anna Roy"]);
  });

  await t.step("MUI's Select chooses while it hides the page, in a dialog too", async () => {
    await visit("mui", "Note");
    await set("City", "City 110");
    for (const name of ["Cheese", "Basil", "Basil"]) await set("Extras", name);
    await refused("Size", "Huge", "disabled");
    await click("Ship");
    await set("Carrier", "Courier");
    await click("Done");
    const { size, city, extras, carrier } = await ask();
    deepEqual([size, city, extras, carrier], ["Small", "City 110", ["Cheese", "Basil"], "Courier"]);
  });

  await t.step("MUI's slider, switch and menu button work as their desktop twins", async () => {
    await visit("mui", "Note");
    await set("Volume", "55");
    await server.ok("set", { target: "Alerts", state: "checked" });
    includes(await server.ok("set", { target: "Actions", state: "expanded" }), 'menuitem "Print"');
    await click("Print");
    const { volume, alerts, action } = await ask();
    deepEqual([volume, alerts, action], [55, true, "Print"]);
  });

  await t.step(
    "select2 goes by its field's label, with or without a search, and flatpickr has its date",
    async () => {
      await visit("bootstrap", "Country");
      const values = {
        Country: "Guinea",
        Plain: "Peru",
        Visited: "Guinea-Bissau",
        City: "City 251",
        Due: "2031-05-06",
      };
      for (const [target, value] of Object.entries(values)) await set(target, value);
      await set("Visited", "Ukraine");
      includes(await refused("Plain", "Mars", "not_found"), '"Ukraine"');
      const { country, plain, visited, city, due } = await ask();
      deepEqual([country, plain, visited, city, due], [
        "guinea",
        "peru",
        ["guinea-bissau", "ukraine"],
        "251",
        "2031-05-06",
      ]);
      match(await server.ok("find", { target: "#country" }), /combobox "Country" .*value="Guinea" collapsed/);
    },
  );

  await t.step("a form that the browser refuses is an error with the field and its message", async () => {
    await visit("bootstrap", "Country");
    const message = await ask("document.forms[0].email.validationMessage");
    includes(await server.fails("click", { target: "Save" }, "failed"), `"Email" with "${message}"`);
    await refused("Boxes", "12", "failed");
    await set("Email", "ann@example.com");
    equal((await ask()).sent, 0);
    await server.ok("shortcut", { keys: "enter" });
    equal((await ask()).sent, 1);
  });

  await t.step("a field behind a Bootstrap modal is neither listed nor set", async () => {
    await visit("bootstrap", "Country");
    includes(await click("Rename"), 'edit "New name"');
    excludes(await server.ok("state"), "Email");
    await refused("Email", "ann@example.com", "not_found");
    await set("New name", "Draft");
    const { email, newName } = await ask();
    deepEqual([email, newName], ["", "Draft"]);
  });

  await t.step(
    "a step that could be meant for the page does not answer a dialog that has opened over it",
    async () => {
      await visit("bootstrap", "Country");
      const steps = (...all) => ({ steps: all.map(([tool, args]) => ({ tool, arguments: args })) });
      const open = ["click", { target: "Rename" }];
      includes(
        (await server.call("batch", steps(open, ["click", { target: 'button "Save"' }]))).text,
        "A dialog has opened",
      );
      equal((await ask()).renamed, 0);
      await click("Close");
      await server.ok("batch", steps(open, ["click", { target: 'window "Rename" > button "Save"' }]));
      equal((await ask()).renamed, 1);
    },
  );

  await t.step(
    "an icon goes by its words, title or class, and a click with no effect tells what went wrong",
    async () => {
      const state = await visit("bootstrap", "Country");
      for (const name of ["Save", "Keep a copy"]) includes(state, `button "${name}"`);
      await click("icon-trash-can");
      equal((await ask()).deleted, 1);
      includes(await click("Broken"), "missing is not defined");
      const reply = await click("Sync");
      match(reply, /GET \S+\/absent: status 404/);
      for (const stranger of ["s3cret", "missing"]) excludes(reply, stranger);
    },
  );

  await t.step("Shoelace's slots are read, and its controls are set", async () => {
    const state = await visit("shoelace", "Gift wrap");
    for (const text of ["Your trial ends tomorrow.", "Prices include tax."]) {
      includes(state, `text "${text}"`);
    }
    for (const [target, value] of [["Name", "Ann"], ["Size", "Large"], ["Extras", "Olives"], ["Tip", "7"]]) {
      await set(target, value);
    }
    await server.ok("set", { target: "Gift wrap", state: "checked" });
    await set("Folders", "Mail > Sent > March");
    deepEqual(await ask(), {
      who: "Ann",
      size: "l",
      extras: ["olives"],
      gift: "on",
      tip: "7",
      folder: "March",
    });
    includes(await click("Delete"), 'text "Delete the order?"');
  });

  for (const page of ["monaco", "monaco?textarea"]) {
    await t.step(`${page}: 300 lines are read, added to, set and cleared whole`, async () => {
      await visit(page, "Script");
      const lines = await ask();
      includes(await server.ok("read"), 'A code editor, "Script"');
      includes(await server.ok("read", { target: "Script" }), lines);
      await server.ok("type", { target: "Script", text: "\nif (done) {" });
      equal(await ask(), `${lines}\nif (done) {`);
      const other = lines.replaceAll("step", "if (more) {\n    walk");
      await set("Script", other);
      equal(await ask(), other);
      await server.ok("type", { target: "Script", text: "", clear: true });
      equal(await ask(), "");
    });
  }

  await t.step("widgets that are only ARIA and keys work as their desktop twins", async () => {
    await visit("aria", "Heat");
    await set("Heat", "314");
    await refused("Heat", "315", "failed");
    await set("Guests", "5");
    await set("Files", "Reports > 2031 > May");
    await server.ok("set", { target: 'row "Assets"', state: "expanded" });
    includes(await click('headeritem "Account"'), "ascending");
    await set("Part", "Part 60");
    await server.ok("set", { target: "Export", state: "expanded" });
    await click("As PDF");
    const expected = {
      heat: "314",
      guests: "5",
      file: "May",
      cashShown: true,
      sort: "ascending",
      format: "As PDF",
    };
    deepEqual(await ask(), { ...expected, part: "Part 60", street: "" });
  });

  await t.step(
    "a list that opens after typing, and a button that a scroll brings in, are in the reply",
    async () => {
      await visit("aria", "Heat");
      match(await server.ok("scroll", { target: "Feed", direction: "down" }), /\+ +\[\d+\] button "Reply"/);
      includes(await server.ok("type", { target: "Street", text: "Ma" }), 'listitem "Market Street"');
    },
  );
});
