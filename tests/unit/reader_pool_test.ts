import {
  bodyFor,
  decodeFrame,
  encodeFrame,
  HEADER_SIZE,
} from "../../src/infrastructure/system/readers/frames.ts";
import {
  MOST_READERS,
  QUEUE_WAIT_MS,
  ReaderPool,
  START_LIMIT,
} from "../../src/infrastructure/system/readers/pool.ts";
import { assert, excludes, includes } from "../support/assert.ts";

/** A pool of pretend readers, on a clock that moves only when told. A reader answers `echo` and hangs on the rest. */
function stage({ starts = () => Promise.resolve() } = {}) {
  const { setTimeout, clearTimeout } = globalThis;
  const timers = new Set();
  let now = 0;
  globalThis.setTimeout = (run, wait) => {
    const timer = { run, at: now + wait };
    timers.add(timer);
    return timer;
  };
  globalThis.clearTimeout = (timer) => timers.delete(timer);
  const settle = () => new Promise((resolve) => setTimeout(resolve));
  const readers = [];
  const pool = new ReaderPool(() => {
    const death = Promise.withResolvers();
    const reader = {
      ready: Promise.race([starts(), death.promise]),
      running: true,
      asked: [],
      exchange({ name, args }, onProgress) {
        reader.progress = (silence = 0) => onProgress({ silence });
        reader.asked.push(name);
        if (name === "echo") return Promise.resolve({ value: args });
        return Promise.race([new Promise((resolve) => reader.reply = resolve), death.promise]);
      },
      [Symbol.dispose]() {
        reader.running = false;
        death.reject(new Error(""));
      },
    };
    readers.push(reader);
    return reader;
  });
  return {
    pool,
    readers,
    timers,
    running: () => readers.map(({ running }) => running),
    /** Resolves to the value or to the error. */
    call: (name, options) => pool.call(name, "value", { timeout: 3000, ...options }).catch((error) => error),
    async pass(milliseconds = 0) {
      const end = now + milliseconds;
      while (true) {
        await settle();
        const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        now = next?.at ?? end;
        if (!timers.delete(next)) return;
        next.run();
      }
    },
    [Symbol.dispose]() {
      pool[Symbol.dispose]();
      Object.assign(globalThis, { setTimeout, clearTimeout });
    },
  };
}

Deno.test("one reader, started on first use, serves quick calls and leaves no timer", async () => {
  using s = stage();
  assert.equal(s.readers.length, 0);
  assert.deepEqual(
    await Promise.all([s.call("echo"), s.call("echo"), s.call("echo")]),
    Array(3).fill("value"),
  );
  await s.pass();
  assert.deepEqual([s.running(), s.timers.size], [[true], 0]);
});

Deno.test("a handler's error keeps its code, and the reader", async () => {
  using s = stage();
  const result = s.call("read");
  await s.pass();
  s.readers[0].reply({ error: { code: "stale", message: "Gone." } });
  assert.deepEqual([(await result).code, (await result).message, s.running()], ["stale", "Gone.", [true]]);
});

Deno.test("another reader takes over from a stuck one, which is killed at its deadline", async () => {
  using s = stage();
  const [stuck, quick] = [s.call("read"), s.call("echo")];
  await s.pass(QUEUE_WAIT_MS);
  assert.deepEqual([await quick, s.running()], ["value", [true, true]]);
  await s.pass(3000 - QUEUE_WAIT_MS);
  assert.deepEqual([(await stuck).code, s.running(), s.timers.size], ["not_responding", [false, true], 0]);
});

Deno.test("a reader that was only slow answers, then retires", async () => {
  using s = stage();
  const [slow] = [s.call("read"), s.call("echo")];
  await s.pass(QUEUE_WAIT_MS);
  s.readers[0].reply({ value: "late" });
  await s.pass();
  assert.deepEqual([await slow, s.running()], ["late", [false, true]]);
});

