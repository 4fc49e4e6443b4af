import { GetCursorPos, SetCursorPos } from "../../../../ffi/generated/user32.ts";
import { DeskError } from "../../../domain/errors.ts";
import { formatPoint, type Point } from "../../../domain/geometry.ts";
import { type InputEvent, moveEvent, send } from "./events.ts";

function position(): string {
  const point = GetCursorPos();
  return point ? formatPoint(point) : "";
}

function isAt(point: Point): boolean {
  return position() === formatPoint(point);
}

/**
 * Puts the pointer on exactly this pixel, or throws `blocked`. Gives whether absolute input does that, for it can be
 * off among monitors of different scales.
 */
export function movePointer(point: Point): boolean {
  const landing = (): string => {
    send([moveEvent(point)]);
    return position();
  };
  const first = landing();
  const second = first === formatPoint(point) ? first : landing();
  if (second === formatPoint(point)) return true;
  // A hand on the mouse puts it in another place each time. This way is exact, but some programs miss it.
  if (first === second) SetCursorPos(point.x, point.y);
  if (first === second && isAt(point)) return false;
  throw new DeskError(
    "blocked",
    `The pointer did not reach ${
      formatPoint(point)
    }: the point is on no monitor, or a program or the person ` +
      "is holding the pointer. Call state and try again.",
  );
}

/** Sends a button's events with the move to their point, so that the person's hand cannot come between them. */
export function pressAt(
  point: Point,
  events: readonly InputEvent[],
  { isExact }: { isExact: boolean },
): void {
  const move = moveEvent(point);
  const flags = (event: InputEvent): number => (event["mi.dwFlags"] ?? 0) | (move["mi.dwFlags"] ?? 0);
  send(isExact ? events.map((event) => ({ ...move, "mi.dwFlags": flags(event) })) : events);
  if (isAt(point)) return;
  // WPF and others ask where the pointer is when they get to a click, not where it was.
  throw new DeskError(
    "blocked",
    "The pointer moved during the click, which may have reached something else. Call state to see what it did.",
  );
}
