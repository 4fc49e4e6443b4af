/** A person who shows a row to `deskhand teach`, with real keys and clicks. Rig only. */
import { setTimeout as delay } from "node:timers/promises";
import { xdotool } from "./person.ts";
import type { Outcome } from "./programs.ts";
import { type Server, spawnServer } from "./server.ts";
import { until } from "./until.ts";

/** The pace of a quick typist, and the time that a hand takes to the next control. */
const KEY_MS = 70;
const REACH_MS = 350;

/** What the person can do in one window. A server's reads stand in for their eyes. */
export interface Hands {
  point(target: string, window?: string): Promise<void>;
  click(target: string, how?: { window?: string; button?: 1 | 3 }): Promise<void>;
  clickAt(x: number, y: number, button?: 1 | 3): Promise<void>;
  /** Clicks the one of several such elements that lies in a box: left, top, width and height. */
  clickWithin(box: readonly number[], target: string): Promise<void>;
  type(text: string): Promise<void>;
  /** In X's spelling, such as `Tab` or `alt+f`. */
  press(...keys: string[]): Promise<void>;
}

export function handsIn(eyes: Server, title: string): Hands {
  const pointsIn = (reply: string): number[][] =>
    [...reply.matchAll(/\((\d+),(\d+)\)/g)].map(([, x, y]) => [+x, +y]);
  const see = async (target: string, window = title): Promise<number[]> =>
    pointsIn(await eyes.ok("wait", { window, target }))[0];
  const reach = async (...point: number[]): Promise<void> => {
    await xdotool("mousemove", ...point.map((value) => `${Math.round(value)}`));
    await delay(REACH_MS);
  };
  const hands: Hands = {
    point: async (target, window) => await reach(...await see(target, window)),
    click: async (target, { window, button } = {}) =>
      await hands.clickAt(...await see(target, window), button),
    async clickAt(x, y, button = 1) {
      await reach(x, y);
      await xdotool("mousedown", `${button}`, "sleep", "0.06", "mouseup", `${button}`);
      await delay(REACH_MS);
    },
    async clickWithin([left, top, width, height], target) {
      const points = pointsIn(await eyes.ok("find", { window: title, target }));
      await hands.clickAt(
        ...points.find(([x, y]) => x >= left && x < left + width && y >= top && y < top + height),
      );
    },
    // xdotool waits half of its delay after each press and each release.
    type: async (text) => void await xdotool("type", "--delay", `${2 * KEY_MS}`, "--", text),
    async press(...keys) {
      await xdotool(...keys.flatMap((key) => ["key", key, "sleep", `${3 * KEY_MS / 1000}`]));
    },
  };
  return hands;
}

/** Runs a command that watches. Once it says that it does, `act` runs, and then `input` is typed into its console. */
export async function whileWatching(
  flags: string[],
  act: () => Promise<unknown>,
  input = "\n",
): Promise<Outcome> {
  const child = await spawnServer({ flags });
  let stderr = "";
  const heard = child.stderr.pipeThrough(new TextDecoderStream()).pipeTo(
    new WritableStream({ write: (text) => void (stderr += text) }),
  );
  const stdout = new Response(child.stdout).text();
  try {
    await until(() => /^(Watching|Point at)/m.test(stderr), {
      seconds: 60,
      what: () => `it to watch:\n${stderr}`,
    });
    await act();
  } finally {
    await new Blob([input]).stream().pipeTo(child.stdin).catch(() => {});
  }
  const [{ code }] = await Promise.all([child.status, heard]);
  return { code, stdout: await stdout, stderr };
}

/** The steps of a batch that fill the open form of the `crm` fixture, and save it. */
export function customerSteps(
  { name, country, vip }: { name: string; country: string; vip: boolean },
): object[] {
  return [
    { tool: "set", arguments: { target: 'edit "Name"', value: name } },
    { tool: "set", arguments: { target: 'combobox "Country"', value: country } },
    ...vip ? [{ tool: "set", arguments: { target: 'checkbox "VIP"', state: "checked" } }] : [],
    { tool: "click", arguments: { target: 'button "Save"' } },
  ];
}
