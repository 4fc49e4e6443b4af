/** The widget libraries that fixture pages use, installed into the rig's cache from their own lock file. */
import { extname, join } from "node:path";
import { cache, checkout, fingerprint } from "../rig/paths.ts";
import { ensureFolder, onHost } from "../rig/steps.ts";

const SOURCES = join(checkout, "tests/fixtures/pages/packages");
const FILES = ["package.json", "deno.lock", "mui.jsx"];
const TYPES: Record<string, string> = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** The folder that holds `node_modules` and the React page's bundle. The first use makes it. */
export function ensureWebPackages(): Promise<string> {
  const contents = FILES.map((name) => Deno.readFileSync(join(SOURCES, name)));
  return ensureFolder(join(cache, `web-${fingerprint(...contents)}`), async (cwd) => {
    FILES.forEach((name, at) => Deno.writeFileSync(join(cwd, name), contents[at]));
    const options = { cwd, env: { NODE_ENV: "production" } };
    // Unlike links, a flat folder of copies outlasts its renaming on Windows.
    await onHost(Deno.execPath(), ["install", "--frozen", "--node-modules-linker=hoisted"], options);
    await onHost(Deno.execPath(), ["bundle", "--platform=browser", "--output=mui.js", "mui.jsx"], options);
  });
}

/** Answers `/npm/PACKAGE/FILE` with a package's file, and `/packages/mui.js` with the bundle. */
export async function packageFile(pathname: string): Promise<Response> {
  const path = pathname.replace(/^\/npm\//, "node_modules/").replace(/^\/packages\//, "");
  const body = await Deno.readFile(join(await ensureWebPackages(), path)).catch(() => undefined);
  const headers = { "content-type": TYPES[extname(path)] ?? "application/octet-stream" };
  return new Response(body, { status: body ? 200 : 404, headers });
}
