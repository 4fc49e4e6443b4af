/** What a node's computed colours tell a person. */
import { isRed } from "../../../domain/changes/alarms.ts";
import type { PageNode } from "./page_node.ts";

/** A colour that is more transparent than this only tints what is under it. */
const FAINT = 0.3;

/** The channels of the first `rgb()` or `rgba()` in a computed style. Other colour spaces give none. */
function channelsOf(style = ""): { red: number; green: number; blue: number; alpha: number } | undefined {
  const [red, green = 0, blue = 0, alpha = 1] = /rgba?\((.*?)\)/.exec(style)?.[1]?.split(",").map(Number) ??
    [];
  return red === undefined ? undefined : { red, green, blue, alpha };
}

function hasRed(style: string | undefined): boolean {
  const color = channelsOf(style);
  return color !== undefined && color.alpha > FAINT && isRed(color.red, color.green, color.blue);
}

/** Whether the node's words are written in red. */
export function isWrittenInRed({ style }: PageNode): boolean {
  return hasRed(style?.color);
}

/** Whether the field, or the wrapper that draws its box, has a red border or outline. */
export function isFramedInRed(field: PageNode): boolean {
  const { parent, bounds } = field;
  const wrapper = parent && parent.bounds.height < bounds.height * 2 ? [parent] : [];
  return [field, ...wrapper].some(({ style }) =>
    style !== undefined &&
    ((style["border-bottom-width"] !== "0px" && hasRed(style["border-bottom-color"])) ||
      (!/none|\b0px/.test(style.outline) && hasRed(style.outline)))
  );
}

/** Whether nothing shows through the node's background. */
export function isOpaque({ style }: PageNode): boolean {
  return style?.opacity === "1" && channelsOf(style["background-color"])?.alpha === 1;
}
