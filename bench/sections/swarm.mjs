import { floor } from "../peers/floor.mjs";
import { JoltSwarm } from "../peers/jolt.mjs";
import { RapierSwarm } from "../peers/rapier.mjs";
import { SamplingSwarm } from "../peers/sampling.mjs";
import { printComparison, printTarget } from "../support/output.mjs";
import { swarmScene } from "../support/scenes.mjs";
import { gunnery, timeRepeatedly, timeSteps } from "../support/timing.mjs";
import { HUGE, LARGE, planSwarm, SMALL } from "../support/workload.mjs";

export const title = "whole steps, beside Rapier, Jolt and sampling";

function compareAt(size) {
  const plan = planSwarm(size);
  // The peers take seconds at the larger sizes, which is long enough to need no repeats.
  const time = (make) => timeRepeatedly(make, size === SMALL ? 25 : 5);
  const timePeer = size === SMALL ? time : (makePeer) => timeSteps(makePeer());
  const results = {
    Gunnery: time(() => gunnery(swarmScene(plan))),
    Rapier: timePeer(() => new RapierSwarm(plan)),
    Jolt: timePeer(() => new JoltSwarm(plan)),
    sampling: timePeer(() => new SamplingSwarm(plan)),
    "Gunnery, no kernel": time(() => gunnery(swarmScene(plan), { kernel: false })),
    "only moving points": time(() => floor(size.rounds)),
  };
  printComparison(size, results);
  return results;
}

export function run() {
  for (const size of [LARGE, HUGE]) {
    const { Gunnery, Rapier, Jolt } = compareAt(size);
    printTarget("faster than Rapier", Rapier.ms / Gunnery.ms, { atLeast: 100, unit: "×" });
    printTarget("faster than Jolt", Jolt.ms / Gunnery.ms, { atLeast: 100, unit: "×" });
    printTarget("slowest step in a hundred, against the median", Gunnery.slowMs / Gunnery.ms, { atMost: 2, unit: "×" });
  }
  const { Gunnery, sampling } = compareAt(SMALL);
  printTarget("faster than sampling", sampling.ms / Gunnery.ms, { atLeast: 1, unit: "×" });
}
