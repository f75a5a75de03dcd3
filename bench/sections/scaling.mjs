import { printTable, printTarget, rounded, sizeName } from "../support/output.mjs";
import { swarmScene } from "../support/scenes.mjs";
import { gunnery, timeInTurns } from "../support/timing.mjs";
import { LARGE, planSwarm } from "../support/workload.mjs";

export const title = "the swarm with ten times the ships and rounds";

export function run() {
  const sizes = [0.1, 1, 10].map((factor) => ({ ships: factor * LARGE.ships, rounds: factor * LARGE.rounds }));
  const makers = sizes.map((size) => [sizeName(size), () => gunnery(swarmScene(planSwarm(size)))]);
  const results = Object.values(timeInTurns(Object.fromEntries(makers), 5));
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
