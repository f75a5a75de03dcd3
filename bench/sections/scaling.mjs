import { printTable, printTarget, rounded, sizeName } from "../support/output.mjs";
import { swarmScene } from "../support/scenes.mjs";
import { gunnery, timeRepeatedly } from "../support/timing.mjs";
import { LARGE, planSwarm } from "../support/workload.mjs";

export const title = "the swarm with ten times the ships and rounds";

export function run() {
  const sizes = [0.1, 1, 10, 100].map((factor) => ({ ships: factor * LARGE.ships, rounds: factor * LARGE.rounds }));
  const results = sizes.map((size) =>
    timeRepeatedly(() => gunnery(swarmScene(planSwarm(size))), size.ships > 2000 ? 1 : 5),
  );
  printTable(
    results.map(({ ms, countPerStep }, index) => ({
      swarm: sizeName(sizes[index]),
      "ms a step": rounded(ms),
      "hits a step": rounded(countPerStep),
    })),
  );
  for (let at = 1; at < sizes.length; at++) {
    printTarget(`${sizeName(sizes[at])}, against a tenth`, results[at].ms / results[at - 1].ms, {
      atMost: 12,
      unit: "×",
    });
  }
}
