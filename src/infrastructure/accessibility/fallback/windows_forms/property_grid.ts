/** The rows of a `PropertyGrid`. MSAA lists them flat: a category or a value's parts follow it while it is expanded. */
import { SELFLAG_TAKESELECTION } from "../../../../../ffi/generated/oleacc.ts";
import { head } from "../../../../domain/text.ts";
import { LIMITS } from "../../../../domain/limits.ts";
import { type Control, type Describe, partId } from "../../core/control.ts";
import { scrollOfBars } from "../../core/scroll_bars.ts";
import { windowElement } from "../../messages/facts.ts";
import { boundsOf, clientOf, optional, stateOf } from "../../msaa/accessible.ts";
import { statesOf } from "../../msaa/decode.ts";

export const propertyGrid: Describe = (window, sender) => {
  const object = clientOf(window, sender)?.object;
  if (!object) return undefined;
  const element = windowElement(window, sender, {
    source: "msaa",
    role: "tree",
    name: optional(() => object.get_accName(0)) ?? "",
    scroll: scrollOfBars(window),
  });

  const row = (index: number): Control => {
    const child = index + 1;
    const { password, readOnly, expanded, focused } = statesOf("dataitem", stateOf({ object, child }));
    const text = password ? undefined : (): string => optional(() => object.get_accValue(child)) ?? "";
    const value = text?.();
    return {
      element: {
        source: "msaa",
        id: partId(element, index),
        role: "dataitem",
        name: optional(() => object.get_accName(child)) ?? "",
        bounds: boundsOf({ object, child }),
        entry: "property",
        value: value && head(value, LIMITS.shownText + 2),
        ...{ password, readOnly, expanded },
        focused: element.focused && focused,
        abilities: ["value"],
        children: [],
      },
      text,
      perform(action) {
        if (action.kind === "reveal") object.accSelect(SELFLAG_TAKESELECTION, child);
        else if (action.kind === "setValue") object.put_accValue(child, action.value);
        else if (action.kind === (expanded ? "collapse" : "expand") && expanded !== undefined) {
          object.accDoDefaultAction(child);
        } else return undefined;
        return "done";
      },
    };
  };

  return { element, parts: { count: Math.max(0, optional(() => object.get_accChildCount()) ?? 0), at: row } };
};
