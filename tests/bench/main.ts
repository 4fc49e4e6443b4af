/** `deno task bench [SECTION…]`: measures Deskhand through a real MCP client, and prints Markdown. */
import { cpus, loadavg, totalmem } from "node:os";
import { bundle } from "../../scripts/bundle.ts";
import { deno } from "../../scripts/release/task.ts";
import { PERMISSIONS } from "../../src/api/install/launch.ts";
import { HEAP_FLAG } from "../../src/domain/limits.ts";
import { ensureDesktop, onRig, tempFolder } from "../support/mod.ts";
import type { Section } from "./bench.ts";
import { Gauge } from "./gauge.ts";
import { figure, printVerdicts } from "./report.ts";
import { click, picture } from "./sections/acting.ts";
import { columnTotal, enterRows, rowCost } from "./sections/automations.ts";
import { memory, start } from "./sections/footprint.ts";
import { form } from "./sections/forms.ts";
import { java, javaSoak, javaTask } from "./sections/java.ts";
import { javaActions, javaRows } from "./sections/java_programs.ts";
import { crowd, grid, part } from "./sections/large.ts";
import { controls, rows, state } from "./sections/reading.ts";
import { sharing } from "./sections/sharing.ts";
import { shortSoak, soak } from "./sections/soak.ts";
import { rowLookups, rowMemory, rowSearch } from "./sections/tables.ts";
import { tasks } from "./sections/tasks.ts";
import { jobFromChat, taughtForms } from "./sections/teaching.ts";
import { tokens } from "./sections/tokens.ts";

const USUAL: Record<string, Section> = {
  state,
  rows,
  controls,
  part,
  grid,
  java,
  click,
  form,
  picture,
  start,
  memory,
  tokens,
  tasks,
  "column-total": columnTotal,
};
const ALL: Record<string, Section> = {
  ...USUAL,
  crowd,
  "enter-rows": enterRows,
  "row-search": rowSearch,
  "row-lookups": rowLookups,
  "row-memory": rowMemory,
  "row-cost": rowCost,
  sharing,
  "job-from-chat": jobFromChat,
  "taught-forms": taughtForms,
  "short-soak": shortSoak,
  soak,
  "java-actions": javaActions,
  "java-rows": javaRows,
  "java-task": javaTask,
  "java-soak": javaSoak,
};

const names = Deno.args.length === 0
  ? Object.keys(USUAL)
  : Deno.args.flatMap((name) => name === "all" ? Object.keys(ALL) : name);
if (names.some((name) => !Object.hasOwn(ALL, name))) {
  console.error(`Name some of these sections, or all: ${Object.keys(ALL).join(", ")}.`);
  Deno.exit(2);
}

// The targets are set for what requests cost on Windows.
const cost = Deno.env.get("DESKHAND_RIG_COST") || "windows";
Deno.env.set("DESKHAND_RIG_COST", cost);

const load = (): string => onRig ? `; load ${figure(loadavg()[0] ?? 0)}` : "";
console.log(
  `${cpus().length} x ${cpus()[0]?.model}, ${
    Math.round(totalmem() / 2 ** 30)
  } GB; Deno ${Deno.version.deno}; ` +
    `${onRig ? `Wine and the rig's core at the cost "${cost}"` : "Windows"}${load()}\n`,
);

await using _desktop = await ensureDesktop();
await using folder = await tempFolder();
const denoFlags = [...PERMISSIONS, "--no-config"];
const deskhand = { entry: folder.file("deskhand.js").path, denoFlags: [...denoFlags, HEAP_FLAG] };
const bare = { entry: folder.file("bare.js").path, denoFlags };
// Another bundle, such as a release's, can be measured in place of the source.
const other = Deno.env.get("DESKHAND_TEST_BUNDLE");
await (other ? Deno.copyFile(other, deskhand.entry) : bundle(deskhand.entry));
await deno(["bundle", "--quiet", "--output", bare.entry, "tests/bench/native/bare_server.ts"]);
await using gauge = await Gauge.start();
await using server = await gauge.watch(deskhand);

for (const name of names) {
  console.log(`## ${name}\n`);
  await ALL[name]?.({ gauge, server, deskhand, bare });
}
printVerdicts();
console.log(`Took ${Math.round(performance.now() / 1000)} s${load()}.`);
