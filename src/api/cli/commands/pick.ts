import { quote } from "../../../domain/text.ts";
import { pickElement } from "../../../services/teaching/pick.ts";
import { assemble } from "../../assemble.ts";
import { onInterrupt } from "../../lifetime.ts";
import { elementName } from "../../replay/lasting_names.ts";
import { windowName } from "../../replay/window_names.ts";
import type { Request } from "../command.ts";
import { switched } from "../flags.ts";
import { openMachine } from "../host.ts";
import { err, EXIT, out } from "../terminal.ts";

/** `deskhand pick`. Only the selector goes to standard output, so that a script can take it. */
export async function pick(request: Request): Promise<number> {
  const { host, settings } = request;
  using machine = openMachine(host, { ...settings, cdp: undefined });
  const { session } = assemble(machine, settings);
  using interrupt = onInterrupt();
  const { signal } = interrupt;
  using strip = machine.overlays.strip("Ctrl picks it");
  const onReady = (): void => {
    strip.show("Point at a control");
    err.print("Point at a control, and press Ctrl.");
  };
  const picked = await pickElement(session, { signal, onReady }).catch((thrown) => {
    if (!signal.aborted) throw thrown;
  });
  if (!picked) return EXIT.interrupted;
  const { selector: target, point } = elementName(picked.node, picked);
  const window = windowName(picked.window, picked.snapshot.windows);
  if (switched(request, "json")) out.print(JSON.stringify({ window, target }));
  else {
    out.print(target);
    err.print(`Its window is ${quote(window)}.`);
  }
  if (!point) return EXIT.ok;
  err.print("No selector tells it from others like it, so a step with this one would be ambiguous.");
  return EXIT.failed;
}
