/** The rig's UI Automation core keeps Windows' rules. Were it more lenient, other tests would prove too little. */
import * as ids from "../../ffi/generated/uia_ids.ts";
import { chosenFramework } from "../rig/framework.ts";
import { openProbe } from "../rig/uia/probe_client.ts";
import { assert } from "../support/assert.ts";
import { onRig, openFixture, openProgram, runWindows, until } from "../support/mod.ts";

const [E_INVALIDARG, E_FAIL] = [0x80070057, 0x80004005];
const test = (name, fn) => Deno.test({ name, fn, ignore: !onRig });

test("the rig's core", async (t) => {
  await using trouble = await openFixture("trouble");
  await using probe = await openProbe();
  const ask = (question) => probe.ask(question, trouble.handle);

  await t.step("refuses to read what was not cached", async () => {
    const outcomes = await ask((u, window) => {
      const request = u.request(u.TreeScope_Element, "Name");
      request.AddPattern(u.UIA_WindowPatternId);
      const element = u.uia.ElementFromHandleBuildCache(window, request);
      const parent = element.BuildUpdatedCache(u.request(u.TreeScope_Children, "Name"));
      return [
        element.get_CachedName(),
        element.GetCachedPattern(u.UIA_WindowPatternId) !== null,
        u.failure(() => element.get_CachedIsEnabled()),
        u.failure(() => element.GetCachedPropertyValue(u.UIA_WindowIsModalPropertyId)),
        u.failure(() => element.GetCachedPattern(u.UIA_TransformPatternId)),
        u.failure(() => element.GetCachedChildren()),
        u.failure(() => parent.get_CachedName()),
        u.failure(() => u.items(parent.GetCachedChildren())[0].GetCachedChildren()),
      ];
    });
    assert.deepEqual(outcomes, [trouble.title, true, ...Array(6).fill(E_INVALIDARG)]);
  });

  await t.step("gives an unsupported property its default, unless told not to", async () => {
    const values = await ask((u, window) => {
      const button = u.find({ Name: "Count" }, window);
      return [false, true].map((ignore) =>
        button.GetCurrentPropertyValueEx(u.UIA_ToggleToggleStatePropertyId, ignore)
      );
    });
    assert.deepEqual(values, [ids.ToggleState_Indeterminate, null]);
  });

  await t.step("makes no live call on an element that was fetched without a reference", async () => {
    const outcomes = await ask((u, window) => {
      const request = u.request(u.TreeScope_Element, "Name");
      request.put_AutomationElementMode(u.AutomationElementMode_None);
      const element = u.uia.ElementFromHandleBuildCache(window, request);
      return [element.get_CachedName(), u.failure(() => element.get_CurrentName())];
    });
    assert.deepEqual(outcomes, [trouble.title, E_FAIL]);
  });

  await t.step("takes one request for a subtree, and one for each live property", async () => {
    const requests = await ask((u, window) => {
      const start = u.counts().requests;
      const root = u.uia.ElementFromHandleBuildCache(window, u.request(u.TreeScope_Subtree, "Name"));
      const children = u.items(root.GetCachedChildren());
      children.forEach((child) => child.get_CachedName());
      const cached = u.counts().requests - start;
      children.slice(0, 5).forEach((child) => child.get_CurrentName());
      return [cached, u.counts().requests - start];
    });
    assert.deepEqual(requests, [1, 6]);
  });

  await t.step("makes a client wait for what its cost names", async () => {
    for (const [cost, factor] of [["windows", 1], ["slow", 4]]) {
      await using paying = await openProbe({ cost });
      const { waited, requests, visits, properties } = await paying.ask((u, window) => {
        const request = u.request(u.TreeScope_Subtree, "Name", "ClassName", "IsEnabled", "HelpText");
        u.uia.ElementFromHandle(window);
        const [before, start] = [u.counts(), performance.now()];
        for (let round = 0; round < 10; round++) u.uia.ElementFromHandleBuildCache(window, request);
        const waited = performance.now() - start;
        const spent = Object.entries(u.counts()).map(([name, count]) => [name, count - before[name]]);
        return { waited, ...Object.fromEntries(spent) };
      }, trouble.handle);
      assert.equal(requests, 10);
      assert(visits > 100 && properties >= 400, `${visits} nodes, ${properties} properties`);
      const price = factor * (requests + 0.6 * visits + 0.025 * properties);
      // Up to 10 ms may have been paid by an earlier wait that ran over.
      assert(waited >= price - 10, `${waited} ms for a price of ${price}`);
    }
  });

  await t.step("sees controls that come after it first read the window", async () => {
    await ask((u, window) => u.find({ Name: "Late dialog" }, window).pattern(u.InvokePattern).Invoke());
    await trouble.waitFor("dialog");
    await until(() => ask((u, window) => !!(u.kept.dialog = u.find({ Name: "Surprise" }, window))));
    assert.equal(await ask((u) => u.read(u.kept.dialog, "WindowIsModal")), true);
  });

  await t.step("reports an element of a closed window as not available", async () => {
    await ask((u) => void (u.kept.inner = u.uia.get_ControlViewWalker().GetLastChildElement(u.kept.dialog)));
    await trouble.reset();
    const outcomes = await ask((u) =>
      [u.kept.dialog, u.kept.inner].map((e) => u.failure(() => e.get_CurrentName()))
    );
    assert.deepEqual(outcomes, Array(2).fill(ids.UIA_E_ELEMENTNOTAVAILABLE));
  });

  await t.step("frees a program's objects when their client lets go or is killed", async () => {
    const held = () => ask((u) => u.counts());
    await using other = await openProbe();
    const pid = await other.ask(() => Deno.pid);
    const before = await held();
    const hold = (u, window) => {
      using request = u.request(u.TreeScope_Subtree);
      u.kept.tree = u.uia.ElementFromHandleBuildCache(window, request);
    };
    await other.ask(hold, trouble.handle);
    assert.ok((await held()).programObjects > before.programObjects + 10);
    await other.ask((u) => u.kept.tree[Symbol.dispose]());
    await until(async () => (await held()).programObjects === before.programObjects);
    await other.ask(hold, trouble.handle);
    await runWindows("taskkill.exe", ["/f", "/pid", String(pid)]);
    await until(async () => (await held()).programObjects === before.programObjects);
    // The killed client's automation object is gone as well.
    assert.equal((await held()).clientObjects, before.clientObjects - 1);
    assert.equal(await trouble.ask("$PID"), trouble.pid);
  });

  const faults = { Throw: ids.UIA_E_INVALIDOPERATION, Cycle: 4, Loop: ids.UIA_E_TIMEOUT, Deep: 10_004 };
  for (const [fault, sizeOrFailure] of Object.entries(faults)) {
    await t.step(`outlives a provider with the fault ${fault}, as does its program`, async () => {
      await trouble.reset();
      await trouble.ask(`Add-Hostile ${fault}; $window.UpdateLayout()`);
      const outcome = await ask((u, window) => {
        const all = [];
        const hostile = u.find({ Name: "Hostile" }, window);
        const failure = u.failure(() =>
          all.push(hostile.BuildUpdatedCache(u.request(u.TreeScope_Subtree, "Name")))
        );
        for (const element of all) all.push(...u.items(element.GetCachedChildren()));
        return failure || all.length;
      });
      assert.equal(outcome, sizeOrFailure);
      assert.equal(
        await ask((u, window) => u.uia.ElementFromHandle(window).get_CurrentName()),
        trouble.title,
      );
    });
  }

  await t.step("times out on a frozen program, and reads the others meanwhile", async () => {
    await using notepad = await openProgram("notepad.exe");
    await trouble.reset();
    await ask((u, window) => void (u.kept.button = u.find({ Name: "Count" }, window)));
    await trouble.ask("Start-Freeze 600");
    await trouble.waitFor("frozen");
    const outcomes = await ask((u, window) => {
      u.uia.put_TransactionTimeout(100);
      u.uia.put_ConnectionTimeout(100);
      const failures = [() => u.uia.ElementFromHandle(window), () => u.kept.button.get_CurrentName()].map(
        u.failure,
      );
      u.uia.put_TransactionTimeout(20_000);
      u.uia.put_ConnectionTimeout(2_000);
      return [...failures, u.find({ ClassName: "Edit" }).get_CurrentProcessId()];
    });
    assert.deepEqual(outcomes, [ids.UIA_E_TIMEOUT, ids.UIA_E_TIMEOUT, notepad.pid]);
  });

  await t.step("reports an element of a program that ended as not available", async () => {
    await trouble.dispose();
    assert.equal(
      await ask((u) => u.failure(() => u.kept.button.get_CurrentName())),
      ids.UIA_E_ELEMENTNOTAVAILABLE,
    );
  });
});

