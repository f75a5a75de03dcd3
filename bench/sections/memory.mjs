import { createWorld } from "gunnery";
import { bytesAlive, bytesAllocatedBy } from "../support/memory.mjs";
import { printTarget, sizeName } from "../support/output.mjs";
import { swarmScene } from "../support/scenes.mjs";
import { HUGE, LARGE, planSwarm, STEP } from "../support/workload.mjs";

export const title = "garbage in a steady step, and the size of a round";

// Code that runs only for a hit boxes its numbers until the compiler has seen enough of it.
const SETTLING_STEPS = 3000;
const MEASURED_STEPS = 600;

function steadyWorld(plan, steps = SETTLING_STEPS) {
  const world = createWorld(swarmScene(plan), { seed: 1, strict: true });
  for (let step = 0; step < steps; step++) world.update(STEP);
  return world;
}

function garbagePerStep(size) {
  const world = steadyWorld(planSwarm(size));
  return bytesAllocatedBy(() => world.update(STEP), MEASURED_STEPS);
}

function footprint(plan) {
  const before = bytesAlive();
  const world = steadyWorld(plan, 90);
  const bytes = bytesAlive() - before;
  world.dispose();
  return bytes;
}

/** Two worlds with the same ships differ only by their rounds. */
function bytesPerRound() {
  const few = planSwarm({ ships: HUGE.ships, rounds: HUGE.rounds / 10 });
  const many = planSwarm(HUGE);
  return (footprint(many) - footprint(few)) / (many.slots - few.slots);
}

export function run() {
  console.log();
  for (const size of [LARGE, HUGE]) {
    const what = `allocated in a step with no listeners, ${sizeName(size)}`;
    printTarget(what, garbagePerStep(size), { atMost: 1000, unit: " bytes" });
  }
  printTarget("for each pooled round", bytesPerRound(), { atMost: 256, unit: " bytes" });
}
