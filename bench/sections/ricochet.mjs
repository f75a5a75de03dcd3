import { printTable, printTarget, rounded, whole } from "../support/output.mjs";
import { ricochetScene, swarmScene } from "../support/scenes.mjs";
import { gunnery, timeRepeatedly } from "../support/timing.mjs";
import { LARGE, planSwarm } from "../support/workload.mjs";

export const title = "10,000 ballistic, ricocheting rounds among 500 obstacles";

const nanosecondsPerRound = ({ ms, inFlight }) => (ms * 1e6) / inFlight;

export function run() {
  const plan = planSwarm(LARGE);
  const among = (tall) =>
    timeRepeatedly(() => gunnery(ricochetScene(plan, { obstacles: 500, tall }), "bullet.ricochet"));
  const plain = timeRepeatedly(() => gunnery(swarmScene(plan)));
  const blocks = among(false);
  const walls = among(true);
  const cost = (result) => nanosecondsPerRound(result) / nanosecondsPerRound(plain);
  printTable(
    Object.entries({ "plain swarm": plain, "among blocks": blocks, "among endless walls": walls }).map(
      ([scene, result]) => ({
        scene,
        "ms a step": rounded(result.ms),
        "ns a round": rounded(nanosecondsPerRound(result)),
        "× plain": rounded(cost(result)),
        "ricochets a step": result === plain ? "" : rounded(result.countPerStep),
        "in flight": whole(result.inFlight),
      }),
    ),
  );
  printTarget("cost of a round among blocks, against the plain swarm", cost(blocks), { atMost: 3, unit: "×" });
}
