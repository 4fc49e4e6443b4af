import { mkdirSync } from "node:fs";
import { install } from "../../src/api/install/mod.ts";
import { TOOLS } from "../../src/tools/mod.ts";
import { assert, includes } from "../support/assert.ts";
import { ensureDesktop, openFixture, tempFolder } from "../support/mod.ts";
import { customerSteps } from "../support/teaching.ts";
import { GEMINI, OPENAI, startModel } from "./model.ts";
import { runClient, SERVER } from "./programs.ts";

const QUIET = {
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
};

const AGENTS = [
  {
    client: "gemini-cli",
    program: "gemini",
    dialect: GEMINI,
    prefix: "mcp_deskhand_",
    // Gemini CLI adds this argument to every tool that it offers.
    added: { wait_for_previous: true },
    settings: { security: { auth: { selectedType: "gemini-api-key" } } },
    flags: ["--model", "gemini-2.5-flash"],
    env: (url) => ({
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_API_KEY: "none",
      GEMINI_CLI_TRUST_WORKSPACE: "true",
    }),
  },
  {
    client: "qwen-code",
    program: "qwen",
    dialect: OPENAI,
    prefix: "mcp__deskhand__",
    settings: {
      security: { auth: { selectedType: "openai" } },
      // Otherwise the model is shown a search tool in place of the server's.
      tools: { toolSearch: { enabled: false } },
      memory: { enableManagedAutoMemory: false, enableManagedAutoDream: false },
    },
    flags: [],
    env: (url) => ({ OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: "none", OPENAI_MODEL: "stand-in" }),
  },
];

/** Each tool's name with the names of its arguments. */
const outline = (tools, added = {}) =>
  Object.fromEntries(
    tools.map(([name, { properties = {} }]) => [name, Object.keys({ ...properties, ...added }).sort()]),
  );

const SCHEMAS = TOOLS.map(({ name, schema }) => [name, schema]);

Deno.test("real clients", async (t) => {
  await using _desktop = await ensureDesktop();
  await using calculator = await openFixture("calculator");
  const seven = { window: calculator.title, target: 'button "Seven"' };
  const assertClicked = async () => {
    assert.deepEqual((await calculator.events("click")).map(({ name }) => name), ["Seven"]);
    assert.equal(await calculator.ask("$ui.Display.Text"), "7");
  };

  await t.step("MCP Inspector finds every schema portable, and clicks", async () => {
    await calculator.reset();
    await using home = await tempFolder();
    const config = home.file("mcp.json", JSON.stringify({ mcpServers: { deskhand: SERVER } }));
    const inspect = (...args) =>
      runClient("mcp-inspector", ["--cli", "--config", config.path, "--server", "deskhand", ...args], {
        home: home.path,
      });
    const { tools } = JSON.parse(await inspect("--method", "tools/list", "--strict"));
    assert.deepEqual(outline(tools.map(({ name, inputSchema }) => [name, inputSchema])), outline(SCHEMAS));
    const args = Object.entries(seven).map((pair) => pair.join("="));
    await inspect("--method", "tools/call", "--tool-name", "click", "--tool-arg", ...args);
    await assertClicked();
  });

  for (const { client, program, dialect, prefix, added, settings, flags, env } of AGENTS) {
    await t.step(
      `${client}, set up by install, offers every tool to its model, and makes and runs a job`,
      async () => {
        await using crm = await openFixture("crm");
        await using home = await tempFolder();
        const each = home.file("customers.csv", "Name,Country\nZoë,France\nAnn,Peru\nEve,Spain").windowsPath;
        const path = home.file("enter.json").windowsPath;
        const steps = customerSteps({ name: "Zoë", country: "France", vip: false })
          .map((step) => ({ ...step, arguments: JSON.stringify(step.arguments) }));
        const calls = [
          ["job", { action: "begin", each }],
          ["menu", { window: crm.title, path: "Customer > New" }],
          ["batch", { steps }],
          ["click", { window: "Saved", target: 'button "OK"' }],
          ["job", { action: "save", path, each }],
          ["job", { action: "run", path, each }],
        ];
        await using model = startModel(
          dialect,
          calls.map(([tool, args]) => ({ name: prefix + tool, args: { ...args, ...added } })),
        );
        mkdirSync(home.file(`.${program}`).path);
        const mcpServers = { deskhand: { env: SERVER.env } };
        home.file(`.${program}/settings.json`, JSON.stringify({ ...QUIET, ...settings, mcpServers }));
        await install(client, {
          program: { executable: SERVER.command },
          flags: SERVER.args,
          env: (name) => name === "USERPROFILE" ? home.path : undefined,
        });
        const args = [...flags, "--approval-mode", "yolo", "--prompt", "Enter the sheet into the CRM."];
        includes(await runClient(program, args, { home: home.path, env: env(model.url) }), "Done.");
        const ours = model.offers.filter(({ name }) => name.startsWith(prefix));
        const offered = outline(ours.map(({ name, parameters }) => [name.slice(prefix.length), parameters]));
        assert.deepEqual(offered, outline(SCHEMAS, added));
        const saved = (await crm.events("saved")).map(({ name, country }) => `${name} ${country}`);
        assert.deepEqual(saved, ["Zoë France", "Ann Peru", "Eve Spain"], model.results.join("\n"));
        includes(model.results.at(-1), "customers.results.csv");
      },
    );
  }
});