Deno.test(
  "in the middle of 100,000 rows, a step visits only the nodes on its way and a point finds its cell",
  {
    // The model of .NET Framework ends a program that is asked so far from its view.
    ignore: !onRig || chosenFramework() !== undefined,
  },
  async () => {
    await using grid = await openFixture("big_grid", { Rows: 100_000 });
    await using probe = await openProbe();
    const [value, visits] = await probe.ask((u, window) => {
      const cell = u.find({ Name: "Records" }, window).pattern(u.GridPattern).GetItem(50_000, 0);
      const walker = u.uia.get_ControlViewWalker();
      const start = u.counts().visits;
      const request = u.request(u.TreeScope_Subtree, "ValueValue");
      const row = walker.GetNextSiblingElementBuildCache(walker.GetParentElement(cell), request);
      const last = u.items(row.GetCachedChildren()).at(-1);
      return [last.GetCachedPropertyValue(u.UIA_ValueValuePropertyId), u.counts().visits - start];
    }, grid.handle);
    assert.equal(value, "R50002C5");
    assert.ok(visits < 15, `${visits} visits`);

    await grid.ask("Show-Row 70000");
    const hit = await probe.ask((u, window) => {
      const cell = u.find({ Name: "Records" }, window).pattern(u.GridPattern).GetItem(70_002, 1);
      return u.read(u.hit(cell), "ValueValue");
    }, grid.handle);
    assert.equal(hit, "R70003C2");
  },
);

