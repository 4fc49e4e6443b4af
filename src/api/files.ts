import { DeskError, reasonOf } from "../domain/errors.ts";
import type { Image } from "../domain/content/picture.ts";

/** Throws `denied` where Deno would prompt or refuse. */
function requirePermission(name: "read" | "write", path: string): void {
  if (Deno.permissions.querySync({ name, path }).state === "granted") return;
  throw new DeskError("denied", `Deno does not allow Deskhand to ${name} ${path}. Add --allow-${name}.`);
}

function shortReason(thrown: unknown): string {
  return reasonOf(thrown).replace(/\.? \(os error.*$/s, "");
}

/** A file that the person named. `checkSize` hears its size before any of it is read. */
export async function readFile(path: string, checkSize?: (bytes: number) => void): Promise<Uint8Array> {
  requirePermission("read", path);
  const unreadable = (thrown: unknown): never => {
    throw new DeskError("invalid", `Cannot read ${path}: ${shortReason(thrown)}. Check the path.`);
  };
  checkSize?.((await Deno.stat(path).catch(unreadable)).size);
  return await Deno.readFile(path).catch(unreadable);
}

/** Whether two paths lead to one file that exists. */
export async function isSameFile(first: string, second: string): Promise<boolean> {
  requirePermission("read", second);
  const [a, b] = await Promise.all([first, second].map((path) => Deno.realPath(path).catch(() => undefined)));
  return a !== undefined && a === b;
}

/** Writes a file that the person named with a flag. */
export async function saveText(path: string, text: string, flag = "--out"): Promise<void> {
  requirePermission("write", path);
  await Deno.writeTextFile(path, text).catch((thrown) => {
    throw new DeskError(
      "failed",
      `Cannot save ${path}: ${shortReason(thrown)}. Choose another with ${flag}.`,
    );
  });
}

/** Writes a picture to `path` or else to a new file in the current folder, and resolves to where it is. */
export async function savePicture({ data, mimeType }: Image, path?: string): Promise<string> {
  for (let number = 1;; number++) {
    const file = path ?? `deskhand-${number}.${mimeType === "image/png" ? "png" : "jpg"}`;
    requirePermission("write", file);
    try {
      await Deno.writeFile(file, data, { createNew: path === undefined });
      return file;
    } catch (thrown) {
      if (path === undefined && thrown instanceof Deno.errors.AlreadyExists) continue;
      throw new DeskError(
        "failed",
        `Cannot save the picture as ${file}: ${shortReason(thrown)}. Choose another with --out.`,
      );
    }
  }
}
