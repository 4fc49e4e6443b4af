import { INFINITE, WAIT_OBJECT_0 } from "./generated/kernel32.ts";
import * as win from "./generated/user32.ts";
import * as vk from "./generated/virtual_keys.ts";
import type { Handle } from "./memory.ts";
import { startThread } from "./thread.ts";

/** What the thread is told to do, in `control[0]`. `report` is `hook`, and tells each {@link HookEvent} too. */
export const HOOK_ORDERS = { unhook: 0, hook: 1, report: 2, quit: 3 } as const;

/** Where in `times` each kind of input is kept. */
export const HOOK_TIMES = { key: 0, button: 1, move: 2, modifier: 3 } as const;

/** The memory that the hooks' thread shares with its starter. Both arrays lie on a `SharedArrayBuffer`. */
export interface InputHooks {
  /** An automatic event, to be set after each change of `control`. It must stay open until the thread has `ended`. */
  readonly changed: Handle;
  /** One of {@link HOOK_ORDERS}, then a number of the starter's choice that the thread answers with. */
  readonly control: Int32Array;
  /** When input that no program injected last came, by the starter's `performance.now()`. */
  readonly times: Float64Array;
}

/** The answer to an order: its number, and whether both hooks are now in place. */
export interface HookAnswer {
  readonly order: number;
  readonly hooked: boolean;
}

/** A key going down, or a mouse message other than a move, whoever gave it. */
export interface HookEvent {
  /** By the starter's `performance.now()`. */
  readonly time: number;
  /** The top-level window that it goes to, and that window's process. */
  readonly window: Handle;
  readonly pid: number;
  /** The virtual keys of the modifiers that are down. */
  readonly held: readonly number[];
  readonly input: { readonly key: number } | {
    readonly message: number;
    readonly x: number;
    readonly y: number;
  };
}

const CONSTANTS = {
  GA_ROOT: win.GA_ROOT,
  modifiers: [vk.VK_CONTROL, vk.VK_MENU, vk.VK_SHIFT, vk.VK_LWIN, vk.VK_RWIN],
  sidedModifiers: [vk.VK_LCONTROL, vk.VK_RCONTROL, vk.VK_LMENU, vk.VK_RMENU, vk.VK_LSHIFT, vk.VK_RSHIFT],
  INFINITE,
  WAIT_OBJECT_0,
  HOOK_ORDERS,
  HOOK_TIMES,
  QS_ALLINPUT: win.QS_ALLINPUT,
  PM_REMOVE: win.PM_REMOVE,
  WH_KEYBOARD_LL: win.WH_KEYBOARD_LL,
  WH_MOUSE_LL: win.WH_MOUSE_LL,
  LLKHF_INJECTED: win.LLKHF_INJECTED,
  LLKHF_UP: win.LLKHF_UP,
  LLMHF_INJECTED: win.LLMHF_INJECTED,
  WM_MOUSEMOVE: win.WM_MOUSEMOVE,
  releases: [win.WM_LBUTTONUP, win.WM_RBUTTONUP, win.WM_MBUTTONUP, win.WM_XBUTTONUP],
  messageSize: win.MSG.size,
  keyFields: win.KBDLLHOOKSTRUCT.fields,
  mouseFields: win.MSLLHOOKSTRUCT.fields,
  /** A mouse on a desk that is bumped moves this many pixels. */
  jitter: 3,
};

