import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { countTokens } from "gpt-tokenizer";
// Loaded now, since the virtual clock would run on while the tool loads it.
import "../../src/api/teaching/from_chat.ts";
import { openDesk } from "../../src/api/library/desk.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { office, STEP } from "../support/fake_books.ts";
import { fakeWindow } from "../support/fake_machine.ts";
import { asBatch, guarded } from "../support/guarded.ts";
import { linesOf } from "../support/programs.ts";
import { tempFolder } from "../support/temp.ts";

const POSTING = { steps: [STEP.set("No"), STEP.click("Post"), STEP.posted()] };

const numbered = (length) => ["No", ...Array.from({ length }, (_, at) => `A-${at + 1}`)].join("\n");

/** A server on Books. `job` calls the tool with the office's files. */
async function chat(rows, { job = POSTING, settings } = {}) {
  const place = await office(job, rows);
  const server = guarded(
    typeof settings === "function" ? settings(place.folder) : settings,
    place.books.machine,
  );
  return {
    ...place,
    ...server,
    job: (action, more) => server.ok("job", { action, ...place.request, ...more }),
    enter: (values) =>
      server.ok(
        "batch",
        asBatch(
          ...Object.entries(values).map((
            [name, value],
          ) => ["set", { window: "Books", target: `"${name}"`, value }]),
          ["click", { target: 'button "Post"' }],
        ),
      ),
    async [Symbol.asyncDispose]() {
      await server.router.close();
      await place[Symbol.asyncDispose]();
    },
  };
}

Deno.test("one row done with the usual tools becomes a job that enters the others", async () => {
  await using desk = await chat(
    "Nr;Who;Sum;Paid;Memo\nA-1;Zoë;8.400,50;;x\nA-2;Ann;17,25;x;y\nA-3;Eve;3,00;;z",
  );
  includes(await desk.job("begin"), '"Nr": "A-1", "Who": "Zoë"');
  const state = await desk.ok("state", { window: "Books" });
  await desk.fails("click", { target: "Nowhere" }, "not_found");
  await desk.ok("set", { target: /\[(\d+)\] edit "No"/.exec(state)[1], value: "A-1" });
  await desk.ok("shell", { command: "Get-Date" });
  await desk.enter({ Customer: "Zoë", Amount: "8400.5", Note: "Imported" });
  const saved = await desk.job("save");
  for (
    const part of [
      "Marked as done: row 2.",
      '"Who" to',
      'Unused columns: "Memo"',
      '= "Imported"',
      'waits for: "Posted"',
      "shell were left out",
    ]
  ) {
    includes(saved, part);
  }
  includes(await desk.job("run", { dry_run: true }), "2 new, 1 done");
  await desk.job("run");
  assert.deepEqual(desk.stored("No", "Customer", "Amount", "Paid", "Note"), [
    "A-1 Zoë 8400.5 false Imported",
    "A-2 Ann 17.25 true Imported",
    "A-3 Eve 3 false Imported",
  ]);
  assert.deepEqual(desk.statuses(), ["ok", "ok", "ok"]);
  await desk.fails("job", { action: "begin", ...desk.request }, "not_found");
});

Deno.test("another client's actions are not remembered, and it cannot save", async () => {
  await using desk = await chat("Nr\nA-1\nA-2");
  const other = (tool, args) => desk.router.call(tool, args, { client: "other" });
  await desk.job("begin");
  assert.equal((await other("set", { window: "Books", target: '"Note"', value: "Theirs" })).code, undefined);
  await desk.enter({ No: "A-1" });
  assert.equal((await other("job", { action: "save", ...desk.request })).code, "invalid");
  await desk.job("save");
  excludes(Deno.readTextFileSync(desk.request.path), "Theirs");
});

