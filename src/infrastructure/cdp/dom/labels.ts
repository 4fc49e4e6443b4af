/** Pairs each label with the control that it names. */
import { ancestorsOf, nodesUnder, type PageNode, referredTo } from "./page_node.ts";

const LABELLED = new Set(["input", "select", "textarea", "button", "meter", "progress"]);
const FIELD_ROLES = /^(combobox|textbox|searchbox|slider|spinbutton)$/;

/** Sets `control` and `label` among the nodes of one document. */
export function pairLabels(nodes: readonly PageNode[]): void {
  for (const node of nodes) {
    if (node.tag === "label") {
      const candidates = "for" in node.attributes ? referredTo(node, "for") : nodesUnder(node);
      node.control ??= candidates.find(({ tag, attributes }) =>
        LABELLED.has(tag) || attributes.role === "combobox"
      );
      if (node.control && node.style) node.control.label ??= node;
    } else if (FIELD_ROLES.test(node.attributes.role ?? "")) {
      for (const label of referredTo(node, "aria-labelledby")) {
        // A heading that also names a field is still a heading.
        const isCaption = /^(label|span|div)$/.test(label.tag) && !label.attributes.role;
        if (isCaption && label !== node && !ancestorsOf(label).includes(node)) label.control = node;
      }
    }
  }
}
