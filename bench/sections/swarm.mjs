import { RapierSwarm } from "../peers/rapier.mjs";
import { SamplingSwarm } from "../peers/sampling.mjs";
import { printTable, printTarget, rounded, sizeName, whole } from "../support/output.mjs";
import { swarmScene } from "../support/scenes.mjs";
import { gunnery, timeRepeatedly, timeSteps } from "../support/timing.mjs";
import { HUGE, LARGE, planSwarm, SMALL } from "../support/workload.mjs";

export const title = "whole steps, beside Rapier and beside sampling";

function compareAt(size) {
  const plan = planSwarm(size);
  // The peers take seconds at the larger sizes, which is long enough to need no repeats.
  const timePeer = size === SMALL ? timeRepeatedly : (makePeer) => timeSteps(makePeer());
  const results = {
    Gunnery: timeRepeatedly(() => gunnery(swarmScene(plan))),
    Rapier: timePeer(() => new RapierSwarm(plan)),
    sampling: timePeer(() => new SamplingSwarm(plan)),
  };
  printTable(
    Object.entries(results).map(([name, { ms, countPerStep, inFlight }]) => ({
      [sizeName(size)]: name,
      "ms a step": rounded(ms),
      "× Gunnery": rounded(ms / results.Gunnery.ms),
      "hits a step": rounded(countPerStep),
      "in flight": whole(inFlight),
    })),
  );
  return results.Rapier.ms / results.Gunnery.ms;
}

export function run() {
  for (const size of [LARGE, HUGE]) printTarget("faster than Rapier", compareAt(size), { atLeast: 25, unit: "×" });
  compareAt(SMALL);
}
