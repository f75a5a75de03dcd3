import { printTable, printTarget, rounded, sizeName } from "../support/output.mjs";
import { swarmScene } from "../support/scenes.mjs";
import { gunnery, timeRepeatedly } from "../support/timing.mjs";
import { LARGE, planSwarm } from "../support/workload.mjs";

export const title = "the swarm with ten times the ships and rounds";

export function run() {
  const sizes = [LARGE, { ships: 10 * LARGE.ships, rounds: 10 * LARGE.rounds }];
  const results = sizes.map((size) => timeRepeatedly(() => gunnery(swarmScene(planSwarm(size)))));
  printTable(
    results.map(({ ms, countPerStep }, index) => ({
      swarm: sizeName(sizes[index]),
      "ms a step": rounded(ms),
      "hits a step": rounded(countPerStep),
    })),
  );
  printTarget("time for ten times the work", results[1].ms / results[0].ms, { atMost: 12, unit: "×" });
}
