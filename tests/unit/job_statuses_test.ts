import { assert, excludes, includes } from "../support/assert.ts";
import { office, STEP } from "../support/fake_books.ts";

const { set, click, posted, ok } = STEP;
const FILL = [set("No"), set("Customer")];
const RECOVER = [ok("Cannot post"), click("Discard")];
const JOB = { key: ["No"], steps: [...FILL, click("Post"), posted()], recover: RECOVER };
const ROWS = "No,Customer\nA1,Ann\nA2,Ben\nA3,Cy\n";
const REFUSAL = { target: "#status", text: "Refused", refuses: true };

/** Makes Books do `instead` for the second row. */
function atSecond({ books }, instead) {
  books.onPost = (invoice) => invoice.No === "A2" ? instead(invoice) : books.accept(invoice);
}

Deno.test("rows that the program confirms are ok, with what it said, and are not entered again", async () => {
  await using job = await office(JOB, ROWS);
  const first = await job.run({ limit: 2 });
  assert.deepEqual([first.ok, first.summary], [true, "2 ok, 0 failed, 0 unknown in this run; 1 not begun."]);
  assert.equal((await job.run()).summary, "1 ok, 0 failed, 0 unknown in this run; 2 ok before.");
  assert.deepEqual(job.stored("No", "Customer"), ["A1 Ann", "A2 Ben", "A3 Cy"]);
  assert.deepEqual(job.results().map(({ Said, row }) => `${row} ${Said}`), [
    "2 Posted 1",
    "3 Posted 2",
    "4 Posted 3",
  ]);
});

Deno.test("a save that is slower than its wait is unknown, is not retried, and does not confirm the next row", async () => {
  await using job = await office({ ...JOB, steps: [...FILL, click("Post"), posted(2)] }, ROWS);
  atSecond(job, (invoice) => (job.books.say("Saving"), job.books.later(6, () => job.books.accept(invoice))));
  await job.run();
  await job.run({ retry: true });
  assert.deepEqual(job.results().map(({ status, Said }) => `${status} ${Said}`), [
    "ok Posted 1",
    "unknown ",
    "ok Posted 3",
  ]);
  assert.deepEqual(job.stored("No"), ["A1", "A2", "A3"]);
});

Deno.test("a saved message with a number in it never counts for a second row", async () => {
  await using job = await office({ ...JOB, steps: [...FILL, click("Post"), posted(2)] }, ROWS);
  atSecond(job, (invoice) => (job.books.clear(), job.books.later(6, () => job.books.accept(invoice))));
  await job.run();
  assert.deepEqual(job.results().map(({ Said }) => Said), ["Posted 1", "", "Posted 3"]);
});

Deno.test("a message that has only the time of day in it counts for several rows", async () => {
  await using job = await office(JOB, ROWS);
  job.books.onPost = (invoice) => job.books.accept(invoice, "Posted at 10:31");
  await job.run();
  assert.deepEqual(job.statuses(), ["ok", "ok", "ok"]);
});

Deno.test("a clock that ticks beside the last row's message does not make it new", async () => {
  await using job = await office(JOB, ROWS);
  atSecond(job, () => job.books.later(1, () => job.books.say("Posted 1 at 10:31:07")));
  const { onPost } = job.books;
  job.books.onPost = (invoice) => (onPost(invoice), job.books.say("Posted 1 at 10:31:06"));
  await job.run();
  assert.deepEqual(job.statuses(), ["ok", "unknown"]);
});

Deno.test("a message from before the run does not confirm a job whose first step commits", async () => {
  await using job = await office(
    { steps: [click("Post"), { tool: "wait", arguments: { text: "Posted" } }] },
    "No\nA1\n",
  );
  job.books.say("Posted");
  job.books.onPost = () => {};
  await job.run();
  assert.deepEqual(job.statuses(), ["unknown"]);
});

