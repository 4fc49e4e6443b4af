import type { EdgeMask } from "../../domain/content/pages.ts";
import { DeskError } from "../../domain/errors.ts";
import { PASTE } from "../../domain/input/entered_text.ts";
import type { Clipboard } from "../../domain/ports/clipboard.ts";
import type { Ports } from "../../domain/ports/machine.ts";
import type { Surface } from "../../domain/ports/surface.ts";
import { HIDDEN } from "../../domain/text.ts";
import type { Call } from "../../services/call.ts";
import { isRecord } from "../../tools/arguments.ts";
import type { Invocation } from "../../tools/tool.ts";
import { EchoWatch } from "./echo_watch.ts";
import { KeyWatch } from "./key_watch.ts";
import { mask } from "./mask.ts";
import { RevealedFields } from "./revealed_fields.ts";
import { type Destination, isDistinctive, type Origin, Secrets } from "./secrets.ts";

/** A call that has been admitted. */
export interface Running {
  readonly invocation: Invocation;
  readonly call: Call;
}

/** What went to a password field in one call, as far as its keys were followed. */
interface Heard {
  text: string;
  field?: "password" | "unknown";
}

/** What a password manager copies is no longer than this. A private window marks whole documents. */
const LONGEST_COPIED = 2_000;

function textOf({ args, enters }: Invocation): string {
  const text = enters && enters.as !== "secret" && args[enters.argument];
  return typeof text === "string" ? text : "";
}

/** Learns which texts are passwords, and keeps them out of everything that leaves the server. */
export class Redactor {
  /** The surface to give the services. Through it the redactor learns where text goes. */
  readonly surface: Surface;
  readonly #secrets = new Secrets();
  readonly #keys: KeyWatch;
  readonly #echo: EchoWatch;
  readonly #clipboard: Clipboard;
  readonly #running = new Set<Running>();
  readonly #listeners = new Set<(text: string) => void>();
  readonly #heard = new WeakMap<Call, Heard>();
  /** A password can be typed in pieces, call after call. */
  #pieces = "";
  /** The text that a call last put on the clipboard. */
  #copied = "";

