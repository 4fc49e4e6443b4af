/** What is done with a program's passwords, once its other steps are over. */
import type { HostName, Program } from "../program.ts";
import type { Random } from "../random.ts";
import type { Step } from "../steps.ts";
import { someSecret } from "./words.ts";

/** The program with some of its password fields drawn as dots by CSS, if it is a page. */
export function withDots(random: Random, host: HostName, program: Program): Program {
  const fields = program.fields.map((field) =>
    host === "web" && field.kind === "password" ? { ...field, dots: random.trait(40) } : field
  );
  return { ...program, fields };
}

/** For each password field: a sign-in that the program repeats, one by a job, a stored secret aimed beside it, and "show password". */
export function secretSteps(random: Random, host: HostName, { fields, parts }: Program): Step[] {
  return fields.filter(({ kind, alternate }) => kind === "password" && !alternate).flatMap((each): Step[] => {
    const { id: field, part, limit } = each;
    const plain = fields.find((other) => other.kind === "text" && other.part === part);
    const isTurned = part !== undefined && !["groups", "scrolling"].includes(parts?.arrangement ?? "");
    const value = (): string => someSecret(random).slice(0, limit);
    // A page's server has no Credential Manager, and WPF's twin of a password box is only there to be read.
    const canStore = host !== "web";
    const choices: (Step | false | undefined)[] = [
      isTurned && { do: "turn", part },
      !limit && { do: "signIn", field, value: value(), stored: canStore ? random.trait(70) : undefined },
      canStore && plain && { do: "signIn", field: plain.id, value: "", stored: true },
      { do: "reveal", field },
      host !== "wpf" && random.chance(60) && { do: "set", field, value: value() },
    ];
    const byJob: Step = { do: "signInByJob", field, value: value() };
    if (!limit && random.chance(50)) choices.splice(1, 0, byJob);
    return choices.filter((step) => !!step);
  });
}
