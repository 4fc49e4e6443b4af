/** Brings a slider or spin button that takes no number to one with its keys. */
import { DeskError } from "../../../../domain/errors.ts";
import { LIMITS } from "../../../../domain/limits.ts";
import type { Element } from "../../../../domain/tree/element.ts";
import { plainNumber } from "../../../../domain/values/same_value.ts";
import { mention } from "../../../results/rows.ts";
import type { Session } from "../../../session.ts";
import type { ResolvedElement } from "../../../targeting/resolve.ts";
import { press, watch } from "./operate.ts";
import type { SetCall } from "./set_result.ts";

/** The keys that raise and lower the value by a step. Some controls know only one pair, and some have it reversed. */
const SMALL_STEPS = [["up", "down"], ["right", "left"]] as const;
const LARGE_STEP = ["pageup", "pagedown"] as const;

/** From this many small steps on, the large one is tried. */
const FAR = 20;

/** The number that a slider or spin button shows. */
export function numberIn({ range, value = "" }: Element): number | undefined {
  return range?.value ?? plainNumber(value);
}

/** Moves the control, which has the keyboard, as near to `wanted` as its steps allow. */
export async function stepToNumber(
  session: Session,
  target: ResolvedElement,
  wanted: number,
  call: SetCall,
): Promise<void> {
  const called = mention(session, target.node);
  let now = numberIn(target.node.element) ?? 0;
  /** Presses the key that goes towards the number, and gives how far the value has moved. */
  const step = async ([raise, lower]: readonly [string, string]): Promise<number> => {
    const was = now;
    await press(target, wanted > was ? raise : lower, call);
    now = numberIn(await watch(session, target, (element) => numberIn(element) !== was, call)) ?? was;
    return (now - was) * Math.sign(wanted - was);
  };
  let presses = 0;
  /** Steps on for as long as that brings the value nearer. */
  const walk = async (keys: readonly [string, string], size: number): Promise<void> => {
    while (size > 0 && Math.abs(wanted - now) > size / 2 && presses++ < LIMITS.presses) {
      size = await step(keys);
    }
  };
  for (const pair of SMALL_STEPS) {
    const moved = await step(pair);
    if (moved === 0) continue;
    const size = Math.abs(moved);
    if (Math.abs(wanted - now) > FAR * size) await walk(LARGE_STEP, await step(LARGE_STEP));
    if (Math.abs(wanted - now) / size > LIMITS.presses) {
      throw new DeskError("unsupported", `${called} moves in steps too small to get that far. Drag it.`);
    }
    return await walk(moved > 0 ? pair : [pair[1], pair[0]], size);
  }
}

/**
 * Moves a slider that has the keyboard one step from `value` and back. Many programs listen only to the events of a
 * person's keys and mouse, such as `Scroll`, which setting the value does not raise.
 */
export async function nudge(
  session: Session,
  target: ResolvedElement,
  { value, was }: { value: number; was: number },
  call: SetCall,
): Promise<void> {
  // The program hears the value on the way, so that is one which a person would have passed too.
  const [away, back] = was < value ? ["left", "right"] as const : ["right", "left"] as const;
  const moves = async (key: string, test: (now?: number) => boolean): Promise<boolean> => {
    await press(target, key, call);
    return test(numberIn(await watch(session, target, (element) => test(numberIn(element)), call)));
  };
  const hasLeft = await moves(away, (now) => now !== value);
  // A step need not come back to a value that lies between two marks.
  if (hasLeft && !await moves(back, (now) => now === value)) {
    await call.input.perform(target, { kind: "setRange", value });
  }
}
