// Generated from the Windows headers by `deno task generate`. Edit scripts/bindings/advapi32.ts.

import { Library } from "../library.ts";
import { type Address, type Handle, type Memory, toBuffer, toWide } from "../memory.ts";
import { out } from "../out.ts";
import { Struct, type ValueOf } from "../struct.ts";

export const SECURITY_MANDATORY_HIGH_RID = 12288;
export const TOKEN_QUERY = 8;
export const TOKEN_DUPLICATE = 2;
export const TOKEN_IMPERSONATE = 4;
export const HKEY_CLASSES_ROOT = -2147483648;
export const HKEY_CURRENT_USER = -2147483647;
export const HKEY_LOCAL_MACHINE = -2147483646;
export const KEY_READ = 0x20019;
export const RRF_RT_REG_SZ = 2;
export const TokenUser = 1;
export const SDDL_REVISION_1 = 1;
export const TokenIntegrityLevel = 25;
export const SECURITY_MAX_SID_SIZE = 68;
export const CRED_TYPE_GENERIC = 1;
export const CRED_PERSIST_LOCAL_MACHINE = 2;
export const ERROR_NOT_FOUND = 1168;

export const CREDENTIALW = new Struct(80, {
  Type: [4, "u32"],
  TargetName: [8, "isize"],
  CredentialBlobSize: [32, "u32"],
  CredentialBlob: [40, "isize"],
  Persist: [48, "u32"],
  UserName: [72, "isize"],
});
export type CREDENTIALW = ValueOf<typeof CREDENTIALW>;

export const TOKEN_USER = new Struct(16, {
  "User.Sid": [0, "isize"],
});
export type TOKEN_USER = ValueOf<typeof TOKEN_USER>;

export const TOKEN_MANDATORY_LABEL = new Struct(16, {
  "Label.Sid": [0, "isize"],
});
export type TOKEN_MANDATORY_LABEL = ValueOf<typeof TOKEN_MANDATORY_LABEL>;

const advapi32 = new Library("advapi32.dll");

/** `WINBOOL OpenProcessToken(HANDLE ProcessHandle, DWORD DesiredAccess, PHANDLE TokenHandle)` */
export function OpenProcessToken(ProcessHandle: Handle, DesiredAccess: number): Handle | undefined {
  const TokenHandleOut = out(0);
  const result = advapi32.sync("OpenProcessToken", "i32(isize,u32,buffer)")(
    BigInt(ProcessHandle),
    DesiredAccess,
    TokenHandleOut.bytes,
  );
  return result ? TokenHandleOut.isize() : undefined;
}

/**
 * `LONG RegOpenKeyExW(HKEY hKey, LPCWSTR lpSubKey, DWORD ulOptions, REGSAM samDesired,
 * PHKEY phkResult)`
 */
export function RegOpenKeyExW(
  hKey: Handle,
  lpSubKey: string | null,
  ulOptions: number,
  samDesired: number,
): { result: number; phkResult: Handle } {
  const phkResultOut = out(0);
  const result = advapi32.sync("RegOpenKeyExW", "i32(isize,buffer,u32,u32,buffer)")(
    BigInt(hKey),
    toWide(lpSubKey),
    ulOptions,
    samDesired,
    phkResultOut.bytes,
  );
  return { result, phkResult: phkResultOut.isize() };
}

/** `LONG RegCloseKey(HKEY hKey)` */
export function RegCloseKey(hKey: Handle): number {
  return advapi32.sync("RegCloseKey", "i32(isize)")(BigInt(hKey));
}

/** `LONG RegEnumKeyW(HKEY hKey, DWORD dwIndex, LPWSTR lpName, DWORD cchName)` */
export function RegEnumKeyW(hKey: Handle, dwIndex: number, lpName: Memory, cchName: number): number {
  return advapi32.sync("RegEnumKeyW", "i32(isize,u32,buffer,u32)")(
    BigInt(hKey),
    dwIndex,
    toBuffer(lpName),
    cchName,
  );
}

/**
 * `WINBOOL GetTokenInformation(HANDLE TokenHandle, TOKEN_INFORMATION_CLASS TokenInformationClass,
 * LPVOID TokenInformation, DWORD TokenInformationLength, PDWORD ReturnLength)`
 */
