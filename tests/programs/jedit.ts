import { assert } from "../support/assert.ts";
import { type RealProgram, steps } from "./tasks.ts";

const LETTER = "Dear Ms Hill,\nthe colour you chose is sold out.\nAnother colour comes in May.\n";

/** jEdit, which draws its text area itself. */
export const jedit: RealProgram = {
  packages: ["jedit"],
  jars: ["jedit/jedit"],
  command(home) {
    home.file("properties", "firstTime=false\ntip.show=false\n");
    const settings = `-settings=${home.windowsPath}`;
    return [
      "org.gjt.sp.jedit.jEdit",
      "-noserver",
      "-nosplash",
      settings,
      home.file("letter.txt", LETTER).windowsPath,
    ];
  },
  window: "jEdit - letter.txt",
  ready: 'menuitem "File"',
  tasks: {
    async "Add a line, and save"({ call, saved }) {
      assert.match(await call("state", { window: "jEdit - letter.txt" }), /^ *pane opaque/m);
      await call(
        "batch",
        steps(
          ["shortcut", { keys: "ctrl+end" }],
          ["type", { text: "Yours, Ann" }],
          ["menu", { path: "File > Save" }],
        ),
      );
      await saved("letter.txt", (text) => text.trim() === `${LETTER}Yours, Ann`);
    },
    async "Replace a word everywhere"({ call, saved }) {
      await call("menu", { path: "Search > Find" });
      await call("wait", { window: "Search And Replace", target: 'button "Replace All"' });
      await call(
        "batch",
        steps(
          ["set", { target: '"Search for"', value: "colour" }],
          ["set", { target: '"Replace with"', value: "shade" }],
          ["click", { target: 'button "Replace All"' }],
          ["click", { target: 'button "Close"' }],
        ),
      );
      await call("menu", { window: "jEdit - letter.txt", path: "File > Save" });
      await saved("letter.txt", (text) => text.match(/shade/g)?.length === 2 && !text.includes("colour"));
    },
    async "Find a command by its name, and run it"({ call, saved }) {
      const [path = '""'] = (await call("menu", { path: "Edit", find: "upper case" })).split("\n");
      await call(
        "batch",
        steps(
          ["menu", { path: "Edit > Select All" }],
          ["menu", { path: JSON.parse(path) }],
          ["menu", { path: "File > Save" }],
        ),
      );
      await saved("letter.txt", (text) => text.startsWith("DEAR MS HILL,"));
    },
  },
};
