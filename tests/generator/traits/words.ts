/** What generated programs say. Many of these look alike on purpose. */
import type { Random } from "../random.ts";

export const CAPTIONS = [
  ["Name", "Last name", "Name 2", "City", "City code", "Price", "Unit price", "Order", "Order no", "Amount"],
  ["Street", "Status", "Product", "Région", "Größe", "Місто", "Tax (%)", "Ship to", "Ship by", "Due", "Code"],
].flat();

export const PART_TITLES = ["Billing", "Delivery", "General", "Advanced", "Customer 1", "Customer 11"];

export const BUTTONS = ["Save all", "Don't save", "Details", "Buy now", "Keep", "Print", "Print all"];

export const HEADERS = ["Qty", "Qty due", "Town", "Note", "Paid", "Paid on", "Kind", "Total", "Ref", "Owner"];

/** Names of options and records. */
export const NAMES = [
  ["AT&T", "ATT", "Order 77", "Order 771", "Jo", "Joan Hill", "Joan", "Zoë", "Zoe", "O'Neil", "Київ", "A_B"],
  ["AB", "Smith, J.", "Smith", "Lee (UK)", "Lee", "More...", "More", "Porto", "Ghent", "North", "North East"],
].flat();

/** Pairs of a name, and a text that is close to it and names something else. */
export const NEAR_MISSES: Record<string, string> = {
  "AT&T": "ATT",
  "ATT": "AT&T",
  "Order 771": "Order 77",
  "Joan Hill": "Joan",
  "Zoë": "Zoe",
  "A_B": "AB",
  "Smith, J.": "Smith",
  "Lee (UK)": "Lee",
  "More...": "More",
  "North East": "North",
};

const AWKWARD = [
  "007",
  "1.50",
  "-$7.00",
  "a|b",
  'say "hi"',
  "{Enter}",
  "50% + 1",
  "x^2 ~y",
  "<b>",
  "C:\\tmp",
];

/** Text that a person might enter. */
export function someText(random: Random): string {
  return random.chance(25) ? random.pick(AWKWARD) : `${random.pick(NAMES)} ${random.digits(2)}`;
}

/** A password. No other generated text has one of these letters next to another. */
export function someSecret(random: Random): string {
  return random.some(8, [..."QXZJVWqxzjvw"]).join("");
}

export function someDate(random: Random): string {
  const day = Date.UTC(
    random.between(2019, 2032),
    random.below(12),
    random.pick([1, 2, 9, 12, 13, 28, 30, 31]),
  );
  return new Date(day).toISOString().slice(0, 10);
}
