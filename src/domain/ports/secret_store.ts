/** Which secret. Names are the same in any letter case. */
export interface SecretKey {
  readonly name: string;
  /** Where it may go: a program, as `programKey` writes it, or a site's origin. */
  readonly app: string;
}

/** A password that the person has stored, so that a model can use it without holding it. */
export interface StoredSecret extends SecretKey {
  readonly value: string;
}

/** The person's stored secrets. Only the command line changes them. */
export interface SecretStore {
  list(): StoredSecret[];
  /** Replaces one with the same key. */
  save(secret: StoredSecret): void;
  remove(key: SecretKey): void;
}
