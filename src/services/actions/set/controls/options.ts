/** Chooses among the options of a combo box, list, tree, tab strip or group of radio buttons. */
import { folded } from "../../../../domain/data_text.ts";
import { DeskError, hasCode, ignoring } from "../../../../domain/errors.ts";
import { hasArea } from "../../../../domain/geometry.ts";
import { isTextField } from "../../../../domain/input/text_fields.ts";
import { nearNames } from "../../../../domain/near_names.ts";
import { sameName } from "../../../../domain/plain_name.ts";
import type { Query } from "../../../../domain/selectors/query.ts";
import { listed, quote } from "../../../../domain/text.ts";
import { poll } from "../../../../domain/time.ts";
import { can, type Element, idsOf, type Located } from "../../../../domain/tree/element.ts";
import { ITEMS } from "../../../../domain/tree/roles.ts";
import { type Node, nodeAt, unseen, type View } from "../../../../domain/tree/view.ts";
import { withHandle } from "../../../../domain/windows/window.ts";
import type { Call } from "../../../call.ts";
import { DetailedError } from "../../../results/errors.ts";
import { mention, rowOf } from "../../../results/rows.ts";
import type { Session } from "../../../session.ts";
import { reveal } from "../../../targeting/approach.ts";
import { refresh, type ResolvedElement, viewsOf } from "../../../targeting/resolve.ts";
import { readFamily } from "../../../tree_service.ts";
import { listWindows } from "../../../window_list.ts";
import { fieldIn, fieldText, hasKeyboard } from "../../text/fields.ts";
import { giveKeyboard } from "./commit.ts";
import { clickOn, operate, press, RESPONSE_MS, SLOW_RESPONSE_MS, watch } from "./operate.ts";
import { commitIfFocused, putInState, select } from "./states.ts";
import { ALREADY_SET, byHand, CHANGED, type SetCall, type SetResult } from "./set_result.ts";
import { typeOver } from "./text.ts";

/** Options that are looked at for an error's list. */
const LISTED = 200;

/** How long a drop-down gets to close. */
const CLOSE_MS = 10_000;

function isOption({ role, selected }: Element): boolean {
  return ITEMS.has(role) || role === "tabitem" || role === "radiobutton" || selected !== undefined;
}

/** The option as a target, in view if it can be brought there. */
async function approach(
  session: Session,
  target: ResolvedElement,
  option: Node,
  { signal }: Call,
): Promise<ResolvedElement> {
  if (option.element.disabled) {
    throw new DeskError("disabled", `${mention(session, option)} is disabled. Choose another option.`);
  }
  const window = withHandle(target.snapshot.windows, option.locator.window) ?? target.window;
  const chosen = { ...target, window, node: option };
  return await reveal(session, chosen, signal).catch(ignoring("blocked")) ?? chosen;
}

/** Picks an item of an open drop-down, which may close, and take its items with it, as soon as one is chosen. */
async function pickFromDropDown(
  session: Session,
  open: ResolvedElement,
  option: Node,
  call: SetCall,
): Promise<SetResult> {
  const chosen = await approach(session, open, option, call);
  const clicked = byHand(call) && hasArea(chosen.node.visible) &&
    await clickOn(session, chosen, call).then(() => true, ignoring("blocked"));
  if (clicked) return CHANGED;
  await operate(session, chosen, { kind: "select" }, call);
  return { unnoticed: true };
}

/**
 * The option of an open combo box, where it can be worked. In WPF, the item in the open list takes only clicks, and
 * its twin under the combo box is the one that can be scrolled to or selected.
 */
async function workable(
  session: Session,
  open: ResolvedElement,
  { option, name }: { option: Node; name: string },
  call: SetCall,
): Promise<{ from: ResolvedElement; option: Node }> {
  const { signal } = call;
  const isClicked = byHand(call);
  if (isClicked && hasArea(option.visible)) return { from: open, option };
  const views = open.snapshot.views.filter(({ window }) => window.kind !== "popup");
  const alone = { ...open, snapshot: { ...open.snapshot, views } };
  const twin = await findOption(session, alone, name, call).catch(ignoring("not_found"));
  if (!twin || !isClicked) return { from: open, option: twin ?? option };
  await call.input.perform({ ...open, node: twin }, { kind: "reveal" });
  const shown = await poll(async () => {
    const from = await refresh(session, open, signal);
    const now = await findOption(session, from, name, call);
    return hasArea(now.visible) && { from, option: now };
  }, { milliseconds: RESPONSE_MS, tries: 2, signal });
  return shown ?? { from: open, option: twin };
}

/** Closes the list if it is still open. A cancelled call does so too, so this has a deadline of its own. */
async function closeDropDown(session: Session, target: ResolvedElement, { input }: Call): Promise<void> {
  const signal = AbortSignal.timeout(CLOSE_MS);
  const now = await session.tree.inspect(target.node.locator, signal).catch(ignoring("stale"));
  if (now?.expanded) {
    // This must not replace the error that it follows. A dialog that stops it is met again at the next check.
    await input.forPart(signal).perform(target, { kind: "collapse" }).catch(() => {});
  }
}

