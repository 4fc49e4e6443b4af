/** A host and a server, on which one case after another is played. */
import { textOrEmpty } from "../rig/steps.ts";
import { runDeskhand, type Server, startBrowserServer, startServer } from "../support/server.ts";
import { type Location, type TempFolder, tempFolder } from "../support/temp.ts";
import type { Case } from "./generate.ts";
import type { Host } from "./hosts/host.ts";
import { HOSTS } from "./hosts/mod.ts";
import { layOut } from "./layout.ts";
import { fieldsOf, type HostName } from "./program.ts";
import { leakIn } from "./rules.ts";
import { type Result, Run } from "./run.ts";
import type { Step } from "./steps.ts";
import { fill, overrun, press, read, set, type } from "./tasks/form.ts";
import { look } from "./tasks/look.ts";
import { reveal, signIn, signInByJob } from "./tasks/secrets.ts";
import { addRow, deleteRow, missRow, setCell } from "./tasks/table.ts";
import { findRow, readTable } from "./tasks/table_reads.ts";

/** The server's own records, in which no password may be found. */
const RECORDS = { "--audit": "audit.jsonl", "--record": "recording.json" };

/** The secret that a stage stores for its host. No generated password has these letters. */
const STORED = { name: `generated-${Deno.pid}`, value: "KyFkYfKY" };

async function take(run: Run, step: Step): Promise<void> {
  switch (step.do) {
    case "look":
      return await look(run);
    case "set":
      return await set(run, step);
    case "type":
      return await type(run, step);
    case "press":
      return await press(run, step);
    case "read":
      return await read(run, step);
    case "fill":
      return await fill(run, step);
    case "overrun":
      return await overrun(run, step);
    case "signIn":
      return await signIn(run, step);
    case "signInByJob":
      return await signInByJob(run, step);
    case "reveal":
      return await reveal(run, step);
    case "setCell":
      return await setCell(run, step);
    case "delete":
      return await deleteRow(run, step);
    case "addRow":
      return await addRow(run, step);
    case "missRow":
      return await missRow(run, step);
    case "readTable":
      return await readTable(run, step);
    case "findRow":
      return await findRow(run, step);
    default:
      await run.ask(step);
  }
}

/** The passwords that the program starts with, and those that the steps enter. */
export function secretsOf({ program, steps }: Case): string[] {
  const fields = fieldsOf(program).filter(({ kind }) => kind === "password");
  const entries = steps.flatMap((step) =>
    step.do === "fill"
      ? step.entries
      : step.do === "set" || step.do === "type" || step.do === "signIn" || step.do === "signInByJob"
      ? [step]
      : []
  );
  return [...fields, ...entries.filter((entry) => fields.some(({ id }) => id === entry.field))].map((
    { value },
  ) => value);
}

export class Stage implements AsyncDisposable {
  #played = 0;
  #stored = false;

  private constructor(
    readonly host: Host,
    readonly server: Server,
    readonly folder: TempFolder,
    /** A path as the server takes it. */
    readonly spell: (file: Location) => string,
    private readonly owned: AsyncDisposableStack,
  ) {}

  /** `bundle` is a server to test in place of the usual one. */
  static async open(name: HostName, bundle?: string): Promise<Stage> {
    await using owned = new AsyncDisposableStack();
    const folder = owned.use(await tempFolder());
    const host = owned.use(await HOSTS[name]());
    // A page needs no desktop, so its server runs on this system, unless a bundle for Windows is to be tested.
    const nativeUrl = bundle ? undefined : host.browserUrl;
    const spell = (file: Location): string => nativeUrl ? file.path : file.windowsPath;
    const flags = Object.entries(RECORDS).flatMap(([flag, file]) => [flag, spell(folder.file(file))]);
    const server = owned.use(
      await (nativeUrl ? startBrowserServer(nativeUrl, flags) : startServer({
        flags: [...flags, ...host.browserUrl ? ["--cdp", host.browserUrl] : []],
        entry: bundle,
      })),
    );
    return new Stage(host, server, folder, spell, owned.move());
  }

  /** Each program has a window of its own, whose title is part of no other's. */
  get #title(): string {
    return `Program-${this.#played}.`;
  }

  /** Puts the program on the screen, in place of the last one. */
  async show(subject: Case): Promise<Run> {
    this.#played++;
    const run = new Run(subject.program, this.#title, [...secretsOf(subject), STORED.value], this);
    await run.ask({ do: "build", plan: layOut(subject.program, run.title) });
    return run;
  }

  async play(subject: Case): Promise<Result> {
    const run = await this.show(subject);
    const recorded = (): string[] =>
      Object.values(RECORDS).map((file) => textOrEmpty(this.folder.file(file).path));
    const secrets = run.secrets.length > 0
      ? run.secrets.filter((secret) => !leakIn(recorded().join(), [secret]))
      : [];
    for (const [at, step] of subject.steps.entries()) {
      run.step = at;
      await take(run, step);
      const leak = secrets.length > 0 && leakIn(recorded().join(), secrets);
      if (leak) run.fault("leak", `a record has ${leak}`);
      // After a fault, the program may be in a state that no later step expects.
      if (leak || run.result.faults.some(({ kind }) => kind !== "wrong read")) break;
    }
    return run.result;
  }

  /** Stores a secret for the host's program, until the stage is disposed of. */
  async storedSecret(): Promise<{ name: string; value: string }> {
    if (this.#stored) return STORED;
    const { windows } = JSON.parse(await this.server.ok("state", { window: this.#title, format: "json" }));
    const args = ["secret", "set", STORED.name, "--app", windows[0].program];
    const { code, stderr } = await runDeskhand(args, { input: STORED.value });
    if (code !== 0) throw new Error(`The secret was not stored: ${stderr}`);
    this.owned.defer(async () => void await runDeskhand(["secret", "remove", STORED.name]));
    this.#stored = true;
    return STORED;
  }

  /** Saves a picture of the program that was played last. */
  async picture(path: string): Promise<void> {
    const { images: [image] } = await this.server.call("screenshot", { window: this.#title });
    if (image) await Deno.writeFile(path, image.bytes);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.owned.disposeAsync();
  }
}
