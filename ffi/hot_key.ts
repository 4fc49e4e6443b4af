import { INFINITE, WAIT_ABANDONED, WAIT_OBJECT_0 } from "./generated/kernel32.ts";
import * as win from "./generated/user32.ts";
import type { Handle } from "./memory.ts";
import { startThread } from "./thread.ts";

/** A hot key that flips an event. The handles must stay open until the thread has said `ended`. */
export interface HotKeySwitch {
  /** The virtual key, and the sets of `MOD_*` flags that it counts with. Only the first set must be free. */
  readonly key: number;
  readonly modifiers: readonly number[];
  /** A manual-reset event, which each press sets or resets. */
  readonly event: Handle;
  /** A mutex. Of all the threads that share it, its owner has the hot key, and the others wait to take over. */
  readonly owner: Handle;
  /** An event that ends the thread. */
  readonly quit: Handle;
}

/** `ready`: this thread or another has the hot key. `taken`: a stranger has it, and the thread keeps trying. */
export type HotKeyNews = "ready" | "taken" | "ended";

const CONSTANTS = {
  INFINITE,
  WAIT_OBJECT_0,
  WAIT_ABANDONED,
  MOD_NOREPEAT: win.MOD_NOREPEAT,
  QS_ALLINPUT: win.QS_ALLINPUT,
  PM_REMOVE: win.PM_REMOVE,
  WM_HOTKEY: win.WM_HOTKEY,
  MB_OK: win.MB_OK,
  MB_ICONWARNING: win.MB_ICONWARNING,
  messageSize: win.MSG.size,
  messageOffset: win.MSG.fields.message[0],
};

/** The thread's whole program. It is sent there as text, so it can use nothing from outside its own body. */
function listen(
  job: HotKeySwitch & typeof CONSTANTS & { folder: string },
  tell: (news: HotKeyNews) => void,
): void {
  const kernel = Deno.dlopen(`${job.folder}\\kernel32.dll`, {
    WaitForSingleObject: { parameters: ["isize", "u32"], result: "u32" },
    WaitForMultipleObjects: { parameters: ["u32", "buffer", "i32", "u32"], result: "u32" },
    SetEvent: { parameters: ["isize"], result: "i32" },
    ResetEvent: { parameters: ["isize"], result: "i32" },
    ReleaseMutex: { parameters: ["isize"], result: "i32" },
  }).symbols;
  const user = Deno.dlopen(`${job.folder}\\user32.dll`, {
    RegisterHotKey: { parameters: ["pointer", "i32", "u32", "u32"], result: "i32" },
    UnregisterHotKey: { parameters: ["pointer", "i32"], result: "i32" },
    MsgWaitForMultipleObjects: { parameters: ["u32", "buffer", "i32", "u32", "u32"], result: "u32" },
    PeekMessageW: { parameters: ["buffer", "pointer", "u32", "u32", "u32"], result: "i32" },
    MessageBeep: { parameters: ["u32"], result: "i32" },
  }).symbols;
  const handles = BigInt64Array.from([job.quit, job.owner], BigInt);
  const isSet = (event: Handle, milliseconds: number): boolean =>
    kernel.WaitForSingleObject(BigInt(event), milliseconds) === job.WAIT_OBJECT_0;
  const own = (milliseconds: number): boolean =>
    [job.WAIT_OBJECT_0 + 1, job.WAIT_ABANDONED + 1].includes(
      kernel.WaitForMultipleObjects(2, handles, 0, milliseconds),
    );
  const register = (flags: number, id: number): boolean =>
    user.RegisterHotKey(null, id, flags | job.MOD_NOREPEAT, job.key) !== 0;

  if (!own(0)) {
    tell("ready");
    if (!own(job.INFINITE)) return;
  }
  const message = new DataView(new ArrayBuffer(job.messageSize));
  // A thread has no message queue until it first asks for a message.
  user.PeekMessageW(message, null, 0, 0, job.PM_REMOVE);
  // An owner that was killed gives up its mutex and its hot key one after the other.
  for (let tries = 1; !register(job.modifiers[0] ?? 0, 0); tries++) {
    if (tries === 20) tell("taken");
    if (isSet(job.quit, tries < 20 ? 10 : 2_000)) return;
  }
  job.modifiers.forEach((flags, id) => id > 0 && register(flags, id));
  tell("ready");
  do {
    while (user.PeekMessageW(message, null, 0, 0, job.PM_REMOVE)) {
      if (message.getUint32(job.messageOffset, true) !== job.WM_HOTKEY) continue;
      const was = isSet(job.event, 0);
      (was ? kernel.ResetEvent : kernel.SetEvent)(BigInt(job.event));
      user.MessageBeep(was ? job.MB_OK : job.MB_ICONWARNING);
    }
  } while (
    user.MsgWaitForMultipleObjects(1, handles, 0, job.INFINITE, job.QS_ALLINPUT) === job.WAIT_OBJECT_0 + 1
  );
  job.modifiers.forEach((_flags, id) => user.UnregisterHotKey(null, id));
  kernel.ReleaseMutex(BigInt(job.owner));
}

/** Starts a thread that sleeps until the hot key is pressed. Its message goes only to the thread that registered it. */
export function startHotKey(hotKey: HotKeySwitch, hear: (news: HotKeyNews | Error) => void): void {
  startThread<HotKeySwitch & typeof CONSTANTS, HotKeyNews>(listen, { ...CONSTANTS, ...hotKey }, hear);
}
