import type { Locator } from "../../../domain/tree/element.ts";
import type { Source } from "../core/source.ts";
import { fallback } from "../fallback/fallback.ts";
import { javaSource } from "../java/source.ts";

function sourceOf({ source }: Locator): Source {
  return source === "java" ? javaSource : fallback;
}

/** A Java window's tree: the Access Bridge's, and the fallbacks' for a native menu bar or while the bridge is off. */
export const javaWindowSource: Source = {
  scan: javaSource.scan,
  focused: javaSource.focused,
  inspect: (request) => sourceOf(request.locator).inspect(request),
  search: (request) => sourceOf(request.locator).search(request),
  hit: (request) => sourceOf(request.locator).hit(request),
  perform: (request) => sourceOf(request.locator).perform(request),
  readText: (request) => sourceOf(request.locator).readText(request),
  readTable: (request) => sourceOf(request.locator).readTable(request),
  tableElement: (request) => sourceOf(request.locator).tableElement(request),
};
