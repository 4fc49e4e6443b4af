import { z } from "zod";
import { quote } from "../domain/text.ts";
import { scrape as scrapePage } from "../services/queries/read.ts";
import { offset } from "./common.ts";
import { presentExcerpt } from "./present/pages.ts";
import { defineTool } from "./tool.ts";

/** The `scrape` tool. */
export const scrape = defineTool({
  name: "scrape",
  description: "Fetch a public web page as Markdown, without a browser or scripts.",
  input: { url: z.string().min(1).max(100_000), offset },
  effect: "read",
  openWorld: true,
  policy: { needs: "web", sendsOut: true, harmless: ["url"] },
  run: ({ url, offset }, { session }, call) => scrapePage(session, url, offset, call),
  present: (page) => presentExcerpt(quote(page.url), page),
});
