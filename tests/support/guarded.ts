/** A router over the fake machine, and a call of every tool, for the tests of limits and records. */
import { assemble } from "../../src/api/assemble.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../src/api/settings.ts";
import { assert } from "./assert.ts";
import { type FakeMachine, fakeMachine } from "./fake_machine.ts";

/** A tool and its arguments. */
export type Attempt = readonly [tool: string, args: Record<string, unknown>];

/** The attempts as the arguments of a batch. */
export function asBatch(...attempts: Attempt[]) {
  return { steps: attempts.map(([tool, args]) => ({ tool, arguments: args })) };
}

/** Every way to read a window that has an element called `target`. */
export function readsOf(window: string, target: string): Attempt[] {
  return [
    ["state", { window }],
    ["state", { window, screenshot: true }],
    ["screenshot", { window }],
    ["find", { window, target }],
    ["read", { window, target }],
    ["wait", { window, target, timeout: 0 }],
  ];
}

/** Every way to act on it. */
export function actionsOn(window: string, target: string): Attempt[] {
  return [
    ["click", { window, target }],
    ["click", { window, target, background: true }],
    ["type", { window, target, text: "x" }],
    ["type", { window, text: "x" }],
    ["shortcut", { window, keys: "x" }],
    ["scroll", { window, direction: "down" }],
    ["move", { window, target }],
    ["drag", { window, target, to_target: target }],
    ["set", { window, target, value: "x" }],
    ["select_text", { window, target, text: "x" }],
    ["menu", { window, target, path: "Copy" }],
    ...["focus", "minimize", "maximize", "restore", "close"].map((
      action,
    ): Attempt => ["window", { action, window }]),
    ["window", { action: "move", window, x: 5 }],
  ];
}

/** Every action that needs no window. */
export const OTHER_ACTIONS: Attempt[] = [
  ["launch", { name: "notepad" }],
  ["clipboard", { action: "set", text: "x" }],
  ["shell", { command: "1" }],
  ["shortcut", { keys: "win+r" }],
  ["browser", { action: "open" }],
  ["browser", { action: "goto", url: "about:blank" }],
  ["browser", { action: "back" }],
  ["browser", { action: "close" }],
  ["browser", { action: "evaluate", script: "1" }],
];

/** The router that these settings give. */
export function guarded(settings: Partial<Settings> = {}, machine: FakeMachine = fakeMachine()) {
  const router = assemble(machine, { ...DEFAULT_SETTINGS, ...settings }, { environment: () => undefined });
  const expect = async (code: string | undefined, [tool, args]: Attempt): Promise<string> => {
    const result = await router.call(tool, args);
    assert.equal(result.code, code, `${tool} ${JSON.stringify(args)} answered: ${result.text}`);
    return result.text;
  };
  return {
    machine,
    router,
    names: router.tools.map(({ name }) => name),
    ok: (tool: string, args: Attempt[1] = {}) => expect(undefined, [tool, args]),
    fails: (tool: string, args: Attempt[1], code: string) => expect(code, [tool, args]),
    /** Asserts that the call fails with `code`, both alone and as a step. */
    async refuses(attempt: Attempt, code: string): Promise<void> {
      await expect(code, attempt);
      await expect(code, ["batch", asBatch(attempt)]);
    },
  };
}
