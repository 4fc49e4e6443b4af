/** Passwords on web pages, with a real browser behind the router. */
import { withBrowser } from "../../src/infrastructure/cdp/mod.ts";
import { assert, includes } from "../support/assert.ts";
import { Chromium } from "../support/chromium.ts";
import { fakeMachine } from "../support/fake_machine.ts";
import { overheard } from "../support/leaks.ts";
import { serveSite } from "../support/site.ts";

Deno.test("passwords on a page", async (t) => {
  await using site = serveSite();
  await using chromium = await new Chromium().start();
  const machine = fakeMachine([]);
  using web = withBrowser(machine.surface, { url: chromium.url });
  await using server = await overheard({ ...machine, ...web });
  const { call } = server;
  const [own, partner] = [site.url(""), site.foreignUrl("")].map((url) => new URL(url).origin);
  const open = async () => (await call("browser", { action: "open", url: site.url("sign_in") })).text;

  await t.step("a field is a password field by its type, by CSS or by what it is for", async () => {
    const state = await open();
    includes(state, 'value="ann"');
    for (const name of ["Code", "PIN", "Phrase", "Key"]) {
      assert.match(state, new RegExp(`edit "${name}".* password`));
      assert.equal((await call("read", { target: `edit "${name}"` })).code, "denied");
    }
    includes((await call("read")).text, "ann");
    await call("set", { target: "PIN", value: "typed-under-dots" });
    await site.heard("dots typed-under-dots");
    assert.doesNotMatch(server.everything(), /kept-|typed-under/);
  });

  await t.step("a stored secret goes only into a frame of its own origin", async () => {
    machine.secretStore.save({ name: "shop", app: own, value: "stored-for-shop" });
    machine.secretStore.save({ name: "partner", app: partner, value: "stored-for-partner" });
    includes((await call("set", { target: "Token", secret: "shop" })).text, 'Use "partner"');
    includes((await call("type", { target: "Code", secret: "partner" })).text, 'Use "shop"');
    assert.equal((await call("set", { target: "Key", secret: "shop" })).code, "denied");
    await call("set", { target: "Token", secret: "partner" });
    await call("type", { target: "Code", secret: "shop" });
    await site.heard("token stored-for-partner");
    await site.heard("code stored-for-shop");
    assert.deepEqual(site.reports.filter((line) => /token stored-for-s|code stored-for-p/.test(line)), []);
  });

  await t.step("it is not given back when the page shows it", async () => {
    await call("click", { target: "Show" });
    assert.match((await call("state")).text, /edit "Code".* password/);
    await call("read");
    includes((await call("browser", { action: "evaluate", script: "code.value" })).text, "•••");
    assert.doesNotMatch(server.everything(), /stored-for/);
  });
});
