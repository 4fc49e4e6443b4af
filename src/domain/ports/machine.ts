import type { Apps } from "./apps.ts";
import type { Clipboard } from "./clipboard.ts";
import type { Files } from "./files.ts";
import type { Interlock } from "./interlock.ts";
import type { Overlays } from "./overlays.ts";
import type { Person } from "./person.ts";
import type { Pixels } from "./pixels.ts";
import type { Sandbox } from "./sandbox.ts";
import type { SecretStore } from "./secret_store.ts";
import type { Shell } from "./shell.ts";
import type { Surface } from "./surface.ts";
import type { Browser, Scraper } from "./web.ts";

/** What the services need of the outside world. */
export interface Ports {
  readonly surface: Surface;
  readonly pixels: Pixels;
  readonly apps: Apps;
  readonly clipboard: Clipboard;
  readonly files: Files;
  readonly shell: Shell;
  readonly secretStore: SecretStore;
  readonly browser: Browser;
  readonly scraper: Scraper;
  readonly person: Person;
  readonly overlays: Overlays;
}

/** The settings that the ports depend on. */
export interface MachineOptions {
  /** The address of a browser to attach to. */
  readonly cdp?: string;
  readonly allowPrivateUrls: boolean;
  readonly allowApps?: readonly string[];
  readonly denyApps?: readonly string[];
  /** Seconds that one read of a window may go on for while the program answers. */
  readonly readTimeout?: number;
  /** Whether reading must not scroll, not even there and back. */
  readonly readOnly?: boolean;
}

/** A whole machine. Disposing it lets go of every key and ends every process of ours; launched programs stay. */
export interface Machine extends Ports, Disposable {
  readonly interlock: Interlock;
  /** Absent where no permission stands between the tools and the machine. */
  readonly sandbox?: Sandbox;
  /** Has `listener` hear of what the person should know and no call will report. */
  onTrouble?(listener: (message: string) => void): void;
  /** Gets ready in the background what the first call would otherwise wait for. */
  warm(): void;
}