Deno.test("a program that never answers a row stops the run", async () => {
  await using job = await office(JOB, ROWS);
  atSecond(job, () => {});
  includes((await job.run()).stopped.message, "has not answered");
  assert.deepEqual(job.statuses(), ["ok", "unknown"]);
});

Deno.test("the last row's message does not confirm a row that is refused four seconds later", async (t) => {
  for (
    const [name, busy, clears] of [["silent", false, false], ["busy", true, false], [
      "emptied at once",
      false,
      true,
    ]]
  ) {
    for (const on of [[], [REFUSAL]]) {
      await t.step(`${name}, with ${on.length} entries of on`, async () => {
        await using job = await office({ ...JOB, on }, ROWS);
        const { books } = job;
        atSecond(job, () => {
          if (clears) books.clear();
          books.later(4, () => books.say("Refused: over the limit"), { busy });
        });
        await job.run();
        assert.deepEqual(job.statuses(), ["ok", on.length > 0 ? "failed" : "unknown", "ok"]);
        const { Said, message } = job.results()[1];
        assert.deepEqual([Said, message.split(" | ")[0]], ["", "Refused: over the limit"]);
      });
    }
  }
});

Deno.test("a message that never changes confirms a row once the program has reacted and is enabled again", async () => {
  await using job = await office({ ...JOB, on: [REFUSAL] }, `${ROWS}A4,Dee\n`);
  const { books } = job;
  books.onPost = (invoice) => {
    books.clear();
    books.later(4, () => invoice.No === "A3" ? books.say("Refused") : books.accept(invoice, "Posted"), {
      busy: true,
    });
  };
  await job.run();
  assert.deepEqual(job.statuses(), ["ok", "ok", "failed", "ok"]);
});

Deno.test("a refusal that is left from the last row does not fail a row that is taken", async () => {
  await using job = await office({ ...JOB, on: [REFUSAL] }, ROWS);
  const { books } = job;
  books.onPost = (invoice) =>
    invoice.No === "A1" ? books.say("Refused") : books.later(3, () => books.accept(invoice));
  await job.run();
  assert.deepEqual([job.statuses(), job.stored("No")], [["failed", "ok", "ok"], ["A2", "A3"]]);
});

Deno.test("with no step after the commit, a row is at best sent", async (t) => {
  const steps = [...FILL, click("Post")];
  for (
    const [name, instead, status, said] of [
      ["a refusal in the status bar", (books) => books.say("Refused: closed"), "sent", "Refused: closed"],
      [
        "a dialog",
        (books) => books.ask("Cannot post", "The period is closed."),
        "unknown",
        "The period is closed.",
      ],
      [
        "a late dialog",
        (books) => books.later(3, () => books.ask("Cannot post", "Late.")),
        "unknown",
        "Late.",
      ],
      [
        "a field marked as wrong",
        (books) => books.control("No").invalid = { text: "Taken" },
        "unknown",
        "Taken",
      ],
      ["the program's death", (books) => books.die(), "unknown", "The program has gone."],
    ]
  ) {
    await t.step(name, async () => {
      await using job = await office({ ...JOB, steps }, "No,Customer\nA1,Ann\nA2,Ben\n");
      atSecond(job, () => instead(job.books));
      assert.equal((await job.run()).ok, status === "sent");
      assert.deepEqual(job.statuses(), ["sent", status]);
      assert.ok(job.results()[1].message.startsWith(said), job.results()[1].message);
    });
  }
});

Deno.test("a step in a dialog that it names confirms the row, however late the dialog comes", async () => {
  await using job = await office({ ...JOB, steps: [...FILL, click("Post"), ok("Done")] }, ROWS);
  const { books } = job;
  books.onPost = (invoice) => books.later(3, () => books.ask("Done", "Stored.", () => books.accept(invoice)));
  await job.run();
  assert.deepEqual([job.statuses(), job.stored("No")], [["ok", "ok", "ok"], ["A1", "A2", "A3"]]);
});

