import type { Surface } from "../../domain/ports/surface.ts";
import type { Browser } from "../../domain/ports/web.ts";
import type { BrowserOptions } from "./connect/endpoint.ts";
import { Link } from "./tabs/link.ts";
import { WebBrowser } from "./web_browser.ts";
import { WebInput } from "./input/web_input.ts";
import { WebScreen } from "./web_screen.ts";
import { WebTree } from "./elements/web_tree.ts";
import { WebWindows } from "./web_windows.ts";

/** The ports over one browser. */
export interface Web {
  readonly surface: Surface;
  readonly browser: Browser;
  close(): void;
}

/** Builds the ports, and starts to connect if there is an address. */
export function createWeb(options: BrowserOptions): Web {
  const link = new Link(options);
  const tree = new WebTree(link, options);
  return {
    surface: {
      windows: new WebWindows(link),
      tree,
      input: new WebInput(link),
      screen: new WebScreen(link),
    },
    browser: new WebBrowser(link, tree),
    close: () => link.close(),
  };
}
