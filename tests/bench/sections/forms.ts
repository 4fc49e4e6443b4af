import { assert } from "../../support/assert.ts";
import { openFixture, type Server, startServer } from "../../support/mod.ts";
import { releasedBundle } from "../../support/released.ts";
import { steps } from "../../support/rows.ts";
import type { Bench } from "../bench.ts";
import { judge, timesTable } from "../report.ts";
import { race } from "../timing.ts";

const FIELDS = [
  "Name",
  "PIN",
  "City",
  "Country",
  "Gift wrap",
  "Insurance",
  "Products",
  "Size",
  "Quantity",
  "Notes",
  "Payment",
];

/** Two orders that differ in every field, so that each round has all of them to set. */
const ORDERS = [
  ["Олена Коваль", "s3cr3t", "Київ", "Ukraine", true, true, "Mixer", "Large", 3, "Ring twice", "Invoice"],
  ["Ann Lee", "0th3r!", "Toronto", "Canada", false, false, "Kettle", "Small", 5, "Leave at the door", "Card"],
];

/** A batch that sets twelve controls, against the release. */
export async function form({ server, deskhand }: Bench): Promise<void> {
  await using released = await startServer({ ...deskhand, entry: await releasedBundle() });
  await using fixture = await openFixture("order_form");
  let turn = 0;
  const fill = ({ ok }: Pick<Server, "ok">) => async () => {
    const order = ORDERS[turn++ % 2] ?? [];
    const sets = [...FIELDS.map((target, at) => [target, order[at]]), [
      turn % 2 ? "Express" : "Standard",
      true,
    ]];
    await ok(
      "batch",
      steps(...sets.map(([target, value]) => ["set", { window: fixture.title, target, value }])),
    );
    assert.equal(await fixture.ask("$ui.City.Text"), order[2]);
  };
  const times = await race({ now: fill(server), released: fill(released) }, { rounds: 6, warmUp: 2 });
  timesTable([["A batch of twelve `set` steps", times.now], ["The same in the release", times.released]]);
  judge("Twelve fields ÷ the release", times.now.median / times.released.median, { most: 1.25 });
}
