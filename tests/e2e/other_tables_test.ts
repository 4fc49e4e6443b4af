import { Chromium } from "../support/chromium.ts";
import { openFixture, psString, startServer } from "../support/mod.ts";
import { serveSite } from "../support/site.ts";
import { HEADERS, RECORDS, tableContract, through } from "../support/table_contract.ts";
import { openSwing } from "../support/toolkits.ts";

Deno.test("a table in a sheet", async (t) => {
  await using server = await startServer();
  await using sheet = await openFixture("sheet", { Rows: 6, Columns: 6 });
  await sheet.ask(
    `$rows = ConvertFrom-Json ${psString(JSON.stringify([HEADERS, ...RECORDS]))}; ` +
      "foreach ($row in 0..200) { foreach ($column in 0..4) { $ui.Sheet.Edit($row, $column, $row -le 60 ? $rows[$row][$column] : '') } }",
  );
  await tableContract(t, {
    ...await through(server, sheet.title),
    table: 'datagrid "Grid"',
    records: () =>
      sheet.ask(",@((1..60).ForEach{ $row = $_; , @((0..4).ForEach{ $ui.Sheet.ValueAt($row, $_) }) })"),
    isSheet: true,
  });
});

Deno.test("a table in Swing", async (t) => {
  await using server = await startServer();
  await using ledger = await openSwing("Swing ledger", "Ledger");
  for (const cells of RECORDS) await ledger.ask(["add", ...cells].join("\t"));
  await server.ok("wait", { window: ledger.title, target: "Ledger", timeout: 60 });
  await tableContract(t, {
    ...await through(server, ledger.title),
    table: '"Ledger"',
    records: () => ledger.ask("records"),
    clicked: () => ledger.ask("clicked"),
    isEditable: true,
  });
});

Deno.test("a table in a web page, with headers on two levels", async (t) => {
  const rows = RECORDS.map(([name, city, balance, note, paid]) =>
    `<tr><td>${name.replace("&", "&amp;")}<td>${city}<td>${balance}<td><input size="6" value="${note}">` +
    `<td><input type="checkbox" ${paid === "checked" ? paid : ""}>`
  );
  const html = `<title>Ledger</title><table aria-label="Ledger" cellpadding="12"><thead>
    <tr><th rowspan="2">Name<th rowspan="2">City<th colspan="2"><th>Is<tr><th>Balance<th>Note<th>paid</thead>
    <tbody>${rows.join("")}</table><script>
      addEventListener("click", ({ target }) => globalThis.clicked = target.closest("tr").cells[1].textContent);
      const shown = ({ firstElementChild: field, textContent }) =>
        !field ? textContent : field.type === "text" ? field.value : field.checked ? "checked" : "unchecked";
      globalThis.records = () => [...document.querySelector("tbody").rows].map((row) => [...row.cells].map(shown));
    </script>`;
  await using site = serveSite({
    "/ledger": () => new Response(html, { headers: { "content-type": "text/html" } }),
  });
  await using chromium = await new Chromium().start();
  await using server = await startServer({ flags: ["--cdp", chromium.url] });
  await server.ok("browser", { action: "open", url: new URL("/ledger", site.url("order")).href });
  const evaluate = async (script) =>
    JSON.parse((await server.ok("browser", { action: "evaluate", script })).split("\n")[0]);
  await tableContract(t, {
    ...await through(server, "Ledger"),
    table: 'table "Ledger"',
    headers: HEADERS.with(4, "Is paid"),
    records: () => evaluate("records()"),
    clicked: () => evaluate("clicked"),
    isEditable: true,
  });
});
