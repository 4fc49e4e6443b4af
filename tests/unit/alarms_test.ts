import { alarmAround, areaAround, isGreenMark, redsOf } from "../../src/domain/changes/alarms.ts";
import { contains } from "../../src/domain/geometry.ts";
import { assert } from "../support/assert.ts";
import { rect } from "../support/scenes.ts";

const FIELD = rect(50, 50, 100, 20);
const [RED, WHITE] = [0xff0000, 0xffffff];

/** The signs in a white screen on which the rectangles are painted in order. */
function signs(...painted) {
  const area = areaAround(FIELD);
  const pixels = Uint32Array.from({ length: area.width * area.height }, (_, at) => {
    const point = { x: area.x + at % area.width, y: area.y + Math.floor(at / area.width) };
    return painted.findLast(([place]) => contains(place, point))?.[1] ?? WHITE;
  });
  return Object.entries(alarmAround(FIELD, redsOf(area, pixels))).flatMap(([sign, shown]) =>
    shown === true ? sign : []
  );
}

Deno.test("a red frame and a red icon are seen, and other red and other colours are not", () => {
  assert.deepEqual(signs([rect(49, 49, 102, 22), RED], [FIELD, WHITE]), ["outerFrame"]);
  const aroundCell = [[rect(47, 49, 106, 22), RED], [rect(48, 50, 104, 20), WHITE]];
  assert.deepEqual(signs(...aroundCell), ["outerFrame"]);
  assert.deepEqual(signs([FIELD, 0xdc3545], [rect(51, 51, 98, 18), WHITE]), ["frame"]);
  assert.deepEqual(signs([rect(152, 52, 16, 16), RED]), ["icon"]);
  assert.deepEqual(signs([rect(55, 55, 40, 10), RED]), []);
  assert.deepEqual(signs([rect(50, 68, 100, 2), RED]), []);
  assert.deepEqual(signs([rect(49, 49, 102, 22), 0xffa500], [FIELD, WHITE]), []);
});

Deno.test("only an icon with green in it and no colour of warning is a tick", () => {
  const icon = (
    ...colours
  ) => [...colours.flatMap((colour) => Array(20).fill(colour)), ...Array(40).fill(0xf0f0f0)];
  assert.ok(isGreenMark(icon(0x228b22)));
  assert.ok(isGreenMark(icon(0x4caf50, 0x4caf50, 0xffffff)));
  for (const other of [0xe51400, 0xff9800, 0xffd700]) assert.ok(!isGreenMark(icon(0x228b22, other)));
  for (const pixels of [icon(), icon(0x1e88e5), Array(60).fill(0x228b22), []]) {
    assert.ok(!isGreenMark(pixels));
  }
});
