/**
 * Chooses in a control whose entry is `list`: opens it, finds the option by looking, searching or scrolling, clicks
 * it, leaves, and reads back. Text that was only searched for is never taken for a choice.
 */
import { folded } from "../../../../domain/data_text.ts";
import { DeskError, ignoring } from "../../../../domain/errors.ts";
import { hasArea } from "../../../../domain/geometry.ts";
import { isTextField } from "../../../../domain/input/text_fields.ts";
import { quote } from "../../../../domain/text.ts";
import type { Element, Located } from "../../../../domain/tree/element.ts";
import { nodeAt, unseen } from "../../../../domain/tree/view.ts";
import { mention } from "../../../results/rows.ts";
import type { Session } from "../../../session.ts";
import { reveal } from "../../../targeting/approach.ts";
import { refresh, type ResolvedElement } from "../../../targeting/resolve.ts";
import { awaitAnswer, clickOn, press, RESPONSE_MS, SLOW_RESPONSE_MS } from "./operate.ts";
import { missingOption, onlyOption } from "./options.ts";
import { ALREADY_SET, CHANGED, type SetCall, type SetResult } from "./set_result.ts";

/** Options that are looked at for an error's list. */
const LISTED = 200;

/** A list that builds only the options in view is scrolled by less than a view, and by so many of those at most. */
const SCROLL_STEP = 0.9;
const MOST_SCROLLS = 300;

/** How long a list gets to close before the next way of closing it is tried, and how long they all get. */
const CLOSING_MS = 300;
const CLOSE_MS = 10_000;

/** How long a busy page can put a timer off after input. */
const LATE_OPENING_MS = 120;

/** The choices that the control shows. Some show several as one text, with commas between them. */
function choicesOf({ chosen = [] }: Element): string[] {
  return chosen.flatMap((choice) => [choice, ...choice.split(/,\s*/)]);
}

/** One control during one `set`. */
class DropList {
  /** The names of the options that it has shown. */
  readonly seen = new Set<string>();
  readonly #session: Session;
  readonly #target: ResolvedElement;
  #call: SetCall;
  #hasTyped = false;

  constructor(session: Session, target: ResolvedElement, call: SetCall) {
    this.#session = session;
    this.#target = target;
    this.#call = call;
  }

  /** The control as it is now. It can be gone for a moment, hidden behind its own list as that closes. */
  look(): Promise<Element | undefined> {
    return this.#session.tree.inspect(this.#target.node.locator, this.#call.signal).catch(ignoring("stale"));
  }

  /** The options that the list has built, or those of them with that name. A closed list has none. */
  async options(name?: string): Promise<Located[]> {
    const wanted = { query: name === undefined ? {} : { name }, limit: LISTED };
    const found = await this.#session.tree.search(this.#target.node.locator, wanted, this.#call.signal)
      .catch(ignoring("stale"));
    for (const { element } of found?.matches ?? []) this.seen.add(element.name);
    return found?.matches ?? [];
  }

