// Evaluates each line of stdin as an expression over the desktop's adapters, and prints its outcome.
import { createInterface } from "node:readline";
import process from "node:process";
import { Win32Input } from "../../../src/infrastructure/desktop/input/win32_input.ts";
import { Win32Overlays } from "../../../src/infrastructure/desktop/overlays/win32_overlays.ts";
import { HookedPerson } from "../../../src/infrastructure/desktop/person/hooked_person.ts";
import { readTiles } from "../../../src/infrastructure/desktop/screen/capture.ts";
import { Win32Windows } from "../../../src/infrastructure/desktop/windows/win32_windows.ts";

const adapters = {
  windows: new Win32Windows(),
  input: new Win32Input(),
  person: new HookedPerson(),
  overlays: new Win32Overlays(),
  readTiles,
};
for await (const line of createInterface({ input: process.stdin })) {
  try {
    console.log(JSON.stringify({ value: await eval(JSON.parse(line))(adapters) }));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error) }));
  }
}
Deno.exit();
