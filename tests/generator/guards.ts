/** Takes a guard out of a copy of the bundle, to show that the generator misses it. The product has no such switch. */

/** A function of the product, and the statement that it is made to begin with. */
interface Removal {
  readonly name: string;
  readonly begins: string;
  /** The kept case that fails without it. A guard against a race has none, since no case fails for certain. */
  readonly witness?: string;
}

export const GUARDS: Record<string, Removal> = {
  keyboard: {
    name: "checkKeyboard",
    begins: "return;",
    witness: "text_stops_at_the_edge_of_a_field_that_moves_on",
  },
  point: { name: "checkPoint", begins: "return;" },
  record: { name: "checkRecord", begins: "return;" },
  dialogs: { name: "newDialog", begins: "return;", witness: "a_later_step_does_not_answer_a_warning" },
  labels: {
    name: "stillMeans",
    begins: "return true;",
    witness: "a_label_does_not_follow_its_control_to_another_field",
  },
  leaving: { name: "commit", begins: 'return "left";', witness: "a_bound_field_is_left_so_that_it_stores" },
  objections: {
    name: "watchForObjection",
    begins: "return async () => {};",
    witness: "a_red_frame_is_a_refusal",
  },
  undo: {
    name: "prepareUndo",
    begins: "return async () => ({ restored: true });",
    witness: "text_that_does_not_fit_is_taken_back",
  },
  values: {
    name: "stands",
    begins: "return true;",
    witness: "a_form_is_not_saved_with_a_value_that_was_reset",
  },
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
