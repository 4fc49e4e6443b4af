import { GetDpiForSystem, USER_DEFAULT_SCREEN_DPI } from "../../../../ffi/generated/user32.ts";
import type { Size } from "../../../domain/content/mark_layout.ts";
import { hasArea, NO_AREA, type Rect } from "../../../domain/geometry.ts";
import type { Outline, Overlays, Strip } from "../../../domain/ports/overlays.ts";
import { becomeDpiAware } from "../../system/dpi.ts";
import { Canvas } from "../screen/canvas.ts";
import { listMonitors } from "../windows/bounds.ts";
import { OverlayWindow, SEE_THROUGH } from "./overlay_window.ts";

const STOP_HINT = "Ctrl+Alt+Shift+Backspace stops it";
const COLOURS = { ground: 0x202428, text: 0xffffff, hint: 0xb8c0c8, accent: 0x2f9bff };
const FONT = "Segoe UI";

/** In pixels at 100%. The strip is no higher than a title bar, so that it covers no control of a maximised window. */
const SIZES = { font: 13, height: 22, margin: 12, bar: 2, frame: 3 };

function scaled(size: keyof typeof SIZES): number {
  return Math.round(SIZES[size] * GetDpiForSystem() / USER_DEFAULT_SCREEN_DPI);
}

function measure(text: string): Size {
  using canvas = new Canvas({ width: 1, height: 1 });
  using _font = canvas.useFont(FONT, scaled("font"));
  return canvas.measure(text);
}

function showStrip(
  window: OverlayWindow,
  { text, hint, done }: { text: string; hint: string; done: number },
): void {
  const screen = listMonitors()[0]?.bounds ?? NO_AREA;
  const [margin, height, bar] = [scaled("margin"), scaled("height"), scaled("bar")];
  const [textSize, hintSize] = [measure(text), measure(hint)];
  const width = Math.max(1, Math.min(screen.width, textSize.width + hintSize.width + 4 * margin));
  const [y, hintStart] = [
    Math.round((height - bar - textSize.height) / 2),
    width - hintSize.width - 2 * margin,
  ];
  const canvas = new Canvas({ width, height });
  {
    using _font = canvas.useFont(FONT, scaled("font"));
    canvas.fill({ x: 0, y: 0, width, height }, COLOURS.ground);
    canvas.write(text, { x: margin, y }, COLOURS.text);
    // A text that is too long for the screen gives way to the hint.
    canvas.fill({ x: hintStart, y: 0, width, height }, COLOURS.ground);
    canvas.write(hint, { x: hintStart + margin, y }, COLOURS.hint);
    canvas.fill({ x: 0, y: height - bar, width: Math.round(width * done), height: bar }, COLOURS.accent);
  }
  window.show(
    canvas,
    { x: screen.x + Math.round((screen.width - width) / 2), y: screen.y },
    `${text}. ${hint}`,
  );
}

function showOutline(window: OverlayWindow, bounds: Rect): void {
  const frame = scaled("frame");
  const size = { width: bounds.width + 2 * frame, height: bounds.height + 2 * frame };
  const canvas = new Canvas(size);
  canvas.fill({ x: 0, y: 0, ...size }, COLOURS.accent);
  canvas.fill({ ...bounds, x: frame, y: frame }, SEE_THROUGH);
  window.show(canvas, { x: bounds.x - frame, y: bounds.y - frame });
}

/** Strips and outlines as windows of this process. */
export class Win32Overlays implements Overlays {
  readonly #open = new Set<OverlayWindow>();

  strip(hint: string = STOP_HINT): Strip {
    return this.#overlay((window, text: string, done = 0) => showStrip(window, { text, hint, done }));
  }

  outline(): Outline {
    return this.#overlay((window, bounds: Rect | undefined) =>
      bounds && hasArea(bounds) ? showOutline(window, bounds) : window.clear()
    );
  }

  /** Keeps them all out of pictures until the result is disposed of. */
  hide(): Disposable {
    const hidden = new DisposableStack();
    for (const window of this.#open) hidden.use(window.hide());
    return hidden;
  }

  #overlay<Args extends unknown[]>(
    draw: (window: OverlayWindow, ...args: Args) => void,
  ): Disposable & { show(...args: Args): void } {
    becomeDpiAware();
    const window = new OverlayWindow();
    this.#open.add(window);
    return {
      show: (...args) => void (this.#open.has(window) && draw(window, ...args)),
      [Symbol.dispose]: () => void (this.#open.delete(window) && window[Symbol.dispose]()),
    };
  }
}
