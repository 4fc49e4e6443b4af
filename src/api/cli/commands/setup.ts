import * as clients from "../../install/mod.ts";
import type { Request } from "../command.ts";
import { switched, usage } from "../flags.ts";
import { demandWindows } from "../host.ts";
import { flagsOf } from "../setting_flags.ts";
import { EXIT, out } from "../terminal.ts";

/** `deskhand install CLIENT` and `deskhand uninstall CLIENT` */
export async function setUp(verb: "install" | "uninstall", request: Request): Promise<number> {
  const { host, settings, words: [client] } = request;
  if (!client) throw usage(`${verb} needs a client. Name one of ${clients.CLIENT_NAMES.join(", ")}.`);
  demandWindows(host);
  out.print(
    await clients[verb](client, {
      flags: flagsOf({ ...settings, rows: settings.rows ?? "compact" }),
      print: switched(request, "print"),
      env: request.variable,
      running: async () => (await host.diagnostics()).runningPrograms(),
    }),
  );
  return EXIT.ok;
}
