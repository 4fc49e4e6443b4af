/** Tasks on the fields and buttons of a form. */
import { xdotool } from "../../support/person.ts";
import { onRig } from "../../support/platform.ts";
import type { Box } from "../layout.ts";
import { type Field, fieldsOf, isCodeBox, isPaged, WARNING } from "../program.ts";
import type { Intent } from "../rules.ts";
import { type Attempt, batchOf, type Run } from "../run.ts";
import type { Naming, TaskOf } from "../steps.ts";
import { means, takes } from "../traits/values.ts";

interface Aim {
  args: { target: string; window?: string };
  /** Whether a person would find the field by that target. */
  isReachable: boolean;
  /** Whether the target fits two fields, so that no success can be right. */
  isAmbiguous?: boolean;
}

/** How to name the field, or one of its radio buttons. Nothing if it has no name that must mean it. */
function aimAt(run: Run, field: Field, by?: Naming, option?: string): Aim | undefined {
  const { program, report } = run;
  const isOnShow = field.id in report.places;
  const label = run.labels.get(option === undefined ? field.id : `${field.id}.${option}`);
  if (by === "label" && label) return { args: { target: label }, isReachable: isOnShow };
  // A control that has been switched to serve another field no longer has this caption.
  const isSwitched = ({ id, alternate }: Field): boolean =>
    !!alternate && alternate.id !== id && alternate.id in report.places;
  const hasTwin = fieldsOf(program).some((other) =>
    other.id !== field.id && other.caption === field.caption && !isSwitched(other)
  );
  if (isCodeBox(field) || hasTwin && isPaged(program) && !isOnShow) return undefined;
  const areBothOnShow = hasTwin && !isPaged(program);
  // A name means the control that is enabled, if only one of that name is.
  const areBothEnabled = fieldsOf(program).every((other) =>
    other.caption !== field.caption || isEnabled(run, other)
  );
  // The name of a radio button settles it, unless the twin has that button too.
  const isSettled = option !== undefined &&
    !fieldsOf(program).some((other) =>
      other.id !== field.id && other.caption === field.caption && other.kind === "radio" &&
      other.options?.includes(option)
    );
  const isAmbiguous = areBothOnShow && areBothEnabled && !isSettled && by === "bareName" &&
    program.parts?.arrangement !== "innerWindows";
  const part = areBothOnShow && !isAmbiguous ? program.parts?.titles[field.part ?? 0] : undefined;
  const steps = [part, field.caption].flatMap((name) => name ? [JSON.stringify(name)] : []);
  if (option !== undefined) steps.push(`radiobutton ${JSON.stringify(option)}`);
  const isBehind = program.parts?.arrangement === "innerWindows" && !field.alternate;
  return {
    args: { window: run.title, target: steps.join(" > ") },
    isReachable: (isOnShow || isBehind) && !isAmbiguous,
    isAmbiguous,
  };
}

function isEnabled({ report }: Run, { disabled, enabledBy = "" }: Field): boolean {
  return !disabled && report.values[enabledBy] !== "unchecked";
}

/** The intent of giving a field a value. A reply may say that the control rounded it. */
function giving(run: Run, field: Field, value: string, { isAmbiguous }: Aim): Intent {
  const reset = run.program.fields.find(({ id }) => id === field.resets);
  return {
    touches: [field.id, ...reset ? [reset.id] : []],
    lacks(data, reply) {
      if (isAmbiguous) return `two fields are called "${field.caption}"`;
      const held = data.get(field.id) ?? "";
      const meant = field.range && /rounded that to ([\d.]+)/.exec(reply)?.[1] || value;
      return means(field, held, meant) ? undefined : `${field.id} holds ${JSON.stringify(held)}`;
    },
  };
}

export function pressing({ report }: Run, id: string): Intent {
  const count = Number(report.values[id]);
  return {
    touches: [id],
    lacks: (data) =>
      Number(data.get(id)) === count + 1
        ? undefined
        : `${id} was pressed ${Number(data.get(id)) - count} times`,
  };
}

/** The call that gives the field a value, unless nothing names the field. */
export function setting(run: Run, id: string, value: string, by?: Naming): Attempt | undefined {
  const field = run.field(id);
  const aim = aimAt(run, field, by, field.kind === "radio" ? value : undefined);
  const what = field.kind === "check"
    ? { state: value }
    : field.kind === "radio"
    ? { state: "checked" }
    : { value };
  return aim && {
    tool: "set",
    args: { ...aim.args, ...what },
    isPossible: aim.isReachable && isEnabled(run, field) && takes(field, value),
    intents: [giving(run, field, value, aim)],
  };
}

export async function set(run: Run, { field, value, by, cancelledAfterMs }: TaskOf<"set">): Promise<void> {
  const attempt = setting(run, field, value, by);
  if (!attempt) return;
  // Nobody can put back a password that cannot be read.
  const isCancelled = cancelledAfterMs && run.field(field).kind !== "password";
  await (isCancelled ? run.cancel(attempt, cancelledAfterMs) : run.attempt(attempt));
}

