/** Serves `tests/fixtures/pages` and their packages on loopback, and keeps what the pages report. */
import { join } from "node:path";
import { checkout } from "../rig/paths.ts";
import { until } from "./until.ts";
import { packageFile } from "./web_packages.ts";

type Route = (request: Request) => Response | Promise<Response>;

/** A running site. */
export interface Site extends AsyncDisposable {
  readonly port: number;
  /** A page's address. */
  url(path: string): string;
  /** The same page on another site, so that the browser gives it a process of its own. */
  foreignUrl(path: string): string;
  /** The paths that were asked for. */
  readonly requests: string[];
  /** What pages have passed to `report`. */
  readonly reports: string[];
  /** Waits for a page to report `line`, and forgets it. */
  heard(line: string): Promise<void>;
  /** The fields of the forms that were posted. A file is its name, a colon and its text. */
  readonly posted: Record<string, string>;
}

const PRELUDE = `<!doctype html><meta charset="utf-8">
<script>function report(line) { fetch("/report", { method: "POST", body: line, keepalive: true }); }</script>`;

/** An HTML response. */
export function html(body: string, status = 200): Response {
  return new Response(body, { status, headers: { "content-type": "text/html; charset=utf-8" } });
}

/** Starts the site, with `routes` before the fixtures. In a fixture, `FOREIGN` stands for the other site. */
export function serveSite(routes: Record<string, Route> = {}): Site {
  const requests: string[] = [];
  const reports: string[] = [];
  const posted: Record<string, string> = {};
  const stopping = new AbortController();
  const options = { hostname: "127.0.0.1", port: 0, signal: stopping.signal, onListen() {} };
  const server = Deno.serve(options, async (request) => {
    const { pathname } = new URL(request.url);
    requests.push(pathname);
    if (routes[pathname]) return await routes[pathname](request);
    if (/^\/(npm|packages)\//.test(pathname)) return await packageFile(pathname);
    if (pathname === "/report") return new Response(String(reports.push(await request.text())));
    for (const [name, value] of request.method === "POST" ? await request.formData() : []) {
      posted[name] = typeof value === "string" ? value : `${value.name}:${await value.text()}`;
    }
    const page = await Deno.readTextFile(join(checkout, "tests/fixtures/pages", `${pathname}.html`)).catch(
      () => "",
    );
    return page
      ? html(PRELUDE + page.replaceAll("FOREIGN", `http://localhost:${port}`))
      : html("No such page", 404);
  });
  const port: number = server.addr.port;
  return {
    port,
    requests,
    reports,
    posted,
    url: (path) => `http://127.0.0.1:${port}/${path}`,
    foreignUrl: (path) => `http://localhost:${port}/${path}`,
    async heard(line): Promise<void> {
      await until(() => reports.includes(line), { what: () => `"${line}" among ${JSON.stringify(reports)}` });
      reports.splice(reports.indexOf(line), 1);
    },
    async [Symbol.asyncDispose](): Promise<void> {
      stopping.abort();
      await server.finished;
    },
  };
}
