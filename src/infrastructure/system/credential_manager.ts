/** Stored secrets as generic credentials of Windows' Credential Manager, named `Deskhand:NAME@APP`. */
import * as win from "../../../ffi/generated/advapi32.ts";
import { lastError } from "../../../ffi/library.ts";
import { addressOf, bytesAt, fromWide, toWide, wideAt } from "../../../ffi/memory.ts";
import { DeskError } from "../../domain/errors.ts";
import type { SecretKey, SecretStore, StoredSecret } from "../../domain/ports/secret_store.ts";

const PREFIX = "Deskhand:";

function targetOf({ name, app }: SecretKey): string {
  return `${PREFIX}${name}@${app}`;
}

function refusal(): DeskError {
  return new DeskError(
    "failed",
    `Credential Manager answered with Windows error ${lastError()}. It needs a sign-in at the desktop, ` +
      "and a policy that allows storing passwords.",
  );
}

function secretAt(address: number): StoredSecret[] {
  const { Type, TargetName, CredentialBlob, CredentialBlobSize: size } = win.CREDENTIALW.read(
    bytesAt(address, win.CREDENTIALW.size),
  );
  const [, name, app] = /^([^@]+)@(.+)$/.exec(wideAt(TargetName).slice(PREFIX.length)) ?? [];
  if (Type !== win.CRED_TYPE_GENERIC || !name || !app) return [];
  return [{ name, app, value: fromWide(bytesAt(CredentialBlob, size), size >> 1) }];
}

/** The signed-in person's store. Its secrets stay on this machine. */
export const credentialManager: SecretStore = {
  list() {
    const out = new BigUint64Array(1);
    const count = win.CredEnumerateW(`${PREFIX}*`, 0, out);
    if (count === undefined && lastError() === win.ERROR_NOT_FOUND) return [];
    if (count === undefined) throw refusal();
    const list = Number(out[0]);
    try {
      const addresses = new BigUint64Array(bytesAt(list, count * out.BYTES_PER_ELEMENT).buffer);
      return [...addresses].map(Number).flatMap(secretAt);
    } finally {
      win.CredFree(list);
    }
  },

  save(secret) {
    const texts = [toWide(targetOf(secret)), toWide(secret.name), toWide(secret.value)];
    const [TargetName, UserName, CredentialBlob] = texts.map(addressOf);
    const credential = win.CREDENTIALW.create({
      Type: win.CRED_TYPE_GENERIC,
      Persist: win.CRED_PERSIST_LOCAL_MACHINE,
      TargetName,
      UserName,
      CredentialBlob,
      CredentialBlobSize: secret.value.length * Uint16Array.BYTES_PER_ELEMENT,
    });
    const saved = win.CredWriteW(credential, 0);
    // The credential points at the texts, so they have to be in use until here.
    for (const text of texts) text.fill(0);
    if (!saved) throw refusal();
  },

  remove(key) {
    if (!win.CredDeleteW(targetOf(key), win.CRED_TYPE_GENERIC, 0)) throw refusal();
  },
};