Deno.test("stuck calls do not pile up readers, and each has its whole time", async () => {
  using s = stage();
  const calls = Array.from({ length: 20 }, () => s.call("read"));
  await s.pass(2999);
  assert.equal(s.readers.length, MOST_READERS);
  await s.pass(3000 * 20 / MOST_READERS);
  assert.ok((await Promise.all(calls)).every(({ code }) => code === "not_responding"));
  assert.equal(s.running().filter(Boolean).length, 1);
});

Deno.test("reads of one frozen window hold one reader, and other windows go ahead", async () => {
  using s = stage();
  for (let count = 0; count < 5; count++) s.call("read", { window: 1 });
  const other = s.call("echo", { window: 2 });
  await s.pass(QUEUE_WAIT_MS * 5);
  assert.equal(await other, "value");
  assert.deepEqual(s.readers.map(({ asked }) => asked), [["read"], ["echo"]]);
});

Deno.test("a read goes on while the program answers, up to its limit", async () => {
  for (const [limit, seconds] of [[undefined, 3], [10_000, 13]]) {
    using s = stage();
    let result;
    s.call("read", { limit }).then((error) => result = error);
    await s.pass();
    for (let second = 0; second < seconds; second++) {
      assert.equal(result, undefined);
      s.readers[0].progress();
      await s.pass(1000);
    }
    assert.equal(result.code, "not_responding");
  }
});

Deno.test("a program may be silent for as long as its reader said, and only once", async () => {
  using s = stage();
  const result = s.call("read", { limit: 60_000 });
  await s.pass();
  s.readers[0].progress(9000);
  await s.pass(9000);
  s.readers[0].progress();
  await s.pass(2999);
  assert.deepEqual(s.running(), [true]);
  await s.pass(1);
  assert.equal((await result).code, "not_responding");
});

Deno.test("time behind reads that are answered is not held against the program", async () => {
  using s = stage();
  const calls = Array.from({ length: 30 }, () => s.call("read", { window: 1 }));
  await s.pass();
  for (let turn = 0; turn < 30; turn++) {
    await s.pass(2000);
    s.readers[0].reply({ value: turn });
  }
  assert.deepEqual(await Promise.all(calls), [...calls.keys()]);
});

Deno.test("calls behind a read of a frozen window all fail in one call's time", async () => {
  using s = stage();
  const calls = Array.from({ length: 30 }, () => s.call("read", { window: 1, limit: 60_000 }));
  await s.pass(3000);
  assert.ok((await Promise.all(calls)).every(({ code }) => code === "not_responding"));
});

Deno.test("the same reads share an answer, but never one that was begun before they were made", async () => {
  using s = stage();
  const read = () => s.call("read", { window: 1, shared: true });
  const early = [read(), read()];
  await s.pass();
  const late = [read(), read()];
  for (const value of ["first", "second"]) {
    s.readers[0].reply({ value });
    await s.pass();
  }
  assert.deepEqual(await Promise.all([...early, ...late]), ["first", "first", "second", "second"]);
  assert.equal(s.timers.size, 0);
});

Deno.test("a window can be read while an action on it waits for its dialog", async () => {
  using s = stage();
  s.call("invoke", { window: 1, acts: true });
  const read = s.call("echo", { window: 1 });
  await s.pass(QUEUE_WAIT_MS);
  assert.equal(await read, "value");
});

Deno.test("a late action may have happened only if it was sent", async () => {
  using s = stage();
  const sent = s.call("invoke", { acts: true, window: 1 });
  s.call("read", { window: 2 });
  const unsent = s.call("invoke", { acts: true, window: 2, timeout: 1000 });
  await s.pass(3000);
  includes((await sent).message, "may have happened");
  excludes((await unsent).message, "may have happened");
  assert.deepEqual(s.readers.flatMap(({ asked }) => asked), ["invoke", "read"]);
});

Deno.test("a reader that died between calls is replaced, even for an action", async () => {
  using s = stage();
  await s.call("echo");
  await s.pass();
  s.readers[0].running = false;
  assert.equal(await s.call("echo", { acts: true }), "value");
});