Deno.test("the library's run enters each row once", async () => {
  await using place = await office(POSTING, numbered(3));
  await using desk = openDesk({ os: "windows", open: () => place.books.machine }, {});
  assert.equal((await desk.run({ ...place.request, limit: 2 })).now.ok, 2);
  const { now, before } = await desk.run(place.request);
  assert.deepEqual([now.ok, before.ok, place.stored("No")], [1, 2, ["A-1", "A-2", "A-3"]]);
});

Deno.test("save asks which of two like columns is meant, and writes nothing until it is told", async () => {
  await using desk = await chat("No,Buyer,Payer\nA-1,Zoe,Zoe\nA-2,Ann,Eve");
  const path = desk.folder.file("new.json").path;
  await desk.job("begin");
  await desk.enter({ No: "A-1", Customer: "Zoe" });
  includes(
    await desk.fails("job", { action: "save", ...desk.request, path }, "ambiguous"),
    '"Buyer", "Payer" hold the same value',
  );
  assert.ok(!existsSync(path) && !existsSync(desk.resultsPath));
  await desk.job("save", { path, answers: ["Payer"] });
  await desk.job("run", { path });
  assert.deepEqual(desk.stored("Customer"), ["Zoe", "Eve"]);
});

Deno.test("save replaces no file but a job, and waits for an open dialog to be answered", async () => {
  await using desk = await chat(numbered(2));
  await desk.fails("job", { action: "save", ...desk.request }, "invalid");
  desk.books.onPost = (invoice) => desk.books.ask("Sure?", "Post it?", () => desk.books.accept(invoice));
  await desk.job("begin");
  await desk.enter({ No: "A-1" });
  includes(await desk.fails("job", { action: "save", ...desk.request }, "blocked"), '"Sure?" is still open');
  await desk.ok("click", { window: "Sure?", target: "OK" });
  for (const text of ['{"name": "shop"}', "[]", "", "[1, 2]", '{"steps": ["build"]}']) {
    const { path } = desk.folder.file("other.json", text);
    await desk.fails("job", { action: "save", ...desk.request, path }, "denied");
    assert.equal(Deno.readTextFileSync(path), text);
  }
  await desk.fails("job", { action: "save", ...desk.request, path: desk.request.each }, "invalid");
  await desk.job("save");
  await desk.job("run");
  assert.deepEqual(desk.stored("No"), ["A-1", "A-2"]);
});

Deno.test("a password goes into neither the job nor its results", async () => {
  await using desk = await chat("No,Code\nA-1,sesame-1\nA-2,sesame-2");
  await desk.job("begin");
  await desk.enter({ No: "A-1", PIN: "sesame-1" });
  const told = await desk.job("save") + await desk.job("run");
  includes(told, '"Code" to');
  excludes(
    told + Deno.readTextFileSync(desk.request.path) + Deno.readTextFileSync(desk.resultsPath),
    "sesame",
  );
});

Deno.test("a run outlives its call, blocks other input but no read, and stops after the row in hand", async () => {
  const { steps: [first, ...rest] } = POSTING;
  const inDefaultWindow = { tool: "set", arguments: { target: '"Note"', value: { column: "No" } } };
  await using desk = await chat(numbered(50), { job: { steps: [first, inDefaultWindow, ...rest] } });
  desk.machine.windows.push(
    fakeWindow({ handle: 9, title: "Diary", program: "diary.exe" }, [{
      role: "edit",
      name: "Note",
      value: "",
      abilities: ["value"],
    }]),
  );
  desk.books.onPost = (invoice) => desk.books.later(1, () => desk.books.accept(invoice), { busy: true });
  const messages = [];
  const onProgress = (_seconds, _total, message) => messages.push(message);
  includes(
    (await desk.router.call("job", { action: "run", ...desk.request, timeout: 5 }, { onProgress })).text,
    "Running: ",
  );
  assert.match(messages.at(-1), /of 50/);
  await desk.refuses(["click", { window: "Books", target: "Discard" }], "blocked");
  await desk.fails("job", { action: "run", ...desk.request }, "blocked");
  await desk.router.call("job", { action: "status" }, { signal: AbortSignal.abort() });
  for (const done = desk.books.ledger.length; desk.books.ledger.length < done + 2;) {
    await desk.ok("wait", { window: "Diary", seconds: 0.01 });
  }
  await desk.job("stop");
  assert.ok(desk.books.ledger.length < 50 && desk.books.ledger.every(({ No, Note }) => No === Note));
  assert.deepEqual(desk.statuses(), desk.books.ledger.map(() => "ok"));
  await desk.ok("click", { window: "Books", target: "Discard" });
});

