import { type Manifest, names } from "./generator/manifest.ts";

export default {
  headers: ["sddl.h", "wincred.h"],
  functions: {
    "advapi32.dll": [
      ...names(`
        OpenProcessToken RegOpenKeyExW RegCloseKey RegEnumKeyW GetTokenInformation GetSidSubAuthority
      `),
      { name: "CredWriteW", lastError: true },
      { name: "CredEnumerateW", params: { 3: "memory" }, lastError: true },
      { name: "CredDeleteW", lastError: true },
      { name: "CredFree", params: { 0: "number" } },
      { name: "RegGetValueW", params: { 4: "null", 6: "inout" } },
      { name: "ConvertSidToStringSidW", params: { 0: "number", 1: "memory" }, lastError: true },
      {
        name: "ConvertStringSecurityDescriptorToSecurityDescriptorW",
        params: { 2: "memory", 3: "null" },
        lastError: true,
      },
    ],
  },
  constants: names(`
    SECURITY_MANDATORY_HIGH_RID TOKEN_QUERY TOKEN_DUPLICATE TOKEN_IMPERSONATE HKEY_CLASSES_ROOT
    HKEY_CURRENT_USER HKEY_LOCAL_MACHINE KEY_READ RRF_RT_REG_SZ TokenUser SDDL_REVISION_1
    TokenIntegrityLevel SECURITY_MAX_SID_SIZE CRED_TYPE_GENERIC CRED_PERSIST_LOCAL_MACHINE ERROR_NOT_FOUND
  `),
  structs: {
    CREDENTIALW: names("Type TargetName CredentialBlobSize CredentialBlob Persist UserName"),
    TOKEN_USER: ["User.Sid"],
    TOKEN_MANDATORY_LABEL: ["Label.Sid"],
  },
} satisfies Manifest;
