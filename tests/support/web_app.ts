/** A browser, the fixture site and a server, for tests that ask a page for its own data. */
import { Chromium } from "./chromium.ts";
import { type Server, startBrowserServer } from "./server.ts";
import { serveSite, type Site } from "./site.ts";
import { ensureWebPackages } from "./web_packages.ts";

/** Its functions need no `this`. */
export interface WebApp extends AsyncDisposable {
  readonly server: Server;
  readonly site: Site;
  /** Loads a fixture page afresh, and gives its state once that has the text. */
  visit(page: string, text: string): Promise<string>;
  /** The value of an expression in the page: by default its `data()`. */
  ask(script?: string): Promise<ReturnType<typeof JSON.parse>>;
}

/** Starts all three. `flags` are the server's. */
export async function openWebApp(flags: string[] = []): Promise<WebApp> {
  await ensureWebPackages();
  await using owned = new AsyncDisposableStack();
  const site = owned.use(serveSite());
  const chromium = owned.use(await new Chromium().start());
  const server = owned.use(await startBrowserServer(chromium.url, flags));
  const all = owned.move();
  return {
    server,
    site,
    async visit(page, text) {
      await server.ok("browser", { action: "goto", url: site.url(page) });
      await server.ok("wait", { text, timeout: 30 });
      return await server.ok("state");
    },
    ask: async (script = "data()") => JSON.parse(await server.ok("browser", { action: "evaluate", script })),
    [Symbol.asyncDispose]: () => all.disposeAsync(),
  };
}
