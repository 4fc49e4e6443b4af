import { assert } from "../support/assert.ts";
import { checkout, ensureDesktop } from "../support/mod.ts";

Deno.test("the demo saves Notepad's text through Save As, and makes and runs a job", async () => {
  await ensureDesktop();
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["task", "demo"],
    cwd: checkout,
    // From source, as a newcomer runs it.
    env: { DESKHAND_TEST_BUNDLE: "" },
  }).output();
  const output = new TextDecoder().decode(stdout);
  assert.ok(success, `${output}\n${new TextDecoder().decode(stderr)}`);
  assert.match(output, /deskhand-copy\.txt holds: \ufeff?Привіт, світе! 😀/);
  assert.deepEqual(
    [...output.matchAll(/The form recorded: (.*)/g)].map(([, order]) => Object.values(JSON.parse(order))),
    [
      ["Олена", "Київ", "Ukraine", true],
      ["Kenji", "Osaka", "Japan", false],
      ["Jürgen", "Köln", "Germany", true],
    ],
  );
});
