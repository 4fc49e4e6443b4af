import { jedit } from "../programs/jedit.ts";
import { doTasks } from "../programs/run.ts";
import { assert } from "../support/assert.ts";
import { onRig, startServer } from "../support/mod.ts";

Deno.test("three tasks in jEdit, from Debian", { ignore: !onRig }, async () => {
  await using server = await startServer();
  const results = await doTasks(jedit, server);
  assert.deepEqual(results.map(({ failure }) => failure), [undefined, undefined, undefined]);
});
