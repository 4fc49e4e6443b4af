import { z } from "zod";
import { set as setControl } from "../services/actions/set/set.ts";
import { STATES } from "../services/actions/set/controls/states.ts";
import { demand, requiredTarget, secret, text, window } from "./common.ts";
import { NAMED_SECRET } from "./policy.ts";
import { presentGiven } from "./present/fields.ts";
import { defineTool } from "./tool.ts";

/** The `set` tool. */
export const set = defineTool({
  name: "set",
  description:
    "Give a control a value or a state as a person would, verified: fields, cells, dates, sliders, combo boxes, " +
    "lists, tabs, check boxes, trees. The quickest way to fill a form.",
  input: {
    target: requiredTarget,
    window,
    value: text.optional().describe("Text, number, option, ISO date or time, or tree path: A > B"),
    secret,
    state: z.enum(STATES).optional().describe("selected adds to a multiple selection"),
    background: z.boolean().optional().describe("Leave the pointer and focus alone"),
  },
  effect: "input",
  idempotent: true,
  policy: {
    enters: ({ secret }) => secret ? NAMED_SECRET : { argument: "value", as: "text", replaces: true },
  },
  check: ({ value, state, secret }) =>
    demand(
      state || secret ? !value && !(state && secret) : value !== undefined,
      "Give either value or state, or else a secret.",
    ),
  run: ({ value = "", state, secret, background, ...where }, { session }, call) =>
    setControl(session, where, { ...state ? { state } : secret ? { secret } : { value }, background }, call),
  present: presentGiven,
});
