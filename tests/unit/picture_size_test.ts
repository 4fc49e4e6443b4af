import * as fc from "fast-check";
import { assemble } from "../../src/api/assemble.ts";
import { DEFAULT_SETTINGS } from "../../src/api/settings.ts";
import { fitted, pictureLimit } from "../../src/domain/content/picture.ts";
import { assert } from "../support/assert.ts";
import { fakeMachine } from "../support/fake_machine.ts";

const FOR_MODEL = pictureLimit();

Deno.test("a picture for a model keeps to both of its limits and to its shape, whatever the area", () => {
  assert.deepEqual(fitted({ width: 1920, height: 1080 }, FOR_MODEL), { width: 1456, height: 819 });
  const side = fc.integer({ min: 1, max: 12_000 });
  const fits = ({ width, height }) =>
    Math.max(width, height) <= 1568 && Math.ceil(width / 28) * Math.ceil(height / 28) <= 1568;
  fc.assert(
    fc.property(fc.record({ width: side, height: side }), (area) => {
      const size = fitted(area, FOR_MODEL);
      assert.ok(fits(size));
      if (fits(area)) assert.deepEqual(size, { ...area });
      const scale = Math.max(size.width, size.height) / Math.max(area.width, area.height);
      assert.ok(
        Math.abs(size.width - area.width * scale) <= 1 && Math.abs(size.height - area.height * scale) <= 1,
      );
    }),
    { seed: 15, numRuns: 500 },
  );
});

Deno.test("every picture is held to a model's limits, in a batch too, and --picture-size overrides them", async () => {
  const widthOf = async (settings) => {
    const machine = fakeMachine();
    const { capture } = machine.surface.screen;
    machine.surface.screen.capture = async (shot) => ({
      ...await capture(shot),
      ...fitted(shot.area, shot.limit),
    });
    const router = assemble(machine, { ...DEFAULT_SETTINGS, ...settings });
    const { images } = await router.call("batch", { steps: [{ tool: "screenshot" }] });
    return images[0].width;
  };
  assert.equal(await widthOf({}), 1456);
  assert.equal(await widthOf({ pictureSize: 2576 }), 1920);
  assert.equal(await widthOf({ pictureSize: 800 }), 800);
});
