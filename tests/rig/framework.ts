/** Makes today's Windows Forms offer only what .NET Framework does. The model is in `uia/framework/`. */
import { join } from "node:path";
import { cache, checkout, fingerprint, toWindowsPath } from "./paths.ts";
import { RigError } from "./steps.ts";

/** The versions of .NET Framework that a program can be made to target. */
export const FRAMEWORKS = ["4.8", "4.7.2", "4.5"] as const;

/** One of {@link FRAMEWORKS}. */
export type Framework = typeof FRAMEWORKS[number];

/** The source of the part of the model that runs as managed code. */
export const hookSource: string = join(checkout, "tests/rig/uia/framework/StartupHook.cs");

/** The folder of that part, once it has been built. */
export const hookFolder: string = join(cache, "hooks", fingerprint(Deno.readFileSync(hookSource)));

/** The name of its library. */
export const HOOK_LIBRARY = "StartupHook.dll";

/** The version that `DESKHAND_RIG_FRAMEWORK` names, if it is set. */
export function chosenFramework(): Framework | undefined {
  const name = Deno.env.get("DESKHAND_RIG_FRAMEWORK");
  const framework = FRAMEWORKS.find((known) => known === name);
  if (framework || !name) return framework;
  throw new RigError(`DESKHAND_RIG_FRAMEWORK is "${name}". Use one of: ${FRAMEWORKS.join(", ")}.`);
}

/** The variables that give a program and its children that target. */
export function frameworkEnvironment(framework: Framework): Record<string, string> {
  return {
    DESKHAND_RIG_FRAMEWORK: framework,
    DOTNET_STARTUP_HOOKS: toWindowsPath(join(hookFolder, HOOK_LIBRARY)),
  };
}
