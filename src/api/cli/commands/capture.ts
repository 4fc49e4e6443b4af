import { count } from "../../../domain/text.ts";
import { captureWindow } from "../../doctor/capture.ts";
import type { Request } from "../command.ts";
import { saveText } from "../../files.ts";
import { switched, usage } from "../flags.ts";
import { openMachine } from "../host.ts";
import { EXIT, out } from "../terminal.ts";

/** `deskhand capture --window W --out FILE` */
export async function capture(request: Request): Promise<number> {
  const { host, settings, values } = request;
  const [window, path] = [values.get("window")?.[0], values.get("out")?.[0]];
  if (!window?.trim() || !path) {
    throw usage(
      "capture needs a window and a file. Write: deskhand capture --window Notepad --out bug.snapshot",
    );
  }
  const anonymize = switched(request, "anonymize");
  const { allowApps, denyApps } = settings;
  using machine = openMachine(host, { ...settings, cdp: undefined });
  const { snapshot, elements, partial } = await captureWindow(
    { machine, diagnostics: await host.diagnostics() },
    { window, anonymize, allowApps, denyApps },
  );
  await saveText(path, snapshot);
  out.print(`Saved ${count(elements, "element")} to ${path}.`);
  if (partial) out.print(`Some of the window is missing: ${partial}.`);
  if (!anonymize) {
    out.print("The file holds the window's text. To replace that before you share it, add --anonymize.");
  }
  return EXIT.ok;
}
