/** Finds the dialog that a list of steps has left open. */
import { newDialog } from "./dialog_guard.ts";
import type { Session } from "./session.ts";
import type { StepRunner } from "./step_runner.ts";
import { currentWindow } from "./targeting/windows.ts";
import { readWindows } from "./tree_service.ts";
import { listWindows } from "./window_list.ts";

/** Milliseconds in which a dialog must give its words. Its title will do without them. */
const READ_TIME = 10_000;

/** A dialog, and what it says. */
export interface StrayDialog {
  readonly title: string;
  readonly text: string;
}

/** A dialog of the window last used that the steps do not reckon with. Before their first, they reckon with all. */
export async function strayDialog(session: Session, steps: StepRunner): Promise<StrayDialog | undefined> {
  const all = await listWindows(session);
  const dialog = newDialog(currentWindow(session, all), {
    all,
    expected: steps.expectedWindows(session, all),
  });
  if (!dialog) return undefined;
  const read = await readWindows(session, [dialog], { all, signal: AbortSignal.timeout(READ_TIME) }).catch(
    () => undefined,
  );
  const texts = read?.views.flatMap(({ nodes }) => nodes).filter(({ element }) => element.role === "text") ??
    [];
  return { title: dialog.title, text: texts.map(({ element }) => element.name).join(" ") };
}
