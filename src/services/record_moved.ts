import { DeskError } from "../domain/errors.ts";
import type { Node } from "../domain/tree/view.ts";
import { mention } from "./results/rows.ts";
import type { Session } from "./session.ts";

/** The target's row has moved, or shows another record, since it was read. */
export class RecordMoved extends DeskError {
  constructor(message: string) {
    super("stale", message);
  }

  /** The error for the row that the node is in. */
  static of(session: Session, node: Node): RecordMoved {
    return new RecordMoved(
      `The row of ${mention(session, node)} moved before all of the input could be sent. Call state.`,
    );
  }
}
