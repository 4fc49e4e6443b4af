/** Controls whose scroll bars are child windows. */
import * as win from "../../../../ffi/generated/user32.ts";
import type { Element, ScrollAxis } from "../../../domain/tree/element.ts";

function axisOf(bar: number): ScrollAxis | undefined {
  const bytes = win.SCROLLINFO.create({ cbSize: win.SCROLLINFO.size, fMask: win.SIF_ALL });
  if (!win.GetScrollInfo(bar, win.SB_CTL, bytes)) return undefined;
  const { nMin, nMax, nPage, nPos } = win.SCROLLINFO.read(bytes);
  const length = nMax - nMin + 1;
  if (nPage === 0 || nPage >= length) return undefined;
  return { position: Math.min(100, (nPos - nMin) / (length - nPage) * 100), view: nPage / length * 100 };
}

/** How far a control whose scroll bars are windows has scrolled. */
export function scrollOfBars(grid: number): NonNullable<Element["scroll"]> {
  const scroll: Element["scroll"] = {};
  for (
    let bar = win.GetWindow(grid, win.GW_CHILD);
    bar;
    bar = win.GetWindow(bar, win.GW_HWNDNEXT)
  ) {
    const axis = win.IsWindowVisible(bar) ? axisOf(bar) : undefined;
    if (axis) {
      scroll[win.GetWindowLongW(bar, win.GWL_STYLE) & win.SBS_VERT ? "vertical" : "horizontal"] = axis;
    }
  }
  return scroll;
}
