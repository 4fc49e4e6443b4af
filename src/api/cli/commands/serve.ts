import { assemble } from "../../assemble.ts";
import { Lifetime } from "../../lifetime.ts";
import { log } from "../../log.ts";
import { serveStdio } from "../../mcp/stdio.ts";
import { VERSION } from "../../version.ts";
import type { Request } from "../command.ts";
import { usage } from "../flags.ts";
import { demandWindows, openMachine } from "../host.ts";
import { EXIT } from "../terminal.ts";

/** `deskhand` and `deskhand --http` */
export async function serve({ host, settings, values, variable }: Request): Promise<number> {
  const stray = ["host", "port", "token"].find((name) => values.has(name));
  if (stray && !settings.http) throw usage(`--${stray} is for the HTTP server. Add --http.`);
  demandWindows(host);
  if (!settings.http && Deno.stdin.isTerminal()) {
    await (await import("./welcome.ts")).welcome(host);
    return EXIT.ok;
  }
  using machine = openMachine(host, settings);
  const router = assemble(machine, settings, { environment: variable });
  const classic = settings.toolNames === "classic" ? await import("../../classic/mod.ts") : undefined;
  await using lifetime = new Lifetime(classic?.classicToolbox(router) ?? router);
  const jobsClosed = lifetime.ended.then(() => router.close());
  log.info(`Deskhand ${VERSION} offers ${lifetime.tools.length} tools.`);
  if (settings.http) {
    machine.warm();
    await (await import("../../http/mod.ts")).serveHttp(lifetime, settings);
  } else await serveStdio(lifetime, () => machine.warm());
  lifetime.end();
  await jobsClosed;
  return EXIT.ok;
}
