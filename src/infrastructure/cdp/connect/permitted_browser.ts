import type { AppPolicy } from "../../../domain/windows/app_policy.ts";
import { DeskError } from "../../../domain/errors.ts";
import type { Apps } from "../../../domain/ports/apps.ts";
import type { Sandbox } from "../../../domain/ports/sandbox.ts";
import type { BrowserOptions } from "./endpoint.ts";
import { localBrowser } from "./local_browser.ts";

/** This machine's browsers, less those that are off limits. Starting one is held to the same rules as `launch`. */
export function permittedBrowser(
  apps: Apps,
  { policy, sandbox }: { policy: AppPolicy; sandbox: Pick<Sandbox, "lacks"> },
): Omit<BrowserOptions, "url"> {
  const permitted = localBrowser({
    find: (name, signal) =>
      policy.allows(name)
        ? apps.find(name, signal)
        : Promise.reject(new DeskError("not_found", "It is off limits.")),
    start: (app, args, signal) => apps.start(app, args, signal),
    isProfileFixed: (browser) => apps.isProfileFixed(browser),
  });
  return {
    ...permitted,
    async findBrowser(signal) {
      const [flag] = sandbox.lacks("programs");
      if (flag) {
        throw new DeskError("denied", `Starting a browser needs Deno's ${flag}. Ask the person to start it.`);
      }
      const path = await permitted.findBrowser(signal);
      if (path !== undefined || await localBrowser(apps).findBrowser(signal) === undefined) return path;
      throw new DeskError(
        "denied",
        "The browser is not among the allowed programs. Ask the person to allow it, or use scrape.",
      );
    },
  };
}
