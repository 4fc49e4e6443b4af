/** Takes a guard out of a copy of the bundle, to show that the generator misses it. The product has no such switch. */

/** A function of the product, and the statement that it is made to begin with. */
interface Removal {
  readonly name: string;
  readonly begins: string;
}

export const GUARDS: Record<string, Removal> = {
  keyboard: { name: "checkKeyboard", begins: "return;" },
  point: { name: "checkPoint", begins: "return;" },
  record: { name: "checkRecord", begins: "return;" },
  dialogs: { name: "newDialog", begins: "return;" },
  labels: { name: "stillMeans", begins: "return true;" },
  leaving: { name: "commit", begins: 'return "left";' },
  objections: { name: "watchForObjection", begins: "return async () => {};" },
  undo: { name: "prepareUndo", begins: "return async () => ({ restored: true });" },
  values: { name: "stands", begins: "return true;" },
};

/** The bundle's text without the guard. */
export function withoutGuard(bundle: string, guard: string): string {
  const { name, begins } = GUARDS[guard] as Removal;
  // The bundler numbers functions that share a name, and then nobody can tell which is meant.
  const heads = [...bundle.matchAll(new RegExp(`^(async )?function ${name}\\d*\\(.*\\{$`, "gm"))];
  const [head, other] = heads;
  if (!head || other) {
    throw new Error(`The bundle has ${heads.length} functions called ${name}. Mend guards.ts.`);
  }
  return bundle.replace(head[0], () => `${head[0]}\n  ${begins}`);
}
