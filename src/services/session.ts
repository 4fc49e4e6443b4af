import type { EdgeMask } from "../domain/content/pages.ts";
import { Clocks } from "../domain/changes/clocks.ts";
import type { Command } from "../domain/content/terminal.ts";
import type { Input } from "../domain/ports/input.ts";
import type { Ports } from "../domain/ports/machine.ts";
import type { Surface } from "../domain/ports/surface.ts";
import type { Tree } from "../domain/ports/tree.ts";
import type { Locator } from "../domain/tree/element.ts";
import { Labels } from "../domain/tree/labels.ts";
import type { Meaning } from "../domain/tree/meaning.ts";
import type { Snapshot } from "../domain/tree/view.ts";
import type { AppPolicy } from "../domain/windows/app_policy.ts";
import type { Window } from "../domain/windows/window.ts";
import { WindowIds } from "../domain/windows/window_ids.ts";
import { PictureLog } from "./picture_log.ts";

/** What the person has allowed. */
export interface Permissions {
  readonly policy: AppPolicy;
  /** Whether chords that Windows itself answers, such as `win+r`, may be pressed. */
  readonly systemChords: boolean;
}

/** The tree as services have it. All that they can do to a control without the guard is to scroll it into view. */
export interface ReadingTree extends Omit<Tree, "perform"> {
  readonly perform: (locator: Locator, action: { kind: "reveal" }, signal: AbortSignal) => Promise<unknown>;
}

/** A value that a control was given since the last command, and showed when the client last heard of it. */
export interface GivenValue extends Meaning {
  readonly old: string;
  readonly shown: string;
}

/** The ports of a server, and all of its state. Its clients share what is `readonly`, and each has the rest to itself. */
export interface Session extends Omit<Ports, "surface">, Omit<Surface, "input" | "tree">, Permissions {
  readonly tree: ReadingTree;
  /** What can be asked about input. It is sent through the call's `GuardedInput`. */
  readonly input: Pick<Input, "pressDelay" | "checkChords">;
  /** Whether rows go without points, and a table has one line for each of its rows. */
  readonly compactRows?: boolean;
  readonly hideAtEdges: EdgeMask;
  readonly labels: Labels;
  readonly ids: WindowIds;
  readonly pictures: PictureLog;
  readonly clocks: Clocks;
  /** The windows that a reply has shown, or has told of an action in. */
  readonly reported: Set<number>;
  /** The windows that were open when they were last listed. */
  readonly open: Set<number>;
  /** The password managers and security prompts that were left out when the windows were last listed. */
  withheld: readonly Window[];
  /** The window last read, launched or acted on, then its owners. */
  lastUsed: readonly number[];
  /** The snapshot taken last, for whatever purpose. */
  lastSnapshot?: Snapshot;
  /** The elements that the last action changed, if they were few. */
  lastChanged: readonly Locator[];
  /** The values that this client has given since its last command. */
  given: readonly GivenValue[];
  /** The command that was last entered in a terminal. What came before it is not waited for. */
  lastCommand?: Command;
  /** Whether the latest points come from a picture of the whole screen, and so mean whatever is on top. */
  pointsMeanScreen: boolean;
}

/** A session that has seen nothing yet. */
export function createSession(
  { surface, ...ports }: Ports,
  options: Permissions & Pick<Session, "compactRows" | "hideAtEdges">,
): Session {
  return {
    ...ports,
    ...surface,
    ...options,
    labels: new Labels(),
    ids: new WindowIds(),
    pictures: new PictureLog(),
    clocks: new Clocks(),
    reported: new Set(),
    open: new Set(),
    withheld: [],
    lastUsed: [],
    lastChanged: [],
    given: [],
    pointsMeanScreen: false,
  };
}

/** A session for another client of the same server, which has used no window yet. */
export function forkSession(session: Session): Session {
  const unset = { lastSnapshot: undefined, lastCommand: undefined };
  return { ...session, ...unset, lastUsed: [], lastChanged: [], given: [], pointsMeanScreen: false };
}
