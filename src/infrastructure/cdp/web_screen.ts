import { fitted } from "../../domain/content/picture.ts";
import { DeskError } from "../../domain/errors.ts";
import { LIMITS } from "../../domain/limits.ts";
import type { Capture, Screen, Shot } from "../../domain/ports/screen.ts";
import type { Link } from "./tabs/link.ts";
import { resultOf, worldOf } from "./dom/script.ts";

/** Crops, scales, marks and encodes a picture on a canvas that is no part of the page. */
const COMPOSE = `async function (png, { area, passwords, marks, size }, viewport, { pictureBytes }) {
  const bytes = Uint8Array.from(atob(png), (char) => char.charCodeAt(0));
  const source = await createImageBitmap(new Blob([bytes]));
  const colours = ["#d7191c", "#1a66c2", "#1a8a3c", "#8e3bb5", "#c75b00", "#00808a"];
  for (let shrink = 1;; shrink *= 0.8) {
    const [width, height] = [size.width, size.height].map((side) => Math.max(1, Math.round(side * shrink)));
    const scale = Math.max(width, height) / Math.max(area.width, area.height);
    const canvas = new OffscreenCanvas(width, height);
    const pen = canvas.getContext("2d");
    pen.imageSmoothingQuality = "high";
    pen.drawImage(source, -area.x * scale, -area.y * scale, viewport.width * scale, viewport.height * scale);
    pen.fillStyle = "#606060";
    for (const { x, y, width, height } of passwords) {
      pen.fillRect((x - area.x) * scale, (y - area.y) * scale, width * scale, height * scale);
    }
    pen.font = "bold 12px sans-serif";
    pen.textBaseline = "top";
    pen.lineWidth = 2;
    for (const { label, bounds } of marks) {
      const [x, y] = [(bounds.x - area.x) * scale, (bounds.y - area.y) * scale];
      const tag = pen.measureText(label).width + 4;
      const [left, top] = [Math.max(0, x - tag), Math.max(0, y)];
      pen.strokeStyle = pen.fillStyle = colours[label % colours.length];
      pen.strokeRect(x, y, bounds.width * scale, bounds.height * scale);
      pen.fillRect(left, top, tag, 14);
      pen.fillStyle = "white";
      pen.fillText(label, left + 2, top + 2);
    }
    for (const type of ["image/png", "image/jpeg"]) {
      const blob = await canvas.convertToBlob({ type, quality: 0.8 });
      if (blob.size > pictureBytes) continue;
      const reader = new FileReader();
      await new Promise((done) => { reader.onloadend = done; reader.readAsDataURL(blob); });
      return { base64: reader.result.split(",")[1], mimeType: type, width, height };
    }
  }
}`;

/** Pictures of tabs, in page pixels, whether or not the tab is in front. */
export class WebScreen implements Screen {
  readonly #link: Link;

  constructor(link: Link) {
    this.#link = link;
  }

  async capture(
    { area, passwords = [], marks, windows, limit }: Shot,
    signal: AbortSignal,
  ): Promise<Capture> {
    const tab = this.#link.tab(windows?.[0]?.handle ?? 0);
    const { session, targetId } = tab;
    if (tab.dialog) {
      throw new DeskError(
        "blocked",
        "A page cannot be pictured while its dialog is open. Call state to read it.",
      );
    }
    return await tab.ask(async () => {
      const { data } = await session.send("Page.captureScreenshot", { optimizeForSpeed: true });
      const answer = await session.send("Runtime.callFunctionOn", {
        functionDeclaration: COMPOSE,
        executionContextId: await worldOf(session, targetId),
        arguments: [data, { area, passwords, marks, size: fitted(area, limit) }, tab.viewport, LIMITS].map((
          value,
        ) => ({
          value,
        })),
        awaitPromise: true,
        returnByValue: true,
      });
      const { base64, mimeType, width, height } = resultOf(answer).value;
      return { data: Uint8Array.fromBase64(base64), mimeType, width, height };
    }, signal);
  }
}
