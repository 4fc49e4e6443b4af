import type { Protocol } from "devtools-protocol";
import { unlessAborted } from "../../../domain/time.ts";
import type { Window } from "../../../domain/windows/window.ts";
import { type Connection, ifRefused, type Session } from "../connect/connection.ts";
import { type News, watchDownloads } from "./news.ts";
import { Tab } from "./tab.ts";

const PAGES = [{ type: "page" }, { type: "webview" }];
/** How long to wait for the size of a tab, which a busy one does not give. */
const MEASURE_MS = 500;
/** How long the titles of tabs count as fresh, and how long new ones are waited for. */
const TITLE_MS = 100;

/** The browser's executable, as `--allow-app` and `--deny-app` would name it. */
function programOf({ product, userAgent }: Protocol.Browser.GetVersionResponse): string {
  if (/\bEdg\//.test(`${product} ${userAgent}`)) return "msedge.exe";
  return /\bElectron\//.test(userAgent) ? "electron.exe" : "chrome.exe";
}

/** The tabs of one connected browser, kept up to date by its events. */
export class Tabs {
  readonly connection: Connection;
  readonly browser: Session;
  readonly #bySession = new Map<string, Tab>();
  #program = "";
  #pid = 0;
  #refreshed = 0;
  /** The tabs that have been in front, the latest first. */
  #used: Tab[] = [];

  private constructor(connection: Connection) {
    this.connection = connection;
    this.browser = connection.session();
    this.browser.on("Target.attachedToTarget", (event) => this.#attached(event));
    this.browser.on("Target.targetInfoChanged", ({ targetInfo }) => this.#changed(targetInfo));
    this.browser.on("Target.detachedFromTarget", ({ sessionId }) => {
      const closed = this.#bySession.get(sessionId);
      closed?.markClosed();
      this.#used = this.#used.filter((tab) => tab !== closed);
      this.#bySession.delete(sessionId);
    });
  }

  /** Attaches to every tab that the browser has or will have. */
  static async attach(connection: Connection, news: News): Promise<Tabs> {
    const tabs = new Tabs(connection);
    const { browser } = tabs;
    watchDownloads(browser, news);
    const [version, processes] = await Promise.all([
      browser.send("Browser.getVersion"),
      browser.send("SystemInfo.getProcessInfo").catch(ifRefused),
      browser.send("Target.setDiscoverTargets", { discover: true, filter: PAGES }),
      // A new tab is held until its listeners are in place, or a dialog that it opens at once would be missed.
      browser.send("Target.setAutoAttach", {
        autoAttach: true,
        flatten: true,
        waitForDebuggerOnStart: true,
        filter: PAGES,
      }),
    ]);
    tabs.#program = programOf(version);
    tabs.#pid = processes?.processInfo.find(({ type }) => type === "browser")?.id ?? 0;
    const measured = Promise.all(tabs.all.map((tab) => tab.measured));
    await unlessAborted(measured, AbortSignal.timeout(MEASURE_MS)).catch(() => {});
    return tabs;
  }

  /** Newest first. */
  get all(): Tab[] {
    return [...this.#bySession.values()].filter((tab) => tab.listed).reverse();
  }

  async activate(tab: Tab): Promise<void> {
    await this.browser.send("Target.activateTarget", { targetId: tab.targetId }).catch(ifRefused);
    this.#use(tab);
  }

  /** Asks for the titles, since the browser is slow to announce those that scripts set. */
  async refresh(): Promise<void> {
    const { targetInfos } = await this.browser.send("Target.getTargets", { filter: PAGES });
    for (const info of targetInfos) this.#changed(info);
  }

  /** The same unless that has just been done. A browser that is slow to answer keeps the titles that it had. */
  async refreshIfDue(): Promise<void> {
    if (performance.now() - this.#refreshed < TITLE_MS) return;
    await unlessAborted(this.refresh(), AbortSignal.timeout(TITLE_MS)).catch(() => {});
    this.#refreshed = performance.now();
  }

  /** Each tab as a window, after its dialog if it has one. */
  windows(): Window[] {
    const shared = { program: this.#program, pid: this.#pid, className: "", placement: "normal" } as const;
    return this.all.flatMap((tab): Window[] => {
      const { handle, title, url, viewport: bounds, dialog } = tab;
      const focused = tab === this.#used[0];
      const window: Window = { ...shared, kind: "tab", handle, title, url, bounds, focused };
      if (!dialog) return [window];
      const box = { handle: dialog.handle, title: dialog.title, bounds: dialog.bounds, owner: handle };
      return [{ ...shared, ...box, kind: "window", focused }, { ...window, focused: false, disabled: true }];
    });
  }

  #attached({ sessionId, targetInfo }: Protocol.Target.AttachedToTargetEvent): void {
    const tab = new Tab(this.connection, sessionId, targetInfo);
    this.#bySession.set(sessionId, tab);
    if (targetInfo.openerId !== undefined && targetInfo.openerId === this.#used[0]?.targetId) this.#use(tab);
    tab.session.on("Page.domContentEventFired", () => void this.refresh().catch(() => {}));
    tab.session.on("Page.frameStoppedLoading", ({ frameId }) => {
      if (frameId === tab.targetId) this.refresh().catch(() => {});
    });
  }

  #use(tab: Tab): void {
    this.#used = [tab, ...this.#used.filter((other) => other !== tab)];
  }

  #changed(info: Protocol.Target.TargetInfo): void {
    for (const tab of this.#bySession.values()) if (tab.targetId === info.targetId) tab.update(info);
  }
}
