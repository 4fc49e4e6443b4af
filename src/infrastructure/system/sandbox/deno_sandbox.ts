import type { Capability, Permission, Sandbox } from "../../../domain/ports/sandbox.ts";

/** Deno's other permissions stay: FFI is how Deskhand works, and the environment holds its settings. */
const REVOCABLE = ["read", "write", "net", "run", "sys", "import"] as const;

/** Something that a tool needs. A narrower grant will do if `only` names what it must cover. */
interface Need {
  readonly name: Permission;
  readonly only?: () => readonly string[];
}

/** What a {@link DenoSandbox} goes by. */
export interface SandboxOptions {
  /** The address of the browser to attach to. */
  readonly cdp?: string;
  /** The path of the PowerShell that scripts run in. */
  readonly shellPath: () => string;
  /** Whether the permissions were fixed when the program was built. */
  readonly built: boolean;
  readonly isOnShare?: (path: string) => boolean;
}

function hostOf(address: string): string {
  if (/^\d+$/.test(address)) return "127.0.0.1";
  const host = URL.parse(address.includes("://") ? address : `http://${address}`)?.hostname ?? address;
  return host === "localhost" && !/^wss?:/i.test(address) ? "127.0.0.1" : host;
}

/** Whether it is granted with no exception. A name that Deno cannot read is not. */
function granted(name: Permission, scope?: string): boolean {
  const descriptor = name === "run"
    ? { name, command: scope }
    : name === "net"
    ? { name, host: scope }
    : { name };
  try {
    const { state, partial } = Deno.permissions.querySync(descriptor);
    return state === "granted" && !partial;
  } catch {
    return false;
  }
}

/** Holds the tools to Deno's permissions, also where they act through FFI and Deno itself would not notice. */
export class DenoSandbox implements Sandbox {
  readonly #options: SandboxOptions;

  constructor(options: SandboxOptions) {
    this.#options = options;
  }

  lacks(capability: Capability): string[] {
    return this.#needs(capability).flatMap(({ name, only }) => {
      if (granted(name)) return [];
      const scopes = only?.();
      if (!scopes) return [`--allow-${name}`];
      return scopes.every((scope) => granted(name, scope)) ? [] : [`--allow-${name}=${scopes.join(",")}`];
    });
  }

  keepOnly(needed: readonly Capability[], also: readonly Permission[], files: readonly string[]): void {
    const { built, cdp, isOnShare } = this.#options;
    if (!built || files.some((file) => isOnShare?.(file))) return;
    // An attached browser's tabs are windows to every tool.
    const needs = [...needed, ...cdp === undefined ? [] : ["devtools"] as const].flatMap((one) =>
      this.#needs(one)
    );
    const kept = new Set<string>([...needs.map(({ name }) => name), ...also]);
    for (const name of REVOCABLE) if (!kept.has(name)) Deno.permissions.revokeSync({ name });
  }

  #needs(capability: Capability): Need[] {
    const { cdp, shellPath } = this.#options;
    const hosts = (): string[] => [...new Set(["127.0.0.1", hostOf(cdp ?? "127.0.0.1")])];
    switch (capability) {
      case "powershell":
        return [{ name: "run", only: () => [shellPath()] }];
      // What a name, a document or a URI will run cannot be known at start.
      case "programs":
        return [{ name: "run" }];
      // It reads the port of its own browser, and the files to upload.
      case "devtools":
        return [
          { name: "net", only: hosts },
          { name: "read" },
          ...cdp === undefined ? [{ name: "run" } as const] : [],
        ];
      case "files":
        return [{ name: "read" }, { name: "write" }];
      // It looks names up itself, and its converter reads a variable.
      case "web":
        return [{ name: "net" }, { name: "sys" }, { name: "env" }];
    }
  }
}
