import { localBrowser } from "../../src/infrastructure/cdp/connect/local_browser.ts";
import { assert } from "../support/assert.ts";

function findWith(fixed) {
  return localBrowser({
    find: (name) => Promise.resolve({ name, kind: "program", target: name, program: name }),
    isProfileFixed: (browser) => fixed.includes(browser),
  }).findBrowser();
}

Deno.test("a browser whose profile a policy fixes is passed over", async () => {
  assert.equal(await findWith([]), "msedge.exe");
  assert.equal(await findWith(["msedge.exe"]), "chrome.exe");
});

Deno.test("no browser is started if each would open the person's own profile", async () => {
  await assert.rejects(findWith(["msedge.exe", "chrome.exe"]), { code: "denied", message: /UserDataDir/ });
});
