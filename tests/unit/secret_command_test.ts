import { runCommandLine } from "../../src/api/cli/main.ts";
import { assert, excludes, includes } from "../support/assert.ts";
import { spawnFake } from "../support/fake_command.ts";
import { fakeMachine } from "../support/fake_machine.ts";

async function store(args: string[], input: Uint8Array | string = "pa55word\n") {
  const { child, outcome } = spawnFake(["secret", "set", ...args]);
  await new Blob([input]).stream().pipeTo(child.stdin).catch(() => {});
  const { code, stdout, stderr, events } = await outcome();
  return { code, said: stdout + stderr, saved: events.map(({ name, app, value }) => [name, app, value]) };
}

Deno.test("a secret is tied to a program or to a site's origin, and comes from stdin as any shell pipes it", async () => {
  const utf16 = new Uint8Array(Uint16Array.from("\ufeff пароль \r\n", (char) => char.charCodeAt(0)).buffer);
  const [program, site] = await Promise.all([
    store(["crm", "--app", "C:\\Apps\\CRM.exe"], utf16),
    store(["shop", "--app", "HTTPS://Shop.example.com:443/sign-in?next=1"]),
  ]);
  assert.deepEqual(program.saved, [["crm", "crm", " пароль "]]);
  assert.deepEqual(site.saved, [["shop", "https://shop.example.com", "pa55word"]]);
  excludes(site.said, "pa55word");
});

Deno.test("a secret that is empty, has several lines or stands in the command line is not stored", async () => {
  const app = ["crm", "--app", "crm"];
  for (
    const { code, said, saved } of await Promise.all([
      store(app, ""),
      store(app, "pa55word\nb\n"),
      store([...app, "pa55word"]),
    ])
  ) {
    assert.deepEqual([code, saved], [2, []]);
    excludes(said, "pa55word");
  }
});

Deno.test("list, remove and what is refused before the prompt", async () => {
  const machine = fakeMachine();
  const run = (...args: string[]) =>
    runCommandLine(["secret", ...args], { os: "windows", open: () => machine });
  for (const app of ["chrome", "example.com", "localhost:3000", "ftp://example.com", ""]) {
    assert.equal(await run("set", "crm", "--app", app), 2, app);
  }
  assert.equal(await run("set", "crm"), 2);
  assert.equal(await run("set", "a@b", "--app", "crm"), 2);
  for (const app of ["crm", "erp"]) machine.secretStore.save({ name: "Admin", app, value: "x" });
  assert.equal(await run("remove", "admin"), 2);
  assert.equal(await run("remove", "other"), 1);
  assert.equal(await run("remove", "admin", "--app", "ERP.exe"), 0);
  includes(JSON.stringify(machine.secretStore.list()), '"crm"');
  assert.equal(machine.secretStore.list().length, 1);
});
