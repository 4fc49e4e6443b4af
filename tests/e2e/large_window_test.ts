import { Gauge } from "../bench/gauge.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { onRig, openFixture, startServer } from "../support/mod.ts";
import { labelOfRow } from "../support/rows.ts";

Deno.test("a window of 2,000 elements", { ignore: !onRig }, async (t) => {
  await using gauge = await Gauge.start();
  await using server = await startServer({ cost: "off" });
  await using fixture = await openFixture("many_parts");
  const window = fixture.title;
  const spend = async (tool, args) => {
    let text;
    const { nodesVisited } = await gauge.cost(async () => text = await server.ok(tool, args));
    return { text, nodes: nodesVisited };
  };
  const key = (name) => ({ window, target: `button "Key ${name}"` });
  const clicked = async () => (await fixture.events("click")).map(({ name }) => name);
  const part = await spend("state", { window, target: 'group "Part 17"' });
  const whole = await spend("state", { window });
  const quarter = ({ nodes }) => assert.ok(nodes <= whole.nodes / 4, `${nodes} of ${whole.nodes} nodes`);

  await t.step("the state of one part reads little else, by selector or by label", async () => {
    assert.equal(part.text.match(/button "Key 17\.\d+"/g).length, 100);
    excludes(part.text, "partly");
    includes(part.text, "the first match");
    excludes(whole.text, "the first match");
    quarter(part);
    const one = await spend("state", { target: labelOfRow(part.text, 'button "Key 17.5"') });
    includes(one.text, '"Key 17.5"');
    quarter(one);
    await server.fails("state", { window, target: "group" }, "ambiguous");
  });

  await t.step("a click reads its own part, and reports what it changed outside it", async () => {
    await server.ok("click", key("2.1"));
    // The first click's button is still lighting up, and the second is measured when it has ended.
    await server.ok("click", key("2.2"));
    const click = await spend("click", { target: labelOfRow(whole.text, 'button "Key 2.3"') });
    includes(click.text, '"Pressed Key 2.3"');
    excludes(click.text, "\n+ ");
    // Its part is read three times, or four if a read overtakes the click.
    assert.ok(click.nodes <= whole.nodes / 3, `${click.nodes} of ${whole.nodes} nodes`);
    assert.deepEqual(await clicked(), ["Key 2.1", "Key 2.2", "Key 2.3"]);
  });

  await t.step("what a click changes in a far part is reported", async () => {
    await fixture.ask(`$state.Then = {
      (Get-Key 19 4).IsEnabled = $false
      (Get-Key 11 100).Visibility = 'Collapsed'
      (Get-Key 8 8).Content = 'X'; [Windows.Automation.AutomationProperties]::SetName((Get-Key 8 8), 'Spent')
    }; $null`);
    const text = await server.ok("click", key("2.4"));
    assert.match(text, /"Key 19\.4".* disabled/);
    assert.match(text, /- .*"Key 11\.100"/);
    includes(text, '"Spent"');
  });

  await t.step("a change that draws nothing is found before the reply says that there was none", async () => {
    await fixture.ask(`$state.Quiet = $true
      $state.Then = { [Windows.Automation.AutomationProperties]::SetName((Get-Key 14 1), 'Unseen') }; $null`);
    includes(await server.ok("click", key("2.5")), '"Unseen"');
  });

  await t.step("two lists or check boxes of one name are ambiguous, however far apart", async () => {
    await fixture.ask(`foreach ($part in 0, 18) {
      $keys = $ui.Parts.Children[$part].Content
      $list, $box = [Windows.Controls.ListBox]@{ ItemsSource = @("Item $part") }, [Windows.Controls.CheckBox]::new()
      [Windows.Automation.AutomationProperties]::SetName($list, 'Recent')
      [Windows.Automation.AutomationProperties]::SetName($box, 'Pinned')
      $keys.Children.RemoveRange(98, 2); $null = $keys.Children.Add($list), $keys.Children.Add($box)
    }; $window.UpdateLayout()`);
    await server.fails("read", { window, target: "Recent" }, "ambiguous");
    await server.fails("state", { window, target: 'list "Recent"' }, "ambiguous");
    await server.fails("state", { window, target: "Pinned" }, "ambiguous");
  });

  await t.step("a part that another window covers is read, whatever the screen shows", async () => {
    await fixture.ask(`$state.Quiet = $false; $state.Then = { (Get-Key 20 50).IsEnabled = $false }
      $place = Get-Bounds $ui.Parts.Children[19]
      $state.Cover = [Windows.Window]@{ Title = 'Cover'; Content = 'Cover'; Topmost = $true; ShowActivated = $false
        Left = $place.x - 20; Top = $place.y - 40; Width = $place.width + 40; Height = $place.height + 80 }
      $state.Cover.Show()`);
    await server.ok("wait", { window: "Cover" });
    await server.ok("state", { window });
    assert.match(await server.ok("click", key("2.6")), /"Key 20\.50".* disabled/);
    await fixture.ask("$state.Cover.Close()");
  });
});
