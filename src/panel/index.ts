/// <reference lib="dom" />
import { Pane } from "tweakpane";
import type { World } from "../index.ts";
import { Controls } from "./controls.ts";
import { addEntitySection } from "./entity-section.ts";
import { addEventLog } from "./event-log.ts";
import { addExportSection } from "./export-section.ts";
import { addTimeSection } from "./time-section.ts";
import { Tuning } from "./tuning.ts";

export interface PanelOptions {
  /** Where the panel goes. By default it floats in the page's top right corner. */
  container?: HTMLElement;
  /** `false` starts it folded to its title. */
  expanded?: boolean;
}

export interface Panel {
  /** Takes the panel off the page and stops listening. The world keeps what was tuned. */
  dispose(): void;
}

const MS_BETWEEN_REFRESHES = 200;

/** Typing a value must not fly the ship, and after a click Space must go back to being the game's key. */
function shareKeyboardWithGame(element: HTMLElement): void {
  element.addEventListener("keydown", (event) => event.stopPropagation());
  element.addEventListener("click", ({ target, detail }) => {
    if (detail > 0) (target as Element).closest<HTMLElement>("button, [type=checkbox]")?.blur();
  });
}

/** Live controls for a world, made from its components' definitions. */
export function createPanel(world: World, { container, expanded = true }: PanelOptions = {}): Panel {
  const tuning = new Tuning(world);
  const pane = new Pane({ container, expanded, title: "Tune" });
  if (!container) Object.assign(pane.element.style, { maxHeight: "calc(100vh - 16px)", overflowY: "auto" });
  shareKeyboardWithGame(pane.element);

  const controls = new Controls();
  addTimeSection(pane, controls, world);
  addEntitySection(pane, controls, world, tuning);
  const stopLogging = addEventLog(pane, controls, world);
  addExportSection(pane, controls, world, tuning);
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