export function GetTokenInformation(
  TokenHandle: Handle,
  TokenInformationClass: number,
  TokenInformation: Memory,
  TokenInformationLength: number,
): number | undefined {
  const ReturnLengthOut = out(0);
  const result = advapi32.sync("GetTokenInformation", "i32(isize,u32,buffer,u32,buffer)")(
    BigInt(TokenHandle),
    TokenInformationClass,
    toBuffer(TokenInformation),
    TokenInformationLength,
    ReturnLengthOut.bytes,
  );
  return result ? ReturnLengthOut.view.getUint32(0, true) : undefined;
}

/** `PDWORD GetSidSubAuthority(PSID pSid, DWORD nSubAuthority)` */
export function GetSidSubAuthority(pSid: Memory, nSubAuthority: number): Address {
  return Number(advapi32.sync("GetSidSubAuthority", "isize(buffer,u32)")(toBuffer(pSid), nSubAuthority));
}

/** `WINBOOL CredWriteW(PCREDENTIALW Credential, DWORD Flags)` */
export function CredWriteW(Credential: Memory, Flags: number): boolean {
  return advapi32.keepingError("CredWriteW", "i32(buffer,u32)")(toBuffer(Credential), Flags) !== 0;
}

/** `WINBOOL CredEnumerateW(LPCWSTR Filter, DWORD Flags, DWORD *Count, PCREDENTIALW **Credential)` */
export function CredEnumerateW(Filter: string | null, Flags: number, Credential: Memory): number | undefined {
  const CountOut = out(0);
  const result = advapi32.keepingError("CredEnumerateW", "i32(buffer,u32,buffer,buffer)")(
    toWide(Filter),
    Flags,
    CountOut.bytes,
    toBuffer(Credential),
  );
  return result ? CountOut.view.getUint32(0, true) : undefined;
}

/** `WINBOOL CredDeleteW(LPCWSTR TargetName, DWORD Type, DWORD Flags)` */
export function CredDeleteW(TargetName: string | null, Type: number, Flags: number): boolean {
  return advapi32.keepingError("CredDeleteW", "i32(buffer,u32,u32)")(toWide(TargetName), Type, Flags) !== 0;
}

/** `void CredFree(PVOID Buffer)` */
export function CredFree(Buffer: number): void {
  advapi32.sync("CredFree", "void(isize)")(BigInt(Buffer));
}

/**
 * `LONG RegGetValueW(HKEY hkey, LPCWSTR lpSubKey, LPCWSTR lpValue, DWORD dwFlags, LPDWORD pdwType,
 * PVOID pvData, LPDWORD pcbData)`
 */
export function RegGetValueW(
  hkey: Handle,
  lpSubKey: string | null,
  lpValue: string | null,
  dwFlags: number,
  pvData: Memory,
  pcbData: number,
): { result: number; pcbData: number } {
  const pcbDataOut = out(0);
  pcbDataOut.view.setBigInt64(0, BigInt(pcbData), true);
  const result = advapi32.sync("RegGetValueW", "i32(isize,buffer,buffer,u32,pointer,buffer,buffer)")(
    BigInt(hkey),
    toWide(lpSubKey),
    toWide(lpValue),
    dwFlags,
    null,
    toBuffer(pvData),
    pcbDataOut.bytes,
  );
  return { result, pcbData: pcbDataOut.view.getUint32(0, true) };
}

/** `WINBOOL ConvertSidToStringSidW(PSID Sid, LPWSTR *StringSid)` */
export function ConvertSidToStringSidW(Sid: number, StringSid: Memory): boolean {
  return advapi32.keepingError("ConvertSidToStringSidW", "i32(isize,buffer)")(
    BigInt(Sid),
    toBuffer(StringSid),
  ) !== 0;
}

/**
 * `WINBOOL ConvertStringSecurityDescriptorToSecurityDescriptorW(LPCWSTR StringSecurityDescriptor,
 * DWORD StringSDRevision, PSECURITY_DESCRIPTOR *SecurityDescriptor, PULONG SecurityDescriptorSize)`
 */
export function ConvertStringSecurityDescriptorToSecurityDescriptorW(
  StringSecurityDescriptor: string | null,
  StringSDRevision: number,
  SecurityDescriptor: Memory,
): boolean {
  return advapi32.keepingError(
    "ConvertStringSecurityDescriptorToSecurityDescriptorW",
    "i32(buffer,u32,buffer,pointer)",
  )(toWide(StringSecurityDescriptor), StringSDRevision, toBuffer(SecurityDescriptor), null) !== 0;
}
