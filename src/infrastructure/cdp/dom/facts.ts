import type { Protocol } from "devtools-protocol";
import type { Element } from "../../../domain/tree/element.ts";
import { ifRefused } from "../connect/connection.ts";
import { type PageNode, squeeze } from "./page_node.ts";
import { FIELD_TEXT, HAS_FOCUS, SCROLL_STATE } from "./page_scripts.ts";
import { askMask, type PasswordFacts, passwordFacts, takesText } from "./password_field.ts";
import { callOn } from "./script.ts";
import { clipsContent } from "./snapshot.ts";
import { unlessStuck } from "./stuck_frame.ts";
import { objectionTo } from "./validation.ts";

/** What the accessibility tree says of a node. */
export interface Facts {
  /** The ARIA role; `none` for a node that the tree leaves out. */
  readonly role: string;
  readonly name: string;
  readonly value?: string;
  /** Present if it is a password field, which has no `value`. */
  readonly secret?: PasswordFacts;
  readonly states: Readonly<Partial<Record<Protocol.Accessibility.AXPropertyName, unknown>>>;
  /** Whether the page hides it from assistive technology, as it does everything behind a modal dialog. */
  readonly hidden: boolean;
  readonly scroll?: Element["scroll"];
  readonly invalid?: Element["invalid"];
}

const HIDING =
  /^(ariaHidden|inert|notVisible|activeModalDialog|activeAriaModalDialog|activeFullscreenElement)/;

function mayScroll(node: PageNode): boolean {
  if (node.tag === "#document") return true;
  return clipsContent(node) &&
    /auto|scroll/.test(`${node.style?.["overflow-x"]} ${node.style?.["overflow-y"]}`);
}

async function factsOf(node: PageNode): Promise<Facts> {
  const { surround: { session }, backendNodeId } = node;
  const search = node.widget?.search;
  const [{ nodes: [ax] }, scroll, mask, isSearching] = await Promise.all([
    session.send("Accessibility.getPartialAXTree", { backendNodeId, fetchRelatives: false }),
    mayScroll(node) ? callOn<Element["scroll"]>(node, SCROLL_STATE) : undefined,
    takesText(node) ? askMask(node) : undefined,
    search && search !== node && callOn<boolean>(search, HAS_FOCUS),
  ]);
  const states = Object.fromEntries(ax?.properties?.map(({ name, value }) => [name, value.value]) ?? []);
  if (isSearching) states.focused = true;
  // The accessibility tree has a spin button's number, which is 0 when the field is empty.
  const isNumberField = node.tag === "input" && ax?.role?.value === "spinbutton";
  const name = squeeze(ax?.name?.value ?? "");
  const secret = mask && passwordFacts(node, mask, name);
  return {
    role: ax?.role?.value ?? "none",
    name,
    secret,
    value: secret
      ? undefined
      : isNumberField
      ? await callOn<string>(node, FIELD_TEXT)
      : ax?.value?.value?.toString(),
    states,
    hidden: ax?.ignoredReasons?.some(({ name }) => HIDING.test(name)) ?? false,
    scroll,
    invalid: await objectionTo(node, (states.invalid ?? "false") !== "false"),
  };
}

/**
 * Asks about each of `nodes`, all at once. That costs about as much per node as the full tree does, and so lets
 * the cost follow what is in view rather than the size of the page. A node that has gone is left out.
 */
export async function readFacts(nodes: Iterable<PageNode>): Promise<Map<PageNode, Facts>> {
  const facts = new Map<PageNode, Facts>();
  const elements = [...nodes].filter(({ tag }) => tag !== "#text" && !tag.startsWith("::"));
  await Promise.all([...Map.groupBy(elements, ({ surround }) => surround.owner)].map(([owner, group]) => {
    const asking = Promise.all(
      group.map((node) => factsOf(node).then((it) => facts.set(node, it), ifRefused)),
    );
    return owner ? unlessStuck(asking, owner, group.length) : asking;
  }));
  return facts;
}
