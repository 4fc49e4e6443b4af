import * as win from "../../../ffi/generated/advapi32.ts";
import {
  CloseHandle,
  FreeEnvironmentStringsW,
  GetCurrentProcess,
  GetEnvironmentStringsW,
} from "../../../ffi/generated/kernel32.ts";
import { CreateEnvironmentBlock, DestroyEnvironmentBlock } from "../../../ffi/generated/userenv.ts";
import { type Address, wideAt } from "../../../ffi/memory.ts";
import { childVariables, type Variables } from "../../domain/apps/variables.ts";

/** Reads an environment block and frees it. Names that start with `=` are the drives' current folders. */
function take(block: Address | undefined, free: (block: Address) => unknown): Variables {
  const variables: Record<string, string> = {};
  if (!block) return variables;
  for (let at = block, entry; (entry = wideAt(at)) !== ""; at += (entry.length + 1) * 2) {
    const split = entry.indexOf("=");
    if (split > 0) variables[entry.slice(0, split)] = entry.slice(split + 1);
  }
  free(block);
  return variables;
}

function signInVariables(): Variables {
  const access = win.TOKEN_QUERY | win.TOKEN_DUPLICATE | win.TOKEN_IMPERSONATE;
  const token = win.OpenProcessToken(GetCurrentProcess(), access);
  if (!token) return {};
  const block = CreateEnvironmentBlock(token, false);
  CloseHandle(token);
  return take(block, DestroyEnvironmentBlock);
}

/**
 * The variables of this process. They hold limits, so they are read through FFI, which Deno's `--allow-env` does not
 * govern. Where Windows cannot be called there are none, and no tool can run either.
 */
export function ownVariables(): Variables {
  const callable = Deno.build.os === "windows" &&
    Deno.permissions.querySync({ name: "ffi" }).state === "granted";
  return callable ? take(GetEnvironmentStringsW(), FreeEnvironmentStringsW) : {};
}

/**
 * The person's full environment, however little of it the client passed on. It is read afresh each time, so
 * that a program installed a minute ago is on `PATH`.
 */
export function userEnvironment(): Variables {
  return childVariables(signInVariables(), ownVariables());
}