  constructor({ surface, clipboard }: Pick<Ports, "surface" | "clipboard">) {
    const { tree, screen } = new RevealedFields(surface, (text, around) => this.#noteShown(text, around));
    this.#echo = new EchoWatch(surface);
    this.#keys = new KeyWatch({ ...surface, tree, input: this.#echo.input });
    this.#clipboard = clipboard;
    this.surface = { ...surface, tree, screen, input: this.#keys.input };
  }

  /** Treats the text as a password from now on: one that `call` entered, if given. */
  conceal(text: string, call?: Call): void {
    this.#secrets.add(text, { pid: call?.trace.window?.pid, snapshot: call?.trace.snapshot });
  }

  /** The same for a password that no call has entered. To hide a common word wherever it stands would give it away. */
  concealIfDistinctive(text: string): void {
    if (isDistinctive(text)) this.conceal(text);
  }

  /** Takes note of what a password field shows. The start of a text that is being typed is no password of its own. */
  #noteShown(text: string, around?: Destination): void {
    const typed = [...this.#running].map(({ invocation }) => textOf(invocation));
    if (typed.some((whole) => whole !== text && whole.startsWith(text))) return;
    if (isDistinctive(text) || !around) this.concealIfDistinctive(text);
    else this.#secrets.add(text, around);
  }

  /** No longer treats the text as a password. */
  forget(text: string): void {
    this.#secrets.delete(text);
  }

  /** Tells `listener` of each text that a call puts into a password field, until the result is disposed of. */
  onPassword(listener: (text: string) => void): Disposable {
    this.#listeners.add(listener);
    return { [Symbol.dispose]: () => void this.#listeners.delete(listener) };
  }

  /** One text, with every password hidden that it may have come from. */
  hide(text: string, origin: Origin): string {
    return this.#known().hide(text, origin);
  }

  /** A page of a longer text, without the pieces of passwords that its edges cut off. */
  readonly hideAtEdges: EdgeMask = (page, beside) => this.#known().hideAtEdges(page, beside);

  /** The result or failure of a call without any password, and without the keys that it pressed in one's field. */
  redact<Data>(data: Data, running?: Running): Data {
    const masked = mask(data, this.#known(), running?.call.trace.window?.pid);
    const enters = running && this.#heard.get(running.call)?.field && running.invocation.enters;
    const repeats = enters && isRecord(masked) && enters.argument in masked;
    return repeats ? { ...masked, [enters.argument]: HIDDEN } : masked;
  }

  /** Follows a call until the result is disposed of. */
  async follow(running: Running): Promise<Disposable> {
    const { invocation, call } = running;
    const { enters, effect } = invocation;
    if (!this.#secrets.isEmpty && textOf(invocation).includes(HIDDEN)) {
      throw new DeskError(
        "invalid",
        `${HIDDEN} stands for a hidden password, so nothing was entered. Write the text without it.`,
      );
    }
    // Any click may be a program's Paste command.
    const pastable = effect === "input" ? await this.#clipboard.privateText(call.signal) ?? "" : "";
    const following = new DisposableStack();
    this.#running.add(running);
    following.defer(() => this.#learn(running));
    if (pastable.length <= LONGEST_COPIED) following.defer(() => this.conceal(pastable.trim(), call));
    if (enters && enters.as !== "clipboard") following.use(this.#listen(running));
    return following;
  }

  /** Hears which of a call's text goes to a password field or is not echoed, until the result is disposed of. */
  #listen({ invocation, call }: Running): Disposable {
    const heard: Heard = { text: "" };
    const pasted = invocation.enters?.as === "text" ? textOf(invocation) : this.#copied;
    const listening = new DisposableStack();
    this.#heard.set(call, heard);
    listening.use(this.#echo.listen({
      call,
      pasted,
      unseen: () => heard.field ??= "unknown",
      unechoed: (text) => {
        heard.field = "password";
        heard.text += text;
        for (const line of text.split(/[\r\n]+/)) this.conceal(line, call);
      },
    }));
    if (!invocation.enters?.wanders) return listening;
    listening.use(this.#keys.listen({
      signal: call.signal,
      heard: (text, field) => {
        if (field === "password") heard.text += text === PASTE ? pasted : text;
        if (field === "password" && text === PASTE) this.conceal(pasted, call);
        else if (heard.field !== "password") heard.field = field;
      },
    }));
    return listening;
  }

  /**
   * The name of the argument whose text is a password, or is not known to be none. A call is accounted for if it is
   * known where its text went.
   */
  secretArgument({ invocation, call }: Running, isAccountedFor: boolean): string | undefined {
    const { enters } = invocation;
    // What is no secret's name may be the password itself.
    if (enters?.as === "secret") return call.trace.stored === undefined ? enters.argument : undefined;
    // The text of a call that failed may have been meant for another field than the one that it came to.
    const plain = isAccountedFor && (enters?.as === "keys" || call.trace.secret === false);
    return textOf(invocation) === "" || (plain && !this.#heard.get(call)?.field)
      ? undefined
      : enters?.argument;
  }

  /** The passwords, with any that is still being typed. */
  #known(): Secrets {
    for (const { invocation, call } of this.#running) {
      if (call.trace.secret) this.conceal(call.trace.stored ?? textOf(invocation), call);
    }
    return this.#secrets;
  }

  #learn(running: Running): void {
    const { invocation, call } = running;
    const { enters, effect } = invocation;
    this.#running.delete(running);
    if (effect === "read") return;
    if (enters?.as === "clipboard") this.#copied = textOf(invocation);
    const piece = call.trace.secret ? textOf(invocation) : this.#heard.get(call)?.text ?? "";
    if (piece !== "") this.#listeners.forEach((listener) => listener(piece));
    this.#pieces = piece !== "" && !enters?.replaces ? this.#pieces + piece : piece;
    const { stored = "", strayed = "" } = call.trace;
    for (const secret of [piece, this.#pieces, stored, strayed]) this.conceal(secret, call);
  }
}
