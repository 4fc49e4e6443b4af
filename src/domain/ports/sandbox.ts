/** One of Deno's permissions that Deskhand can do without. */
export type Permission = "read" | "write" | "net" | "run" | "sys" | "env";

/** What a tool may need that takes permissions: running PowerShell or any program, a browser's port, the web, or files. */
export type Capability = "powershell" | "programs" | "devtools" | "web" | "files";

/** The runtime's permissions. Asking never prompts. */
export interface Sandbox {
  /** The flags that it takes and that were not given, such as `--allow-run`. */
  lacks(capability: Capability): string[];
  /**
   * Where the person had no say in the permissions, gives up all but `also` and those that are `needed`. It gives up
   * none if one of `files` is on a share, which Deno opens only while it has them all.
   */
  keepOnly(needed: readonly Capability[], also: readonly Permission[], files: readonly string[]): void;
}
