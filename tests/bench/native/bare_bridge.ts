/** Runs under Deno for Windows: reads every cell of a Java window's table with the cheapest calls that the bridge has. */
import * as jab from "../../../ffi/generated/access_bridge.ts";
import { FindWindowExW, IsWindowVisible } from "../../../ffi/generated/user32.ts";
import { withSender } from "../../../src/infrastructure/accessibility/fallback/fallback.ts";
import { Bridge } from "../../../src/infrastructure/accessibility/java/bridge/bridge.ts";
import { connect } from "../../../src/infrastructure/accessibility/java/bridge/connection.ts";
import { shownChildren } from "../../../src/infrastructure/accessibility/java/children.ts";
import { type Component, rootOf } from "../../../src/infrastructure/accessibility/java/component.ts";

function tableIn(component: Component): Component | undefined {
  return component.role === "table" ? component : shownChildren(component).map(tableIn).find(Boolean);
}

// A program can have hidden frames too.
let window = 0;
do window = FindWindowExW(0, window, "SunAwtFrame", null); while (window && !IsWindowVisible(window));
withSender(600_000, (sender) => {
  const connection = connect(window, sender);
  const table = typeof connection === "object" && tableIn(rootOf(new Bridge(connection, window, sender)));
  if (!table) throw new Error("No Java table was found.");
  const { bridge: { vm }, object, info } = table;
  const name = new Uint16Array(jab.MAX_STRING_SIZE);
  const start = performance.now();
  for (let index = 0; index < info.childCount; index++) {
    const cell = jab.getAccessibleChildFromContext(vm, object, index);
    jab.getVirtualAccessibleName(vm, cell, name, name.length);
    jab.releaseJavaObject(vm, cell);
  }
  console.log(JSON.stringify({ cells: info.childCount, time: performance.now() - start }));
});