/** The thread's whole program. Windows holds all input until a hook returns, so a hook only notes what it sees. */
function watch(
  job: InputHooks & typeof CONSTANTS & { folder: string; timeOrigin: number },
  tell: (news: HookAnswer | HookEvent) => void,
): void {
  const kernel = Deno.dlopen(`${job.folder}\\kernel32.dll`, {
    GetModuleHandleW: { parameters: ["pointer"], result: "pointer" },
  }).symbols;
  const user = Deno.dlopen(`${job.folder}\\user32.dll`, {
    SetWindowsHookExW: { parameters: ["i32", "function", "pointer", "u32"], result: "pointer" },
    UnhookWindowsHookEx: { parameters: ["pointer"], result: "i32" },
    CallNextHookEx: { parameters: ["pointer", "i32", "usize", "pointer"], result: "isize" },
    GetForegroundWindow: { parameters: [], result: "isize" },
    // A POINT by value is one 64-bit argument.
    WindowFromPoint: { parameters: ["i64"], result: "isize" },
    GetAncestor: { parameters: ["isize", "u32"], result: "isize" },
    GetWindowThreadProcessId: { parameters: ["isize", "buffer"], result: "u32" },
    GetAsyncKeyState: { parameters: ["i32"], result: "i16" },
    GetCursorPos: { parameters: ["buffer"], result: "i32" },
    MsgWaitForMultipleObjects: { parameters: ["u32", "buffer", "i32", "u32", "u32"], result: "u32" },
    PeekMessageW: { parameters: ["buffer", "pointer", "u32", "u32", "u32"], result: "i32" },
  }).symbols;
  const now = (): number => performance.timeOrigin - job.timeOrigin + performance.now();
  const rest = new Int32Array(2);
  let reports = false;

  const report = (window: bigint, input: HookEvent["input"]): void => {
    const pid = new Uint32Array(1);
    user.GetWindowThreadProcessId(window, pid);
    const held = job.modifiers.filter((key) => user.GetAsyncKeyState(key) < 0);
    tell({ time: now(), window: Number(window), pid: pid[0] ?? 0, held, input });
  };
  const onKey = (_message: number, event: Deno.UnsafePointerView): void => {
    const flags = event.getUint32(job.keyFields.flags[0]);
    if (flags & job.LLKHF_UP) return;
    const key = event.getUint32(job.keyFields.vkCode[0]);
    const kind = job.modifiers.includes(key) || job.sidedModifiers.includes(key) ? "modifier" : "key";
    if (!(flags & job.LLKHF_INJECTED)) job.times[job.HOOK_TIMES[kind]] = now();
    if (reports) report(user.GetForegroundWindow(), { key });
  };
  const onMouse = (message: number, event: Deno.UnsafePointerView): void => {
    const injected = (event.getUint32(job.mouseFields.flags[0]) & job.LLMHF_INJECTED) !== 0;
    const [x, y] = [event.getInt32(job.mouseFields["pt.x"][0]), event.getInt32(job.mouseFields["pt.y"][0])];
    const isMove = message === job.WM_MOUSEMOVE;
    const distance = Math.max(Math.abs(x - (rest[0] ?? 0)), Math.abs(y - (rest[1] ?? 0)));
    if (isMove && !injected && distance <= job.jitter) return;
    rest.set([x, y]);
    if (!injected && !job.releases.includes(message)) {
      job.times[job.HOOK_TIMES[isMove ? "move" : "button"]] = now();
    }
    if (isMove || !reports) return;
    const under = user.WindowFromPoint(event.getBigInt64(job.mouseFields["pt.x"][0]));
    report(user.GetAncestor(under, job.GA_ROOT), { message, x, y });
  };
  const procedures = ([[job.WH_KEYBOARD_LL, onKey], [job.WH_MOUSE_LL, onMouse]] as const).map((
    [id, see],
  ) => ({
    id,
    callback: new Deno.UnsafeCallback(
      { parameters: ["i32", "usize", "pointer"], result: "isize" },
      (code, message, event) => {
        if (code >= 0 && event) see(Number(message), new Deno.UnsafePointerView(event));
        return user.CallNextHookEx(null, code, message, event);
      },
    ),
  }));

  const handles = BigInt64Array.of(BigInt(job.changed));
  const message = new Uint8Array(job.messageSize);
  let hooks: Deno.PointerValue[] = [];
  while (true) {
    if (user.MsgWaitForMultipleObjects(1, handles, 0, job.INFINITE, job.QS_ALLINPUT) === job.WAIT_OBJECT_0) {
      const order = Atomics.load(job.control, 1);
      const wanted = Atomics.load(job.control, 0);
      const old = hooks;
      reports = wanted === job.HOOK_ORDERS.report;
      // Windows drops a hook in silence if it was once too slow, so each order puts in new ones.
      hooks = reports || wanted === job.HOOK_ORDERS.hook
        ? procedures.map(({ id, callback }) =>
          user.SetWindowsHookExW(id, callback.pointer, kernel.GetModuleHandleW(null), 0)
        )
        : [];
      for (const hook of old) user.UnhookWindowsHookEx(hook);
      user.GetCursorPos(rest);
      tell({ order, hooked: hooks.length > 0 && !hooks.includes(null) });
      if (wanted === job.HOOK_ORDERS.quit) return;
    }
    // The hooks are called from inside this.
    while (user.PeekMessageW(message, null, 0, 0, job.PM_REMOVE));
  }
}

/** Starts a thread that does nothing but serve the low-level keyboard and mouse hooks. */
export function startInputHooks(
  hooks: InputHooks,
  hear: (news: HookAnswer | HookEvent | "ended" | Error) => void,
): void {
  startThread(watch, { ...CONSTANTS, ...hooks, timeOrigin: performance.timeOrigin }, hear);
}
