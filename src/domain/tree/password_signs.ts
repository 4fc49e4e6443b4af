/**
 * Tells a password field that shows its text. Such a field reports itself as a plain one, so this goes by what it is
 * called, and by what stood in its place before.
 */
import { hasArea, type Rect } from "../geometry.ts";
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
  /** Its place from the first of those texts, which stays the same when its panel is scrolled. */
  readonly offset?: Rect;
  /** The names of the tabs around it. A twin can lie in another group or panel, but not on another tab. */
  readonly page?: string;
  /** The fields that are on show beside it. */
  readonly companions?: readonly Pick<Element, "id" | "name" | "password">[];
}

/**
 * A twin takes the place of one field. A page that is turned takes the fields beside it away too, with their
 * captions, where a form that is built anew keeps their names. Only the box for a password's repetition can go
 * because the password is shown.
 */
function areOnOtherPages(was: Sighting, now: Sighting): boolean {
  if (was.page !== undefined && now.page !== undefined && was.page !== now.page) return true;
  const [before = [], after = []] = [was, now].map(({ companions }) =>
    companions?.filter(({ id }) => id !== was.id && id !== now.id)
  );
  const names = [...after.map(({ name }) => name), ...now.neighbours?.split("\n").filter(Boolean) ?? []];
  return was.neighbours !== now.neighbours && before.some(({ password }) => !password || after.length > 0) &&
    !before.some((one) => names.includes(one.name) || after.some(({ id }) => id === one.id));
}

/** A twin can be a little narrower, to leave room for the button that switches it. */
function isSamePlace(a: Rect | undefined, b: Rect | undefined): boolean {
  if (!a || !b || !hasArea(a)) return false;
  return Math.hypot(a.x - b.x, a.y - b.y) <= a.height / 2 && Math.abs(a.width - b.width) <= 2 * a.height;
}

/**
 * Whether `now` is the field that `was` a password field, or the twin that a program shows in its place. One sign is
 * not enough, because a later page can have a plain field with the same place, id or name.
 */
export function isSameField(was: Sighting, now: Sighting): boolean {
  if (was.id !== now.id && areOnOtherPages(was, now)) return false;
  const amongSameTexts = !!was.neighbours && was.neighbours === now.neighbours;
  const inPlace = amongSameTexts && was.offset && now.offset
    ? isSamePlace(was.offset, now.offset)
    : isSamePlace(was.place, now.place);
  const sameName = was.name !== "" && was.name === now.name;
  const namesAgree = was.name.includes(now.name) || now.name.includes(was.name);
  const idsAgree = was.id === now.id || (!!was.automationId && was.automationId === now.automationId);
  // A field that has only been seen hidden has no place to compare.
  const hasNoPlace = !!was.place && !hasArea(was.place);
  return (inPlace && amongSameTexts) || (namesAgree && (inPlace || idsAgree)) ||
    (sameName && (amongSameTexts || hasNoPlace));
}
