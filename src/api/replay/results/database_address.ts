/** The address of results in PostgreSQL: `postgres://user:password@host/database#name`. */
import { DeskError } from "../../../domain/errors.ts";

/** An address, taken apart. */
export interface DatabaseAddress {
  /** What the client connects to. */
  readonly url: string;
  /** What follows `#`, which tells one sheet's results from another's in the same database. */
  readonly set: string;
  /** The address without its password or its options, for messages. */
  readonly name: string;
  /** Each spelling of the password. */
  readonly passwords: readonly string[];
}

/** Whether `--results` names a database, and not a file. */
export function isDatabaseAddress(results: string = ""): boolean {
  return /^\s*postgres(ql)?:/i.test(results);
}

/** Throws `invalid` without repeating the address, in which a password may stand anywhere. */
export function parseDatabaseAddress(results: string): DatabaseAddress {
  const url = URL.parse(results.trim());
  const decoded = (text: string): string =>
    new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? "";
  // A password with a bare / ? or # ends the host early, and its @ is then further on.
  if (!url?.hostname || /@/.test(url.pathname + url.hash) || /^[^=]*@/.test(url.search)) {
    throw new DeskError(
      "invalid",
      "The results' address cannot be read. Write postgres://user:password@host/database, " +
        "with %2F for /, %3F for ? and %23 for # in the password, or leave the password to PGPASSWORD.",
    );
  }
  const { protocol, username, password, host, pathname, hash, searchParams } = url;
  const passwords = [password, decoded(password), ...searchParams.getAll("password")].filter(Boolean);
  const name = `${protocol}//${username && `${username}@`}${host}${pathname}${hash}`;
  url.hash = "";
  return { url: url.href, set: decoded(hash.slice(1)), name, passwords };
}
