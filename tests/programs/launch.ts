/** Starts Debian's Java programs on the rig's Windows JDK, each with a home of its own and no network. */
import { join } from "node:path";
import { windowsPath } from "../support/platform.ts";
import type { Program } from "../support/programs.ts";
import type { TempFolder } from "../support/temp.ts";
import { openJava } from "../support/toolkits.ts";
import { ensureDebianPackages } from "./debian.ts";

/** How a program is started. */
export interface Launch {
  readonly packages: readonly string[];
  /** Its class path, as names in `/usr/share` without `.jar`. A bare name is in `/usr/share/java`. */
  readonly jars: readonly string[];
  /** What follows the class path. `share` is the Windows path of `/usr/share`. It may write files in `home`. */
  command(home: TempFolder, share: string): string[];
}

/** Fetches the program if need be, and starts it. Its first window may be a splash screen. */
export async function launch({ packages, jars, command }: Launch, home: TempFolder): Promise<Program> {
  const share = join(await ensureDebianPackages(packages), "usr/share");
  const classPath = jars.map((jar) =>
    windowsPath(join(share, jar.includes("/") ? "" : "java", `${jar}.jar`))
  );
  return await openJava([
    "-Xmx512m",
    `-Duser.home=${home.windowsPath}`,
    // It can resolve no other name.
    `-Djdk.net.hosts.file=${home.file("hosts", "127.0.0.1 localhost\n").windowsPath}`,
    "-cp",
    classPath.join(";"),
    ...command(home, windowsPath(share)),
  ], { cwd: home.path });
}
