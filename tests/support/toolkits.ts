/** Java and Tk programs: the rig's, or on Windows those on `PATH`. */
import { join } from "node:path";
import { ensureJava, ensureTk } from "../rig/programs.ts";
import { checkout, onRig, type ProgramOptions, windowsPath } from "./platform.ts";
import { linesOf, openProgram, type Program, runWindows, spawnWindows } from "./programs.ts";
import { within } from "./until.ts";

/** The flags of a Java program. They turn the Access Bridge on or off for it alone, whatever the person has set. */
export function javaFlags(bridge: boolean): string[] {
  return [
    // The optimising compiler would keep a core busy for seconds.
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-Djava.rmi.server.hostname=127.0.0.1",
    `-Djavax.accessibility.assistive_technologies=${bridge ? "com.sun.java.accessibility.AccessBridge" : ""}`,
  ];
}

/** The Windows path of one of the JDK's programs. */
export async function javaProgram(name: string): Promise<string> {
  return onRig ? windowsPath(join(await ensureJava(), "bin", `${name}.exe`)) : `${name}.exe`;
}

/** How many objects native code holds in a Java program, which is where the bridge keeps those of its clients. */
export async function heldJavaObjects(pid: number): Promise<number> {
  const { stdout } = await runWindows(await javaProgram("jcmd"), [`${pid}`, "Thread.print"]);
  const count = /JNI global refs: (\d+)/.exec(stdout)?.[1];
  if (!count) throw new Error(`jcmd gave no count:\n${stdout}`);
  return Number(count);
}

/** The running Swing fixture. It ends when it is disposed of, even if it is frozen. */
export interface Swing extends AsyncDisposable {
  title: string;
  pid: number;
  /** Has it carry out one of the commands in its `answer`. */
  ask<T = Record<string, unknown>>(command: string): Promise<T>;
}

/** Starts a program of `tests/fixtures/java/`. */
export async function openSwing(title = "Order book", program = "Orders"): Promise<Swing> {
  const source = windowsPath(join(checkout, `tests/fixtures/java/${program}.java`));
  const child = await spawnWindows(await javaProgram("java"), [...javaFlags(true), source, title]);
  const errors = new Response(child.stderr).text();
  const input = child.stdin.getWriter();
  const lines = linesOf(child.stdout)[Symbol.asyncIterator]();
  const next = async <T>(what: string): Promise<T> => {
    const { done, value } = await within(lines.next(), { seconds: 90, what: `${title} to give ${what}` });
    if (done) throw new Error(`${title} ended before giving ${what}.\n${await errors}`);
    return JSON.parse(value);
  };
  return {
    title,
    ...await next<{ pid: number }>("its window"),
    async ask<T>(command: string): Promise<T> {
      await input.write(new TextEncoder().encode(`${command}\n`));
      return await next<T>(command);
    },
    async [Symbol.asyncDispose](): Promise<void> {
      await input.close().catch(() => {});
      await within(child.status, { seconds: 60, what: `${title} to end` });
    },
  };
}

/** Starts a Java program with the Access Bridge on. */
export async function openJava(args: string[], options?: ProgramOptions): Promise<Program> {
  return await openProgram(await javaProgram("javaw"), [...javaFlags(true), ...args], options);
}

/** Starts the JDK's own console, on its first screen. */
export async function openJconsole({ bridge = true } = {}): Promise<Program> {
  return await openProgram(await javaProgram("jconsole"), javaFlags(bridge).map((flag) => `-J${flag}`));
}

/** Starts `tests/fixtures/tk_form.tcl`, which keeps its data in a file, given by its Windows path. */
export async function openTk(dataFile: string): Promise<Program> {
  const wish = onRig ? windowsPath(join(await ensureTk(), "bin/wish.exe")) : "wish.exe";
  return await openProgram(wish, [windowsPath(join(checkout, "tests/fixtures/tk_form.tcl")), dataFile]);
}
