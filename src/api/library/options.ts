import { DeskError } from "../../domain/errors.ts";
import { didYouMean } from "../../domain/near_names.ts";
import { word } from "../../domain/text.ts";
import type { ToolName } from "../../tools/mod.ts";
import type { Environment } from "../cli/environment.ts";
import { COMMON_FLAGS, settingsOf } from "../cli/setting_flags.ts";
import type { LogLevel } from "../log.ts";
import type { Settings } from "../settings.ts";

/** The command line's settings, each named as its flag is: `allowApp` is `--allow-app`. */
export interface Options {
  readonly readOnly?: boolean;
  readonly tools?: readonly ToolName[];
  readonly excludeTools?: readonly ToolName[];
  readonly allowApp?: readonly string[];
  readonly denyApp?: readonly string[];
  readonly audit?: string;
  readonly record?: string;
  readonly readTimeout?: number;
  readonly cdp?: string;
  readonly allowPrivateUrls?: boolean;
  readonly pictureSize?: number;
  readonly rows?: "full" | "compact";
  readonly logLevel?: LogLevel;
}

/** The options, checked as flags are, over the `DESKHAND_*` variables. A mistyped limit is an error, not none. */
export function settingsFrom(options: Options, variable: Environment): Settings {
  const flags = new Map(
    COMMON_FLAGS.map(({ name }) => [name.replace(/-(.)/g, (_, next) => next.toUpperCase()), name]),
  );
  const values = new Map<string, string[]>();
  for (const [option, value] of Object.entries(options)) {
    const flag = flags.get(option);
    if (!flag) {
      throw new DeskError(
        "invalid",
        `There is no option ${word(option)}.${didYouMean(option, [...flags.keys()])}`,
      );
    }
    // Here an empty list of what to forbid is no slip.
    const forbidsNothing = /^(deny|exclude)/.test(option) && value?.length === 0;
    if (value !== undefined && !forbidsNothing) values.set(flag, [String(value)]);
  }
  return settingsOf({ words: [], values }, variable);
}
