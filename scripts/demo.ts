/** Has an MCP client drive Notepad and a WPF form through the server, and then make and run a job. It prints each call and reply. */
import { canHavePowerShell } from "../tests/rig/programs.ts";
import {
  ensureDesktop,
  onRig,
  openFixture,
  type Server,
  startServer,
  tempFolder,
} from "../tests/support/mod.ts";

const GREETING = "Привіт, світе! 😀";

type Ask = (tool: string, args: Record<string, unknown>) => Promise<string>;

function narrating(server: Server): Ask {
  return async (tool, args) => {
    console.log(`\n> ${tool} ${JSON.stringify(args)}`);
    const reply = await server.ok(tool, args);
    console.log(reply);
    return reply;
  };
}

/** Opens Save As in any language: by its shortcut or, in a Notepad too old for that, by its place in the menu. */
async function openSaveAs(ask: Ask): Promise<void> {
  const opened = / dialog of w\d+/;
  if (opened.test(await ask("shortcut", { keys: "ctrl+shift+s" }))) return;
  if (opened.test(await ask("wait", { seconds: 2 }))) return;
  const items = (listing: string): string[] =>
    listing.match(/^"(?:[^"\\]|\\.)*"/gm)?.map((name) => JSON.parse(name)) ?? [];
  const [file] = items(await ask("menu", {}));
  const [_open, saveAs] = items(await ask("menu", { path: file })).filter((name) => /(\.\.\.|…)$/.test(name));
  if (opened.test(await ask("menu", { path: `${file} > ${saveAs}` }))) return;
  if (!opened.test(await ask("wait", { seconds: 15 }))) throw new Error("The Save As dialog did not open.");
}

async function notepad(ask: Ask): Promise<void> {
  await using folder = await tempFolder();
  // A file of our own, because Windows 11's Notepad reopens the person's tabs. The mark makes it UTF-8.
  const draft = folder.file("deskhand-draft.txt", "\ufeff");
  const copy = folder.file("deskhand-copy.txt");
  const launched = await ask("launch", { name: "notepad", args: [draft.windowsPath] });
  if (!launched.includes("deskhand-draft")) await ask("wait", { window: "deskhand-draft" });
  await ask("type", { window: "deskhand-draft", target: "document", text: GREETING });
  await openSaveAs(ask);
  await ask("type", { text: copy.windowsPath, clear: true, enter: true });
  await ask("wait", { window: "deskhand-copy", until: "enabled" });

  const saved = await Deno.readTextFile(copy.path);
  console.log(`\n${copy.windowsPath} holds: ${saved}`);
  if (saved.replace("\ufeff", "") !== GREETING) {
    throw new Error("The saved file differs from what was typed.");
  }

  // Ctrl+W closes only our tab where there are tabs.
  await ask("shortcut", { window: "deskhand-copy", keys: "ctrl+w" });
  if ((await ask("window", { action: "list" })).includes("deskhand-copy")) {
    await ask("window", { action: "close", window: "deskhand-copy" });
  }
}

const ORDERS = `Customer,City,Country,Gift
Олена,Київ,Ukraine,x
Kenji,Osaka,Japan,
Jürgen,Köln,Germany,x
`;

/** Enters the first order as a model would, and has a job enter the others. */
async function orderForm(ask: Ask): Promise<void> {
  await using form = await openFixture("order_form");
  await using folder = await tempFolder();
  const each = folder.file("orders.csv", ORDERS).windowsPath;
  const path = folder.file("orders.json").windowsPath;
  await ask("job", { action: "begin", each });
  await ask("state", { window: form.title });
  await ask("batch", {
    steps: [
      { tool: "set", arguments: { target: 'edit "Name"', value: "Олена" } },
      { tool: "set", arguments: { target: 'group "Delivery" > edit "City"', value: "Київ" } },
      { tool: "set", arguments: { target: "Country", value: "Ukraine" } },
      { tool: "set", arguments: { target: "Gift wrap", state: "checked" } },
      { tool: "click", arguments: { target: 'button "Submit"' } },
    ],
  });
  await ask("click", { target: 'button "Confirm"' });
  await ask("job", { action: "save", path, each });
  let status = await ask("job", { action: "run", path, each });
  while (status.startsWith("Running")) status = await ask("job", { action: "status" });
  console.log();
  for (const { name, city, country, gift } of await form.events("submitted")) {
    console.log(`The form recorded: ${JSON.stringify({ name, city, country, gift })}`);
  }
}

await using _desktop = await ensureDesktop();
await using server = await startServer();
await notepad(narrating(server));
if (!onRig || canHavePowerShell()) await orderForm(narrating(server));
else {
  console.log(
    "\nThe WPF form runs in PowerShell for Windows, which comes from conda-forge. " +
      "Install micromamba (or mamba, or conda) and run the demo again to see it.",
  );
}
