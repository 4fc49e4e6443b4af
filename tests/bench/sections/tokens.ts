import { countTokens } from "gpt-tokenizer";
import { openFixture } from "../../support/mod.ts";
import { labelOfRow } from "../../support/rows.ts";
import type { Bench } from "../bench.ts";
import { judge, table } from "../report.ts";

/** A label, a role, a name and a point, and no state. */
const PLAIN_ROW = /^ *\[\d+\] \w+ ".*" \(\d+,\d+\)$/;

const PLAIN_COMPACT_ROW = /^ *\[\d+\] \w+ "(?:[^"\\]|\\.)*"$/;

const GRIDS = [["big_grid", { Rows: 100 }], ["big_list", { Rows: 100, Show: "Grid" }]] as const;

const WINDOWS = [
  { name: "calculator", size: "52 controls", action: 'button "Seven"' },
  { name: "file_manager", size: "89 controls", action: 'checkbox "Hidden files"' },
];

function tokensPerRow(state: string, shape: RegExp): number {
  const rows = state.split("\n").filter((row) => shape.test(row));
  return countTokens(`${rows.join("\n")}\n`) / rows.length;
}

/** What replies and tool definitions cost, in the tokens of `o200k_base`. */
export async function tokens({ gauge, deskhand }: Bench): Promise<void> {
  // A new server, whose labels are as short as they are in a conversation.
  await using server = await gauge.watch(deskhand);
  const { tools } = await server.client.listTools();
  const definitions = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  const counts: [string, number][] = [
    [`The definitions of ${tools.length} tools, as JSON`, countTokens(JSON.stringify(definitions))],
    ["The server's instructions", countTokens(server.client.getInstructions() ?? "")],
  ];
  for (const { name, size, action } of WINDOWS) {
    await using fixture = await openFixture(name);
    const state = await server.ok("state", { window: fixture.title });
    const reply = countTokens(await server.ok("click", { target: labelOfRow(state, action) }));
    counts.push([`\`state\`, ${size}`, countTokens(state)], [`The reply to a click on \`${action}\``, reply]);
    counts.push([`A plain row, mean, ${size}`, tokensPerRow(state, PLAIN_ROW)]);
    judge(`Reply to a click ÷ \`state\`, tokens, ${size}`, reply / countTokens(state), { most: 0.1 });
  }
  judge("Tokens in the tools' definitions", counts[0][1], { most: 2_900 });
  await using compact = await gauge.watch({ ...deskhand, flags: ["--rows", "compact"] });
  for (const { name, size } of WINDOWS) {
    await using fixture = await openFixture(name);
    const state = await compact.ok("state", { window: fixture.title });
    counts.push([`\`state\`, ${size}, compact`, countTokens(state)]);
    judge(`Tokens in a plain compact row, mean, ${size}`, tokensPerRow(state, PLAIN_COMPACT_ROW), {
      most: 10,
    });
  }
  for (const [name, options] of GRIDS) {
    await using fixture = await openFixture(name, options);
    const [full, short] = await Promise.all(
      [server, compact].map((one) => one.ok("state", { window: fixture.title })),
    );
    counts.push([`The view of a 100-row grid, ${name}`, countTokens(full)]);
    judge(`Tokens in the compact view of a 100-row grid, ${name}`, countTokens(short), { most: 1_000 });
  }
  table(["What", "Tokens"], counts);
}