  async open(): Promise<void> {
    const { input, background } = this.#call;
    const target = this.#target;
    const hasOptions = async (): Promise<boolean> => (await this.options()).length > 0;
    if (await hasOptions()) return;
    if (background) await input.perform(target, { kind: "expand" });
    else if (!target.node.element.expanded) await clickOn(this.#session, target, this.#call);
    // One with a search field may show no option until it is given a text.
    if (await this.#await(async () => await this.#isSearchable() || await hasOptions())) return;
    if (!background && !(await this.look())?.expanded && await input.perform(target, { kind: "focus" })) {
      await press(target, "alt+down", this.#call);
    }
    await this.#await(hasOptions, SLOW_RESPONSE_MS);
  }

  /** The options of that name: among those on show, else among the results of a search, else further down the list. */
  async find(name: string): Promise<Located[]> {
    const shown = await this.options(name);
    if (shown.length > 0) return shown;
    await this.options();
    if (await this.#isSearchable()) {
      await this.#search(name);
      const found = await this.#await(async () => {
        const named = await this.options(name);
        return named.length > 0 && named;
      }, SLOW_RESPONSE_MS);
      if (found) return found;
    }
    return await this.#scrollTo(name);
  }

  /** The entry that offers to add the search as a new option. Unlike a longer option, it follows each change of that. */
  async entryToAdd(name: string): Promise<Located | undefined> {
    const shorter = [...name].slice(0, -1).join("");
    const entry = (await this.options()).find(({ element }) => element.name.includes(name))?.element.name;
    if (!this.#hasTyped || !entry || shorter === "") return undefined;
    const isListed = (caption: string) => async (): Promise<Located | undefined> =>
      (await this.options(caption))[0];
    const [seen, echo] = [[...this.seen], entry.replace(name, () => shorter)];
    await this.#search(shorter);
    if (seen.includes(echo) || !await this.#await(isListed(echo)) || await isListed(entry)()) {
      return undefined;
    }
    await this.#search(name);
    return await this.#await(isListed(entry));
  }

  /** The names of its options once the search is emptied. A list that opens late can get the search before it shows any. */
  async unfiltered(): Promise<string[]> {
    if (!this.#hasTyped) return [];
    await this.#search("");
    const names = async (): Promise<string[] | false> => {
      const options = await this.options();
      return options.length > 0 && options.map(({ element }) => element.name);
    };
    return await this.#await(names) ?? [];
  }

  /** Clicks the option. Resolves to whether the list took that, by closing or by changing what it shows. */
  async pick(option: Located): Promise<boolean> {
    const { input, signal, background } = this.#call;
    const now = await refresh(this.#session, this.#target, signal);
    const node = nodeAt(now.snapshot, option.locator) ?? unseen(option);
    const before = String((await this.look())?.chosen);
    const isTaken = async (): Promise<boolean> => {
      const [still] = await this.options(option.element.name);
      const isMarked = still?.element.selected !== option.element.selected &&
        still?.element.id === node.element.id;
      return !still || String((await this.look())?.chosen) !== before ||
        (isMarked && await this.#staysAsIs(before));
    };
    if (!background && node.element.name === option.element.name) {
      const shown = hasArea(node.visible)
        ? { ...now, node }
        : await reveal(this.#session, { ...now, node }, signal);
      const clicked = await clickOn(this.#session, shown, this.#call).catch(ignoring("blocked", "stale"));
      if (clicked && await this.#await(isTaken)) return true;
    }
    // The option is covered or will not hold still. Its own interface reaches it wherever it is.
    const [again] = await this.options(option.element.name);
    if (again) await input.perform({ ...now, node: unseen(again) }, { kind: "select" });
    return again !== undefined && await this.#await(isTaken) === true;
  }

  /** Empties its text field. */
  async clear(): Promise<void> {
    await this.#search("");
    this.#hasTyped = false;
  }

  /** Closes the list and leaves the control. A cancelled call does so too, so this has a deadline of its own. */
  async leave({ keepsText }: { keepsText: boolean }): Promise<void> {
    const call = this.#call;
    const signal = AbortSignal.timeout(CLOSE_MS);
    const input = call.input.forPart(signal);
    const target = this.#target;
    this.#call = { ...call, signal, input };
    const isOpen = async (): Promise<boolean> => !!(await this.look())?.expanded;
    const leave = (): Promise<unknown> => input.perform(target, { kind: "leave" }).catch(ignoring("stale"));
    // Escape comes last, because a dialog around the control may close on it too.
    const collapse = (): Promise<unknown> =>
      input.perform(target, { kind: "collapse" }).catch(ignoring("stale"));
    const escape = (): Promise<unknown> => press({ ...target, node: undefined }, "escape", this.#call);
    try {
      // Some take what stands in their field for a choice when they are left.
      if (this.#hasTyped && !keepsText && await this.#isSearchable()) await this.#restoreText();
      const isHidden = (await this.look())?.offscreen;
      const ways = call.background ? [collapse] : isHidden ? [escape] : [leave, collapse, escape];
      for (const close of ways) {
        if (!await isOpen()) break;
        await close();
        await this.#await(async () => !await isOpen(), CLOSING_MS);
      }
      const left = !call.background && await this.#await(() => this.look());
      if (left) await leave();
      // A list that opens by a timer when it gets the focus can do so after it was left, and then closes only as it loses that.
      if (left && !left.expanded && await this.#await(isOpen, LATE_OPENING_MS)) {
        await input.perform(target, { kind: "focus" }).catch(ignoring("stale"));
        await leave();
      }
    } finally {
      this.#call = call;
    }
  }

  async #restoreText(): Promise<void> {
    const { value = "", chosen = [] } = this.#target.node.element;
    await this.#search(value === chosen.join(", ") ? "" : value);
  }

  /** Some lists mark the option under the pointer as selected, so a mark counts only once nothing else has come. */
  async #staysAsIs(chosen: string): Promise<boolean> {
    await this.#await(async () => String((await this.look())?.chosen) !== chosen, CLOSING_MS);
    return true;
  }

  async #isSearchable(): Promise<boolean> {
    const now = await this.look();
    return now !== undefined && isTextField({ ...now, role: "combobox" });
  }

  async #search(text: string): Promise<void> {
    const { input, background } = this.#call;
    const target = this.#target;
    this.#hasTyped = true;
    if (background) return void await input.perform(target, { kind: "setValue", value: text });
    await input.perform(target, { kind: "selectAll" });
    if (text !== "") return await input.type(target, text);
    // In an empty field, Backspace would remove the last choice.
    const now = await this.#session.tree.readText(
      target.node.locator,
      { offset: 0, limit: 1 },
      this.#call.signal,
    );
    if (now.text !== "") await press(target, "backspace", this.#call);
  }

  async #scrollTo(name: string): Promise<Located[]> {
    const scroll = (pages: number): Promise<boolean> =>
      this.#call.input.perform(this.#target, { kind: "scroll", axis: "vertical", pages });
    const names = async (): Promise<string> =>
      (await this.options()).map(({ element }) => element.name).join("\n");
    await scroll(-1_000_000);
    for (let steps = 0; steps < MOST_SCROLLS; steps++) {
      const named = await this.options(name);
      if (named.length > 0) return named;
      const built = await names();
      if (await scroll(SCROLL_STEP)) continue;
      // At its end, a list may fetch more.
      if (steps === 0 || !await this.#await(async () => await names() !== built)) {
        return await this.options(name);
      }
    }
    const called = mention(this.#session, this.#target.node);
    throw new DeskError(
      "failed",
      `${called} has too many options to scroll through. Click it, and scroll its list.`,
    );
  }

  #await<T>(ask: () => Promise<T | undefined | false>, milliseconds = RESPONSE_MS): Promise<T | undefined> {
    return awaitAnswer(this.#target, ask, { ...this.#call, milliseconds, tries: 2 });
  }
}

/** How the control shows the option, if it does. It can show a part of the caption, or the caption and more. */
function shownAs(
  now: Element,
  { names, others }: { names: string[]; others: string[] },
): SetResult | undefined {
  const shown = [...choicesOf(now), now.value ?? ""];
  if (shown.some((text) => names.some((name) => folded(text) === folded(name)))) return CHANGED;
  const isAkin = (text: string): boolean =>
    text !== "" && !others.some((other) => folded(other) === folded(text)) &&
    names.some((name) => folded(name).includes(folded(text)) || folded(text).includes(folded(name)));
  return shown.some(isAkin) ? { holds: now.value } : undefined;
}

/** Empties a control whose choice is the text in its field. */
async function clearText(list: DropList, called: string): Promise<SetResult> {
  await list.clear();
  await list.leave({ keepsText: true });
  const { value = "" } = await list.look() ?? {};
  if (value === "") return CHANGED;
  throw new DeskError("failed", `${called} went back to ${quote(value)}. Choose an option instead.`);
}

/** Chooses the option of that name. In a control that holds several choices, it is added to them. */
export async function chooseInList(
  session: Session,
  target: ResolvedElement,
  name: string,
  call: SetCall,
): Promise<SetResult> {
  const { element: was } = target.node;
  const called = mention(session, target.node);
  const list = new DropList(session, target, call);
  if (was.chosen?.includes(name) || (name === "" && !was.value)) return ALREADY_SET;
  if (name === "" && isTextField(was) && !was.chosen?.length) return await clearText(list, called);
  let option: Located | undefined;
  let isTaken = false;
  let isMarked = false;
  try {
    await list.open();
    const named = await list.find(name);
    const offered = [...list.seen];
    option = onlyOption(session, name, named.map(unseen)) ?? await list.entryToAdd(name);
    if (!option) throw missingOption(called, name, offered.length > 0 ? offered : await list.unfiltered());
    const { name: caption, disabled, selected } = option.element;
    if (disabled) {
      throw new DeskError("disabled", `The option ${quote(caption)} is disabled. Choose another.`);
    }
    if (selected && choicesOf(was).includes(caption)) return ALREADY_SET;
    isTaken = await list.pick(option);
    const [after] = await list.options(caption);
    // It was chosen already, in a control that only counts its choices, and the click has taken it out.
    if (
      selected && after?.element.selected === false && !choicesOf(await list.look() ?? was).includes(caption)
    ) {
      isTaken = await list.pick(after);
    }
    isMarked = !!(await list.options(caption))[0]?.element.selected;
  } finally {
    await list.leave({ keepsText: isTaken });
  }
  const names = [name, option.element.name];
  const others = [...list.seen].filter((other) => !names.includes(other));
  let now: Element | undefined;
  const result = await awaitAnswer(
    target,
    async () => (now = await list.look()) && shownAs(now, { names, others }),
    call,
  );
  if (isTaken && result) return result;
  // A choice can replace the whole form.
  if (isTaken && !now) return { unverified: true };
  const isCounted = isMarked && /\d/.test(now?.value ?? "") && !others.includes(now?.value ?? "");
  if (isTaken && isCounted) return { holds: now?.value };
  throw new DeskError(
    "failed",
    `${called} did not take ${quote(name)}, and shows ${quote(now?.value ?? "")}. Call state to see why.`,
  );
}
