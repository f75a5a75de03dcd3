import { createWorld } from "gunnery";
import { floor } from "../peers/floor.mjs";
import { bytesAlive } from "../support/memory.mjs";
import { printComparison, printTarget } from "../support/output.mjs";
import { swarmScene } from "../support/scenes.mjs";
import { gunnery, timeInTurns } from "../support/timing.mjs";
import { MILLION, planSwarm, STEP } from "../support/workload.mjs";

export const title = "a million rounds, beside a bare loop that only moves a million points";

function weighWorld(plan) {
  const scene = swarmScene({ ...plan, slots: 1_000_000 });
  const before = bytesAlive();
  const start = performance.now();
  const world = createWorld(scene);
  const loadMs = performance.now() - start;
  for (let step = 0; step < 90; step++) world.update(STEP);
  const bytes = bytesAlive() - before;
  world.dispose();
  return { loadMs, bytes };
}

export function run() {
  const plan = planSwarm(MILLION);
  const { loadMs, bytes } = weighWorld(plan);
  const makers = { Gunnery: () => gunnery(swarmScene(plan)), "only moving points": () => floor(MILLION.rounds) };
  const results = timeInTurns(makers, 3);
  const [Gunnery, bare] = Object.values(results);
  printComparison(MILLION, results);
  printTarget("against the bare loop", Gunnery.ms / bare.ms, { atMost: 6, unit: "×" });
  printTarget("slowest step in a hundred, against the median", Gunnery.slowMs / Gunnery.ms, { atMost: 2, unit: "×" });
  printTarget("loading a world of a million slots", loadMs, { atMost: 1000, unit: " ms" });
  printTarget("its memory, with every slot in use", bytes / 1e6, { atMost: 256, unit: " MB" });
}
