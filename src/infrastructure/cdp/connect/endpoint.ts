import { DeskError } from "../../../domain/errors.ts";
import { poll } from "../../../domain/time.ts";
import { Connection, Refusal } from "./connection.ts";

/** Where to find a browser, and how to start one. */
export interface BrowserOptions {
  /** Whether reading must not scroll or move a caret, not even there and back. */
  readonly readOnly?: boolean;
  /** A running browser's debugging address: `http://host:port`, a `ws:` address, `host:port` or a port. */
  readonly url?: string;
  /** The path of Edge or Chrome, if one is installed. */
  readonly findBrowser: (signal: AbortSignal) => Promise<string | undefined>;
  /** Starts a program so that it outlives this server. */
  readonly start: (path: string, args: string[], signal: AbortSignal) => Promise<unknown>;
  /** The folder of Deskhand's own browser profile. */
  readonly profile: () => string;
}

const CONNECT_MS = 10_000;
const START_MS = 30_000;
/** How long a browser may hold a connection while it asks the person whether to allow it. */
const CONSENT_MS = 300_000;

function urlOf(address: string): URL {
  const host = /^\d+$/.test(address) ? `127.0.0.1:${address}` : address;
  const url = new URL(host.includes("://") ? host : `http://${host}`);
  // On Windows a refused attempt at ::1 takes two seconds, and browsers listen on IPv4.
  if (url.hostname === "localhost" && !/^wss?:/.test(url.protocol)) url.hostname = "127.0.0.1";
  return url;
}

/** A client that goes straight to an address on this machine. Deno's own takes even those to `HTTP_PROXY`. */
function directClient({ hostname }: URL): Deno.HttpClient | undefined {
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
  if (!isLocal || Deno.permissions.querySync({ name: "env", variable: "NO_PROXY" }).state !== "granted") {
    return undefined;
  }
  // A client reads the variable as it is made. The programs that Deskhand starts must get the person's value.
  const theirs = Deno.env.get("NO_PROXY");
  Deno.env.set("NO_PROXY", hostname.replace(/^\[|\]$/g, ""));
  try {
    return Deno.createHttpClient({});
  } finally {
    if (theirs === undefined) Deno.env.delete("NO_PROXY");
    else Deno.env.set("NO_PROXY", theirs);
  }
}

/** The browser's `ws:` address. It changes each time the browser starts, so it is asked for each time. */
async function socketAddress(url: URL, client: Deno.HttpClient | undefined): Promise<string> {
  if (/^wss?:/.test(url.protocol)) return url.href;
  const response = await fetch(new URL("/json/version", url), {
    client,
    signal: AbortSignal.timeout(CONNECT_MS),
  });
  const text = await response.text();
  // The switch at chrome://inspect serves only the socket. It asks the person, and so wants no secret in the path.
  if (response.status === 404) return new URL("/devtools/browser", url).href.replace(/^http/, "ws");
  const { webSocketDebuggerUrl } = JSON.parse(text);
  if (typeof webSocketDebuggerUrl === "string") return webSocketDebuggerUrl;
  throw new Error("it is not a browser's debugging address");
}

/** How to connect. */
interface Connecting {
  readonly signal: AbortSignal;
  /** Hears that the socket is being opened, which a browser can hold up to ask the person. */
  readonly onKnock?: () => void;
}

/** Connects to the browser at `address`. It is `refused` if the person says no, or never answers. */
export async function connectTo(
  address: string,
  { signal, onKnock }: Connecting,
): Promise<Connection | "absent" | "refused"> {
  const unanswered = AbortSignal.timeout(CONSENT_MS);
  try {
    const url = urlOf(address);
    using client = directClient(url);
    const socket = await socketAddress(url, client);
    onKnock?.();
    return await Connection.open(socket, AbortSignal.any([signal, unanswered]), client);
  } catch (error) {
    return error instanceof Refusal || unanswered.aborted ? "refused" : "absent";
  }
}

const portFile = (profile: string): string => `${profile}/DevToolsActivePort`;

/** Connects to the browser that is running on `profile`, if one is. A browser writes its address there. */
export async function connectToOwn(profile: string): Promise<Connection | undefined> {
  const [port, path] = (await Deno.readTextFile(portFile(profile)).catch(() => "")).split(/\r?\n/);
  if (!path) return undefined;
  const reached = await connectTo(`ws://127.0.0.1:${port}${path}`, {
    signal: AbortSignal.timeout(CONNECT_MS),
  });
  return reached instanceof Connection ? reached : undefined;
}

/** Starts a browser on Deskhand's own profile, with one blank tab, and connects to it. */
export async function startOwn(options: BrowserOptions, signal: AbortSignal): Promise<Connection> {
  const path = await options.findBrowser(signal);
  if (path === undefined) {
    throw new DeskError(
      "not_found",
      "Neither Edge nor Chrome is installed. Install one, or start Deskhand with --cdp and a browser's address.",
    );
  }
  const profile = options.profile();
  await options.start(path, [
    // Since Chrome 136 the port is ignored on the default profile. With 0 the browser picks a free one.
    `--user-data-dir=${profile}`,
    "--remote-debugging-port=0",
    "--no-first-run",
    "--no-default-browser-check",
    "--hide-crash-restore-bubble",
    // Edge would sign the profile in with the Windows account, and fill it with the person's passwords and history.
    "--disable-sync",
    "--disable-features=msImplicitSignin",
    "about:blank",
  ], signal);
  const connection = await poll(() => connectToOwn(profile), { milliseconds: START_MS, signal });
  if (connection) return connection;
  throw new DeskError(
    "timeout",
    "The browser started but opened no debugging port; a policy may forbid it. Use launch with the URL.",
  );
}
