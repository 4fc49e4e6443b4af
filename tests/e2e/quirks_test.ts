/** Windows of the shapes that real programs have. The source of each shape is in `uia/quirks.ts`. */
import { assert, excludes, includes } from "../support/assert.ts";
import { onRig, openFixture, startServer } from "../support/mod.ts";
import { element, openReplay } from "../support/replay.ts";
import { tableRows } from "../support/rows.ts";

const window = "Shaped";
const FRAME = [100, 100, 800, 600];
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const button = (name, box, more = {}) => element("button", name, box, { InvokePattern: {}, ...more });
const native = (ClassName) => ({ ClassName, NativeWindowHandle: 1 });

Deno.test("programs that we did not write", async (t) => {
  await using server = await startServer();
  await using replay = await openReplay();
  const { ok, fails } = server;
  const shown = async (FrameworkId, children, more = {}) => {
    await replay.show(element("window", window, FRAME, { FrameworkId, ...more }, children));
    return await ok("state", { window });
  };
  const page = (children, more = {}) =>
    shown(
      "Chrome",
      [element("document", "Page", FRAME, { TextPattern: {}, ...more }, children)],
      native("Chrome_WidgetWin_1"),
    );
  const clicks = async (name) => {
    await ok("click", { window, target: `"${name}"` });
    await replay.waitFor({ event: "click", name });
  };

  await t.step("Explorer's address lies in a progress bar", async () => {
    const box = [120, 110, 600, 24];
    const state = await shown("Win32", [
      element(
        "progressbar",
        "",
        box,
        { ...native("msctls_progress32"), RangeValuePattern: { Maximum: 100 } },
        [
          element("pane", "", box, native("Breadcrumb Parent"), [
            element("toolbar", "Address: D:\\Maps", box, native("ToolbarWindow32"), [
              button("Maps", [130, 110, 60, 24]),
            ]),
          ]),
        ],
      ),
    ]);
    assert.match(state, /toolbar "Address: D:\\+Maps"/);
    await clicks("Maps");
  });

  await t.step("Explorer's details are one row for each file", async () => {
    const file = (row, values) =>
      element("listitem", values[0], [110, 140 + row * 22, 600, 22], {
        ClassName: "UIItem",
        SelectionItemPattern: {},
      }, [
        element("image", "", [110, 140 + row * 22, 18, 22]),
        ...["Name", "Type", "Size"].map((header, column) =>
          element("edit", header, [130 + column * 190, 140 + row * 22, 190, 22], {
            ClassName: "UIProperty",
            GridItemPattern: {},
            ValuePattern: { Value: values[column] },
          })
        ),
      ]);
    const files = [["Alps", "File folder", ""], ["coast.png", "PNG File", "12 KB"]];
    const state = await shown("DirectUI", [
      element(
        "list",
        "Items View",
        FRAME,
        { GridPattern: {} },
        files.map((values, row) => file(row, values)),
      ),
    ]);
    assert.match(state, /listitem "coast.png" \S+ value="PNG File \| 12 KB"/);
    excludes(state, "edit");
    assert.deepEqual(tableRows(await ok("read", { window })), files);
  });

  await t.step("a Store app's input sink is not opaque, as a pane of another class is", async () => {
    const frame = (className) =>
      shown("Win32", [
        element("window", window, [100, 100, 800, 500], {
          ...native("Windows.UI.Core.CoreWindow"),
          FrameworkId: "XAML",
        }, [
          button("Display", [200, 200, 90, 30]),
        ]),
        element("pane", "", FRAME, native(className)),
      ]);
    includes(await frame("Canvas"), "opaque");
    excludes(await frame("ApplicationFrameInputSinkWindow"), "opaque");
    await clicks("Display");
  });

  await t.step("WinUI's title bar shows its own controls, and none of the system's", async () => {
    const close = () => button("Schließen", [860, 100, 40, 30], { AutomationId: "Close" });
    const state = await shown("Win32", [
      element("titlebar", "", [700, 100, 200, 30], {}, [button("Hilfe", [820, 100, 40, 30])]),
      element("titlebar", window, [100, 100, 800, 40], {
        FrameworkId: "XAML",
        ClassName: "Microsoft.UI.Xaml.Controls.TitleBar",
      }, [
        button("Back", [100, 100, 40, 40]),
        element("edit", "Search", [300, 105, 300, 30], { ValuePattern: {} }),
        close(),
      ]),
    ]);
    includes(state, 'edit "Search"');
    for (const name of ["Schließen", "Hilfe"]) excludes(state, name);
    includes(await ok("find", { window, target: "Back" }), 'button "Back"');
    await clicks("Back");
  });

  await t.step("WinUI's Expander is a button around its content", async () => {
    const state = await shown("XAML", [
      element(
        "button",
        "Sound",
        [120, 120, 280, 200],
        { ExpandCollapsePattern: { ExpandCollapseState: 1 } },
        [
          element("checkbox", "Mute", [130, 180, 100, 24], { TogglePattern: {} }),
        ],
      ),
    ]);
    includes(state, 'checkbox "Mute"');
    await clicks("Mute");
  });

  await t.step("VS Code's open menu lies in a bar item that is not expanded", async () => {
    const state = await page([element("menubar", "", [100, 100, 300, 30], {}, [
      element("menuitem", "File", [100, 100, 50, 30], {}, [
        element("menu", "", [100, 130, 200, 60], {}, [element("menuitem", "Save All", [100, 130, 200, 30])]),
      ]),
    ])]);
    includes(state, 'menuitem "Save All"');
    await clicks("Save All");
  });

  await t.step("a page that has not been built is reported, and one that has is not", async () => {
    includes(await page([]), "only partly read");
    excludes(await page([button("Go", [120, 120, 50, 20])]), "partly");
    const menu = [element("menuitem", "Reload", [120, 120, 90, 20])];
    excludes(await shown("Chrome", menu, native("Chrome_WidgetWin_1")), "partly");
  });

  await t.step("a dialog at the end of a long page is found", async () => {
    const state = await page([
      ...times(
        120,
        (at) => element("text", `Line ${at}`, [110, 100 + at * 50, 300, 20], { IsOffscreen: at >= 12 }),
      ),
      element("group", "Cookies", [400, 300, 300, 200], {}, [button("Refuse", [420, 440, 80, 30])]),
      element("group", "", [110, 6200, 300, 20], { IsOffscreen: true }),
    ]);
    includes(state, 'button "Refuse"');
    assert.equal(state.match(/"Line \d+"/g).length, 12);
  });

  await t.step("a page's list clips what hangs out of it only if it scrolls", async () => {
    const bar = (more) =>
      page([element("list", "Site", [100, 100, 400, 30], more, [
        element("listitem", "Account", [100, 100, 100, 30], {}, [
          element("hyperlink", "Sign out", [100, 160, 100, 30]),
        ]),
      ])]);
    excludes(await bar({ ScrollPattern: { VerticalScrollPercent: 0, VerticalViewSize: 60 } }), "Sign out");
    includes(await bar({}), 'hyperlink "Sign out"');
    await clicks("Sign out");
  });

  await t.step("a page is scrolled by one request that names both axes", async () => {
    await page([button("Go", [120, 120, 50, 20])], {
      ScrollPattern: {
        HorizontalScrollPercent: 40,
        HorizontalViewSize: 50,
        VerticalScrollPercent: 0,
        VerticalViewSize: 20,
      },
    });
    await ok("scroll", { window, target: "document", direction: "down", amount: 3 });
    assert.deepEqual(await replay.events(({ event }) => event.startsWith("scroll")), [
      { event: "scrollTo", name: "Page", horizontal: 40, vertical: 75 },
    ]);
  });

  await t.step(
    "a cell that a page's row lacks is empty, and a row that it has not built is unknown",
    async () => {
      const cell = (name, Row, Column) =>
        element("dataitem", name, [110 + Column * 99, 110 + Row * 30, 99, 30], {
          GridItemPattern: { Row, Column },
        });
      await page([
        element("table", "Scores", [110, 110, 400, 300], { GridPattern: { RowCount: 3, ColumnCount: 2 } }, [
          element("dataitem", "", [110, 110, 400, 30], {}, [cell("Ada", 0, 0), cell("7", 0, 1)]),
          element("dataitem", "", [110, 140, 400, 30], {}, [cell("Bo", 1, 0)]),
        ]),
      ]);
      assert.deepEqual(tableRows(await ok("read", { window, target: "table" })), [["Ada", "7"], ["Bo", ""], [
        "<unknown>",
        "<unknown>",
      ]]);
    },
  );

  await t.step("a page whose hit test first guesses wrong is asked again", async () => {
    await page([button("Buy", [120, 120, 60, 30]), button("Sell", [220, 120, 60, 30])]);
    await replay.ask("$ui.Replay.Guess = $ui.Replay.Named('Sell')");
    await clicks("Buy");
  });

  await t.step("in Qt only fields and cells take text", async () => {
    const writable = { ValuePattern: { IsReadOnly: false } };
    const state = await shown("Qt", [
      element("group", "", FRAME, writable, [
        button("Erase", [120, 120, 60, 30], writable),
        element("edit", "Title", [120, 170, 200, 30], { ValuePattern: { Value: "Draft" } }),
      ]),
    ]);
    excludes(state, "group");
    includes(state, 'value="Draft"');
    await fails("type", { window, target: '"Erase"', text: "a b" }, "unsupported");
    assert.deepEqual(await replay.events(), []);
  });

  await t.step("an old DataGridView is read from its rows' children", async () => {
    const row = (at, cells) =>
      element(
        "custom",
        `Zeile ${at}`,
        [110, 110 + at * 22, 400, 22],
        {},
        cells.map(([role, name, Value], column) =>
          element(
            role,
            name,
            [110 + column * 99, 110 + at * 22, 99, 22],
            Value === undefined ? {} : { ValuePattern: { Value } },
          )
        ),
      );
    const data = times(40, (at) => [`Part ${at}`, at === 31 ? "x".repeat(300) : `${at * 3}`]);
    await shown("WinForm", [
      element("table", "Stock", [110, 110, 420, 300], native("WindowsForms10.Window.8.app.0.1"), [
        element("scrollbar", "", [510, 110, 20, 300]),
        row(0, [["header", "Ecke"], ["header", "Part"], ["header", "Count"]]),
        ...data.map(([part, count], at) =>
          row(at + 1, [["header", `Zeile ${at}`], ["custom", "Part", part], ["custom", "Count", count]])
        ),
      ]),
    ]);
    const whole = await ok("read", { window, target: "table" });
    includes(whole, "|Part|Count|");
    assert.deepEqual(tableRows(whole), data);
    assert.deepEqual(
      tableRows(await ok("read", { window, target: "table", offset: 30, limit: 1, columns: "Count" })),
      [["90"]],
    );

    // DevExpress puts the headers and the rows in two panels that have no type.
    await shown("WinForm", [
      element("table", "Stock", [110, 110, 420, 300], native("WindowsForms10.Window.8.app.0.1"), [
        row(0, [["header", "Part"], ["header", "Count"]]),
        element(
          "custom",
          "Data Panel",
          [110, 132, 400, 270],
          {},
          data.slice(0, 5).map(([part, count], at) =>
            row(at + 1, [["dataitem", "Part", part], ["dataitem", "Count", count]])
          ),
        ),
      ]),
    ]);
    assert.deepEqual(tableRows(await ok("read", { window, target: "table" })), data.slice(0, 5));
  });
});

Deno.test("a full screen of Excel's shape", { ignore: !onRig }, async (t) => {
  await using server = await startServer({ cost: "windows" });
  await using sheet = await openFixture("sheet", { Rows: 40, Columns: 28 });
  const window = sheet.title;

  await t.step("gives the rest of the window, and says that it left cells out", async () => {
    const state = await server.ok("state", { window, max_elements: 2000 });
    includes(state, 'button "Recalculate"');
    assert.match(state, /"A1" \S+ value="Product"/);
    includes(state, "of 1048576");
    includes(state, "not all of the cells in view");
  });

  await t.step("a click on a cell's name reaches that cell", async () => {
    await server.ok("click", { window, target: "C38" });
    assert.deepEqual(await sheet.events("cell"), [{ event: "cell", cell: "C38" }]);
  });

  await t.step("an action reports no cells as come or gone", async () => {
    assert.doesNotMatch(await server.ok("click", { window, target: "Recalculate" }), /^[-+] /m);
    await sheet.waitFor({ event: "click", name: "Recalculate" });
  });

  await t.step("its scroll bars are never entered", async () => {
    await server.ok("find", { window, target: "Recalculate" });
    assert.equal(await sheet.ask("$ui.Sheet.ScrollBarSteps"), 0);
  });
});
