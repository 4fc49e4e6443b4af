/** Takes pictures of windows and screens. */
import { type Image, type Mark, regionLimit } from "../../domain/content/picture.ts";
import { DeskError } from "../../domain/errors.ts";
import {
  enclosing,
  formatRect,
  hasArea,
  intersection,
  overlaps,
  type Rect,
  without,
} from "../../domain/geometry.ts";
import type { Shot } from "../../domain/ports/screen.ts";
import { count } from "../../domain/text.ts";
import { familyOf, type Window } from "../../domain/windows/window.ts";
import type { Call, Where } from "../call.ts";
import { labelOf, mention } from "../results/rows.ts";
import { FIRST_PAGE, type RowRange, type State } from "../results/state.ts";
import type { Session } from "../session.ts";
import { findWindow, lookAt, type ResolvedTarget, useWindow } from "../targeting/resolve.ts";
import { sectionsOf, stateOfTarget } from "./state.ts";

/** What to take a picture of. With nothing given, every monitor. */
export interface Subject extends Where {
  readonly monitor?: number;
  readonly annotate?: boolean;
  /** The part that is wanted, in screen pixels, or for a tab in page pixels. */
  readonly region?: Rect;
}

/** A picture that points can be given in. */
export interface Picture {
  readonly id: string;
  /** The id of the window that it shows, if it shows one. */
  readonly window?: string;
  /** What it shows, in screen pixels. */
  readonly area: Rect;
  readonly image: Image;
  /** Whether other windows cover part of it. */
  readonly obscured?: boolean;
}

function isOnScreen({ kind, placement, otherDesktop, handle }: Window): boolean {
  return kind !== "tab" && handle > 0 && placement !== "minimized" && !otherDesktop;
}

function screenArea({ windows }: Session, monitor?: number): Rect {
  const areas = windows.monitors().map(({ bounds }) => bounds);
  const area = monitor === undefined ? enclosing(areas) : areas[monitor - 1];
  if (area) return area;
  throw new DeskError(
    "not_found",
    `There is no monitor ${monitor}. This desktop has ${count(areas.length, "monitor")}.`,
  );
}

/** The parts of the screen where a program that is off limits shows. */
async function offLimits(session: Session): Promise<Rect[]> {
  const { windows, policy } = session;
  // From the bottom up, each window paints over what is under it. Under an allow list, so does the wallpaper.
  let hidden = policy.confined ? [screenArea(session)] : [];
  for (const window of (await windows.list()).filter(isOnScreen).reverse()) {
    const { bounds } = window;
    hidden = policy.shows(window) ? hidden.flatMap((area) => without(area, bounds)) : [...hidden, bounds];
  }
  return hidden;
}

/** A numbered box for each label that a state of the target shows. */
function marksOf(session: Session, target: ResolvedTarget, { offset, limit }: RowRange): Mark[] {
  return sectionsOf(target)
    .flatMap(({ nodes }, at) => at === 0 ? nodes.slice(offset, offset + limit) : nodes)
    .flatMap((node) => {
      const label = hasArea(node.visible) ? labelOf(session, node) : undefined;
      return label === undefined ? [] : [{ label, bounds: node.visible }];
    });
}

function cropped(area: Rect, region: Rect): Rect {
  if (overlaps(area, region)) return intersection(area, region);
  throw new DeskError(
    "invalid",
    `${formatRect(region)} cannot be seen. Give a region within ${formatRect(area)}.`,
  );
}

async function take(
  session: Session,
  { region, ...shot }: Omit<Shot, "blank"> & Pick<Subject, "region">,
  call: Call,
): Promise<Picture> {
  const [shown] = shot.windows ?? [];
  const area = region ? cropped(shot.area, region) : shot.area;
  const limit = region ? regionLimit(area, call.pictureLimit) : call.pictureLimit;
  if (shown?.kind !== "tab") session.windows.checkReachable();
  const blank = shown?.kind === "tab" ? [] : await offLimits(session);
  const { obscured, ...image } = await session.screen.capture(
    { ...shot, area, blank, limit },
    call.signal,
  );
  const window = shown && session.ids.give(shown.handle);
  const id = session.pictures.add({ area, width: image.width, height: image.height, window });
  return { id, window, area, image, obscured };
}

/** A picture of a window with its dialogs and popups, or of one element in it. */
async function pictureOf(
  session: Session,
  { window, node }: Pick<ResolvedTarget, "window" | "node">,
  { marks, region, call }: { marks: Mark[]; region?: Rect; call: Call },
): Promise<Picture> {
  if (node && !hasArea(node.visible)) {
    throw new DeskError("blocked", `${mention(session, node)} is not in view. Scroll to it first.`);
  }
  const all = await session.windows.list();
  const family = familyOf(window, all).filter((member) => session.policy.shows(member));
  const whole = node?.visible ??
    enclosing(window.kind === "tab" ? [window.bounds] : family.map(({ bounds }) => bounds));
  const area = window.kind === "tab" ? whole : intersection(whole, screenArea(session));
  if (window.placement === "minimized" || !hasArea(area)) {
    throw new DeskError(
      "blocked",
      `${mention(session, window)} is not on the screen. Restore or move it first.`,
    );
  }
  const above = all.slice(0, all.findIndex(({ handle }) => handle === window.handle));
  const covered = window.otherDesktop ||
    above.some((other) => !family.includes(other) && isOnScreen(other) && overlaps(other.bounds, area));
  return await take(session, { area, windows: family, covered, marks, region }, call);
}

/** A picture of an element, a window, a monitor or the whole screen, or of a region of one. */
export async function screenshot(session: Session, subject: Subject, call: Call): Promise<Picture> {
  const { monitor, annotate, region } = subject;
  const target = annotate || subject.target !== undefined ? await lookAt(session, subject, call) : undefined;
  const marks = target && annotate ? marksOf(session, target, FIRST_PAGE) : [];
  if (target && monitor === undefined) return await pictureOf(session, target, { marks, region, call });
  // A window that is frozen cannot be read, but can still be pictured.
  if (subject.window !== undefined) {
    const window = useWindow(session, await findWindow(session, subject), call);
    return await pictureOf(session, { window }, { marks, region, call });
  }
  const picture = await take(session, { area: screenArea(session, monitor), marks, region }, call);
  session.pointsMeanScreen = true;
  return picture;
}

/** A state, and a picture of what it shows with a numbered box for each label. */
export async function picturedState(
  session: Session,
  where: Where,
  range: RowRange,
  call: Call,
): Promise<State & { readonly picture: Picture }> {
  const target = await lookAt(session, where, call);
  const state = stateOfTarget(session, target, range);
  const marks = marksOf(session, target, range);
  return { ...state, picture: await pictureOf(session, target, { marks, call }) };
}
