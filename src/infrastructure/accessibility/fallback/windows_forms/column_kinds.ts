/** What the cells in each column of a `DataGridView` are. MSAA does not tell, so UI Automation is asked about one row. */
import { ExpiringMap } from "../../core/expiring_map.ts";
import type { MessageSender } from "../../core/message_sender.ts";
import type { GridObjects } from "../../msaa/grid_objects.ts";
import type { CellKind } from "../../uia/client/cell_kinds.ts";
import { cellKindsOf } from "../../uia/source/source.ts";

/** For each grid, the kinds of its columns and the headers that it had then. */
const knownKinds = new ExpiringMap<{ headers: string; kinds: CellKind[] }>(60_000);

/** A function that gives the kinds, and asks for them at most once. */
export function columnKinds(grid: GridObjects, window: number, sender: MessageSender): () => CellKind[] {
  const ask = (): CellKind[] => {
    const headers = JSON.stringify([grid.columns, grid.headers]);
    const known = knownKinds.get(window);
    if (known?.headers === headers) return known.kinds;
    const kinds = cellKindsOf({ window, time: sender.left }, Number(grid.hasColumnHeaders))
      .slice(Number(grid.hasRowHeaders));
    if (kinds.length === grid.columns) knownKinds.set(window, { headers, kinds });
    return kinds;
  };
  let kinds: CellKind[] | undefined;
  return () => kinds ??= ask();
}