Deno.test("when readers die during a call, a read is sent twice and an action once", async () => {
  for (const [acts, sendings] of [[false, 2], [true, 1]]) {
    using s = stage();
    const result = s.call("work", { acts });
    for (let round = 0; round < 3; round++) {
      await s.pass();
      s.readers.at(-1)[Symbol.dispose]();
    }
    assert.equal((await result).code, "failed");
    assert.equal((await result).message.includes("may have happened"), acts);
    assert.equal(s.readers.flatMap(({ asked }) => asked).length, sendings);
  }
});

Deno.test("a cancelled call returns at once, and is not sent if it was waiting", async () => {
  using s = stage();
  const cancel = new AbortController();
  const calls = [s.call("read", { signal: cancel.signal }), s.call("invoke", { signal: cancel.signal })];
  await s.pass();
  cancel.abort("cancelled");
  assert.deepEqual(await Promise.all(calls), ["cancelled", "cancelled"]);
  await s.pass(3000);
  assert.deepEqual([s.readers.flatMap(({ asked }) => asked), s.running()[0]], [["read"], false]);
});

Deno.test("a cancelled read gives up its reader when no other can be started", async () => {
  using s = stage();
  const cancel = new AbortController();
  for (let count = 0; count < MOST_READERS; count++) s.call("read", { signal: cancel.signal });
  await s.pass(QUEUE_WAIT_MS * MOST_READERS);
  cancel.abort();
  assert.equal(await s.call("echo"), "value");
  assert.equal(s.running().filter(Boolean).length, MOST_READERS);
});

Deno.test("a reader that cannot start fails the call with its reason, and is not started again and again", async () => {
  using s = stage({ starts: () => Promise.reject(new Error("Module not found")) });
  includes((await s.call("echo")).message, "Module not found");
  await s.pass(60_000);
  assert.equal(s.readers.length, 2);
});

Deno.test("a reader's slow start is not held against the program, also after a death", async () => {
  using s = stage({ starts: () => new Promise((resolve) => setTimeout(resolve, 10_000)) });
  const [quick, stuck] = [s.call("echo"), s.call("read")];
  await s.pass(10_000);
  assert.equal(await quick, "value");
  s.readers[0][Symbol.dispose]();
  await s.pass(12_999);
  assert.deepEqual([s.running(), s.readers[1].asked], [[false, true], ["read"]]);
  await s.pass(1);
  assert.equal((await stuck).code, "not_responding");
});

Deno.test("a reader that never gets ready is killed", async () => {
  using s = stage({ starts: () => new Promise(() => {}) });
  s.pool.warm();
  await s.pass(START_LIMIT);
  assert.deepEqual(s.running(), [false]);
});

Deno.test("disposing kills the readers, fails the calls and starts nothing", async () => {
  using s = stage();
  const stuck = s.call("read");
  await s.pass();
  s.pool[Symbol.dispose]();
  await s.pass();
  assert.deepEqual([(await stuck).code, (await s.call("echo")).code], ["failed", "failed"]);
  assert.deepEqual([s.running(), s.timers.size], [[false], 0]);
});

Deno.test("a frame carries text and bytes unchanged, and stray output is noticed", async () => {
  const value = {
    text: '{"$bytes":[0,1]}\n😀\ud800',
    parts: [Uint8Array.of(1, 2), new Uint8Array(), Uint8Array.of(3)],
  };
  const bytes = await new Blob(encodeFrame({ value })).bytes();
  const body = bodyFor(bytes);
  body.json.set(bytes.subarray(HEADER_SIZE, HEADER_SIZE + body.json.length));
  body.binary.set(bytes.subarray(HEADER_SIZE + body.json.length));
  assert.deepEqual(decodeFrame(body), { value });
  assert.throws(() => bodyFor(new TextEncoder().encode("Hello, world")), /Stray output/);
});
