import { textOf, tickCell } from "../../src/domain/table/cell.ts";
import { FakeGrid } from "../support/fake_grid.ts";
import { guarded } from "../support/guarded.ts";
import { HEADERS, RECORDS, tableContract } from "../support/table_contract.ts";

Deno.test("the fake table keeps the contract", async (t) => {
  const rows = RECORDS.map((cells) => cells.with(4, tickCell(cells[4])));
  const grid = new FakeGrid({ headers: HEADERS, rows, hasNewRow: true });
  const { ok, fails, machine } = guarded({}, grid.machine);
  await tableContract(t, {
    ok,
    fails,
    table: '"Orders"',
    records: () => rows.map((cells) => cells.map(textOf)),
    clicked: () => rows[grid.current.row][1],
    async saved(args) {
      await ok("read", { ...args, save_to: "a.csv" });
      return machine.events.findLast(({ kind }) => kind === "file").text;
    },
    isEditable: true,
    hasNewRow: true,
  });
});
