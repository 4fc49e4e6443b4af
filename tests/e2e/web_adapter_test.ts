/** The browser's ports against a real browser, at a display scale of 150% and a zoom of 110%, with no server in between. */
import { join } from "node:path";
import { locatorOf } from "../../src/domain/tree/element.ts";
import { pointIn } from "../../src/domain/geometry.ts";
import { Connection } from "../../src/infrastructure/cdp/connect/connection.ts";
import { withBrowser } from "../../src/infrastructure/cdp/mod.ts";
import { flatten } from "../../src/infrastructure/cdp/elements/search.ts";
import { deepEqual, equal, excludes, includes, match, ok, rejects } from "../support/assert.ts";
import { Chromium, ensureChromium } from "../support/chromium.ts";
import { html, serveSite } from "../support/site.ts";
import { until } from "../support/until.ts";

const signal = new AbortController().signal;
const noDesktop = { windows: { list: () => Promise.resolve([]) } };
const LEFT = { button: "left", modifiers: [], count: 1 };
const ALL = { offset: 0, limit: 100_000 };

Deno.test("the ports over a browser", async (t) => {
  const slow = Promise.withResolvers<Response>();
  await using site = serveSite({
    "/slow": () => slow.promise,
    "/stuck_frame": () =>
      html(`<button>Fine</button><iframe title="Advert" src="${site.foreignUrl("busy")}"></iframe>`),
    "/busy": () => html("<p>Buy now</p><script>onmessage = () => { for (;;); }</script>"),
    "/spin": () => html("<title>Spin</title><button onclick='for (;;);'>Spin</button>"),
  });
  await using chromium = await new Chromium({ zoom: 1.1 }).start(
    "--force-device-scale-factor=1.5",
    "--window-size=1200,900",
  );
  using web = withBrowser(noDesktop, { url: chromium.url });
  const { browser, surface: { windows, tree, input, screen } } = web;
  const handle = await browser.open(undefined, signal);
  const tab = async () => (await windows.list()).find((window) => window.handle === handle);
  const dialog = () => until(async () => (await windows.list()).find(({ owner }) => owner === handle));
  const visit = (page: string) => browser.goto(handle, site.url(page), signal);
  const scan = async (window?) => {
    const { root } = await tree.scan(window ??= await tab(), signal);
    return flatten(root, locatorOf(root, window.handle));
  };
  const names = async (window?) => (await scan(window)).map(({ element }) => element.name);
  const search = async (query, root?) => {
    root ??= locatorOf((await tree.scan(await tab(), signal)).root, handle);
    return (await tree.search(root, { query, limit: 10 }, signal)).matches;
  };
  const find = async (name: string, root?) => {
    const found = await search({ name }, root);
    ok(found.length > 0, `no ${name}`);
    return found[0].locator;
  };
  const inspect = (locator) => tree.inspect(locator, signal);
  const perform = (locator, kind: string, more = {}) => tree.perform(locator, { kind, ...more }, signal);
  const aim = async (locator) => {
    if ((await inspect(locator)).offscreen) await perform(locator, "reveal");
    return await tree.hit(locator, [pointIn((await inspect(locator)).bounds)], signal);
  };
  const click = async (locator, how = {}) => {
    const hit = await aim(locator);
    ok(hit.point, JSON.stringify(hit));
    await input.click(await tab(), hit.point, { ...LEFT, ...how });
  };
  const answer = async (button: string) => {
    const window = await dialog();
    const { element } = (await scan(window)).find(({ element }) => element.name === button);
    await input.click(window, pointIn(element.bounds), LEFT);
  };

  await t.step(
    "bounds are the page's own pixels, and a password's value is in nothing that is read",
    async () => {
      await visit("order");
      const expected = "[innerWidth, Math.round(who.getBoundingClientRect().y)]";
      const y = (await inspect(await find("Name"))).bounds.y;
      deepEqual(
        [(await tab()).bounds.width, y],
        JSON.parse(await browser.evaluate(handle, expected, signal)),
      );
      equal(await browser.evaluate(handle, "devicePixelRatio.toFixed(2)", signal), '"1.65"');
      const pin = await find("PIN");
      const everything = JSON.stringify([
        await scan(),
        await inspect(pin),
        await tree.readText(pin.parent, ALL, signal),
      ]);
      includes(everything, '"password":true');
      for (const trace of ["s3cret", "•"]) excludes(everything, trace);
      await rejects(tree.readText(pin, ALL, signal), { code: "denied" });
    },
  );

  await t.step("a select takes an option's name, and lists the options on a miss", async () => {
    const country = await find("Country");
    await perform(country, "setValue", { value: "japan" });
    await site.heard("country jp");
    await rejects(perform(country, "setValue", { value: "Peru" }), {
      code: "not_found",
      message: /"Ukraine", "Japan"/,
    });
    await rejects(perform(country, "setValue", { value: "Antarctica" }), { code: "disabled" });
  });

  await t.step("keys reach the focused field as the text they are, at the caret", async () => {
    const city = await find("City");
    await perform(city, "caretToEnd");
    await input.type(await tab(), " ї😀{Enter}+%");
    equal((await tree.focused(await tab(), signal)).element.value, "Lviv ї😀{Enter}+%");
    await perform(city, "selectText", { text: "{Enter}+", occurrence: 1 });
    await input.press(await tab(), { modifiers: [], key: "delete" });
    equal(await browser.evaluate(handle, "document.forms[0].city.value", signal), '"Lviv ї😀%"');
    await rejects(perform(city, "selectText", { text: "v", occurrence: 3 }), {
      code: "not_found",
      message: /2 times/,
    });
  });

  await t.step("a locator is stale once its page has been left", async () => {
    const next = await find("Next");
    await visit("order");
    await rejects(perform(next, "invoke"), { code: "stale" });
  });

  await t.step("a date is refused in another form, and a missing file by name", async () => {
    await visit("order_details");
    const day = await find("Day");
    await perform(day, "setValue", { value: "2031-05-06" });
    await rejects(perform(day, "setValue", { value: "6 May" }), { code: "invalid", message: /2031-12-31/ });
    equal((await inspect(day)).value, "2031-05-06");
    const value = join(chromium.profile, "absent.txt");
    await rejects(perform(await find("Card"), "setValue", { value }), {
      code: "not_found",
      message: /absent/,
    });
  });

  await t.step("frames take input: of this site or another, padded, scaled or scrolled away", async () => {
    await visit("frames");
    for (const name of ["Near", "Far", "Low"]) {
      const frame = await until(async () => (await search({ name }))[0]?.locator);
      await click(await until(async () => (await search({ name: "Code" }, frame))[0]?.locator));
      await input.type(await tab(), "42");
      equal((await tree.focused(await tab(), signal)).element.value, "42");
      await click(await find("Send", frame));
      await site.heard(`${name.toLowerCase()} 42`);
      await click(await find("Deep", frame));
      await site.heard(`${name.toLowerCase()} deep`);
    }
    await click(await find("Ask", await find("Far")));
    await answer("OK");
    await site.heard("far true");
  });

  await t.step("open and closed shadow roots take input", async () => {
    for (const mode of ["open", "closed"]) {
      await click(await find(`Field ${mode}`));
      await input.type(await tab(), "x");
      equal((await tree.focused(await tab(), signal)).element.name, `Field ${mode}`);
      await click(await find(`Shadow ${mode}`));
      await site.heard(`shadow ${mode} x`);
    }
  });

  await t.step("what is hidden has no element, and what is covered names its cover", async () => {
    await visit("widgets");
    const shown = await names();
    for (const name of ["Decoration", "Not drawn", "Invisible", "Folded away", "The small print", "Last"]) {
      ok(!shown.includes(name), name);
    }
    equal((await aim(await find("Under"))).obstacle.name, "We use cookies Accept");
    await click(await find("Accept"));
    await click(await find("Under"));
    await site.heard("under");
  });

  await t.step(
    "a scripted card, a styled checkbox, a wrapped link and what a box scrolls all take clicks",
    async () => {
      const lines = {
        "Blue kettle": "card",
        "Dark mode": "dark true",
        "a long link": "wrapped",
        Floating: "floating",
        Last: "last",
      };
      for (const [name, line] of Object.entries(lines)) {
        await click(await find(name));
        await site.heard(line);
      }
    },
  );

  await t.step("a renamed or replaced element is stale, though inspect gives the new name", async () => {
    const [add, swap, total] = [await find("Add"), await find("Swap"), await find("Total: 0")];
    for (const button of [add, swap]) await click(button);
    for (const button of [add, swap]) await rejects(aim(button), { code: "stale" });
    deepEqual([(await inspect(add)).name, (await inspect(total)).name], ["Added", "Total: 1"]);
  });

  await t.step("actions without input fire the events that pages listen for", async () => {
    await perform(await find("Tracked"), "setValue", { value: "`${1}` \"'" });
    await site.heard("tracked `${1}` \"'");
    await rejects(perform(await find("Tracked"), "setValue", { value: "x".repeat(31) }), { code: "invalid" });
    await perform(await find("Letter"), "setValue", { value: "Hello" });
    await site.heard("letter Hello");
    await perform(await find("Dark mode"), "toggle");
    await site.heard("dark false");
    await perform(await find("More"), "expand");
    await site.heard("more true");
    await perform(await find("S"), "select");
    await perform(await find("M"), "addToSelection");
    await site.heard("sizes S,M");
    await rejects(perform(await find("Swap"), "toggle"), { code: "unsupported" });
  });

  await t.step("chords, hovering, other buttons, the wheel and HTML drags arrive", async () => {
    const middle = async (name: string) => pointIn((await inspect(await find(name))).bounds);
    await click(await find("Keys"));
    await input.press(await tab(), { modifiers: ["ctrl", "shift"], key: { char: "k" } });
    await site.heard("true true K KeyK");
    await input.move(await tab(), await middle("Pad"));
    await click(await find("Pad"), { count: 2 });
    await click(await find("Pad"), { button: "right" });
    await input.drag(await tab(), [await middle("Parcel"), await middle("Van")], { ...LEFT, signal });
    for (const line of ["hovered", "double", "context", "dropped parcel"]) await site.heard(line);
    await input.wheel(await tab(), await middle("Log"), { x: 0, y: -5 });
    await until(async () => (await inspect(await find("Log"))).scroll.vertical.position === 0);
  });

  await t.step("a script's dialog is a window that blocks its tab until it is answered", async () => {
    await visit("dialogs");
    const [alert, confirm, prompt] = [await find("Alert"), await find("Confirm"), await find("Prompt")];
    await click(confirm);
    deepEqual(await names(await dialog()), ["Delete it?", "OK", "Cancel"]);
    ok((await tab()).disabled && (await names()).includes("Alert"));
    await rejects(perform(alert, "invoke"), { code: "blocked" });
    await answer("Cancel");
    await site.heard("confirm false");
    equal(await perform(alert, "invoke"), "pending");
    await input.press(await dialog(), { modifiers: [], key: "enter" });
    await site.heard("alerted");
    await click(prompt);
    await input.type(await dialog(), "Bo");
    await answer("OK");
    await site.heard("prompt Bo");
  });

  await t.step("a hidden file input's chooser is a dialog that takes a path", async () => {
    const path = join(chromium.profile, "note.txt");
    await Deno.writeTextFile(path, "hello");
    await click(await find("Attach"));
    await input.type(await dialog(), path);
    await answer("Open");
    await site.heard("file hello");
  });

  await t.step("a modal element hides the page behind it", async () => {
    await click(await find("Settings"));
    deepEqual(await names(), ["", "Options", "Nothing to set.", "Done"]);
    await click(await find("Done"));
    await site.heard("modal closed");
  });

  await t.step("a page with unsaved changes asks before it is left", async () => {
    await click(await find("Guard"));
    await site.heard("guarded");
    await visit("article");
    await answer("Cancel");
    await until(async () => !(await tab()).disabled);
    ok((await names()).includes("Guard"));
    await visit("article");
    await answer("Leave");
    await until(async () => (await tab()).title === "Terms");
  });

  await t.step("tables and lists are read by column, and the page as Markdown", async () => {
    const table = await tree.readTable(await find("Prices"), {
      offset: 1,
      limit: 5,
      columns: "Item, Price-Order",
    }, signal);
    deepEqual([table.columns.map((column) => table.shape.headers[column]), ...table.rows], [
      ["Item", "Price", "Order"],
      ["Kettle", "25", "Buy"],
      [
        "Cup",
        "3",
        "6",
      ],
    ]);
    deepEqual((await tree.readTable(await find("Promises"), ALL, signal)).rows, [["Fast"], ["Cheap"], [
      "Good",
    ]]);
    const { text } = await tree.readText((await scan())[0].locator, ALL, signal);
    includes(text, `We sell **kettles** and _cups_. See the [order form](${site.url("order")}).`);
    includes(text, "| Kettle | Red | 25 | Buy |");
    excludes(text, "draft");
  });

  await t.step("a picture shows exactly the area asked for, with its marks", async () => {
    await browser.evaluate(
      handle,
      "document.body.innerHTML = '<p style=\"position:fixed;margin:0;inset:50px 0 0 100px;background:lime\">'",
      signal,
    );
    const shot = { area: { x: 90, y: 40, width: 200, height: 100 }, windows: [await tab()], blank: [] };
    const marks = [{ label: 6, bounds: { x: 200, y: 80, width: 40, height: 40 } }];
    const { data, width, height } = await screen.capture({ ...shot, marks }, signal);
    const script = `const pen = new OffscreenCanvas(200, 100).getContext("2d");
      pen.drawImage(await createImageBitmap(new Blob([new Uint8Array([${data}])])), 0, 0);
      [[7, 7], [12, 12], [130, 80]].map(([x, y]) => pen.getImageData(x, y, 1, 1).data.slice(0, 3).join())`;
    deepEqual([width, height], [200, 100]);
    deepEqual(JSON.parse(await browser.evaluate(handle, script, signal)), [
      "255,255,255",
      "0,255,0",
      "215,25,28",
    ]);
  });

  await t.step(
    "a script's value is JSON, its error is told, and one that never ends is stopped",
    async () => {
      const values = {
        "const a = { n: 1n, m: new Map([[1, 2]]) }; a.a = a; a": '{"n":"1","m":[[1,2]],"a":"[circular]"}',
        "const a = 2; Promise.resolve(a)": "2",
        "document.createElement('b')": '"<b></b>"',
        "void 0": "undefined",
      };
      for (const [script, json] of Object.entries(values)) {
        equal(
          await browser.evaluate(handle, script, signal),
          json,
        );
      }
      await rejects(browser.evaluate(handle, "null.x", signal), { code: "failed", message: /TypeError/ });
      await rejects(browser.evaluate(handle, "for (;;);", AbortSignal.timeout(300)), {
        name: "TimeoutError",
      });
      equal(await browser.evaluate(handle, "1 + 1", signal), "2");
    },
  );

  await t.step("of 10,000 rows only those in view are read, and a search reaches any", async () => {
    await visit("huge");
    const found = await scan();
    ok(found.length < 200, `${found.length} elements`);
    equal(found[1].element.rows.total, 10_000);
    await click(await find("Order 9876", found[0].locator));
    await site.heard("order 9876");
  });

  await t.step("a page whose server is slow is reported as loading, then read when it comes", async () => {
    await visit("order");
    await browser.evaluate(handle, "setTimeout(() => location = '/slow')", signal);
    await until(() => site.requests.includes("/slow"));
    match((await tree.scan(await tab(), signal)).coverage.partial, /still loading/);
    const reading = names();
    slow.resolve(html("<p>At last</p>"));
    await reading;
    await until(async () => (await names()).includes("At last"));
  });

  await t.step("a tab that is stuck in a script can still be closed", async () => {
    const stuck = await browser.open(site.foreignUrl("spin"), signal);
    const window = (await windows.list()).find((window) => window.handle === stuck);
    const [, { locator }] = await scan(window);
    await rejects(tree.perform(locator, { kind: "invoke" }, AbortSignal.timeout(1_000)), {
      name: "TimeoutError",
    });
    await windows.close(window);
    await until(async () => (await windows.list()).every((window) => window.handle !== stuck));
    await rejects(tree.inspect(locator, signal), { code: "stale", message: /closed/ });
  });

  await t.step("a crashed tab says so, and goto revives it", async () => {
    const { id } = (await chromium.tabs()).find(({ url }) => url === site.url("slow"));
    const direct = await Connection.open(`${chromium.url.replace("http", "ws")}/devtools/page/${id}`, signal);
    direct.session().tell("Page.crash");
    await until(() => names().then(() => false, ({ message }) => message.includes("crashed")));
    direct.close();
    await visit("order");
    ok((await names()).includes("Next"));
  });

  await t.step("a frame that is stuck is opaque, and the rest of its page is read", async () => {
    await visit("stuck_frame");
    await until(async () => (await names()).includes("Buy now"));
    await browser.evaluate(handle, "frames[0].postMessage('spin', '*')", signal);
    await until(async () => /a frame/.test((await tree.scan(await tab(), signal)).coverage.partial));
    const rows = (await scan()).slice(1).map(({ element }) => [element.name, element.opaque]);
    deepEqual(rows, [["Fine", undefined], ["Advert", true]]);
  });

  await t.step(
    "a tab takes its program's name, and the client's mark, from the window of its process",
    async () => {
      const frame = { handle: 1, pid: (await tab()).pid, program: "chat.exe", client: true };
      using other = withBrowser({ windows: { list: () => Promise.resolve([frame]) } }, { url: chromium.url });
      await other.browser.checkAttached(signal);
      const [, page] = await other.surface.windows.list();
      deepEqual([page.kind, page.program, page.client], ["tab", "chat.exe", true]);
    },
  );
});

Deno.test("open starts a browser on a profile of its own once, and a later server finds it there", async () => {
  await using site = serveSite();
  await using chromium = new Chromium();
  let starts = 0;
  const options = {
    findBrowser: ensureChromium,
    profile: () => chromium.profile,
    start: (path, args) => Promise.resolve((starts++, chromium.spawn(path, args))),
  };
  for (const page of ["order", "article"]) {
    using web = withBrowser(noDesktop, options);
    await web.browser.open(site.url(page), signal);
  }
  equal(starts, 1);
  deepEqual((await chromium.tabs()).map(({ url }) => url).sort(), [site.url("article"), site.url("order")]);
});
