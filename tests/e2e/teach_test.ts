import { assert, excludes, includes } from "../support/assert.ts";
import { onRig, openFixture, runDeskhand, startServer, tempFolder } from "../support/mod.ts";
import { handsIn, whileWatching } from "../support/teaching.ts";
import { until } from "../support/until.ts";

const ROWS = "Who,Land,VIP\nAnn,France,x\nZoe Lee,Peru,\nEve,Spain,x";

Deno.test("a person shows one row", { ignore: !onRig }, async (t) => {
  await using crm = await openFixture("crm");
  await using other = await openFixture("winforms_form");
  await using eyes = await startServer();
  await using folder = await tempFolder();
  const hands = handsIn(eyes, crm.title);
  await eyes.ok("window", { action: "move", window: other.title, x: 900, y: 60 });

  await t.step("teach writes the job that enters the others, and sees no other program", async () => {
    const [job, each] = [folder.file("enter.json"), folder.file("rows.csv", ROWS).windowsPath];
    const taught = await whileWatching(
      ["teach", job.windowsPath, "--window", crm.title, "--each", each],
      async () => {
        const elsewhere = handsIn(eyes, other.title);
        await elsewhere.click('edit "City"');
        await elsewhere.type("qq");
        await hands.click('menuitem "Customer"');
        await hands.click('menuitem "New"');
        await hands.click('edit "Name"');
        await hands.type("Zoe Lex\be\tP");
        await hands.click('button "Save"');
        await hands.click('button "OK"', { window: "Saved" });
        await until(() => crm.ask("$window.MdiChildren.Count -eq 0"));
      },
    );
    assert.equal(taught.code, 0, taught.stdout + taught.stderr);
    includes(taught.stdout, "Marked as done: row 3.");
    excludes(Deno.readTextFileSync(job.path), "qq");
    const run = await runDeskhand(["run", job.windowsPath, "--each", each]);
    assert.equal(run.code, 0, run.stdout + run.stderr);
    const saved = (await crm.events("saved")).map(({ name, country, vip }) => [name, country, vip]);
    assert.deepEqual(saved, [["Zoe Lee", "Peru", false], ["Ann", "France", true], ["Eve", "Spain", true]]);
  });

  await t.step("pick prints the selector of what the pointer is on", async () => {
    const picked = await whileWatching(["pick", "--json"], async () => {
      await hands.point('combobox "Country"', other.title);
      await hands.press("Control_L");
    });
    assert.deepEqual(JSON.parse(picked.stdout), { window: other.title, target: 'combobox "Country"' });
  });
});
