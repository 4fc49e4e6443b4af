/** A form on the fake machine whose program reacts to what is typed, and to the focus leaving a field. */
import { fakeMachine, fakeWindow } from "./fake_machine.ts";
import { guarded } from "./guarded.ts";

/** An empty text field. */
export function field(name, more = {}) {
  return { role: "edit", name, value: "", multiline: false, abilities: ["value"], ...more };
}

/** The form has a button "Save" and a text "Ready" besides `controls`. `onType` and `onLeave` get the field. */
export function fakeForm(controls, { onType = () => {}, onLeave = () => {} } = {}) {
  const form = fakeWindow({ handle: 1, title: "Form", program: "form.exe", focused: true }, [
    ...controls,
    { role: "button", name: "Save", abilities: ["invoke"] },
    { role: "text", name: "Ready" },
  ]);
  const machine = fakeMachine([form]);
  const { children } = form.root;
  const focused = () => children.find((child) => child.focused);
  const program = {
    ...guarded({}, machine),
    status: children.at(-1),
    value: (name) => machine.element(name).value,
    focus: (name) => children.forEach((child) => child.focused = child.name === name),
    /** The clicks and the keys other than text that the form has had. */
    commands: () =>
      machine.events.flatMap(({ kind, on, keys }) => kind === "click" ? on : kind === "press" ? keys : []),
    openDialog(title) {
      form.window = { ...form.window, disabled: true, focused: false };
      const dialog = { handle: 2, title, program: "form.exe", pid: 1, owner: 1, focused: true };
      machine.windows.unshift(fakeWindow(dialog, [{ role: "button", name: "Yes" }]));
    },
  };
  const { input, tree } = machine.surface;
  const [type, press, click, perform] = [input.type, input.press, input.click, tree.perform];
  input.type = async (window, text) => {
    for (const char of text) {
      const into = focused();
      await type(window, char);
      onType(into, program);
    }
  };
  input.press = async (window, chord) => {
    await press(window, chord);
    if (chord.key === "backspace") focused().value = "";
  };
  input.click = async (window, point, how) => {
    await click(window, point, how);
    if (window.handle !== 2) return;
    machine.windows.shift();
    form.window = { ...form.window, disabled: false, focused: true };
  };
  tree.perform = async (locator, action, signal) => {
    const left = action.kind === "focus" && focused()?.id !== locator.id && focused();
    const outcome = await perform(locator, action, signal);
    if (left?.role === "edit") onLeave(left, program);
    return outcome;
  };
  return program;
}
