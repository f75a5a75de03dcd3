import { HARD_CASES } from "../support/hard-cases.mjs";
import { printComparison, printTarget } from "../support/output.mjs";
import { swarmScene } from "../support/scenes.mjs";
import { gunnery, timeInTurns } from "../support/timing.mjs";
import { HUGE, LARGE, planSwarm } from "../support/workload.mjs";

export const title = "hard cases, beside the even swarm";

export function run() {
  for (const size of [LARGE, HUGE]) {
    const plan = planSwarm(size);
    const makers = Object.entries({ even: swarmScene, ...HARD_CASES }).map(([name, sceneOf]) => [
      name,
      () => gunnery(sceneOf(plan)),
    ]);
    const results = timeInTurns(Object.fromEntries(makers), size === LARGE ? 7 : 3);
    printComparison(size, results);
    for (const name in HARD_CASES) printTarget(name, results[name].ms / results.even.ms, { atMost: 5, unit: "×" });
  }
}
