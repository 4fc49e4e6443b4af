/** The person's own hands, and a client that gives up, in the midst of a call. */
import { assert } from "../support/assert.ts";
import { onRig, openFixture, startServer, xdotool } from "../support/mod.ts";

const LONG_TEXT = "a reference that takes a while to be typed";

Deno.test("input that is interrupted", { ignore: !onRig }, async (t) => {
  await using server = await startServer();
  await using form = await openFixture("accounts");
  const window = form.title;
  const step = (name, body) => t.step(name, () => form.reset().then(body));
  /**
   * Makes the field so slow that the text takes ten seconds, and resolves once it has taken a few keys. It asks the
   * fixture nothing meanwhile: a question would wait behind all of the keys.
   */
  const typingBegins = async (call) => {
    await form.ask(
      "$ui.Reference.Add_TextChanged({ Write-Event typed @{ text = $this.Text }; [Threading.Thread]::Sleep(250) })",
    );
    const reply = call();
    await form.waitFor({ event: "typed", text: LONG_TEXT.slice(0, 3) }, { seconds: 30 });
    return { reply };
  };

  await step(
    "a click that succeeds while the person moves the mouse has pressed the named button",
    async () => {
      const { x, y } = await form.ask("Get-Bounds $ui.OK");
      const moves = Array.from(
        { length: 40 },
        (_, at) => ["mousemove", `${x + 20 + at}`, `${y + 8}`, "sleep", "0.01"],
      );
      let isMoving = true;
      const hand = (async () => {
        while (isMoving) await xdotool(...moves.flat());
      })();
      const replies = [];
      for (let round = 0; round < 5; round++) {
        replies.push(await server.call("click", { window, target: "Details" }));
      }
      isMoving = false;
      await hand;
      const clicked = replies.filter(({ isError }) => !isError).length;
      const unsure = replies.filter(({ isError, text }) => isError && text.includes("may have acted")).length;
      const [named, other] = [(await form.events("details")).length, (await form.events("ok")).length];
      assert.ok(
        named >= clicked && named + other <= clicked + unsure,
        JSON.stringify({ named, other, replies }),
      );
    },
  );

  await step("the person's key ends the typing, and Enter is not pressed", async () => {
    const { reply } = await typingBegins(() =>
      server.call("type", { window, target: "Reference", text: LONG_TEXT, enter: true })
    );
    await xdotool("key", "x");
    assert.match((await reply).text, /^blocked: The person .*may have acted/);
    assert.deepEqual(await form.events("entered"), []);
  });

  await step("a set that is cancelled leaves the old value for the next click", async () => {
    await server.ok("set", { window, target: "Reference", value: "old" });
    const cancel = new AbortController();
    const { reply } = await typingBegins(() =>
      server.call("set", { window, target: "Reference", value: LONG_TEXT }, { signal: cancel.signal }).catch(
        () => {},
      )
    );
    cancel.abort();
    await reply;
    await server.ok("click", { window, target: "Save" });
    assert.equal((await form.waitFor("save")).reference, "old");
  });
});