Deno.test("a dialog that refuses fails the row in its own words, keeps evidence, and --retry enters it", async () => {
  const on = [{
    window: "Cannot post",
    refuses: true,
    steps: [{ tool: "click", arguments: { target: "OK" } }],
  }];
  await using job = await office({ ...JOB, on }, ROWS);
  atSecond(job, () => job.books.ask("Cannot post", "Ben is blocked."));
  const { failures: [{ row, status, message, evidence }] } = await job.run();
  assert.deepEqual([row, status, message.split(" | ")[0]], [3, "failed", "Ben is blocked."]);
  assert.deepEqual(evidence.map((path) => path.slice(-4)), [".txt", ".png"]);
  includes(Deno.readTextFileSync(evidence[0]), "Ben is blocked.");
  atSecond(job, (invoice) => job.books.accept(invoice));
  assert.ok((await job.run({ retry: true })).ok);
  assert.deepEqual([job.stored("No"), job.results().map(({ No }) => No)], [["A1", "A3", "A2"], [
    "A1",
    "A2",
    "A3",
  ]]);
});

Deno.test("a warning that comes only sometimes is answered, and is no confirmation", async () => {
  const on = [{ window: "Possible duplicate", steps: [ok("Possible duplicate")] }];
  await using job = await office({ ...JOB, on }, ROWS);
  atSecond(job, (invoice) => job.books.ask("Possible duplicate", "Go on?", () => job.books.accept(invoice)));
  await job.run();
  assert.deepEqual([job.statuses(), job.stored("No")], [["ok", "ok", "ok"], ["A1", "A2", "A3"]]);

  await using refused = await office({ ...JOB, on, steps: [...FILL, click("Post")] }, ROWS);
  atSecond(refused, () => refused.books.ask("Possible duplicate", "Go on?"));
  await refused.run();
  assert.deepEqual(refused.statuses(), ["sent", "sent", "sent"]);
});

Deno.test("a row has no status if the program is not there, and the next run enters it", async () => {
  await using job = await office(JOB, ROWS);
  job.books.die();
  const report = await job.run();
  assert.deepEqual([report.ok, report.left, job.statuses()], [false, 3, []]);
  includes(report.stopped.message, 'No window matches "Books"');
  job.books.start();
  assert.ok((await job.run()).ok);
});

Deno.test("a branch does not make a row ok because its program is closed or has died", async () => {
  const branch = { if: { window: "Books", text: "Ready" }, then: [...FILL, click("Post")] };
  await using job = await office({ ...JOB, steps: [branch] }, ROWS);
  job.books.die();
  assert.deepEqual([(await job.run()).left, job.statuses()], [3, []]);

  job.books.start();
  job.books.onFind = () => job.books.die();
  job.setJob({ ...JOB, steps: [click("Find", { commits: false }), branch] });
  await job.run();
  assert.deepEqual(job.statuses(), ["failed"]);
});

Deno.test("a late refusal is not taken for the next row's, even with no step that confirms", async () => {
  await using job = await office({ ...JOB, steps: [...FILL, click("Post")], on: [REFUSAL] }, ROWS);
  atSecond(job, () => (job.books.clear(), job.books.later(4, () => job.books.say("Refused"))));
  await job.run();
  assert.deepEqual([job.statuses(), job.stored("No")], [["sent", "failed", "sent"], ["A1", "A3"]]);
});

Deno.test("before runs once, and again after the program has died", async () => {
  const before = [
    { if: { window: "Books" }, then: [], else: [{ tool: "launch", arguments: { name: "books" } }] },
    { if: { window: "Books", target: 'button "Sign in"' }, then: [click("Sign in")] },
  ];
  await using job = await office({ ...JOB, before }, ROWS);
  const { books } = job;
  books.needsSignIn = true;
  books.die();
  atSecond(job, (invoice) => books.ledger.push(invoice) && books.die());
  await job.run();
  await job.run({ retry: true });
  assert.deepEqual([job.statuses(), job.stored("No")], [["ok", "unknown", "ok"], ["A1", "A2", "A3"]]);
  assert.equal(books.machine.events.filter(({ on }) => on === "Sign in").length, 2);
});

