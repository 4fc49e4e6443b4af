import { Win32Error } from "../../../../ffi/errors.ts";
import * as win from "../../../../ffi/generated/kernel32.ts";
import { addressOf, type Handle, toWide } from "../../../../ffi/memory.ts";
import { ChildProcess } from "./child_process.ts";
import { commandLine, environmentBlock } from "./command_line.ts";
import { Job } from "./job.ts";
import { createPipe } from "./pipe.ts";

/** How to start a program. */
export interface SpawnOptions {
  readonly args?: readonly string[];
  readonly cwd?: string;
  /** The whole environment; by default, this process's. */
  readonly env?: Readonly<Record<string, string>>;
  /**
   * Neither shows a window. `hidden`, the default, is for shells: without a console to inherit, each console
   * program that they ran would open a visible one. `none` starts faster.
   */
  readonly console?: "hidden" | "none";
  /** Bytes that can be written to its input before it has read any, if that must be more than usual. */
  readonly inputSize?: number;
}

/** Far more than one attribute takes; asking for the size would cost a call that is meant to fail. */
const ATTRIBUTE_LIST_SIZE = 512;

/** A process attribute list that lets a child inherit these handles and no others. */
function inheriting(handles: readonly Handle[]): Disposable & { address: number } {
  const list = new Uint8Array(ATTRIBUTE_LIST_SIZE);
  if (win.InitializeProcThreadAttributeList(list, 1, 0, list.length) === undefined) {
    throw new Win32Error("InitializeProcThreadAttributeList");
  }
  const value = BigInt64Array.from(handles, BigInt);
  const attribute = win.PROC_THREAD_ATTRIBUTE_HANDLE_LIST;
  if (!win.UpdateProcThreadAttribute(list, 0, attribute, addressOf(value), value.byteLength)) {
    throw new Win32Error("UpdateProcThreadAttribute");
  }
  return {
    address: addressOf(list),
    [Symbol.dispose](): void {
      win.DeleteProcThreadAttributeList(list);
      // The list points at the value, so that has to be in use until here.
      value.fill(0n);
    },
  };
}

/**
 * Starts the program at a full path, in a job of its own from its first instruction. It inherits its three pipes
 * and no other handle. Throws `Win32Error` if Windows cannot start it.
 */
export function spawn(
  program: string,
  { args = [], cwd, env, console, inputSize }: SpawnOptions = {},
): ChildProcess {
  const line = commandLine(program, args);
  const environment = env ? toWide(environmentBlock(env)) : null;
  using always = new DisposableStack();
  using onFailure = new DisposableStack();
  const open: typeof createPipe = (direction, size) => {
    const { ours, theirs } = createPipe(direction, size);
    return { ours: onFailure.use(ours), theirs: always.adopt(theirs, win.CloseHandle) };
  };
  const [stdin, stdout, stderr] = [open("toChild", inputSize), open("fromChild"), open("fromChild")];
  const job = onFailure.use(new Job());
  using attributes = inheriting([stdin.theirs, stdout.theirs, stderr.theirs]);
  const startup = win.STARTUPINFOEXW.create({
    "StartupInfo.cb": win.STARTUPINFOEXW.size,
    "StartupInfo.dwFlags": win.STARTF_USESTDHANDLES | win.STARTF_FORCEOFFFEEDBACK,
    "StartupInfo.hStdInput": stdin.theirs,
    "StartupInfo.hStdOutput": stdout.theirs,
    "StartupInfo.hStdError": stderr.theirs,
    lpAttributeList: attributes.address,
  });
  const flags = win.EXTENDED_STARTUPINFO_PRESENT | win.CREATE_UNICODE_ENVIRONMENT | win.CREATE_SUSPENDED |
    (console === "none" ? win.DETACHED_PROCESS : win.CREATE_NO_WINDOW);
  const started = win.PROCESS_INFORMATION.create();
  if (
    !win.CreateProcessW(
      program,
      toWide(line),
      null,
      null,
      true,
      flags,
      environment,
      cwd ?? null,
      startup,
      started,
    )
  ) {
    throw new Win32Error(`Starting ${program}`);
  }
  const { hProcess, hThread, dwProcessId } = win.PROCESS_INFORMATION.read(started);
  always.adopt(hThread, win.CloseHandle);
  onFailure.adopt(hProcess, win.CloseHandle);
  onFailure.defer(() => void win.TerminateProcess(hProcess, 1));
  // A packaged program, such as the Store's PowerShell, is created in its package's job and takes ours only after.
  if (!win.AssignProcessToJobObject(job.handle, hProcess)) {
    throw new Win32Error(`Putting ${program} in a job`);
  }
  win.ResumeThread(hThread);
  onFailure.move();
  return new ChildProcess({
    pid: dwProcessId,
    process: hProcess,
    job,
    stdin: stdin.ours,
    stdout: stdout.ours,
    stderr: stderr.ours,
  });
}
