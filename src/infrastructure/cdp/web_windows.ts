import { DeskError } from "../../domain/errors.ts";
import { contains, type Point } from "../../domain/geometry.ts";
import type { WindowSystem } from "../../domain/ports/window_system.ts";
import type { Monitor, Window } from "../../domain/windows/window.ts";
import type { Link } from "./tabs/link.ts";

function notAWindow(): Promise<never> {
  const advice = "Name the browser's own window instead; window list shows it.";
  return Promise.reject(new DeskError("unsupported", `A tab has no frame to move or resize. ${advice}`));
}

/** Tabs and their dialogs as windows. */
export class WebWindows implements WindowSystem {
  readonly #link: Link;

  constructor(link: Link) {
    this.#link = link;
  }

  async list(): Promise<Window[]> {
    const tabs = await this.#link.current();
    await tabs?.refreshIfDue();
    return tabs?.windows() ?? [];
  }

  /** A tab lies on no monitor: its pixels are its own. */
  monitors(): Monitor[] {
    return [];
  }

  async at(point: Point, near?: Window): Promise<number | undefined> {
    const tab = near?.owner ?? near?.handle;
    const family = (await this.list()).filter(({ handle, owner }) => handle === tab || owner === tab);
    return family.find(({ bounds }) => contains(bounds, point))?.handle;
  }

  async hasFocus({ handle }: Window): Promise<boolean> {
    return (await this.list()).some((window) => window.handle === handle && window.focused);
  }

  async focus(window: Window): Promise<boolean> {
    const tabs = await this.#link.current();
    const tab = this.#link.tab(window.handle);
    await tabs?.activate(tab);
    return await this.hasFocus(window);
  }

  place(): Promise<void> {
    return notAWindow();
  }

  move(): Promise<void> {
    return notAWindow();
  }

  async close({ handle }: Window): Promise<void> {
    const tab = this.#link.tab(handle);
    if (tab.handle !== handle) return await tab.dialog?.answer(false);
    // Unlike Target.closeTarget, this lets a page with unsaved changes ask first.
    tab.session.tell("Page.close");
  }

  /** The protocol reaches a tab on a locked desktop, and in an elevated browser. */
  checkReachable(): void {}
}
