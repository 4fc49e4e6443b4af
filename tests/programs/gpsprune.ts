import { type Desk, type RealProgram, steps } from "./tasks.ts";

const PLACES = ["Mill", "Bridge", "Inn"].map((name, at) =>
  `<wpt lat="47.${at + 1}" lon="8.${at + 1}"><name>${name}</name></wpt>`
);

/** Exports the waypoints, and waits until their names are these. */
async function exportAs({ call, home, saved }: Desk, name: string, expected: string): Promise<string> {
  await call("menu", { window: "GpsPrune", path: "File > Export GPX" });
  await call("click", { target: 'button "OK"' });
  await call("wait", { window: "Save", target: 'edit "File Name"', timeout: 30 });
  await call("type", {
    target: 'edit "File Name"',
    text: home.file(name).windowsPath,
    clear: true,
    enter: true,
  });
  const names = (gpx: string): string =>
    [...gpx.matchAll(/<wpt[^]*?<name>(.*?)</g)].map(([, name]) => name).join();
  return await saved(name, (gpx) => names(gpx) === expected);
}

/** GpsPrune, with its map and its online services off. */
export const gpsprune: RealProgram = {
  packages: ["gpsprune"],
  jars: ["gpsprune/gpsprune"],
  command: (home) => [
    "tim.prune.GpsPrune",
    `--configfile=${home.file("config", "prune.showmap=0\nprune.onlinemode=0\n").windowsPath}`,
    home.file("walk.gpx", `<?xml version="1.0"?><gpx version="1.0">${PLACES.join("")}</gpx>`).windowsPath,
  ],
  window: "GpsPrune",
  ready: 'listitem "Inn"',
  tasks: {
    async "Rename a waypoint"(desk) {
      await desk.call("click", { window: "GpsPrune", target: 'listitem "Bridge"' });
      await desk.call("menu", { path: "Point > Edit waypoint name" });
      await desk.call(
        "batch",
        steps(["set", { target: "edit", value: "Ford" }], ["click", { target: 'button "OK"' }]),
      );
      await exportAs(desk, "renamed.gpx", "Mill,Ford,Inn");
    },
    async "Delete a waypoint"(desk) {
      await desk.call("click", { window: "GpsPrune", target: 'listitem "Mill"' });
      await desk.call("menu", { path: "Point > Delete point" });
      await exportAs(desk, "deleted.gpx", "Ford,Inn");
    },
    async "Duplicate a waypoint"(desk) {
      await desk.call("click", { window: "GpsPrune", target: 'listitem "Inn"' });
      await desk.call("menu", { path: "Point > Duplicate point" });
      await exportAs(desk, "doubled.gpx", "Ford,Inn,Inn");
    },
  },
};
