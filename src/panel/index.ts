/// <reference lib="dom" />
import { Pane } from "tweakpane";
import type { Replay, World } from "../index.ts";
import { Tuning } from "../tuning/tuning.ts";
import { Controls } from "./controls.ts";
import { Editor } from "./editor.ts";
import { addEntitySection } from "./entity-section.ts";
import { addEventLog } from "./event-log.ts";
import { addExportSection } from "./export-section.ts";
import { addTimeSection } from "./time-section.ts";
import { addWarningsSection } from "./warnings-section.ts";

export type { Change } from "../tuning/change.ts";
export { Tuning };

export interface PanelOptions {
  /** Where the panel goes. By default it floats in the page's top right corner. */
  container?: HTMLElement;
  /** `false` starts it folded to its title. */
  expanded?: boolean;
  /** Where the changes are kept. Give your own to carry them to another world. By default, each world has one. */
  tuning?: Tuning;
  /** The replay whose world this is. The controls are locked, and Step plays the replay's next step. */
  replay?: Replay;
}

export interface Panel {
  /** Takes the panel off the page and stops listening. The world keeps what was tuned. */
  dispose(): void;
}

const MS_BETWEEN_REFRESHES = 200;

const tunings = new WeakMap<World, Tuning>();

function tuningOf(world: World): Tuning {
  if (!tunings.has(world)) tunings.set(world, new Tuning());
  return tunings.get(world) as Tuning;
}

/** Typing a value must not fly the ship, and after a click Space must go back to being the game's key. */
function shareKeyboardWithGame(element: HTMLElement): void {
  element.addEventListener("keydown", (event) => event.stopPropagation());
  element.addEventListener("click", ({ target, detail }) => {
    if (detail > 0) (target as Element).closest<HTMLElement>("button, [type=checkbox]")?.blur();
  });
}

/** Live controls for a world, made from its components' definitions. */
export function createPanel(world: World, options: PanelOptions = {}): Panel {
  const { container, expanded = true, tuning = tuningOf(world), replay } = options;
  const editor = new Editor(world, tuning);
  const pane = new Pane({ container, expanded, title: "Tune" });
  if (!container) Object.assign(pane.element.style, { maxHeight: "calc(100vh - 16px)", overflowY: "auto" });
  shareKeyboardWithGame(pane.element);

  const controls = new Controls();
  addWarningsSection(pane, controls, world);
  addTimeSection(pane, controls, world, replay);
  addEntitySection(pane, controls, editor, replay !== undefined);
  const stopLogging = addEventLog(pane, controls, world);
  addExportSection(pane, controls, editor, replay !== undefined);
  const timer = setInterval(() => pane.expanded && controls.refresh(), MS_BETWEEN_REFRESHES);

  let isDisposed = false;
  return {
    dispose() {
      if (isDisposed) return;
      isDisposed = true;
      clearInterval(timer);
      stopLogging();
      pane.dispose();
    },
  };
}
