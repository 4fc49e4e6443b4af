import { includes } from "../../support/assert.ts";
import { openFixture, until } from "../../support/mod.ts";
import { heldJavaObjects, openJconsole, openSwing } from "../../support/toolkits.ts";
import type { Bench } from "../bench.ts";
import { judge, table, timesTable } from "../report.ts";
import { race, timed } from "../timing.ts";

const ROUNDS = 12;
const SOAK_ROUNDS = 6;

/** The first screen of `jconsole`, against a WinForms window that has as many rows. */
export async function java({ server }: Bench): Promise<void> {
  await using jconsole = await openJconsole();
  const state = (window: string) => server.ok("state", { window });
  const rowsIn = (reply: string) =>
    reply.split("\n").filter((line) => !/^(window w|other windows|\()/.test(line));
  const first = await until(async () => {
    const { text } = await server.call("state", { window: jconsole.title });
    return text.includes('button "Cancel"') && !text.includes("partly") && text;
  }, { seconds: 60 });
  const count = rowsIn(first).length;
  await using form = await openFixture("plain_form", { Count: count });
  const contenders = {
    java: async () => includes(await state(jconsole.title), 'button "Cancel"'),
    forms: async () => includes(await state(form.title), `"Control ${count}"`),
  };
  const times = await race(contenders, { rounds: ROUNDS });
  timesTable([[`\`state\`, WinForms, ${count} rows`, times.forms], ["`state`, `jconsole`", times.java]]);
  judge("`state`: `jconsole` ÷ WinForms", times.java.median / times.forms.median, { most: 3 });
}

/** A task in `jconsole`: it attaches to another Java program and changes one of its settings, which that one confirms. */
export async function javaTask({ server }: Bench): Promise<void> {
  await using swing = await openSwing();
  await using _jconsole = await openJconsole();
  const window = "Java Monitoring";
  const steps = [
    ["click", { target: `table > text "${swing.pid}"` }],
    ["click", { target: 'button "Connect"' }],
    ["click", { target: 'button "Insecure connection"' }],
    ["wait", { target: 'button "Cancel"', until: "gone", timeout: 60 }],
    ["click", { target: 'tabitem "MBeans"' }],
    ["set", { target: 'treeitem "java.lang"', state: "expanded" }],
    ["set", { target: 'treeitem "Threading"', state: "expanded" }],
    ["click", { target: 'treeitem "Attributes"' }],
    ["set", { target: 'dataitem "ThreadContentionMonitoringEnabled" > text "false"', value: "true" }],
  ] as const;
  const time = await timed(async () => {
    for (const [tool, args] of steps) {
      if (tool !== "wait") await server.ok("wait", { window, target: args.target, timeout: 60 });
      await server.ok(tool, { window, ...args });
    }
    await until(() => swing.ask("monitored"));
  });
  table(["Task", "Steps", "Seconds"], [[
    "Turn on contention monitoring from `jconsole`",
    steps.length,
    time / 1000,
  ]]);
}

/** The objects that a Java program holds for the Access Bridge, before and after many calls of every kind. */
export async function javaSoak({ server }: Bench): Promise<void> {
  await using swing = await openSwing();
  const calls = [
    ["click", { target: 'tabitem "Book"' }],
    ["read", { offset: 50_000, limit: 5 }],
    ["find", { target: "Customer 3", limit: 3 }],
    ["click", { target: 'tabitem "Catalogue"' }],
    ["scroll", { target: 'list "Parts"', direction: "down" }],
    ["click", { target: 'tabitem "Form"' }],
    ["select_text", { target: 'document "Notes"', text: "line" }],
    ["menu", { path: "File > Autosave" }],
  ] as const;
  const run = async (rounds: number): Promise<number> => {
    for (let round = 0; round < rounds; round++) {
      for (const [tool, args] of calls) await server.ok(tool, { window: swing.title, ...args });
    }
    return await heldJavaObjects(swing.pid);
  };
  await server.ok("wait", { window: swing.title, target: 'tabitem "Book"', timeout: 40 });
  const [before, after] = [await run(2), await run(SOAK_ROUNDS)];
  table(["Calls", "Objects held before", "After"], [[SOAK_ROUNDS * calls.length, before, after]]);
  judge("Java objects left by the soak", after - before, { most: 0 });
}
