/** Every kind of failure that a reply can name. */
export const ERROR_CODES = [
  "invalid",
  "not_found",
  "ambiguous",
  "stale",
  "disabled",
  "blocked",
  "unsupported",
  "not_responding",
  "elevated",
  "locked",
  "denied",
  "paused",
  "timeout",
  "failed",
] as const;

/** One of {@link ERROR_CODES}. */
export type ErrorCode = typeof ERROR_CODES[number];

/** The message with a sentence after it: on the same line, unless it has several. */
export function followedBy(message: string, note: string): string {
  return `${message}${message.includes("\n") ? "\n" : " "}${note}`;
}

/** A failure meant for the model. Its message says what failed, then what to try. */
export class DeskError extends Error {
  override readonly name = "DeskError";
  readonly code: ErrorCode;
  /** Whether its message says that the action may have happened all the same. */
  readonly mayHaveActed: boolean;
  /** Whether it ends its call whatever its code, so that {@link ignoring} lets it through. */
  readonly isFinal: boolean = false;

  constructor(code: ErrorCode, message: string, { mayHaveActed = false } = {}) {
    super(message);
    this.code = code;
    this.mayHaveActed = mayHaveActed;
  }

  /** The same failure with more said after it. */
  adding(note: string): DeskError {
    return new DeskError(this.code, followedBy(this.message, note), this);
  }
}

/** Whether `error` is a {@link DeskError} with one of `codes`. */
export function hasCode(error: unknown, ...codes: ErrorCode[]): error is DeskError {
  return error instanceof DeskError && codes.includes(error.code);
}

/** What was thrown, in words and with no full stop. Deno's words for a file on a share do not name the cause. */
export function reasonOf(error: unknown): string {
  const reason = error instanceof Error ? error.message : String(error);
  return reason.startsWith("Requires all access")
    ? "Deno opens a file on a network share only while it has every permission, and this process lacks some"
    : reason.replace(/\.$/, "");
}

/** Anything thrown, as a {@link DeskError}. */
export function toDeskError(error: unknown): DeskError {
  if (error instanceof DeskError) return error;
  return new DeskError("failed", `${reasonOf(error)}. Call state to see how things stand.`);
}

/** A `catch` handler that turns failures with one of `codes` into `undefined`. */
export function ignoring(...codes: ErrorCode[]): (error: unknown) => undefined {
  return (error) => {
    if (!hasCode(error, ...codes) || error.isFinal) throw error;
  };
}
