/** The host of generated web pages: a browser of its own, and a site that passes commands to the page over a socket. */
import { join } from "node:path";
import { Chromium } from "../../../support/chromium.ts";
import { html, serveSite } from "../../../support/site.ts";
import { within } from "../../../support/until.ts";
import type { Host, Report } from "../host.ts";

const SCRIPTS = ["page.js", "field.js", "table.js", "dom.js"];

const PAGE = `<!doctype html><meta charset="utf-8"><script type="module" src="/page.js"></script>
<style>
  * { box-sizing: border-box; font: 12px sans-serif }
  body, fieldset, dialog p { margin: 0 }
  textarea { resize: none }
  [aria-invalid=true], .wrong { outline: 1px solid red }
  tr[aria-selected=true] { background: lightblue }
  td, th { white-space: nowrap; min-width: 80px; height: 24px; text-align: left }
  td input:not([type=checkbox]), td select { width: 90px }
</style><body>`;

export async function openWeb(): Promise<Host> {
  await using owned = new AsyncDisposableStack();
  let connected = Promise.withResolvers<WebSocket>();
  const script = (name: string) => () =>
    new Response(Deno.readTextFileSync(join(import.meta.dirname ?? "", name)), {
      headers: { "content-type": "text/javascript" },
    });
  const site = owned.use(serveSite({
    ...Object.fromEntries(SCRIPTS.map((name) => [`/${name}`, script(name)])),
    "/program": ({ url }) => html(`${PAGE}<title>${new URL(url).searchParams.get("title")}</title>`),
    "/commands"(request) {
      const { socket, response } = Deno.upgradeWebSocket(request);
      socket.onopen = () => connected.resolve(socket);
      return response;
    },
  }));
  const chromium = owned.use(await new Chromium().start("--window-size=1500,1000"));
  const openTab = async (title: string): Promise<void> => {
    const [last] = await chromium.tabs();
    connected = Promise.withResolvers();
    const address = encodeURIComponent(site.url(`program?${new URLSearchParams({ title })}`));
    await (await fetch(`${chromium.url}/json/new?${address}`, { method: "PUT" })).text();
    await within(connected.promise, { seconds: 60, what: "the page to connect" });
    if (last) await chromium.closeTab(last.id);
  };
  const kept = owned.move();
  return {
    browserUrl: chromium.url,
    async ask(command) {
      if (command.do === "build") await openTab(command.plan.title);
      const socket = await connected.promise;
      const answer = new Promise<Report>((resolve) =>
        socket.onmessage = ({ data }) => resolve(JSON.parse(data))
      );
      socket.send(JSON.stringify(command));
      return await within(answer, { seconds: 60, what: `the page to ${command.do}` });
    },
    [Symbol.asyncDispose]: () => kept.disposeAsync(),
  };
}
