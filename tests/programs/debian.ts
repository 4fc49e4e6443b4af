/** Java programs from Debian, unpacked into the rig's cache. Nothing of them is installed on the host. */
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { cache, fingerprint } from "../rig/paths.ts";
import { ensureFolder, onHost, progress, remove } from "../rig/steps.ts";

/** Leaves only the hard dependencies in the output of `apt-cache depends`. */
const HARD_ONLY = ["recommends", "suggests", "conflicts", "breaks", "replaces", "enhances"].map((kind) =>
  `--no-${kind}`
);

/** Replaces each link by the file that it means within `root`. Debian's point at `/usr`, and Windows follows none. */
async function resolveLinks(root: string): Promise<void> {
  const links = (await onHost("find", [root, "-type", "l"])).split("\n").filter(Boolean);
  const meaning = (path: string): string => {
    if (!links.includes(path)) return path;
    const target = Deno.readLinkSync(path);
    return meaning(target.startsWith("/") ? join(root, target) : resolve(dirname(path), target));
  };
  for (const [link, file] of links.map((link) => [link, meaning(link)] as const)) {
    await Deno.remove(link);
    if (!file.startsWith(root) || !existsSync(file)) continue;
    await onHost("cp", ["--recursive", "--link", file, link]);
  }
}

/** The folder that holds these packages and the Java libraries that they depend on, fetched on first use. */
export function ensureDebianPackages(packages: readonly string[]): Promise<string> {
  return ensureFolder(join(cache, `debian-${packages[0]}-${fingerprint(...packages)}`), async (draft) => {
    progress(`fetching ${packages.join(", ")} from Debian`);
    // With package lists of its own, apt needs no root.
    const work = join(draft, "apt");
    await Deno.mkdir(join(work, "partial"), { recursive: true });
    const apt = (program: string, ...args: string[]): Promise<string> =>
      onHost(program, ["-o", `Dir::State::Lists=${work}`, "-o", `Dir::Cache=${work}`, ...args], {
        cwd: work,
      });
    await apt("apt-get", "update");
    const dependencies = await apt("apt-cache", "depends", "--recurse", ...HARD_ONLY, ...packages);
    await apt("apt-get", "download", ...packages, ...dependencies.match(/^lib\S+-java$/gm) ?? []);
    for await (const { name } of Deno.readDir(work)) {
      if (name.endsWith(".deb")) await onHost("dpkg", ["--extract", join(work, name), draft]);
    }
    await remove(work);
    await resolveLinks(draft);
  });
}
