import { setNewest } from "../domain/recent.ts";
import { forkSession, type Session } from "../services/session.ts";

/** Clients whose default window is remembered. Nothing says when one has gone, so the longest silent is dropped. */
const MOST_CLIENTS = 200;

/** Gives each client of a server a session of its own, so that one's read cannot redirect another's click. */
export class ClientSessions {
  readonly #shared: Session;
  readonly #sessions = new Map<string, Session>();

  /** `shared` serves the calls that name no client. */
  constructor(shared: Session) {
    this.#shared = shared;
  }

  of(client: string | undefined): Session {
    if (client === undefined) return this.#shared;
    const session = this.#sessions.get(client) ?? forkSession(this.#shared);
    setNewest(this.#sessions, client, session, MOST_CLIENTS);
    return session;
  }
}
