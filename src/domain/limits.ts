/** The size of everything that has one. Past a limit on input, a call is refused before anything is done. */
export const LIMITS = {
  /** Characters in a reply. */
  reply: 20_000,
  /** Characters in the list of changes after an action. */
  changes: 6_000,
  /** Characters of a name or value in a row. */
  shownText: 200,
  /** Rows in a `state` unless it asks for another number. */
  rows: 400,
  /** Elements that one read of a window visits. */
  scan: 6_000,
  /** Characters that `type`, `set` and `clipboard` take. */
  text: 1_000_000,
  /** Characters in a `shell` command or a `browser` script. */
  command: 1_000_000,
  /** Rows in a file that `run --each` reads or `save_to` writes. */
  fileRows: 1_000_000,
  /** Bytes in such a file. */
  fileBytes: 200_000_000,
  /** Steps in a batch. */
  steps: 200,
  /** Key presses in one `shortcut`, repeats included. */
  presses: 1_000,
  /** Points on the way of a drag. */
  via: 1_000,
  /** Seconds that a call takes at most unless it asks for longer. */
  defaultSeconds: 45,
  /** Seconds that one read of a window goes on for while the program answers, unless `--read-timeout` says otherwise. */
  readSeconds: 15,
  /** Seconds that a call can ask for. */
  seconds: 3_600,
  /** Calls that can wait for their turn at the desktop. */
  queue: 64,
  /** Bytes in a picture, so that its base64 form and the text beside it stay under 1 MB. */
  pictureBytes: 700_000,
  /** Pixels along a picture's longer side, unless `--picture-size` is given. Every Claude model sees a picture unscaled that keeps to this and the next. */
  pictureSide: 1_568,
  /** Squares of 28 pixels that cover a picture, unless `--picture-size` is given. */
  picturePatches: 1_568,
} as const;

/** Deno's flag that caps V8's young generation, which would otherwise grow to 64 MB in each process as calls go by. */
export const HEAP_FLAG = "--v8-flags=--max-semi-space-size=8";
