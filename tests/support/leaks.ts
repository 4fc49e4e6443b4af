/** A router with both records on, for the tests that look for a password in everything that leaves the server. */
import { type FakeMachine, fakeMachine } from "./fake_machine.ts";
import { guarded } from "./guarded.ts";
import { tempFolder } from "./temp.ts";

/** `call` gives a result, and `everything` all replies with their data, the audit and the recording. */
export async function overheard(machine: FakeMachine = fakeMachine()) {
  const folder = await tempFolder();
  const [audit, record] = [folder.file("audit.jsonl", "").path, folder.file("task.json", "").path];
  const { router } = guarded({ audit, record }, machine);
  const said: string[] = [];
  return {
    machine,
    router,
    async call(tool: string, args = {}) {
      const result = await router.call(tool, args);
      said.push(result.text, JSON.stringify([result.data, result.failure]));
      return result;
    },
    recording: () => Deno.readTextFileSync(record),
    everything: () => [...said, Deno.readTextFileSync(audit), Deno.readTextFileSync(record)].join("\n"),
    [Symbol.asyncDispose]: () => folder[Symbol.asyncDispose](),
  };
}
