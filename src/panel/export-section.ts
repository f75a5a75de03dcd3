import type { FolderApi } from "tweakpane";
import type { World } from "../index.ts";
import type { Controls } from "./controls.ts";
import type { Tuning } from "./tuning.ts";

function download(name: string, scene: object): void {
  const href = URL.createObjectURL(new Blob([`${JSON.stringify(scene, null, 2)}\n`], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

export function addExportSection(parent: FolderApi, controls: Controls, world: World, tuning: Tuning): void {
  const folder = parent.addFolder({ title: "Export" });
  controls.addButton(folder, "Tuned scene", "The scene as the panel first saw it, with your changes.", () =>
    download("scene.json", tuning.tunedScene()),
  );
  controls.addButton(folder, "This moment", "A save that goes on from here, rounds in flight included.", () =>
    download("save.json", world.serialize()),
  );
}
