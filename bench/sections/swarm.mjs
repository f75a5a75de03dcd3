import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { JoltSwarm } from "../peers/jolt.mjs";
import { SamplingSwarm } from "../peers/sampling.mjs";
import { contendersAt } from "../support/contenders.mjs";
import { printComparison, printTarget } from "../support/output.mjs";
import { swarmScene } from "../support/scenes.mjs";
import { gunnery, timeInTurns } from "../support/timing.mjs";
import { HUGE, LARGE, planSwarm, SMALL } from "../support/workload.mjs";

export const title = "whole steps, beside Rapier, Jolt and sampling";

// To compare before and after in one run, set this to the dist/index.js of another build of Gunnery.
const { GUNNERY_BASELINE } = process.env;
const baseline = GUNNERY_BASELINE && (await import(pathToFileURL(resolve(GUNNERY_BASELINE))));

function compareAt(size, turns) {
  const plan = planSwarm(size);
  const sampling = { sampling: () => new SamplingSwarm(plan) };
  const results = timeInTurns(
    {
      ...contendersAt(size),
      ...(baseline && { baseline: () => gunnery(swarmScene(plan), { create: baseline.createWorld }) }),
      Jolt: () => new JoltSwarm(plan),
      ...(size !== HUGE && sampling),
    },
    turns,
  );
  // One turn of it takes minutes.
  if (size === HUGE) Object.assign(results, timeInTurns(sampling, 1));
  printComparison(size, results);
  return results;
}

export function run() {
  for (const size of [LARGE, HUGE]) {
    const { Gunnery, Rapier, Jolt } = compareAt(size, size === LARGE ? 7 : 3);
    printTarget("faster than Rapier", Rapier.ms / Gunnery.ms, { atLeast: 100, unit: "×" });
    printTarget("faster than Jolt", Jolt.ms / Gunnery.ms, { atLeast: 35, unit: "×" });
    printTarget("slowest step in a hundred, against the median", Gunnery.slowMs / Gunnery.ms, { atMost: 2, unit: "×" });
  }
  const { Gunnery, sampling } = compareAt(SMALL, 50);
  printTarget("faster than sampling", sampling.ms / Gunnery.ms, { atLeast: 1, unit: "×" });
}
