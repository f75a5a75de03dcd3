import type { FolderApi } from "tweakpane";
import type { World } from "../index.ts";
import type { Controls } from "./controls.ts";

const MOST_SHOWN = 20;

/** The world's latest warnings and hints. The section is hidden until there is one. */
export function addWarningsSection(parent: FolderApi, controls: Controls, world: World): void {
  const folder = parent.addFolder({ title: "Warnings", hidden: true });
  controls.addNote(folder, () => {
    folder.hidden = world.warnings.length === 0;
    return world.warnings.slice(-MOST_SHOWN).join("\n\n");
  });
}
