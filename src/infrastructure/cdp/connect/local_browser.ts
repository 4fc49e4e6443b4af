import { DeskError, ignoring } from "../../../domain/errors.ts";
import type { Apps } from "../../../domain/ports/apps.ts";
import { expandVariables } from "../../../domain/apps/variables.ts";
import { userEnvironment } from "../../system/environment.ts";
import type { BrowserOptions } from "./endpoint.ts";

/** Both register these names under App Paths. */
const BROWSERS = ["msedge.exe", "chrome.exe"];

/** How to find and start this machine's Edge or Chrome, so that it outlives the server. */
export function localBrowser(
  apps: Pick<Apps, "find" | "start" | "isProfileFixed">,
): Omit<BrowserOptions, "url"> {
  return {
    async findBrowser(signal) {
      let hasFixed = false;
      for (const name of BROWSERS) {
        const app = await apps.find(name, signal).catch(ignoring("not_found", "ambiguous"));
        if (app?.kind !== "program" || app.program?.toLowerCase() !== name) continue;
        if (!apps.isProfileFixed(name)) return app.target;
        hasFixed = true;
      }
      if (!hasFixed) return undefined;
      throw new DeskError(
        "denied",
        "The policy UserDataDir would make the browser open the person's own profile, so none was started. " +
          "Use scrape, or launch with the URL.",
      );
    },
    async start(path, args, signal) {
      await apps.start({ name: path, kind: "program", target: path }, args, signal);
    },
    profile: () => expandVariables("%LOCALAPPDATA%\\Deskhand\\browser", userEnvironment()),
  };
}