Deno.test("closing the server, and the stop chord, end a run with its results written", async () => {
  for (const end of [(desk) => desk.router.close(), (desk) => desk.machine.interlock.paused = () => true]) {
    await using desk = await chat(numbered(5));
    desk.books.onPost = (invoice) => invoice.No === "A-2" ? end(desk) : desk.books.accept(invoice);
    await desk.router.call("job", { action: "run", ...desk.request });
    includes(await desk.job("status"), "Stopped early");
    assert.deepEqual(desk.statuses(), ["ok", "unknown"]);
  }
});

Deno.test("a job's steps keep to the limits and are audited, and job is never a step", async () => {
  const settings = (folder) => ({ excludeTools: ["shell"], audit: folder.file("audit.jsonl").path });
  await using desk = await chat(numbered(1), { settings });
  await desk.job("run");
  await desk.fails(
    "job",
    { action: "run", ...desk.request, results: "postgres://u:Zebra@127.0.0.1:1/x/a@b" },
    "invalid",
  );
  await desk.fails(
    "job",
    { action: "save", ...desk.request, results: "postgres://u:Zeb%72a@127.0.0.1:1/x" },
    "invalid",
  );
  const audit = Deno.readTextFileSync(desk.folder.file("audit.jsonl").path);
  assert.deepEqual(
    audit.trim().split("\n").map((line) => JSON.parse(line).tool).filter(Boolean).slice(0, 2),
    ["set", "click"],
  );
  excludes(audit, "Zeb");
  desk.setJob({ steps: [{ tool: "shell", arguments: { command: "1" } }] });
  await desk.fails("job", { action: "run", ...desk.request }, "denied");
  desk.setJob({ steps: [{ tool: "job", arguments: { action: "status" } }] });
  await desk.fails("job", { action: "run", ...desk.request }, "unsupported");
  await desk.fails("batch", asBatch(["job", { action: "status" }]), "unsupported");
  for (const limits of [{ readOnly: true }, { allowApps: ["books"] }]) {
    assert.ok(!guarded(limits).names.includes("job"));
  }
});

Deno.test("the reply to a run does not grow with its rows", async () => {
  await using desk = await chat(numbered(40), {
    job: { ...POSTING, on: [{ text: "Refused", refuses: true, steps: [] }], recover: [] },
  });
  desk.books.onPost = (invoice) =>
    /[13579]$/.test(invoice.No) ? desk.books.say(`Refused ${invoice.No}`) : desk.books.accept(invoice);
  const reply = await desk.job("run", { timeout: 600 });
  includes(reply, "20 failed");
  assert.ok(countTokens(reply) < 400, reply);
});

