import { DeskError } from "../../../domain/errors.ts";
import type { SecretKey, SecretStore } from "../../../domain/ports/secret_store.ts";
import { word } from "../../../domain/text.ts";
import { programKey } from "../../../domain/windows/app_policy.ts";
import type { Request } from "../command.ts";
import { usage } from "../flags.ts";
import { readHidden } from "../hidden_input.ts";
import { openMachine } from "../host.ts";
import { EXIT, out } from "../terminal.ts";

const NAME = /^[\p{L}\p{N}][\p{L}\p{N}._-]{0,63}$/u;

/** UTF-16 units that fit in a credential. */
const LONGEST = 1_280;

/** A secret that was tied to one of these could go to any site. */
const BROWSERS = /^(chrome|chromium|msedge|firefox|brave|opera|vivaldi|iexplore)$/;

/** A host with a port, a path or a common ending. `soffice.bin` is a program. */
const LIKE_A_SITE =
  /^localhost$|^[\d.]+$|:\d+(\/|$)|^[^\\:]+\.\w+\/|^[^\\/]+\.(?!exe$|bin$)([a-z]{2,3}|local|test)$/i;

/** What `--app` says, as a program's key or a site's origin. */
function appOf(given: string): string {
  if (given.includes("://")) {
    const url = URL.parse(given);
    if (url && /^https?:$/.test(url.protocol)) return url.origin;
    throw usage("--app takes a program, or an address that starts with https:// or http://.");
  }
  if (LIKE_A_SITE.test(given) || programKey(given) === "") {
    throw usage(
      `Is ${word(given)} a site or a program? Start a site with https://, and end a program with .exe.`,
    );
  }
  return programKey(given);
}

function described({ name, app }: SecretKey): string {
  return `${name} for ${app.includes("://") ? "the site" : "the program"} ${app}`;
}

/** The stored secrets with that name and for that app, as far as either is given. */
function matching(store: SecretStore, { name, app }: Partial<SecretKey>): SecretKey[] {
  return store.list()
    .filter((secret) => (app ?? secret.app) === secret.app)
    .filter((secret) => (name ?? secret.name).toLowerCase() === secret.name.toLowerCase())
    .sort((a, b) => a.app.localeCompare(b.app) || a.name.localeCompare(b.name));
}

async function set(store: SecretStore, { name, app }: Partial<SecretKey>): Promise<number> {
  if (name === undefined || app === undefined) {
    throw usage(
      "secret set needs a name and a program or site. Write: deskhand secret set crm --app crm.exe",
    );
  }
  if (!NAME.test(name)) {
    throw usage("A secret's name is up to 64 letters, digits, dots, dashes and underscores.");
  }
  if (BROWSERS.test(app)) {
    throw usage(`${app} shows any site. Give the site's address as --app, such as https://example.com.`);
  }
  const value = await readHidden(`Password ${described({ name, app })}`);
  if (value === undefined) return EXIT.interrupted;
  if (value === "" || value.length > LONGEST || /\p{Cc}/u.test(value)) {
    throw usage(`A secret is one line of 1 to ${LONGEST} characters, with no tab. Nothing was stored.`);
  }
  const verb = matching(store, { name, app }).length > 0 ? "Replaced" : "Stored";
  store.save({ name, app, value });
  out.print(`${verb} ${described({ name, app })}.`);
  return EXIT.ok;
}

function list(store: SecretStore, wanted: Partial<SecretKey>): number {
  out.print(matching(store, wanted).map(described).join("\n") || "No secret is stored.");
  return EXIT.ok;
}

function remove(store: SecretStore, wanted: Partial<SecretKey>): number {
  if (wanted.name === undefined) throw usage("secret remove needs a name. See deskhand secret list.");
  const found = matching(store, wanted);
  const [only] = found;
  if (!only) throw new DeskError("not_found", `There is no such secret. See deskhand secret list.`);
  if (found.length > 1) {
    throw usage(
      `${only.name} is stored for ${found.map(({ app }) => app).join(" and ")}. Choose with --app.`,
    );
  }
  store.remove(only);
  out.print(`Removed ${described(only)}.`);
  return EXIT.ok;
}

const ACTIONS = new Map(Object.entries({ set, list, remove }));

/** `deskhand secret set NAME --app X`, `deskhand secret list` and `deskhand secret remove NAME` */
export async function secret({ host, settings, values, words: [verb = "", name] }: Request): Promise<number> {
  const action = ACTIONS.get(verb.toLowerCase());
  if (!action) throw usage("secret needs set, list or remove. See deskhand secret --help.");
  const [app] = values.get("app")?.map((given) => appOf(given.trim())) ?? [];
  using machine = openMachine(host, { ...settings, cdp: undefined });
  return await action(machine.secretStore, { name, app });
}
