/** Compares data. Unlike a caption's, every `&`, colon and ellipsis in it counts: "AT&T" is not "ATT". */

/** The text without what no person can see: direction marks, and the kind and amount of white space. */
export function asShown(text: string): string {
  return text.normalize().replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, "").replace(/\s+/g, " ")
    .trim();
}

/** The same in lower case, and with straight apostrophes. */
export function folded(text: string): string {
  return asShown(text).toLowerCase().replace(/[‘’]/g, "'");
}
