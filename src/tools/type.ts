import { z } from "zod";
import { MOST_BY_KEYS } from "../services/actions/text/send_text.ts";
import { type as typeText } from "../services/actions/text/type.ts";
import { demand, secret, target, text, window } from "./common.ts";
import { NAMED_SECRET } from "./policy.ts";
import { presentTyped } from "./present/fields.ts";
import { defineTool } from "./tool.ts";

/** The `type` tool. */
export const type = defineTool({
  name: "type",
  description:
    "Type literal text and check that it arrived. With target it appends; without, it types at the " +
    "caret or over the selection. To fill a field, set is quicker.",
  input: {
    text: text.optional(),
    secret,
    target,
    window,
    clear: z.boolean().optional().describe("Replace the field's text"),
    enter: z.boolean().optional().describe("Then press Enter"),
    method: z.enum(["auto", "keys", "press", "paste"]).default("auto").describe(
      "press: real keys, if text is garbled",
    ),
  },
  words: ["text"],
  effect: "input",
  policy: {
    enters: ({ text = "", secret, clear }) =>
      secret ? NAMED_SECRET : ({
        argument: "text",
        as: "text",
        wanders: /[\t\r\n]./.test(text),
        replaces: clear,
      }),
  },
  check({ text: given, secret, method }) {
    demand(secret ?? given !== undefined, "text is missing. Give it, or the name of a secret.");
    demand(!secret || !given, "Give either text or secret.");
    demand(!secret || method !== "paste", "A secret is never put on the clipboard. Leave method out.");
    const text = given ?? "";
    demand(
      text.isWellFormed() && !/(?![\t\r\n])\p{Cc}/u.test(text),
      "The text holds a control character or half a surrogate pair. Leave it out; press keys with shortcut.",
    );
    demand(
      method === "auto" || method === "paste" || text.length <= MOST_BY_KEYS,
      `Method ${method} takes ${MOST_BY_KEYS} characters a call. Split the text, or leave method out.`,
    );
  },
  run: (args, { session }, call) => typeText(session, args, { ...args, text: args.text ?? "" }, call),
  present: presentTyped,
});
