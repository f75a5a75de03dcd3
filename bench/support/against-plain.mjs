import { printTable, printTarget, rounded, whole } from "./output.mjs";
import { swarmScene } from "./scenes.mjs";
import { gunnery, nanosecondsPerRound, timeInTurns } from "./timing.mjs";
import { LARGE, planSwarm } from "./workload.mjs";

/**
 * Times scenes by name beside the plain swarm, and holds the cost of a round in each to a multiple of the swarm's.
 * What the kernel does not do for a round is done in TypeScript, so the swarm is timed both with it and without.
 */
export function compareWithPlain(contenders, { counted, atMost }) {
  const scene = swarmScene(planSwarm(LARGE));
  const plain = {
    "plain swarm": () => gunnery(scene),
    "plain swarm, no kernel": () => gunnery(scene, { kernel: false }),
  };
  const results = timeInTurns({ ...plain, ...contenders });
  printTable(
    Object.entries(results).map(([name, result]) => ({
      scene: name,
      "ms a step": rounded(result.ms),
      "ns a round": rounded(nanosecondsPerRound(result)),
      ...(counted && { [counted]: name in plain ? "" : rounded(result.countPerStep) }),
      "in flight": whole(result.inFlight),
    })),
  );
  for (const name in contenders) {
    const cost = nanosecondsPerRound(results[name]) / nanosecondsPerRound(results["plain swarm"]);
    printTarget(`a round, ${name}, against a plain one`, cost, { atMost, unit: "×" });
  }
}
