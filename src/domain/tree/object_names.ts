/** WPF and XAML name an item by its data object's string, which as a rule is its class and not what it shows. */
import type { Role } from "./roles.ts";

/** `Shop.Customer`, ``Shop.Page`1[Shop.Order]``, `Form+Row` */
const CLASS = /^[\p{L}_][\p{L}\p{N}_]*([.+][\p{Lu}_<][\p{L}\p{N}_<>]*)+(`\d+.*|\[\])?$/u;

/** A record, an anonymous object, a placeholder or a pair: `Guest { Id = 1 }`, `@{Id=1}`, `{New}`, `[1, Ada]` */
const STRUCTURE = /^(([\p{L}\p{N}_]+ |@)?\{.*\}|\[.+, .*\])$/su;

/** What a WPF control with no text says of itself: `System.Windows.Controls.TabItem Header: Content:` */
const CONTROL = /^\w+(\.\w+)+ Header:/;

const WORD = /^[\p{L}_][\p{L}\p{N}_]*$/u;

/** Whether the name could be that of a class with no namespace. */
export function isWord(name: string): boolean {
  return WORD.test(name);
}

/** Whether the name reads as an object's. A single word does only if another item of the list has it too. */
export function isObjectName(name: string, { isShared }: { isShared: boolean }): boolean {
  return CLASS.test(name) || CONTROL.test(name) || STRUCTURE.test(name) || (isShared && isWord(name));
}

/** What an item with such a name goes by: the first of its texts, unless it really shows that name. */
export function shownName(name: string, texts: readonly string[], role?: Role): string | undefined {
  // An open tab holds its page too, which without a template shows that very name.
  return role !== "tabitem" && texts.includes(name) ? name : texts[0];
}
