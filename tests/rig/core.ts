/** Builds the UI Automation core in `uia/` and puts it in place of Wine's. */
import { existsSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { cache, checkout, fingerprint, prefix } from "./paths.ts";
import { systemFolder, WINE_UIA } from "./prefix.ts";
import { inRoot, root } from "./root.ts";
import { ensureFolder, progress, remove, textOrEmpty } from "./steps.ts";

const SOURCES = join(checkout, "tests/rig/uia");
const LIBRARY = "uiautomationcore.dll";
const HEADERS = "precompiled.h";
const COMPILER = "x86_64-w64-mingw32-g++";
const COMPILE = ["-std=c++20", "-O1", "-DUNICODE", "-D_UNICODE", "-I", "tests/rig/uia"];
const LINK = [
  "-shared",
  "-static",
  "-lole32",
  "-loleaut32",
  "-loleacc",
  "-luuid",
  "-luser32",
  "-lgdi32",
  "-lcomctl32",
];

/** The exported names in what `objdump -p` prints of a library. */
export function exportedNames(dump: string): string[] {
  const table = dump.split("[Ordinal/Name Pointer] Table")[1]?.split(/\n\s*\n/)[0] ?? "";
  return [...table.matchAll(/^\s*\[\s*\d+\].*\s(\S+)$/gm)].flatMap((match) => match[1] ?? []);
}

/** A module definition that exports `own` from our code and forwards the rest of `wine`'s names to its library. */
export function moduleDefinition(own: string[], wine: string[]): string {
  const forwarded = wine.filter((name) => !own.includes(name)).map((name) => `${name}=wineuia.${name}`);
  return [`LIBRARY ${LIBRARY}`, "EXPORTS", ...own, ...forwarded, ""].join("\n");
}

interface Unit {
  source: string;
  folder: string;
}

/** The file and the headers of ours that it includes, directly or not. */
function withIncludes(file: string, found: Map<string, string> = new Map()): Map<string, string> {
  if (found.has(file)) return found;
  const text = Deno.readTextFileSync(join(SOURCES, file));
  found.set(file, text);
  for (const [, header = ""] of text.matchAll(/^#include "(.+)"/gm)) withIncludes(header, found);
  return found;
}

function unitsToBuild(): Unit[] {
  const files = readdirSync(SOURCES, { recursive: true, encoding: "utf8" }).sort();
  return files.filter((file) => file.endsWith(".cpp")).map((file) => {
    const source = relative(checkout, join(SOURCES, file));
    const texts = withIncludes(file, withIncludes(HEADERS)).values();
    return { source, folder: join(cache, "objects", fingerprint(root, ...COMPILE, source, ...texts)) };
  });
}

/** Compiles the units that are new. Parsing the system's headers is most of the work, so that is done once. */
async function compile(units: Unit[], scratch: string): Promise<void> {
  const missing = units.filter(({ folder }) => !existsSync(folder));
  if (missing.length === 0) return;
  progress(`compiling ${missing.length} of the UI Automation core's ${units.length} files`);
  const run = (...args: string[]): Promise<string> =>
    inRoot([COMPILER, ...COMPILE, ...args], { cwd: checkout });
  const parsed = join(scratch, `${HEADERS}.gch`);
  await run("-x", "c++-header", join(SOURCES, HEADERS), "-o", parsed);
  const queue = missing.values();
  const work = async (): Promise<void> => {
    for (const { source, folder } of queue) {
      await ensureFolder(
        folder,
        (draft) => run("-iquote", scratch, "-include", HEADERS, "-c", source, "-o", join(draft, "unit.o")),
      );
    }
  };
  await Promise.all([work(), work()]);
  await remove(parsed);
}

/** Builds the core unless its present sources have been built, and gives the library's path. */
export async function ensureCore(): Promise<string> {
  const own = textOrEmpty(join(SOURCES, "exports.txt")).split(/\s+/).filter(Boolean);
  const units = unitsToBuild();
  const objects = units.map(({ folder }) => join(folder, "unit.o"));
  const built = await ensureFolder(
    join(cache, "cores", fingerprint(...LINK, ...own, ...objects)),
    async (draft) => {
      await compile(units, draft);
      const wine = exportedNames(await inRoot(["x86_64-w64-mingw32-objdump", "-p", WINE_UIA]));
      await Deno.writeTextFile(join(draft, "core.def"), moduleDefinition(own, wine));
      await inRoot([COMPILER, "-o", LIBRARY, "core.def", ...objects, ...LINK], { cwd: draft });
    },
  );
  return join(built, LIBRARY);
}

/** Makes this desktop's prefix hold the library that {@link ensureCore} gave. */
export async function installCore(source: string): Promise<void> {
  const target = join(systemFolder(prefix), LIBRARY);
  if (existsSync(target) && Deno.statSync(target).ino === Deno.statSync(source).ino) return;
  // Renamed into place, so that running programs keep the library that they loaded.
  const arriving = `${target}.${Deno.pid}`;
  await Deno.link(source, arriving);
  await Deno.rename(arriving, target);
}
