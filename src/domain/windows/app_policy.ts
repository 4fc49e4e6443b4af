import {
  CREDENTIAL_BROKER,
  CREDENTIAL_PROMPT_CLASS,
  isVaultPage,
  type Sensitive,
  sensitiveProgram,
} from "./sensitive.ts";
import type { Window } from "./window.ts";

/** What tells whether a window is within the limits. */
type Identity = Pick<Window, "program"> & Partial<Pick<Window, "className" | "url">>;

/** `C:\Windows\Notepad.EXE` and `notepad` are the same program. */
export function programKey(program: string): string {
  return program.trim().replace(/^.*[\\/]/, "").toLowerCase().replace(/\.exe$/, "");
}

/** Which programs may be seen and used. */
export class AppPolicy {
  readonly #allowed: ReadonlySet<string>;
  readonly #denied: ReadonlySet<string>;

  constructor({ allow = [], deny = [] }: { allow?: readonly string[]; deny?: readonly string[] } = {}) {
    this.#allowed = new Set(allow.map(programKey));
    this.#denied = new Set(deny.map(programKey));
  }

  /** Whether only the programs on a list are allowed. */
  get confined(): boolean {
    return this.#allowed.size > 0;
  }

  /** Whether the allow list names the program. */
  names(program: string): boolean {
    return this.#allowed.has(programKey(program));
  }

  /** Whether the program is within the limits. One that is not known passes only if there is no allow list. */
  allows(program: string | undefined): boolean {
    if (program === undefined) return !this.confined;
    if (this.#denied.has(programKey(program))) return false;
    return this.names(program) || (!this.confined && !this.withholds({ program }));
  }

  /** Whether the window is within the limits. */
  shows(window: Identity): boolean {
    return this.allows(window.program) && !this.withholds(window);
  }

  /** What the window is, if it is off limits because it holds or asks for credentials. */
  withholds({ program, className, url }: Identity): Sensitive | undefined {
    if (className === CREDENTIAL_PROMPT_CLASS) return this.names(CREDENTIAL_BROKER) ? undefined : "prompt";
    if (this.names(program)) return undefined;
    return url !== undefined && isVaultPage(url) ? "manager" : sensitiveProgram(programKey(program));
  }
}
