import { wholeOccurrence } from "../../src/domain/content/passages.ts";
import { windowsNamed } from "../../src/domain/windows/window_match.ts";
import { assert } from "../support/assert.ts";
import { window } from "../support/scenes.ts";

Deno.test("a window's name does not match the start or the end of a longer number", () => {
  const all = ["Order 771 - Shop", "Order 177", "Order 77 (draft)"].map((title, at) =>
    window({ handle: at + 1, title })
  );
  assert.deepEqual(windowsNamed("order 77", all), [all[2]]);
  assert.deepEqual(windowsNamed("77", all.slice(0, 2)), []);
  assert.deepEqual(windowsNamed("(dra", all), [all[2]]);
});

Deno.test("a passage is not found inside a longer word or number", () => {
  const nth = (all, text, occurrence = 1) => wholeOccurrence(all, { text, occurrence });
  assert.equal(nth("concatenate the cat, cat", "cat"), 2);
  assert.equal(nth("concatenate the cat, cat", "cat", 2), 3);
  assert.equal(nth("12.50, 112 and 12.", "12"), 3);
  assert.equal(nth("東京都に住む", "京都"), 1);
  assert.throws(() => nth("Order 771", "Order 77"), /inside a longer word or number/);
  assert.throws(() => nth("a cat", "cat", 2), /only 1 time/);
});