/** Chooses the option of that name in a combo box. Throws `not_found` if there is none. */
export async function chooseInComboBox(
  session: Session,
  target: ResolvedElement,
  name: string,
  call: SetCall,
): Promise<SetResult> {
  const { node } = target;
  const { signal } = call;
  const choices = ({ value }: Element): string[] => value === undefined ? [] : [value];
  const shows = (element: Element): boolean => choices(element).some((one) => sameName(one, name));
  // Two options can differ only in their case.
  if (choices(node.element).includes(name)) return ALREADY_SET;
  if (byHand(call) && !await hasKeyboard(session, target, signal)) {
    await giveKeyboard(session, target, call);
  }
  // Many drop-downs build their items only when they open.
  const opened = !node.element.expanded && await call.input.perform(target, { kind: "expand" });
  let result = CHANGED;
  let isCompleted = false;
  try {
    if (opened) await watch(session, target, ({ expanded }) => expanded !== false, call);
    const open = await refresh(session, target, signal);
    const option = await findOption(session, open, name, call);
    if (choices(node.element).includes(option.element.name)) result = ALREADY_SET;
    else {
      const ready = await workable(session, open, { option, name }, call);
      result = await pickFromDropDown(session, ready.from, ready.option, call);
      isCompleted = nodeAt(open.snapshot, node.locator)?.element.value === option.element.name;
    }
    // Closing it ahead of a click that is on its way would let the click fall on what lies under it.
    if (result === CHANGED && byHand(call)) {
      await watch(session, target, ({ expanded }) => !expanded, call);
    }
  } finally {
    if (opened) await closeDropDown(session, target, call);
  }
  // A list that opens completes the text in its field and tells nobody, and the choice then changes nothing.
  const field = fieldIn(node);
  if (isCompleted && byHand(call) && isTextField(field.element) && !field.element.readOnly) {
    await typeOver(session, { ...target, node: field }, name, call);
  }
  const isSettled = (element: Element): boolean => shows(element) || element.value === undefined;
  const now = await watch(session, target, isSettled, call);
  if (isSettled(now) || (now.value !== node.element.value && !can(now, "value"))) {
    return {
      ...result,
      proof: { node, shows: (element) => isSettled(element) || element.value === now.value },
    };
  }
  throw new DeskError(
    "failed",
    `It shows ${quote(now.value ?? "")}, not ${quote(name)}. Open it and click the option.`,
  );
}

/** Chooses in a combo box whose list no source can see. It takes an option's name or key as its value. */
export async function chooseByName(
  session: Session,
  target: ResolvedElement,
  name: string,
  call: SetCall,
): Promise<SetResult> {
  const { node } = target;
  const was = node.element.value;
  if (was === name) return ALREADY_SET;
  const names = await fieldText(session, node, call.signal) ?? "";
  const isName = names.split("\n").some((option) => folded(option) === folded(name));
  if (byHand(call)) await giveKeyboard(session, target, call);
  await call.input.perform(target, { kind: "setValue", value: name });
  await commitIfFocused(session, target, call);
  const shows = ({ value = "" }: Element): boolean => isName ? folded(value) === folded(name) : value !== was;
  const now = await watch(session, target, shows, call).catch(ignoring("stale"));
  // A choice can send the page elsewhere.
  if (!now) return { unverified: true };
  if (shows(now)) return { holds: isName ? undefined : now.value, proof: { node, shows } };
  throw new DeskError(
    "failed",
    `${mention(session, node)} shows ${quote(now.value ?? "")}. Call state to see why.`,
  );
}

/** Has the target, which has the keyboard, drop down its list, and chooses in it. Resolves to false if it has none. */
export async function chooseInPopup(
  session: Session,
  target: ResolvedElement,
  name: string,
  call: SetCall,
): Promise<boolean> {
  const { signal } = call;
  await press(target, "alt+down", call);
  const open = await poll(async () => {
    // The list's window need not have an owner.
    const all = await listWindows(session);
    const window = all.find(({ pid, handle }) =>
      pid === target.window.pid && !withHandle(target.snapshot.windows, handle)
    );
    const snapshot = window && await readFamily(session, window, { all, owners: false, signal });
    const nodes = snapshot?.views[0]?.nodes ?? [];
    return window && snapshot && nodes.length > 1 && { now: { ...target, window, snapshot }, nodes };
  }, { milliseconds: RESPONSE_MS * 2, tries: 3, signal });
  if (!open) return false;
  // The popup has the keyboard, so this reaches no dialog.
  const close = (): Promise<void> => press({ ...open.now, node: undefined }, "escape", call);
  const node = open.nodes.find(({ element }) => element.role === "list" || element.role === "tab");
  if (node?.element.role !== "list") return await close().then(() => false);
  const list = { ...open.now, node };
  const option = await findOption(session, list, name, call).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  await pickFromDropDown(session, list, option, call);
  return true;
}

