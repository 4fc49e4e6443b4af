/** The programs and windows that hold or ask for the person's credentials. They are off limits unless allowed by name. */

/** What such a program or window is. */
export type Sensitive = "manager" | "prompt";

/** By the file name of the executable, in lower case and without `.exe`. */
const MANAGERS = [
  "1password",
  "1password-browsersupport",
  "bitwarden",
  "buttercup",
  "dashlane",
  "enpass",
  "icloudpasswords",
  "identities", // RoboForm's editor.
  "keepass",
  "keepassx",
  "keepassxc",
  "keeperpasswordmanager",
  "keeweb",
  "kpm", // Kaspersky Password Manager.
  "lastpass",
  "lpwinmetro", // LastPass from the Store.
  "nordpass",
  "passworddepot",
  "proton pass",
  "protonpass",
  "pwsafe",
  "roboform",
  "robotaskbaricon",
  "safeincloud",
  "stpass", // Sticky Password.
];

const PROMPTS = [
  "bioenrollmenthost", // Setting up Windows Hello.
  "chxsmartscreen",
  "consent", // User Account Control, where it is not on the secure desktop.
  "credentialuibroker", // "Windows Security": passwords, PINs, passkeys and smart cards.
  "credwiz", // Backing up Credential Manager.
  "logonui",
  "microsoft.aad.brokerplugin", // Signing in to a work or school account.
  "smartscreen",
  "useraccountcontrolsettings",
];

/** The program that usually shows "Windows Security". Allowing it also allows that prompt inside another program. */
export const CREDENTIAL_BROKER = "credentialuibroker";

/** The class of "Windows Security", which some programs show from their own process. */
export const CREDENTIAL_PROMPT_CLASS = "Credential Dialog Xaml Host";

/** The browsers' own lists of passwords, and the managers' vaults on the web. */
const VAULT_PAGES = [
  /^(chrome|edge|brave):\/\/(password-manager|(settings|wallet)\/(autofill\/)?passwords)/,
  /^https:\/\/(passwords\.google\.com|vault\.bitwarden\.(com|eu)|my\.1password\.(com|eu|ca))\//,
  /^https:\/\/(app\.dashlane\.com|app\.nordpass\.com|pass\.proton\.me)\//,
  /^https:\/\/(lastpass\.com|keepersecurity\.(com|eu))\/vault/,
];

/** What the program with that key is, if it is one of them. */
export function sensitiveProgram(key: string): Sensitive | undefined {
  return MANAGERS.includes(key) ? "manager" : PROMPTS.includes(key) ? "prompt" : undefined;
}

/** Whether a tab at that address shows stored passwords. */
export function isVaultPage(url: string): boolean {
  return VAULT_PAGES.some((page) => page.test(url));
}
