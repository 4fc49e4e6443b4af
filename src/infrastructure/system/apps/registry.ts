import * as win from "../../../../ffi/generated/advapi32.ts";
import type { Handle } from "../../../../ffi/memory.ts";
import { filled } from "../files.ts";

/** Where programs register under their file name; the person's own entries come first. */
const APP_PATHS: readonly (readonly [Handle, string])[] = [
  [win.HKEY_CURRENT_USER, "Software\\Microsoft\\Windows\\CurrentVersion\\App Paths"],
  [win.HKEY_LOCAL_MACHINE, "Software\\Microsoft\\Windows\\CurrentVersion\\App Paths"],
  [win.HKEY_LOCAL_MACHINE, "Software\\WOW6432Node\\Microsoft\\Windows\\CurrentVersion\\App Paths"],
];

/** Where each browser reads its policies, for the machine or for the person. */
const BROWSER_POLICIES: ReadonlyMap<string, string> = new Map([
  ["msedge.exe", "Software\\Policies\\Microsoft\\Edge"],
  ["chrome.exe", "Software\\Policies\\Google\\Chrome"],
]);

/** A text value, with its variables expanded. */
function readValue(root: Handle, key: string, name: string | null): string | undefined {
  let found = false;
  const text = filled((buffer, length) => {
    found = win.RegGetValueW(root, key, name, win.RRF_RT_REG_SZ, buffer, length * 2).result === 0;
  });
  return found ? text : undefined;
}

function subkeys(root: Handle, key: string): string[] {
  const { result, phkResult } = win.RegOpenKeyExW(root, key, 0, win.KEY_READ);
  if (result !== 0) return [];
  const names: string[] = [];
  const next = (): string =>
    filled((buffer, length) => win.RegEnumKeyW(phkResult, names.length, buffer, length));
  for (let name; (name = next()) !== "";) names.push(name);
  win.RegCloseKey(phkResult);
  return names;
}

/** The programs under App Paths: the name that each goes by, its path, and the folders it needs on `PATH`. */
export function registeredPrograms(): { name: string; path: string; searchPath?: string }[] {
  return APP_PATHS.flatMap(([root, key]) =>
    subkeys(root, key).map((name) => ({
      name,
      path: readValue(root, `${key}\\${name}`, null)?.replaceAll('"', "") ?? "",
      searchPath: readValue(root, `${key}\\${name}`, "Path"),
    }))
  );
}

/** Whether anything has claimed this URI scheme. */
export function isProtocol(scheme: string): boolean {
  return readValue(win.HKEY_CLASSES_ROOT, scheme, "URL Protocol") !== undefined;
}

/** Whether the browser has the policy `UserDataDir`, which overrides its flag `--user-data-dir`. */
export function isProfileFixed(browser: string): boolean {
  const key = BROWSER_POLICIES.get(browser.toLowerCase());
  return key !== undefined &&
    [win.HKEY_LOCAL_MACHINE, win.HKEY_CURRENT_USER].some((root) => readValue(root, key, "UserDataDir"));
}
