/** Finds the controls that a page builds out of many nodes. It goes by ARIA and by what is on show, not by library. */
import { overlaps } from "../../../domain/geometry.ts";
import { editorAt } from "./editor_widget.ts";
import { nodesUnder, type PageNode, referredTo } from "./page_node.ts";
import { selectAt } from "./select_widget.ts";

/** Sets `widget` and `part` in a layout that has been summarised. */
export function findWidgets(nodes: Iterable<PageNode>): void {
  for (const node of nodes) {
    const widget = node.style && node.tag !== "#text" && (selectAt(node) ?? editorAt(node));
    if (!widget) continue;
    node.widget = widget;
    for (const inner of nodesUnder(widget.box, (it) => it !== widget.list)) {
      if (inner !== node) inner.part = "frame";
    }
    for (const text of widget.texts) text.part = "value";
    // A placeholder says nothing that the empty value does not.
    const hints = referredTo(node, "aria-describedby").filter(({ part }) => part === "frame");
    for (const text of hints.flatMap((hint) => nodesUnder(hint))) {
      if (text.tag === "#text") text.part = "value";
    }
    if (widget.kind === "editor") widget.box.editor = node;
    if (widget.list) widget.list.listOf = node;
    for (const option of widget.options ?? []) option.part = "option";
    const { box, replaces } = widget;
    // The field itself can lie out of view, as an editor's does when its caret is scrolled away.
    if (node.drawn && overlaps(box.bounds, box.clip)) {
      for (let inner: PageNode | undefined = node; inner && !inner.inView; inner = inner.parent) {
        inner.inView = true;
      }
    }
    if (!replaces) continue;
    Object.assign(replaces, { withdrawn: true, drawn: false, inView: false });
    if (replaces.label) replaces.label.control = node;
  }
}
