// Joins a control to its datum: when it stores, what it refuses, and how it says so.
import { make, put } from "./dom.js";

const INPUT_TYPES = {
  password: "password",
  spinner: "number",
  slider: "range",
  date: "date",
  check: "checkbox",
};
const CHOSEN = ["check", "radio", "combo", "list", "slider"];

function asMoney(cents) {
  return (cents / 100).toFixed(2);
}

function controlFor({ id, kind, options, objects, range, limit, readOnly, does }) {
  const listed = options?.map((text, key) => make("option", { value: objects ? key : text }, text));
  switch (kind) {
    case "button":
      return make("button", { type: does === "submit" ? "submit" : "button" });
    case "notes":
      return make("textarea");
    case "combo":
    case "list":
      return make("select", { size: kind === "list" ? 4 : 1 }, ...listed);
    case "radio":
      return make(
        "fieldset",
        {},
        make("legend"),
        ...options.map((value) =>
          make("label", { style: "display:block" }, make("input", { type: "radio", name: id, value }), value)
        ),
      );
    default:
      return make("input", {
        type: INPUT_TYPES[kind] ?? "text",
        min: range?.[0],
        max: range?.[1],
        maxLength: limit,
        readOnly,
      });
  }
}

export class Editor {
  changes = 0;

  constructor(program, field, parent) {
    Object.assign(this, { program, field, served: field });
    const { plan } = program;
    const { kind, box, captionBox, messageBox } = field;
    const control = this.control = put(
      parent,
      controlFor(field),
      kind === "check" ? [box[0], box[1], 14, 14] : box,
    );
    if (field.dots) [control.type, control.style.webkitTextSecurity] = ["text", "disc"];
    if (plan.ids || field.named === "linked" || kind === "check") control.id = field.id;
    this.caption = kind === "button" ? control : control.querySelector("legend");
    if (!this.caption) {
      const isLinked = field.named === "linked" || kind === "check";
      this.caption = make(isLinked ? "label" : "span", {
        htmlFor: field.id,
        dir: plan.rightToLeft ? "rtl" : undefined,
      });
      if (field.caption) put(parent, this.caption, captionBox ?? [box[0] + 24, box[1] + 2, 120, 16]);
      if (plan.captionsFirst) parent.prepend(this.caption);
      else if (!plan.captionsFollow && captionBox) control.before(this.caption);
    }
    if (kind === "editableCombo") {
      parent.append(
        make(
          "datalist",
          { id: `${field.id}-options` },
          ...field.options.map((value) => make("option", { value })),
        ),
      );
      control.setAttribute("list", `${field.id}-options`);
    }
    if (field.refuses?.by === "message") {
      this.message = put(parent, make("span", { style: "color:red;" }), messageBox);
    }
    this.showCaption();
    if (kind === "button") control.onclick = () => program.press(this);
    else {
      control.addEventListener(
        "beforeinput",
        (event) => field.digitsOnly && /\D/.test(event.data ?? "") && event.preventDefault(),
      );
      control.addEventListener("input", (event) => this.changed(event));
      control.addEventListener(
        "focusout",
        ({ relatedTarget }) => control.contains(relatedTarget) || this.left(),
      );
      if (field.advances) control.onfocus = () => control.select();
    }
  }

  get id() {
    return this.served.id;
  }

  get objection() {
    return this.field.refuses?.by ?? "revert";
  }

  showCaption() {
    const { field, served, program } = this;
    this.caption.textContent = served.caption + (program.plan.colons && field.captionBox ? ":" : "");
    if (field.named === "accessible") this.control.ariaLabel = served.caption;
  }

  read() {
    const { control, field: { kind } } = this;
    if (kind === "check") return control.checked ? "checked" : "unchecked";
    if (kind === "radio") return control.querySelector(":checked").value;
    return control.selectedOptions?.[0]?.text ?? control.value;
  }

  refresh() {
    const { control, field: { kind, options } } = this;
    const value = this.program.values[this.id];
    if (kind === "check") control.checked = value === "checked";
    else if (kind === "radio") control.elements[options.indexOf(value)].checked = true;
    else if (control.options) control.selectedIndex = options.indexOf(value);
    else if (kind !== "button") control.value = value;
    this.changes++;
    this.mark(false);
  }

  unmask() {
    [this.control.type, this.control.style.webkitTextSecurity] = ["text", "none"];
  }

  swap() {
    this.served = this.served === this.field ? this.field.alternate : this.field;
    this.showCaption();
    this.refresh();
  }

  mark(isWrong) {
    const isFramed = isWrong && ["icon", "hold"].includes(this.objection);
    // A page that names its fields for accessibility also says which are invalid. Another only colours them.
    if (this.field.named) this.control.ariaInvalid = isFramed || null;
    else this.control.classList.toggle("wrong", isFramed);
    if (this.message) this.message.textContent = isWrong ? "Not valid" : "";
  }

  /** The datum that the control's text stands for, unless the program will not have it. */
  parse() {
    const [text, { kind, refuses }] = [this.read(), this.field];
    const pattern = { integer: /^\d+$/, spinner: /^\d+$/, decimal: /^\d+(\.\d*)?$/, date: /^\d{4}-/ }[kind];
    if (
      pattern?.test(text) === false || this.control.validity.rangeOverflow ||
      this.control.validity.rangeUnderflow
    ) return undefined;
    const datum = kind === "decimal" ? Number(text).toFixed(2) : text;
    return datum === refuses?.value ? undefined : datum;
  }

  offer() {
    const datum = this.parse();
    if (datum === undefined) return false;
    this.mark(false);
    this.program.store(this, datum);
    return true;
  }

  object() {
    if (this.objection === "revert") return this.refresh();
    if (this.objection !== "dialog") return this.mark(true);
    if (document.querySelector("dialog[open]")) return;
    this.program.ask("Cannot store", "That value is not allowed.", ["OK"], () => this.refresh());
  }

  /** What the program makes of the text after a key. */
  rewrite() {
    const { control, field } = this;
    const typed = control.value;
    if (field.cents === "typing" && /^[\d.]+$/.test(typed)) {
      control.value = asMoney(Number(typed.replaceAll(".", "")));
    }
    if (field.upperCase) control.value = typed.toUpperCase();
    const completed = field.completions?.find((text) => typed && text.startsWith(typed));
    if (completed) {
      Object.assign(control, { value: completed }).setSelectionRange(typed.length, completed.length);
    }
  }

  changed({ inputType }) {
    const { control, field, program } = this;
    if (!inputType?.startsWith("delete")) this.rewrite();
    const change = ++this.changes;
    // Text that is refused may be on its way to a good value, so the objection waits until the field is left.
    const take = () =>
      change !== this.changes || this.offer() || CHOSEN.includes(field.kind) && this.object();
    if (!field.stores) take();
    if (field.stores === "late") program.after(200, take);
    if (!field.advances || control.value.length < field.limit) return;
    program.editors.slice(program.editors.indexOf(this) + 1).find((next) =>
      program.isInFront(next) && !next.control.disabled
    )?.control.focus();
  }

  /** Stores what the control shows, or objects to it. Tells whether the program has it. */
  commit() {
    const { control, field } = this;
    if (field.cents === "leaving" && /^\d+$/.test(control.value)) control.value = asMoney(control.value);
    if (field.kind === "button" || this.offer()) return true;
    this.object();
    return false;
  }

  left() {
    if (!this.commit() && this.objection === "hold") this.program.after(0, () => this.control.focus());
  }
}