Deno.test("three like failures stop the run, and a renamed control gets its edit", async () => {
  await using job = await office(JOB, `${ROWS}A4,Dee\n`);
  job.books.control("Post").name = "Post now";
  const written = Deno.readTextFileSync(job.request.path);
  const { stopped, failures, left } = await job.run();
  includes(stopped.message, "three like failures");
  includes(failures[0].message, `to "button 'Post now'"`);
  assert.deepEqual([job.statuses(), left], [["failed", "failed", "failed"], 1]);
  assert.equal(Deno.readTextFileSync(job.request.path), written);
});

Deno.test("a password is in no results, evidence or hash", async () => {
  const steps = [set("Customer"), set("PIN"), click("Post"), posted()];
  const ids = [];
  for (const pin of ["first-secret", "other-secret"]) {
    await using job = await office({ steps, recover: RECOVER }, `Customer,PIN\nAnn,${pin}\n`);
    job.books.onPost = () => job.books.ask("Cannot post", `${pin} is too short.`);
    const { failures: [{ evidence, message }] } = await job.run();
    excludes(
      [message, ...[job.resultsPath, ...evidence].map((path) => Deno.readTextFileSync(path))].join(),
      pin,
    );
    assert.deepEqual(evidence.map((path) => path.slice(-4)), [".txt"]);
    ids.push(job.results()[0].id);
    assert.equal((await job.run()).before.unknown, 1);
  }
  assert.equal(ids[0], ids[1]);
});

Deno.test("a job holds while the person is at work, and shows that on the strip", async (t) => {
  for (
    const [name, act, statuses] of [
      ["moves the mouse", () => {}, ["ok", "ok", "ok"]],
      ["changes a value", (books) => books.fill({ No: "X9" }), ["failed", "ok", "ok"]],
      ["saves the form", (books) => books.accept({ No: "A1" }), ["unknown", "ok", "ok"]],
    ]
  ) {
    await t.step(name, async () => {
      await using job = await office(JOB, ROWS);
      const { books } = job;
      const { person, overlays, surface: { input } } = books.machine;
      const [type, click] = [input.type, input.click];
      let lastUse, firstClick;
      input.click = (...args) => (firstClick ??= performance.now(), click(...args));
      input.type = async (...args) => {
        await type(...args);
        if (books.control("Customer").value !== "Ann") return;
        person.use("move");
        setTimeout(() => {
          person.use(statuses[0] === "ok" ? "move" : "key", lastUse = performance.now());
          act(books);
        }, 3_000);
      };
      await job.run();
      assert.deepEqual(job.statuses(), statuses);
      assert.ok(firstClick >= lastUse + 5_000);
      assert.ok(!job.stored("No").includes("X9"));
      assert.ok(overlays.texts.some((text) => text.includes("holding")));
      assert.deepEqual([overlays.open, person.watches.size], [0, 0]);
    });
  }
});

Deno.test("stop ends a run after the row in hand", async () => {
  await using job = await office(JOB, ROWS);
  const stop = new AbortController();
  atSecond(job, (invoice) => (stop.abort(), job.books.accept(invoice)));
  const { stopped, left } = await job.run({}, { stop: stop.signal });
  assert.deepEqual([stopped, left, job.statuses()], [undefined, 1, ["ok", "ok"]]);
});

Deno.test("a pointer that snaps to a new dialog does not make the job hold", async () => {
  await using job = await office({ ...JOB, steps: [...FILL, click("Post"), ok("Done")] }, ROWS);
  const { books } = job;
  books.onPost = (invoice) => {
    books.ask("Done", "Stored.", () => books.accept(invoice));
    books.machine.person.use("move");
  };
  assert.ok((await job.run()).ok);
  excludes(books.machine.overlays.texts.join(), "holding");
});
