import { assert } from "../../support/assert.ts";
import { claimAll } from "../../support/claiming.ts";
import { startPostgres } from "../../support/postgres.ts";
import { judge, table } from "../report.ts";

/** Ten simulated desktops share 100,000 records, or `DESKHAND_BENCH_ROWS`, in a PostgreSQL with its default settings. */
export async function sharing(): Promise<void> {
  const records = Number(Deno.env.get("DESKHAND_BENCH_ROWS") ?? 100_000);
  await using postgres = await startPostgres();
  const claims = await claimAll(postgres.address, { desktops: 10, records });
  assert.deepEqual([claims.length, new Set(claims.map(({ row }) => row)).size], [records, records]);
  assert.deepEqual(await postgres.query("SELECT status, count(*)::int FROM deskhand_results GROUP BY 1"), [{
    status: "ok",
    count: records,
  }]);
  const fifth = Math.floor(records / 5);
  const rates = [0, 1, 2, 3, 4].map((at) =>
    1000 * fifth / (claims[(at + 1) * fifth - 1].time - claims[at * fifth].time)
  );
  table(["Fifth of the records", "Records a second"], rates.map((rate, at) => [at + 1, rate]));
  judge("Rate of claims, last fifth ÷ first", rates[4] / rates[0], { least: 0.7 });
}