test("parts of WinForms controls that Wine's MSAA cannot describe are hit and read", async () => {
  await using form = await openFixture("winforms_form");
  await using probe = await openProbe();
  await form.ask("$ui.Products.SetSelected(1, $true); $ui.Products.SetSelected(3, $true)");
  const outcomes = await probe.ask((u, window) => {
    const named = (Name) => u.find({ Name }, window);
    return [
      u.hit(named("Invoice")).get_CurrentName(),
      u.read(u.find({ Name: "Country", ControlType: u.UIA_ComboBoxControlTypeId }, window), "ValueValue"),
      ["Toaster", "Blender", "Mixer"].map((name) => u.read(named(name), "SelectionItemIsSelected")),
    ];
  }, form.handle);
  assert.deepEqual(outcomes, ["Invoice", "Canada", [true, false, true]]);
});

test("the rig's core stands in for classic controls", async (t) => {
  await using probe = await openProbe();

  await t.step("an edit's text is read, searched and moved through by range", async () => {
    await using _notepad = await openProgram("notepad.exe");
    const texts = await probe.ask((u) => {
      const edit = u.find({ ControlType: u.UIA_DocumentControlTypeId });
      edit.pattern(u.ValuePattern).SetValue("one 😀 two\r\nКиїв three\r\nfour");
      const text = edit.pattern(u.TextPattern);
      const found = text.get_DocumentRange().FindText("київ", false, true);
      found.Select();
      found.ExpandToEnclosingUnit(u.TextUnit_Line);
      const line = found.GetText(-1);
      const moved = found.Move(u.TextUnit_Line, 5);
      const tail = text.get_DocumentRange();
      tail.MoveEndpointByUnit(u.TextPatternRangeEndpoint_Start, u.TextUnit_Character, 5);
      return [u.items(text.GetSelection())[0].GetText(-1), line, moved, found.GetText(-1), tail.GetText(4)];
    });
    assert.deepEqual(texts, ["Київ", "Київ three\r\n", 1, "four", " two"]);
  });

  await t.step("a menu opens, and its command opens a dialog under the window", async () => {
    await using _notepad = await openProgram("notepad.exe");
    await probe.ask((u) => u.find({ Name: "File" }).pattern(u.ExpandCollapsePattern).Expand());
    await until(() => probe.ask((u) => !!(u.kept.item = u.find({ Name: "Save as..." }))));
    await probe.ask((u) => u.kept.item.pattern(u.InvokePattern).Invoke());
    await until(() =>
      probe.ask((u) => !!u.find({ Name: "File name:", ControlType: u.UIA_EditControlTypeId }))
    );
    const outcomes = await probe.ask((u) => {
      const dialog = u.find({ ClassName: "#32770" });
      const owner = u.uia.get_ControlViewWalker().GetParentElement(dialog);
      return [owner.get_CurrentClassName(), u.failure(() => u.kept.item.get_CurrentName())];
    });
    assert.deepEqual(outcomes, ["Notepad", ids.UIA_E_ELEMENTNOTAVAILABLE]);
    await until(() =>
      probe.ask((u) => {
        const file = u.find({ ControlType: u.UIA_ListItemControlTypeId });
        return file && u.uia.CompareElements(u.hit(file), file);
      })
    );
  });

  await t.step("a tree item is chosen, and the list view beside it reads as a table", async () => {
    await runWindows("reg.exe", ["add", "HKCU\\RigCore", "/v", "City", "/d", "Oslo", "/f"]);
    await using _regedit = await openProgram("regedit.exe");
    const cell = await probe.ask((u) => {
      u.find({ Name: "HKEY_CURRENT_USER" }).pattern(u.ExpandCollapsePattern).Expand();
      u.find({ Name: "RigCore" }).pattern(u.SelectionItemPattern).Select();
      const list = u.find({ ControlType: u.UIA_DataGridControlTypeId });
      u.kept.cell = list.pattern(u.GridPattern).GetItem(1, 2);
      const headers = u.items(list.pattern(u.TablePattern).GetCurrentColumnHeaders());
      return [headers[2].get_CurrentName(), u.kept.cell.get_CurrentName()];
    });
    await runWindows("reg.exe", ["delete", "HKCU\\RigCore", "/f"]);
    assert.deepEqual(cell, ["Data", "Oslo"]);
    await until(() => probe.ask((u) => u.uia.CompareElements(u.hit(u.kept.cell), u.kept.cell)));
  });
});
