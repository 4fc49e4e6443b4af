/** Time that passes as fast as the event loop turns, so that a test of waiting takes no waiting. */
import { setImmediate } from "node:timers";

/** Milliseconds that one turn of the event loop stands for. */
const TURN_MS = 10;

/** Time stands still while one of these is under way, or a slow disk would take minutes. */
const FILE_CALLS = ["lstat", "readFile", "realPath", "stat", "writeTextFile"];

/** Replaces the timers and `performance.now` until the result is disposed of. */
export function virtualClock(): Disposable {
  const { setTimeout, setInterval, clearTimeout, clearInterval } = globalThis;
  const timers = new Map();
  let [now, ids, running] = [performance.now(), 0, true];
  const start = (repeats) => (work, delay = 0) => {
    timers.set(++ids, { work, at: now + delay, every: repeats ? delay : undefined });
    return ids;
  };
  const clear = (id) => void timers.delete(id);
  let pending = 0;
  const fileCalls = Object.fromEntries(FILE_CALLS.map((name) => [name, Deno[name]]));
  for (const [name, call] of Object.entries(fileCalls)) {
    Deno[name] = (...args) => (pending++, call(...args).finally(() => pending--));
  }
  const turn = () => {
    if (!running) return;
    if (pending === 0) now += TURN_MS;
    for (
      const [id, timer] of [...timers].filter(([, { at }]) => at <= now).sort(([, a], [, b]) => a.at - b.at)
    ) {
      if (!timers.has(id)) continue;
      if (timer.every === undefined) timers.delete(id);
      else timer.at = now + timer.every;
      timer.work();
    }
    setImmediate(turn);
  };
  Object.assign(globalThis, {
    setTimeout: start(false),
    setInterval: start(true),
    clearTimeout: clear,
    clearInterval: clear,
  });
  performance.now = () => now;
  setImmediate(turn);
  return {
    [Symbol.dispose]() {
      running = false;
      delete performance.now;
      Object.assign(Deno, fileCalls);
      Object.assign(globalThis, { setTimeout, setInterval, clearTimeout, clearInterval });
    },
  };
}
