import { DeskError, hasCode } from "../../../domain/errors.ts";
import type { Reds } from "../../../domain/changes/alarms.ts";
import type { Tiles } from "../../../domain/changes/pixels.ts";
import type { Pixels } from "../../../domain/ports/pixels.ts";
import { hasArea, type Rect } from "../../../domain/geometry.ts";
import type { Image } from "../../../domain/content/picture.ts";
import type { Capture, Screen, Shot } from "../../../domain/ports/screen.ts";
import type { ReaderPool } from "../../system/readers/pool.ts";
import type { Annotation } from "./finish.ts";
import type { screenHandlers } from "./handlers.ts";

const TIMEOUT_MS = 15_000;
/** How long covered windows have to draw themselves. Windows calls a window hung only after five seconds. */
const PRINT_TIMEOUT_MS = 4_000;

/** Pictures of the desktop, taken and encoded in a reader. */
export class WindowsScreen implements Screen, Pixels {
  readonly #pool: Pick<ReaderPool<typeof screenHandlers>, "call">;
  readonly #hideOverlays: () => Disposable;

  constructor(pool: Pick<ReaderPool<typeof screenHandlers>, "call">, hideOverlays: () => Disposable) {
    this.#pool = pool;
    this.#hideOverlays = hideOverlays;
  }

  async capture(shot: Shot, signal: AbortSignal): Promise<Capture> {
    if (!hasArea(shot.area)) {
      throw new DeskError("invalid", "That has no area on screen. Restore its window first.");
    }
    using _hidden = this.#hideOverlays();
    if (!shot.covered) return await this.#pool.call("capture", shot, { timeout: TIMEOUT_MS, signal });
    try {
      return await this.#pool.call("capture", shot, { timeout: PRINT_TIMEOUT_MS, signal });
    } catch (error) {
      if (!hasCode(error, "not_responding")) throw error;
      return { ...await this.capture({ ...shot, covered: false }, signal), obscured: true };
    }
  }

  tiles(area: Rect, signal: AbortSignal): Promise<Tiles> {
    return this.#pool.call("readTiles", area, { timeout: TIMEOUT_MS, signal });
  }

  reds(area: Rect, signal: AbortSignal): Promise<Reds> {
    return this.#pool.call("readReds", area, { timeout: TIMEOUT_MS, signal });
  }

  /** Scales, marks and encodes, within `LIMITS`, an image file that came from elsewhere. */
  finish(file: Uint8Array, annotation: Annotation, signal: AbortSignal): Promise<Image> {
    return this.#pool.call("finishImage", { file, ...annotation }, { timeout: TIMEOUT_MS, signal });
  }
}
