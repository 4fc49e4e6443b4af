/** A sample of generated programs for each host, and the failures that the generator has found. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type Case, generate, KEPT, readCase } from "../generator/generate.ts";
import type { HostName } from "../generator/program.ts";
import {
  formatFault,
  formatIncident,
  formatTotal,
  LEAST_SUCCESS,
  successRate,
  total,
} from "../generator/report.ts";
import type { Result } from "../generator/run.ts";
import { Stage } from "../generator/stage.ts";
import { assert } from "../support/assert.ts";

/** The seeds that each host plays. */
const SAMPLES: Record<HostName, number[]> = {
  wpf: [1, 2, 3, 4, 7],
  winforms: [1, 2, 3, 4, 5],
  swing: [2, 4],
  web: [1, 3, 4],
};

const kept = readdirSync(KEPT).sort().map((file): [string, Case] => [
  file.replace(".json", "").replaceAll("_", " "),
  readCase(join(KEPT, file)),
]);

for (const [host, seeds] of Object.entries(SAMPLES) as [HostName, number[]][]) {
  Deno.test(`generated ${host} programs`, async (t) => {
    await using stage = await Stage.open(host);
    const play = async (subject: Case): Promise<Result> => {
      const result = await stage.play(subject);
      assert.deepEqual(result.faults.map((fault) => formatFault(subject, fault)), []);
      return result;
    };

    for (const [name, subject] of kept.filter(([, subject]) => subject.host === host)) {
      await t.step(name, async () => {
        const { refusals } = await play(subject);
        assert.deepEqual(refusals.map((refusal) => formatIncident(subject, refusal)), []);
      });
    }

    await t.step("every reply agrees with the data, and what a person could do is done", async () => {
      const [results, refusals]: [Result[], string[]] = [[], []];
      for (const seed of seeds) {
        const subject = generate(host, seed);
        const result = await play(subject);
        results.push(result);
        refusals.push(...result.refusals.map((refusal) => formatIncident(subject, refusal)));
      }
      const sum = total(results);
      assert.ok(
        sum.possible >= seeds.length && successRate(sum) >= LEAST_SUCCESS,
        [formatTotal(sum), ...refusals].join("\n"),
      );
    });
  });
}
