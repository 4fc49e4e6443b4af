import type { Element, Locator } from "./element.ts";

/** What a scan is for, so that it can read less than all, or the right things first. A source may ignore it. */
export interface ScanScope {
  /** The element that the call is about. What stands around it is always read, and early. */
  readonly target?: Locator;
  /** Stands for the target until a container that matches it is met. */
  readonly query?: Partial<Pick<Element, "role" | "name" | "automationId">>;
  /**
   * In a large window, `part` reads only what lies under the target, and `changed` takes what looks the same on the
   * screen from the last read.
   */
  readonly extent?: "part" | "changed";
  /** Whether the read is only for the menus that are open. What lies beneath them may then be taken from the last read. */
  readonly menusOnly?: boolean;
}
