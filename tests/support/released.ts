/** The released code, for measuring against it in the same run. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { deno } from "../../scripts/release/task.ts";
import { cache, checkout } from "../rig/paths.ts";
import { tempFolder } from "./temp.ts";

/** The commit of the last release. */
export const RELEASE = "197b02e";

/** The path of the release's bundle, which is made from the repository's history the first time. */
export async function releasedBundle(): Promise<string> {
  const bundle = join(cache, `deskhand-${RELEASE}.js`);
  if (existsSync(bundle)) return bundle;
  await using folder = await tempFolder();
  const archive = folder.file("release.tar").path;
  const commands = [["git", "-C", checkout, "archive", "--output", archive, RELEASE], [
    "tar",
    "-xf",
    archive,
  ]];
  for (const [command = "", ...args] of commands) {
    const { success } = await new Deno.Command(command, { args, cwd: folder.path, stderr: "inherit" })
      .output();
    if (!success) throw new Error(`The release ${RELEASE} could not be taken from the repository's history.`);
  }
  await deno(["bundle", "--quiet", "--frozen", "--output", bundle, "main.ts"], { cwd: folder.path });
  return bundle;
}
