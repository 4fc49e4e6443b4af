/** The command line on the fake machine. At its end it writes what reached the ports to `FAKE_EVENTS`. */
import { runCommandLine } from "../../src/api/cli/main.ts";
import { fakeMachine, fakeWindow } from "./fake_machine.ts";

// F12 opens a dialog.
const machine = fakeMachine();
const { input } = machine.surface;
const { press } = input;
input.press = async (window, chord) => {
  await press(window, chord);
  if (chord.key !== "f12") return;
  const [owner] = machine.windows;
  owner.window = { ...owner.window, focused: false, disabled: true };
  const dialog = { handle: 3, title: "Overwrite?", program: "shop.exe", owner: 1, focused: true };
  machine.windows.unshift(fakeWindow(dialog, [{ role: "button", name: "Yes" }]));
};

// The script `exit 3` fails.
const { run } = machine.shell;
machine.shell.run = async (job, signal) => ({
  ...await run(job, signal),
  exitCode: job.command === "exit 3" ? 3 : 0,
});

machine.secretStore.save = (secret) => machine.events.push({ kind: "secret", ...secret });

const code = await runCommandLine(Deno.args, {
  os: Deno.env.get("FAKE_OS") ?? "windows",
  open: () => machine,
  diagnostics: () => Promise.reject(new Error("The fake machine cannot be examined")),
});
Deno.writeTextFileSync(Deno.env.get("FAKE_EVENTS") ?? "", JSON.stringify(machine.events));
Deno.exit(code);
