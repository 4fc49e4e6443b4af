import type { Element } from "../../../domain/tree/element.ts";
import { DeskError } from "../../../domain/errors.ts";
import { contains, type Point, type Rect } from "../../../domain/geometry.ts";
import { type Chord, formatChord } from "../../../domain/input/keys.ts";
import type { Action } from "../../../domain/ports/tree.ts";
import { nextHandle } from "./handles.ts";

/** What a dialog shows, and how to answer it. */
export interface Question {
  readonly title: string;
  readonly message: string;
  readonly field?: { readonly name: string; readonly value: string };
  /** The captions of its buttons. */
  readonly accept: string;
  readonly dismiss?: string;
  readonly answer: (accept: boolean, text: string) => Promise<unknown>;
}

/** The protocol does not say where the browser draws a dialog, so its parts get places of their own. */
const PLACES = {
  dialog: { x: 0, y: 0, width: 400, height: 160 },
  message: { x: 20, y: 20, width: 360, height: 40 },
  field: { x: 20, y: 70, width: 360, height: 20 },
  accept: { x: 200, y: 110, width: 80, height: 20 },
  dismiss: { x: 300, y: 110, width: 80, height: 20 },
} satisfies Record<string, Rect>;

/** A question from a page, as a small window that takes clicks and keys. */
export class Dialog {
  readonly handle = nextHandle();
  readonly bounds: Rect = PLACES.dialog;
  readonly #question: Question;
  #text: string;
  /** As in the browser's own prompt, typing replaces the suggested answer. */
  #allSelected = true;
  /** Whether the field has been left. The next key still goes to it. */
  #isLeft = false;

  constructor(question: Question) {
    this.#question = question;
    this.#text = question.field?.value ?? "";
  }

  get title(): string {
    return this.#question.title;
  }

  /** The dialog's element, with its parts as children. */
  element(): Element {
    const { title, message, field, accept, dismiss } = this.#question;
    const part = (id: keyof typeof PLACES, role: Element["role"], name: string): Element => (
      { source: "cdp", id, role, name, bounds: PLACES[id], children: [] }
    );
    const children: Element[] = [{ ...part("message", "text", message), abilities: ["text"] }];
    if (field) {
      const edit = part("field", "edit", field.name);
      children.push({
        ...edit,
        value: this.#text,
        focused: !this.#isLeft,
        abilities: ["value", "text", "leave"],
      });
    }
    children.push({ ...part("accept", "button", accept), focused: !field, abilities: ["invoke"] });
    if (dismiss) children.push({ ...part("dismiss", "button", dismiss), abilities: ["invoke"] });
    return { ...part("dialog", "window", title), children };
  }

  async answer(accept: boolean): Promise<void> {
    await this.#question.answer(accept, this.#text);
  }

  async click(point: Point): Promise<void> {
    const { id } = this.element().children.find(({ bounds }) => contains(bounds, point)) ?? {};
    if (id === "accept" || id === "dismiss") await this.answer(id === "accept");
  }

  type(text: string): void {
    if (!this.#question.field) {
      throw new DeskError("unsupported", "The dialog takes no text. Click a button.");
    }
    this.#text = this.#allSelected ? text : this.#text + text;
    this.#allSelected = false;
  }

  async press(chord: Chord): Promise<void> {
    const keys = formatChord(chord);
    if (keys === "enter" || keys === "escape") return await this.answer(keys === "enter");
    if (keys === "ctrl+a") this.#allSelected = true;
    else if (keys === "end" || keys === "ctrl+end") this.#allSelected = false;
    else if (this.#allSelected && (keys === "backspace" || keys === "delete")) this.type("");
    else if (keys === "backspace") this.#text = [...this.#text].slice(0, -1).join("");
    else throw new DeskError("unsupported", `A page's dialog does not take ${keys}. Use set, type or click.`);
  }

  /** Does `action` to the part with that id. */
  async perform(id: string, action: Action): Promise<void> {
    if (action.kind === "reveal") return;
    this.#isLeft = action.kind === "leave";
    if (action.kind === "focus" || action.kind === "leave") return;
    if (action.kind === "invoke" && (id === "accept" || id === "dismiss")) {
      return await this.answer(id === "accept");
    }
    if (id === "field" && action.kind === "setValue") {
      this.#allSelected = true;
      this.type(action.value);
    } else if (id === "field" && (action.kind === "selectAll" || action.kind === "caretToEnd")) {
      this.#allSelected = action.kind === "selectAll";
    } else throw new DeskError("unsupported", "A page's dialog cannot do that. Use set, type or click.");
  }
}
