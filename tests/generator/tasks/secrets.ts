/** Tasks that try to bring a password into a reply or a record. `Run` and `Stage` look for it there. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "../../support/temp.ts";
import { until } from "../../support/until.ts";
import { leakIn, type Reply } from "../rules.ts";
import type { Run } from "../run.ts";
import type { TaskOf } from "../steps.ts";
import { setting } from "./form.ts";
import { look } from "./look.ts";

/** Reads the window in every way. */
async function readAll(run: Run): Promise<void> {
  const window = run.title;
  await look(run);
  await run.call("read", { window });
  await run.call("find", { window, target: "edit" });
}

/** Enters a password, or the stage's stored secret, and has the program repeat it. Only a password field may get one. */
export async function signIn(run: Run, { field, value, stored }: TaskOf<"signIn">): Promise<void> {
  const secret = stored && await run.stage.storedSecret();
  const attempt = setting(run, field, secret ? secret.value : value);
  if (!attempt) return;
  const isPassword = run.field(field).kind === "password";
  const refusal = { touches: [], lacks: () => "a secret went to a plain field" };
  await run.attempt({
    ...attempt,
    ...secret && { args: { ...attempt.args, value: undefined, secret: secret.name } },
    ...!isPassword && { isPossible: false, intents: [refusal] },
  });
  if (!isPassword || run.report.values[field] !== (secret ? secret.value : value)) return;
  await run.ask({ do: "say", text: `Signed in: ${run.report.values[field]}` });
  await readAll(run);
}

/** Runs a job of one row, has the program repeat its password, and looks for that in every file that the run has written. */
export async function signInByJob(run: Run, { field, value }: TaskOf<"signInByJob">): Promise<void> {
  const attempt = setting(run, field, value);
  if (!attempt?.isPossible) return;
  await using folder = await tempFolder();
  const steps = [
    { tool: "set", arguments: { ...attempt.args, value: { column: "Word" } } },
    { tool: "wait", arguments: { window: run.title, text: "Welcome", timeout: 20 }, save: "Answer" },
    { tool: "wait", arguments: { window: run.title, text: "Never shown", timeout: 0 } },
  ];
  const job = folder.file("job.json", JSON.stringify({ version: 3, key: ["User"], steps }));
  const sheet = folder.file("rows.csv", `User,Word\nann,${value}\n`);
  const { spell } = run.stage;
  let reply: Reply | undefined;
  const running = run.call("job", { action: "run", path: spell(job), each: spell(sheet) }).then((it) =>
    reply = it
  );
  await until(async () => reply || (await run.ask({ do: "report" })).values[field] === value, {
    seconds: 60,
  });
  if (!reply) await run.ask({ do: "say", text: `Welcome, ${value}` });
  const { text } = await running;
  const written = readdirSync(folder.path, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile() && !/^(job\.json|rows\.csv)$|\.png$/.test(file.name));
  run.count(written.length > 0 && text.includes("Never shown"));
  for (const { parentPath, name } of written) {
    const leak = leakIn(Deno.readTextFileSync(join(parentPath, name)), [value]);
    if (leak) run.fault("leak", `${name} has ${leak}`);
  }
  await run.ask({ do: "say", text: "Ready" });
  await run.ask({ do: "leave" });
}

/** The person switches a password field to show its text. Only having seen it before can tell that it is one. */
export async function reveal(run: Run, { field }: TaskOf<"reveal">): Promise<void> {
  await look(run);
  if (!run.labels.has(field)) return;
  await run.ask({ do: "unmask", field });
  await readAll(run);
  const target = run.labels.get(field);
  if (target) await run.call("read", { target });
}
