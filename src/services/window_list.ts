import type { Window } from "../domain/windows/window.ts";
import type { Session } from "./session.ts";

/** The windows of allowed programs, topmost first. Nothing else lists windows for the model. */
export async function listWindows(session: Session): Promise<Window[]> {
  const { windows, policy, ids, labels, reported } = session;
  const listed = await windows.list();
  const all = listed.filter((window) => policy.shows(window));
  session.withheld = listed.filter((window) => policy.withholds(window));
  const open = new Set(all.map(({ handle }) => handle));
  for (const handle of session.open.difference(open)) {
    ids.closed(handle);
    labels.forget(handle);
    reported.delete(handle);
  }
  for (const handle of open.difference(session.open)) ids.opened(handle);
  session.open.clear();
  for (const handle of open) session.open.add(handle);
  return all;
}
