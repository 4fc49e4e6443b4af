/** The command line on a machine that has a real browser and no desktop. It runs on any system, with no rig. */
import { runCommandLine } from "../../src/api/cli/main.ts";
import { withBrowser } from "../../src/infrastructure/cdp/mod.ts";
import { fakeMachine } from "./fake_machine.ts";

const code = await runCommandLine(Deno.args, {
  os: "windows",
  open({ cdp, readOnly }) {
    const machine = fakeMachine([]);
    const files = {
      vacant: (path) => Promise.resolve(path),
      create: (path, text) => Deno.writeTextFile(path, text, { createNew: true }),
    };
    return { ...machine, files, ...withBrowser(machine.surface, { url: cdp, readOnly }) };
  },
  diagnostics: () => Promise.reject(new Error("A machine with no desktop cannot be examined")),
});
Deno.exit(code);
