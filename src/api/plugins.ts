// What `gunnery` always has, and `gunnery/core` leaves out to stay small.

import { HISTORY_STATE } from "../damage/history-state.ts";
import { Bodies } from "../flight/bodies.ts";
import { Lookahead } from "../flight/lookahead.ts";
import { Kernel } from "../kernel/kernel.ts";
import { KernelSlot } from "../kernel/slot.ts";
import { Batcher } from "../launchers/cadence.ts";
import { MachineGunComponent } from "../launchers/machine-gun.ts";
import { Volley } from "../launchers/volley/volley.ts";
import { saveScene } from "../scene/save.ts";
import { Saves } from "../scene/saves.ts";
import { readState } from "../scene/state.ts";
import { locateProblems, parseText } from "../scene/text.ts";
import { TextReader } from "../scene/text-reader.ts";
import { HistoryKeeper, HistorySystem } from "../space/history-keeper.ts";
import { Level } from "../space/level.ts";
import { Targets } from "../space/targets.ts";
import { restoreSnapshot } from "../state/restore.ts";
import { takeSnapshot } from "../state/snapshot.ts";
import { readSlots } from "../world/read-poses.ts";
import { writePoses } from "../world/write-poses.ts";
import { nearest, overlap, roundsNear } from "./area-queries.ts";
import type { Plugin, Setup } from "./create-world.ts";
import { raycastAll } from "./ray-queries.ts";
import type { World } from "./world.ts";

const plugin = (install: Setup["install"]): Plugin => ({ install }) as Plugin;

/** Moves thousands of rounds faster, through WebAssembly. */
export const KernelPlugin: Plugin = /* @__PURE__ */ plugin((sim, options) => {
  const slot = sim.use(KernelSlot);
  if (!options.kernel || slot.kernel) return;
  const kernel = sim.use(Kernel);
  slot.kernel = kernel;
  kernel.memory.open();
  sim.use(Bodies).coast = (indexes, count) => kernel.coast(indexes, count);
  sim.use(Targets).sweepAll = () => kernel.sweep();
  const volley = new Volley(sim);
  sim.use(Batcher).begin = (component, shots) => component === MachineGunComponent && volley.begin(shots);
});

/** Reads scene text that has comments and trailing commas, and gives each problem its line and column. */
export const SceneTextPlugin: Plugin = /* @__PURE__ */ plugin((sim) => {
  Object.assign(sim.use(TextReader), { parse: parseText, locate: locateProblems });
});

/** Makes saves, snapshots and recordings work. */
export const SavesPlugin: Plugin = /* @__PURE__ */ plugin((sim) => {
  Object.assign(sim.use(Saves), { write: saveScene, read: readState });
  (sim.facade as World).snapshots = { take: takeSnapshot, restore: restoreSnapshot };
});

/** Makes the option `history` work. */
export const HistoryPlugin: Plugin = /* @__PURE__ */ plugin((sim) => {
  sim.use(HistoryKeeper);
  sim.addSystem(HistorySystem);
  sim.registry.worldStates.set("$history", HISTORY_STATE);
});

/** Makes `overlap`, `nearest`, `roundsNear`, `raycastAll`, `readSlots` and `writePoses` work, and asks still levels seldom. */
export const CrowdsPlugin: Plugin = /* @__PURE__ */ plugin((sim) => {
  if (sim.use(Level).survey) sim.use(Level).lookahead = new Lookahead(sim);
  (sim.facade as World).crowds = { overlap, nearest, roundsNear, raycastAll, readSlots, writePoses };
});
