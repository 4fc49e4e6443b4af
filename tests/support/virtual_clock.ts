/** Time that passes as fast as the event loop turns, so that a test of waiting takes no waiting. */
import { setImmediate } from "node:timers";

/** Milliseconds that one turn of the event loop stands for. */
const TURN_MS = 10;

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
  const turn = () => {
    if (!running) return;
    now += TURN_MS;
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
      Object.assign(globalThis, { setTimeout, setInterval, clearTimeout, clearInterval });
    },
  };
}
