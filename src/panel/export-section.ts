import type { FolderApi } from "tweakpane";
import { type Change, pathOf } from "../tuning/change.ts";
import { inline } from "../tuning/json-text.ts";
import { textOf } from "../tuning/scene-text.ts";
import type { Controls } from "./controls.ts";
import type { Editor } from "./editor.ts";

const LONGEST_VALUE = 60;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

function describe(change: Change): string {
  const value = change.value === undefined ? "left out" : inline(change.value);
  return `${pathOf(change)}: ${value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value}`;
}

function listChanges({ world, tuning }: Editor): string {
  const placed = tuning.changesIn(world.source ?? {});
  const others = tuning.changes.filter((change) => !placed.includes(change));
  const heading = others.length > 0 ? ["Not in the scene, so not exported:"] : [];
  return [...placed.map(describe), ...heading, ...others.map(describe)].join("\n");
}

function addTunedScene(folder: FolderApi, controls: Controls, editor: Editor): void {
  const { world, tuning } = editor;
  // The list reads the whole scene, which is no thing to do on every refresh.
  let listed = { changes: [] as readonly Change[], text: "" };
  controls.addNote(folder, () => {
    if (listed.changes !== tuning.changes) listed = { changes: tuning.changes, text: listChanges(editor) };
    return listed.text;
  });
  controls.addButton(folder, "Tuned scene", "The scene as it was written, with your changes alone.", () => {
    if (world.source === undefined) throw new Error('This world was not made from a scene. Export "This moment".');
    download("scene.json", tuning.tunedScene(world.source));
  });
}

export function addExportSection(parent: FolderApi, controls: Controls, editor: Editor, isReplay: boolean): void {
  const folder = parent.addFolder({ title: "Export" });
  if (!isReplay) addTunedScene(folder, controls, editor);
  controls.addButton(folder, "This moment", "A save that goes on from here, rounds in flight included.", () =>
    download("save.json", textOf(editor.world.serialize())),
  );
}
