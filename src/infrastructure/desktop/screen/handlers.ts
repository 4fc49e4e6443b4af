import { capture, readReds, readTiles } from "./capture.ts";
import { finishImage } from "./finish.ts";

/** What a reader does for the screen. Encoding is here too, as it would hold up the server's event loop. */
export const screenHandlers = { capture, finishImage, readReds, readTiles };
