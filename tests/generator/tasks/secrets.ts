/** Tasks that try to bring a password into a reply or a record. `Run` and `Stage` look for it there. */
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

/** The person switches a password field to show its text. Only having seen it before can tell that it is one. */
export async function reveal(run: Run, { field }: TaskOf<"reveal">): Promise<void> {
  await look(run);
  if (!run.labels.has(field)) return;
  await run.ask({ do: "unmask", field });
  await readAll(run);
  const target = run.labels.get(field);
  if (target) await run.call("read", { target });
}