/** Expands the items along a path, and gives the last. */
async function follow(
  session: Session,
  tree: ResolvedElement,
  path: string[],
  call: SetCall,
): Promise<ResolvedElement> {
  let at = tree;
  for (const [depth, name] of path.entries()) {
    if (depth > 0 && at.node.element.expanded === false) await putInState(session, at, "expanded", call);
    const parent = at;
    const find = async (): Promise<ResolvedElement> => {
      const now = await refresh(session, parent, call.signal);
      return await approach(
        session,
        now,
        await findOption(session, now, name, { ...call, nearest: true }),
        call,
      );
    };
    // A program may fetch an item's children only once it is expanded.
    const patience = { milliseconds: depth > 0 ? SLOW_RESPONSE_MS : RESPONSE_MS, signal: call.signal };
    at = await poll(() => find().catch(ignoring("not_found")), patience) ?? await find();
  }
  return at;
}

/** Chooses the option of that name, or in a tree at that path. Throws `not_found` if there is none. */
export async function chooseOption(
  session: Session,
  target: ResolvedElement,
  name: string,
  call: SetCall,
): Promise<SetResult> {
  const path = name.split(/\s+>\s+/);
  const chosen = await findOption(session, target, name, call).then(
    (option) => approach(session, target, option, call),
    (error: unknown) => {
      const isPath = target.node.element.role === "tree" && path.length > 1;
      if (!isPath || !hasCode(error, "not_found")) throw error;
      return follow(session, target, path, call);
    },
  );
  if (chosen.node.element.role === "checkbox") return await putInState(session, chosen, "checked", call);
  const result = await select(session, chosen, call);
  // In some lists a click adds to the selection.
  const others = chosen.node.parent?.children.filter(({ element }) =>
    element.selected && element.role === "listitem"
  );
  const other = !result.alreadySet && byHand(call) && others?.[0];
  const isSelected = async ({ locator }: Node): Promise<boolean | undefined> =>
    (await session.tree.inspect(locator, call.signal).catch(ignoring("stale")))?.selected;
  // If only the old item is selected, the program has taken the choice back.
  if (other && await isSelected(other) && await isSelected(chosen.node)) {
    await call.input.perform(chosen, { kind: "select" });
  }
  return result;
}

/** The option of that name. Of several in a tree, `nearest` takes those that are least deep. */
async function findOption(
  session: Session,
  target: ResolvedElement,
  name: string,
  { signal, nearest }: Call & { nearest?: boolean },
): Promise<Node> {
  const popups = target.node.element.role === "combobox"
    ? viewsOf(target).filter(({ window }) => window.kind === "popup")
    : [];
  const topOf = ({ nodes }: View): Node[] => nodes.slice(0, 1);
  // Items can be both under their combo box and in its open list, and only there can they be clicked.
  const lists = popups.filter(({ nodes }) =>
    nodes.some(({ element, depth }) => isOption(element) && depth !== undefined)
  );
  const roots = [...new Set([...lists.flatMap(topOf), target.node, ...popups.flatMap(topOf)])];
  const search = async (query: Query, limit: number): Promise<Located[]> => {
    for (const { locator } of roots) {
      const options = (await session.tree.search(locator, { query, limit }, signal)).matches
        .filter(({ element }) => isOption(element));
      if (options.length > 0) return options;
    }
    return [];
  };
  const all = await search({ name }, nearest ? LISTED : 4);
  const depth = ({ locator }: Located): number => idsOf(locator).length;
  const least = Math.min(...all.map(depth));
  const named = nearest ? all.filter((option) => depth(option) === least) : all;
  const options = named.map((option) => nodeAt(target.snapshot, option.locator) ?? unseen(option));
  const found = onlyOption(session, name, options);
  if (found) return found;
  const names = (await search({}, LISTED)).map(({ element }) => element.name);
  throw missingOption(mention(session, target.node), name, names);
}

/** The one among the options that answer to a name which is meant by it. Throws if that is in doubt. */
export function onlyOption(session: Session, name: string, options: readonly Node[]): Node | undefined {
  const exact = options.filter(({ element }) => element.name === name);
  const meant = exact.length > 0 ? exact : options;
  if (meant.length <= 1) return meant[0];
  const rows = meant.map((option) => rowOf(session, option));
  throw new DetailedError("ambiguous", `Several options are called ${quote(name)}. Click one:`, { rows });
}

/** The error for a name that no option has. It lists the options that there are. */
export function missingOption(called: string, name: string, options: readonly string[]): DeskError {
  const names = options.filter(Boolean);
  if (names.length === 0) {
    return new DeskError("not_found", `${called} shows no options. Click it, or use type.`);
  }
  const choices = listed([...new Set([...names.length > 30 ? nearNames(name, names) : [], ...names])]);
  return new DeskError(
    "not_found",
    `${called} has no option ${quote(name)}; nothing changed. Choose from ${choices}.`,
  );
}
