import { AppPolicy } from "../../src/domain/windows/app_policy.ts";
import { blockerOf } from "../../src/domain/windows/window.ts";
import { createSession } from "../../src/services/session.ts";
import { rememberWindow, resolveWindow } from "../../src/services/targeting/windows.ts";
import { listWindows } from "../../src/services/window_list.ts";
import { assert } from "../support/assert.ts";
import { window } from "../support/scenes.ts";

const chat = window({ handle: 1, title: "Notes - Chat", program: "chat.exe", client: true, focused: true });
const notes = window({ handle: 2, title: "Notes - Notepad", program: "Notepad.exe" });
const tips = window({ handle: 3, title: "Notepad tips - Browser", program: "browser.exe" });
const saveAs = window({ handle: 4, title: "Save Notes", program: "Notepad.exe", owner: 2 });
const blocked = { ...notes, disabled: true };

function desk() {
  const open = { windows: [] };
  const windows = { list: () => Promise.resolve(open.windows) };
  const session = createSession({ surface: { windows } }, { policy: new AppPolicy() });
  const chosen = async (name, ...windows) => {
    open.windows = windows;
    return resolveWindow(session, name, await listWindows(session)).handle;
  };
  return { session, chosen };
}

Deno.test("the default window is the last used, its dialog or its owner; else the topmost that is not the client's", async () => {
  const { session, chosen } = desk();
  assert.equal(await chosen(undefined, chat, { ...notes, placement: "minimized" }, tips), 3);
  rememberWindow(session, notes, [notes]);
  assert.equal(await chosen(undefined, chat, tips, notes), 2);
  assert.equal(await chosen(undefined, chat, tips, saveAs, blocked), 4);
  rememberWindow(session, saveAs, [saveAs, blocked]);
  assert.equal(await chosen(undefined, chat, tips, notes), 2);
});

Deno.test("a program's name beats a title that mentions it, and a window speaks for its dialog", async () => {
  const { chosen } = desk();
  assert.equal(await chosen("notepad", chat, tips, notes), 2);
  assert.equal(await chosen("NOTEPAD.exe", saveAs, blocked), 4);
  assert.equal(await chosen("notes", chat, saveAs, blocked), 2);
  await assert.rejects(chosen("pad", tips, notes), { code: "ambiguous" });
});

Deno.test("an id dies with its window, even if the handle comes back", async () => {
  const { session, chosen } = desk();
  await chosen("notepad", notes, tips);
  const id = session.ids.give(notes.handle);
  assert.equal(await chosen(id, notes, tips), 2);
  await assert.rejects(chosen(id, tips), { code: "stale" });
  await assert.rejects(chosen(id, notes, tips), { code: "stale" });
  await assert.rejects(chosen("w99", notes), { code: "not_found" });
});

Deno.test("a dialog that is blocked by its sibling leads to that one", () => {
  const all = [
    window({ handle: 3, owner: 1, title: "Save" }),
    window({ handle: 2, owner: 1, title: "Export", disabled: true }),
    window({ disabled: true }),
  ];
  assert.equal(blockerOf(all[1], all), all[0]);
  assert.equal(blockerOf(all[1], [all[0], all[1], window()]), undefined);
});
