// A generated program as a web page: its parts, its dialogs and the commands that it obeys.
import { make, put } from "./dom.js";
import { Editor } from "./field.js";
import { Table } from "./table.js";

let current, error;

class Program {
  values = { warning: "0" };
  pending = 0;
  reactions = 0;
  frontPart = 0;
  root = make("form", { noValidate: true, autocomplete: "off", onsubmit: (event) => event.preventDefault() });
  status = make("div", { role: "status" }, "Ready");

  constructor(plan) {
    this.plan = plan;
    for (const { id, value } of plan.fields.flatMap((field) => [field, field.alternate ?? field])) {
      this.values[id] = value;
    }
    this.addParts();
    this.editors = plan.fields.map((field) => new Editor(this, field, this.parts[field.part] ?? this.root));
    if (plan.table) this.table = new Table(this, plan.table);
    put(this.root, this.status, [12, plan.size[1] - 22, 200, 18]);
    document.body.replaceChildren(this.root);
    this.turn(0);
    this.recover();
    this.enableFields();
  }

  addParts() {
    const { arrangement, parts, area } = this.plan;
    const holder = put(this.root, make("div"), arrangement ? area : [0, 0, 0, 0]);
    holder.style.overflow = arrangement === "scrolling" ? "auto" : "visible";
    const isGrouped = arrangement === "groups" || arrangement === "scrolling";
    const bar = this.root.appendChild(make("div", { role: arrangement === "tabs" ? "tablist" : undefined }));
    this.tabs = isGrouped ? [] : parts.map(({ title, button }, at) =>
      put(
        bar,
        make("button", {
          type: "button",
          role: arrangement === "tabs" ? "tab" : undefined,
          onclick: () => this.turn(at),
        }, title),
        button,
      )
    );
    this.parts = parts.map(({ title, box }) =>
      put(
        holder,
        isGrouped
          ? make("fieldset", {}, make("legend", {}, title))
          : make("div", { style: "background:whitesmoke;" }),
        box,
      )
    );
  }

  turn(front) {
    this.frontPart = front;
    for (const [at, tab] of this.tabs.entries()) {
      if (tab.role) tab.ariaSelected = at === front;
      if (this.plan.arrangement === "stacked") this.parts[at].style.zIndex = at === front ? 1 : 0;
      else this.parts[at].hidden = at !== front;
    }
  }

  editorOf(id) {
    return this.editors.find(({ field }) => field.id === id);
  }

  after(milliseconds, action) {
    this.pending++;
    setTimeout(() => {
      this.pending--;
      action();
    }, milliseconds);
  }

  work(times) {
    for (const end = performance.now() + times * (this.plan.lagMs ?? 0); performance.now() < end;);
  }

  store(editor, value) {
    if (this.values[editor.id] === value) return;
    this.values[editor.id] = value;
    this.work(1);
    const dependent = this.editorOf(editor.field.resets);
    if (dependent) this.values[dependent.id] = dependent.field.value;
    dependent?.refresh();
    this.enableFields();
  }

  enableFields() {
    for (const { field, control } of this.editors) {
      control.disabled = field.disabled || this.values[field.enabledBy] === "unchecked";
    }
  }

  count(id) {
    this.values[id] = `${Number(this.values[id]) + 1}`;
  }

  press({ id, field: { does } }) {
    // Enter submits without taking the keyboard from a field.
    if (
      does === "submit" &&
      this.editors.find(({ control }) => control === document.activeElement)?.commit() === false
    ) return;
    this.count(id);
    this.work(4);
    if (does === "deleteRow") this.table?.deleteCurrent();
    if (does !== "warn") this.status.textContent = `Done: ${++this.reactions}`;
    else {
      this.after(
        this.plan.lagMs ? 600 : 150,
        () =>
          this.ask(
            "Warning",
            "This cannot be undone.",
            ["OK", "Cancel"],
            (answer) => answer === "OK" && this.count("warning"),
          ),
      );
    }
  }

  /** Shows a modal dialog, and then tells `answered` which button closed it. */
  ask(title, text, buttons, answered) {
    const dialog = make("dialog", { "aria-label": title }, make("p", {}, text));
    dialog.append(...buttons.map((name) => make("button", { onclick: () => dialog.close(name) }, name)));
    dialog.onclose = () => {
      dialog.remove();
      answered(dialog.returnValue);
    };
    document.body.appendChild(dialog).showModal();
  }

  recover() {
    for (const editor of this.editors) editor.refresh();
    this.table?.cancelEdit();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  }

  isInFront({ field: { part = this.frontPart } }) {
    return this.tabs.length === 0 || part === this.frontPart;
  }

  obey(command) {
    const editor = this.editorOf(command.do === "leave" ? "save" : command.field);
    if (command.do === "recover") this.recover();
    else if (command.do === "turn") this.turn(command.part);
    else if (command.do === "say") this.status.textContent = command.text;
    else if (command.do === "unmask") editor.unmask();
    else if (command.do === "swap") editor.swap();
    else if (editor) this.isInFront(editor) && editor.control.focus();
    else if (command.do !== "report") this.table.obey(command);
  }

  report() {
    const placeOf = ({ id, control }) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return [id, [x, y, width, height]];
    };
    return {
      values: this.values,
      ...this.table?.report() ?? { records: [], listed: [], inView: [] },
      places: Object.fromEntries(this.editors.filter((editor) => this.isInFront(editor)).map(placeOf)),
      dialogs: document.querySelectorAll("dialog[open]").length,
      busy: this.pending > 0,
    };
  }
}

const socket = new WebSocket(`ws://${location.host}/commands`);
addEventListener("error", (event) => error ??= event.error?.stack ?? event.message);
socket.onmessage = ({ data }) => {
  const command = JSON.parse(data);
  setTimeout(() => socket.send(JSON.stringify({ ...current?.report(), error })));
  if (command.do === "build") current = new Program(command.plan);
  else current.obey(command);
};
