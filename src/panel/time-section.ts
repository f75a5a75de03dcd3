import type { FolderApi } from "tweakpane";
import type { Replay, World } from "../index.ts";
import type { Controls } from "./controls.ts";

export function addTimeSection(parent: FolderApi, controls: Controls, world: World, replay?: Replay): void {
  const folder = parent.addFolder({ title: "Time" });
  controls.add(folder, { label: "time", read: () => `${world.time.toFixed(3)} s` });
  controls.add(folder, {
    label: "paused",
    read: () => world.paused,
    write: (paused) => {
      world.paused = paused;
    },
  });
  controls.add(folder, {
    label: "timeScale",
    doc: "Below 1 is slow motion.",
    params: { min: 0.01, max: 2 },
    read: () => world.timeScale,
    write: (timeScale) => {
      world.timeScale = timeScale;
    },
  });
  controls.addButton(folder, "Step", "Pauses, and takes one fixed step.", () => {
    world.paused = true;
    if (replay) replay.next();
    else world.update(1 / world.hz);
  });
}
