/** Desktops that share results in PostgreSQL and do nothing but claim and end records, as fast as they can. */
import { PostgresStore } from "../../src/api/replay/results/postgres_store.ts";
import type { Entry } from "../../src/api/replay/results/store.ts";

/** The entry of a record in hand. */
export function entryFor(row: number, more: Partial<Entry> = {}): Entry {
  const id = `r${(Math.imul(row, 0x9e3779b1) >>> 0).toString(16)}`;
  const cells = { Name: `Customer ${row}` };
  return {
    id,
    fingerprint: "f",
    row,
    time: "2031-03-14T09:30:00Z",
    status: "unknown",
    message: "",
    cells,
    ...more,
  };
}

/** Each desktop goes through all the records in order, as a run does. Gives every claim that was won, in order. */
export async function claimAll(
  address: string,
  { desktops, records, onClaim }: { desktops: number; records: number; onClaim?(count: number): void },
): Promise<{ row: number; desktop: number; time: number }[]> {
  const claims: { row: number; desktop: number; time: number }[] = [];
  await Promise.all(Array.from({ length: desktops }, async (_, desktop) => {
    await using store = await PostgresStore.open(address, { readOnly: false });
    for (let row = 1; row <= records; row++) {
      if (!await store.claim(entryFor(row))) continue;
      const count = claims.push({ row, desktop, time: performance.now() });
      onClaim?.(count);
      await store.update(entryFor(row, { status: "ok" }));
    }
  }));
  return claims;
}
