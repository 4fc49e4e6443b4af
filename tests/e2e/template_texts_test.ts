import { assert, includes } from "../support/assert.ts";
import { openFixture, startServer } from "../support/mod.ts";

Deno.test("words that WPF's control view lacks", async (t) => {
  await using server = await startServer();
  await using form = await openFixture("template_texts");
  const ok = (tool, args = {}) => server.ok(tool, { window: form.title, ...args });

  await t.step("a text in a control's template has a row, or names its tab", async () => {
    const state = await ok("state");
    for (const row of ['text "Stocktaking until noon"', 'tabitem "Goods in"', 'tabitem "Goods out"']) {
      includes(state, row);
    }
  });

  await t.step(
    "a button is reached inside a field, by the words that it shows, and by its first line",
    async () => {
      for (const target of ["Reset", "Go right", "Keep both"]) await ok("click", { target });
      await form.waitFor({ event: "pressed", name: "keep" });
      assert.deepEqual((await form.events("pressed")).map(({ name }) => name), ["Reset", "right", "keep"]);
    },
  );
});
