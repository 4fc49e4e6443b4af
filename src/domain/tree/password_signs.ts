/**
 * Tells a password field that shows its text. Such a field reports itself as a plain one, so this goes by what it is
 * called, and by what stood in its place before.
 */
import { contains, hasArea, pointIn, type Rect } from "../geometry.ts";
import type { Element } from "./element.ts";

/** The one place where captions are matched against words: a miss would leak, and a false match only hides a value. */
const WORDS = [
  "pass(word|phrase|code)",
  "(kenn|pass)wort",
  "mot de passe",
  "contraseña",
  "senha",
  "palavra-passe",
  "wachtwoord",
  "lösenord",
  "adgangskode",
  "passord",
  "salasana",
  "hasło",
  "heslo",
  "jelszó",
  "parol[aă]",
  "şifre",
  "пароль",
  "парола",
  "סיסמה",
  "كلمة (المرور|السر)",
  "पासवर्ड",
  "mật khẩu",
  "kata sandi",
  "รหัสผ่าน",
  "\\S*パスワード",
  "\\S*密[码碼]",
  "비밀번호",
].join("|");

/** "Password:", "Confirm new password *" and "Password (again)", but not "Password hint" or "Days to keep the password". */
const CAPTION = new RegExp(`^(\\S+ ){0,2}(${WORDS})( ?\\(.*\\))?[\\s:：*]*$`, "iu");

/** `txtPassword`, `new_pwd2` and `PasswordTextBox`, but not `PasswordHint`. */
const ID =
  /(passw(or)?d|passphrase|pwd)([-_]?(text|box|field|input|edit|plain|clear|visible|shown|reveal(ed)?|confirm))*[-_]?\d*$/i;

/** Longer texts are not looked at. */
const LONGEST = 80;

/** Whether the text is the caption of a password field. */
export function isPasswordCaption(text: string): boolean {
  return text.length <= LONGEST && CAPTION.test(text.trim());
}

/** Whether a field's name or id says that it holds a password. */
export function isCalledPassword(
  { name, automationId = "" }: Pick<Element, "name" | "automationId">,
): boolean {
  return isPasswordCaption(name) || (automationId.length <= LONGEST && ID.test(automationId));
}

/** A field as it can be known again. Its `name` is the one that a person would give it. */
export interface Sighting extends Pick<Element, "id" | "name" | "automationId"> {
  /** Within its window, and the texts beside it. Absent if it was read by itself. */
  readonly place?: Rect;
  readonly neighbours?: string;
}

/** Whether `now` is the field that `was` a password field, or the twin that a program shows in its place. */
export function isSameField(was: Sighting, now: Sighting): boolean {
  const inPlace = !!was.place && !!now.place && hasArea(was.place) &&
    contains(now.place, pointIn(was.place, 0.25));
  if (inPlace && was.neighbours && was.neighbours === now.neighbours) return true;
  if (was.name !== "" && was.name === now.name) return true;
  const namesAgree = was.name.includes(now.name) || now.name.includes(was.name);
  const idsAgree = was.id === now.id || (!!was.automationId && was.automationId === now.automationId);
  return namesAgree && (inPlace || idsAgree);
}
