import { strFromU8, unzipSync } from "fflate";
import { until } from "../support/mod.ts";
import { type Desk, type RealProgram, steps } from "./tasks.ts";

const LIBRARIES =
  `batik-all freehep-graphics2d freehep-graphicsbase freehep-graphicsio freehep-graphicsio-svg freehep-io
  itext j3dcore j3dutils janino sunflow vecmath`.split(/\s+/);

const FILE = "flat.sh3d";

/** Waits until the saved home, which is a zip file, matches. */
async function homeMatches({ home }: Desk, pattern: RegExp): Promise<void> {
  const xml = async (): Promise<string> =>
    strFromU8(unzipSync(await Deno.readFile(home.file(FILE).path))["Home.xml"] ?? new Uint8Array());
  await until(async () => pattern.test(await xml().catch(() => "")));
}

/** Opens a dialog, does a step there, and saves. */
async function modify({ call }: Desk, path: string, step: Parameters<typeof steps>[0]): Promise<void> {
  await call("menu", { window: "Sweet Home 3D", path });
  await call("wait", { target: 'button "OK"', timeout: 30 });
  await call("batch", steps(step, ["click", { target: 'button "OK"' }]));
  await call("menu", { window: "Sweet Home 3D", path: "File > Save" });
}

/** Sweet Home 3D, without its 3D view. */
export const sweethome3d: RealProgram = {
  packages: ["sweethome3d", "icedtea-netx"],
  jars: ["sweethome3d/sweethome3d", "icedtea-web/netx", ...LIBRARIES],
  command: () => [
    "--add-exports=java.desktop/sun.awt=ALL-UNNAMED",
    "-Dcom.eteks.sweethome3d.no3D=true",
    "-Dcom.eteks.sweethome3d.checkUpdates=false",
    "com.eteks.sweethome3d.SweetHome3D",
  ],
  window: "Sweet Home 3D",
  ready: 'menuitem "Plan"',
  // It draws its catalogue and its plan itself, so the tasks keep to menus and dialogs.
  tasks: {
    async "Find how to add a level, add one, and save"(desk) {
      const { call, home } = desk;
      const [path = '""'] = (await call("menu", { window: "Sweet Home 3D", find: "add level" })).split("\n");
      await call("menu", { path: JSON.parse(path) });
      await call("menu", { path: "File > Save" });
      await call("wait", { target: 'edit "File name"', timeout: 30 });
      await call("type", {
        target: 'edit "File name"',
        text: home.file(FILE).windowsPath,
        clear: true,
        enter: true,
      });
      await homeMatches(desk, /<level [^]*<level /);
    },
    async "Rename the level"(desk) {
      await modify(desk, "Plan > Levels > Modify level", ["set", { target: 'edit "Name"', value: "Attic" }]);
      await homeMatches(desk, /<level [^>]*name='Attic'/);
    },
    async "Turn the compass"(desk) {
      await modify(desk, "Plan > Modify compass", ["set", {
        target: 'spinner "North direction (°)"',
        value: "90",
      }]);
      await homeMatches(desk, /<compass [^>]*northDirection='1\.57/);
    },
  },
};
