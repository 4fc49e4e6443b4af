/** Debian's PostgreSQL, started for one test on a free port of 127.0.0.1. Linux only. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { ensureInstalled } from "../rig/packages.ts";
import { onHost } from "../rig/steps.ts";
import { tempFolder } from "./temp.ts";
import { until } from "./until.ts";

const VERSIONS = "/usr/lib/postgresql";

/** The server refuses to run as root, so root runs it as `nobody`. */
const NOBODY = 65534;

/** It needs percent-encoding in an address. */
export const PASSWORD = "s3cr/et#Zebra";

/** A running server. */
export interface Postgres extends AsyncDisposable {
  /** With the password. */
  address: string;
  query(text: string, values?: unknown[]): Promise<Record<string, unknown>[]>;
  /** Ends it as a crash does, with no checkpoint. */
  crash(): Promise<void>;
  start(): Promise<void>;
}

function programsFolder(): string | undefined {
  const folders = existsSync(VERSIONS)
    ? readdirSync(VERSIONS).map((version) => join(VERSIONS, version, "bin"))
    : [];
  return folders.findLast((folder) => existsSync(join(folder, "initdb")));
}

function freePort(): number {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

/** `settings` are the server's, such as `fsync=off`. */
export async function startPostgres(settings: string[] = []): Promise<Postgres> {
  await ensureInstalled({
    present: programsFolder,
    packages: ["postgresql"],
    need: "This test needs PostgreSQL",
  });
  const program = (name: string): string => join(programsFolder() ?? "", name);
  const folder = await tempFolder();
  const user = Deno.uid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) await Deno.chown(folder.path, NOBODY, NOBODY);
  const [data, port] = [folder.file("data").path, freePort()];
  const passwordFile = folder.file("password", PASSWORD).path;
  const options = { ...user, cwd: folder.path };
  const init = ["-D", data, "-U", "office", "--pwfile", passwordFile, "-A", "scram-sha-256", "-E", "UTF8"];
  await onHost(program("initdb"), [...init, "--no-locale", "--no-sync"], options);

  const address = `postgres://office:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}/postgres`;
  const all = [`port=${port}`, "listen_addresses=127.0.0.1", "unix_socket_directories=", ...settings];
  let server: Deno.ChildProcess | undefined;
  const postgres: Postgres = {
    address,
    async query(text, values) {
      const client = new pg.Client(address);
      await client.connect();
      return await client.query(text, values).then(({ rows }) => rows).finally(() => client.end());
    },
    async crash() {
      server?.kill("SIGQUIT");
      await server?.status;
      server = undefined;
    },
    async start() {
      const args = ["-D", data, ...all.flatMap((setting) => ["-c", setting])];
      server = new Deno.Command(program("postgres"), {
        ...options,
        args,
        stdin: "null",
        stdout: "null",
        stderr: "null",
      }).spawn();
      await until(() => postgres.query("SELECT 1").catch(() => false), {
        seconds: 60,
        what: "PostgreSQL to start",
      });
    },
    async [Symbol.asyncDispose]() {
      await postgres.crash();
      await folder[Symbol.asyncDispose]();
    },
  };
  await postgres.start();
  return postgres;
}
