import { compareWithPlain } from "../support/against-plain.mjs";
import { ricochetScene } from "../support/scenes.mjs";
import { gunnery } from "../support/timing.mjs";
import { LARGE, planSwarm } from "../support/workload.mjs";

export const title = "10,000 ballistic, ricocheting rounds among 500 obstacles";

export function run() {
  const plan = planSwarm(LARGE);
  const among = (tall) => () => gunnery(ricochetScene(plan, { obstacles: 500, tall }), { event: "bullet.ricochet" });
  compareWithPlain(
    { "among blocks": among(false), "among endless walls": among(true) },
    { counted: "ricochets a step", atMost: 3 },
  );
}