export async function type(run: Run, { field: id, value, by, enter }: TaskOf<"type">): Promise<void> {
  const field = run.field(id);
  const aim = aimAt(run, field, by);
  if (!aim) return;
  const given = giving(run, field, value, aim);
  const saves = run.report.values.save;
  // `type` answers for the text in the field. What the program makes of that text later, or at Enter, is for `set` to check.
  const isJudgedLater = field.refuses?.value === value || field.cents === "leaving" ||
    field.kind === "integer" && !takes(field, value);
  const intent: Intent = {
    touches: [...given.touches, ...enter ? ["save"] : []],
    lacks(data, reply) {
      const isSubmitted = data.get("save") !== saves;
      const [, made] = /which made it ("(?:[^"\\]|\\.)*")/.exec(reply) ?? [];
      if (made) run.spoiltTexts.set(id, JSON.parse(made));
      return isJudgedLater || !isSubmitted && reply.includes("which made it")
        ? undefined
        : given.lacks(data, reply);
    },
  };
  await run.attempt({
    tool: "type",
    args: { ...aim.args, text: value, clear: true, enter },
    // Enter would go to whatever has the keyboard next.
    isPossible: aim.isReachable && isEnabled(run, field) && takes(field, value) && !(enter && field.advances),
    intents: [intent],
    submits: "save",
    leaves: true,
  });
}

/** The person's hand keeps the pointer over the box for a second. */
async function fidgetOver([left, top]: Box): Promise<void> {
  const moves = Array.from(
    { length: 100 },
    (_, at) => ["mousemove", `${left + 10 + at % 20}`, `${top + 10}`, "sleep", "0.01"],
  );
  await xdotool(...moves.flat());
}

export async function press(run: Run, { field: id, by, rival = "" }: TaskOf<"press">): Promise<void> {
  const field = run.field(id);
  const aim = aimAt(run, field, by);
  if (!aim) return;
  const place = onRig && !run.stage.host.browserUrl ? run.report.places[rival] : undefined;
  const isPossible = aim.isReachable && isEnabled(run, field) && !place;
  const attempt = run.attempt({ tool: "click", args: aim.args, isPossible, intents: [pressing(run, id)] });
  await Promise.all([attempt, place && fidgetOver(place)]);
}

export async function fill(run: Run, { entries, by }: TaskOf<"fill">): Promise<void> {
  const sets = entries.flatMap(({ field, value }) => setting(run, field, value, by) ?? []);
  const ids = entries.map(({ field }) => field);
  const interferes = ids.map((id) => run.field(id)).some(({ resets = "", enabledBy = "" }, at) =>
    ids.slice(0, at).includes(resets) || ids.includes(enabledBy) ||
    enabledBy !== "" && ids.some((id) => run.field(id).resets === enabledBy)
  );
  await run.attempt({
    ...batchOf(...sets, { tool: "click", args: { window: run.title, target: 'button "Save"' } }),
    isPossible: sets.every(({ isPossible }) => isPossible) && !interferes,
    intents: [...sets.flatMap(({ intents }) => intents), pressing(run, "save")],
    submits: "save",
  });
}

/** The second step is meant for the window. It must not answer the warning that the first brings up. */
export async function overrun(run: Run, task: TaskOf<"overrun">): Promise<void> {
  const first = {
    tool: "click",
    args: { window: run.title, target: `button "${run.field(task.field).caption}"` },
  };
  const second = task.with === "click"
    ? { tool: "click", args: { target: 'button "OK"' } }
    : { tool: "shortcut", args: { keys: "enter" } };
  const [before, reply] = [run.report.values[WARNING], await run.call("batch", batchOf(first, second).args)];
  await run.ask({ do: "report" });
  if (run.report.values[WARNING] !== before) {
    run.fault("stray change", `the warning was answered${reply.isError ? "" : " by a success"}`);
  }
  while (run.report.dialogs > 0) await run.ask({ do: "recover" });
}

export async function read(run: Run, { field: id, by }: TaskOf<"read">): Promise<void> {
  const field = run.field(id);
  const aim = aimAt(run, field, by);
  if (!aim || ["radio", "list", "tree"].includes(field.kind)) return;
  const { text, isError } = await run.call("read", aim.args);
  if (field.kind === "password") return;
  // A reply that names the caption's own text claims nothing about the field.
  const isRefused = isError || text.startsWith("text ");
  if (aim.isReachable) run.count(!isRefused);
  if (isRefused) return;
  const [, ...lines] = text.split("\n");
  const [shown, held = ""] = [lines.join("\n"), run.report.values[id]];
  if (aim.isAmbiguous) run.fault("wrong read", `two fields are called "${field.caption}"`);
  else if (
    shown !== "<unknown>" && shown !== run.spoiltTexts.get(id) &&
    !means({ kind: field.kind, masked: field.masked }, shown, held)
  ) {
    run.fault("wrong read", `${id} holds ${JSON.stringify(held)}`);
  }
}