Deno.test("a stored secret stays a name, and a sign-in is done again only where it is asked for", async () => {
  await using desk = await chat(numbered(3));
  const { books, machine } = desk;
  machine.secretStore.list = () => [{ name: "books", app: "books", value: "sesame-42" }];
  const login = fakeWindow({ handle: 3, title: "Welcome", program: "books.exe" }, [
    { role: "edit", name: "Password", password: true, abilities: ["value"] },
    { role: "button", name: "Enter" },
  ]);
  let signIns = 0;
  const { click } = machine.surface.input;
  machine.surface.input.click = async (...args) => {
    await click(...args);
    if (machine.events.at(-1).on === "Enter") {
      signIns += machine.windows.splice(machine.windows.indexOf(login), 1).length;
    }
  };
  machine.windows.unshift(login);
  await desk.job("begin");
  await desk.ok("set", { window: "Welcome", target: "Password", secret: "books" });
  await desk.ok("click", { target: "Enter" });
  await desk.enter({ No: "A-1" });
  excludes(await desk.job("save"), "secret set");
  await desk.job("run", { limit: 1 });
  machine.windows.unshift(login);
  await desk.job("run");
  assert.deepEqual([books.ledger.length, signIns], [3, 2]);
  includes(Deno.readTextFileSync(desk.request.path), '"secret": "books"');
});

Deno.test("over stdio, progress has a message, and a run ends when its client goes", async () => {
  await using folder = await tempFolder();
  const steps = [{ tool: "set", arguments: { window: "CRM", target: "Name", value: { column: "No" } } }, {
    tool: "click",
    arguments: { target: "Save" },
  }];
  const files = {
    path: folder.file("job.json", JSON.stringify({ version: 3, steps })).path,
    each: folder.file("rows.csv", numbered(5_000)).path,
  };
  const LEDGER = folder.file("ledger", "").path;
  const args = [
    "run",
    "-A",
    "--no-check",
    fileURLToPath(new URL("../support/ledger_main.ts", import.meta.url)),
  ];
  const server = new Deno.Command(Deno.execPath(), { args, env: { LEDGER }, stdin: "piped", stdout: "piped" })
    .spawn();
  const params = { name: "job", arguments: { action: "run", ...files }, _meta: { progressToken: 1 } };
  const input = server.stdin.getWriter();
  await input.write(
    new TextEncoder().encode(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params })}\n`),
  );
  for await (const line of linesOf(server.stdout)) {
    if (/^[1-9]\d* of 5,?000/.test(JSON.parse(line).params?.message)) await input.close().catch(() => {});
  }
  assert.equal((await server.status).code, 0);
  const entered = Deno.readTextFileSync(LEDGER).split("\n").length - 1;
  const kept =
    Deno.readTextFileSync(folder.file("rows.results.csv").path).match(/\b(sent|unknown)\b/g).length;
  assert.ok(entered > 0 && entered < 5_000 && kept >= entered, `${entered} entered, ${kept} in the results`);
});

Deno.test("a refused value is left out, and so is the click that closed its dialog", async () => {
  await using desk = await chat(numbered(2));
  const { input, tree } = desk.machine.surface;
  for (const [port, method] of [[input, "type"], [tree, "perform"]]) {
    const real = port[method];
    port[method] = async (...args) => {
      const result = await real(...args);
      if (desk.books.control("No").value !== "bad") return result;
      desk.books.fill({ No: "" });
      desk.books.ask("Wrong", "No such number.");
      return result;
    };
  }
  await desk.job("begin");
  assert.ok((await desk.router.call("set", { window: "Books", target: '"No"', value: "bad" })).code);
  await desk.ok("click", { window: "Wrong", target: "OK" });
  await desk.enter({ No: "A-1" });
  includes(await desk.job("save"), "Saved 3 steps");
  await desk.job("run");
  assert.deepEqual(desk.stored("No"), ["A-1", "A-2"]);
});

Deno.test("a job with a step that could not be made has its row marked, and does not run", async () => {
  await using desk = await chat(numbered(2));
  await desk.job("begin");
  await desk.ok("clipboard", { action: "set", text: "perhaps-a-password" });
  await desk.enter({ No: "A-1" });
  includes(await desk.job("save"), "clipboard with a text that may be a password");
  includes(await desk.fails("job", { action: "run", ...desk.request }, "invalid"), "unfinished");
  assert.deepEqual([desk.statuses(), desk.stored("No")], [["ok"], ["A-1"]]);
});
