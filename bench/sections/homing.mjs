import { compareWithPlain } from "../support/against-plain.mjs";
import { homingScene } from "../support/scenes.mjs";
import { gunnery } from "../support/timing.mjs";
import { LARGE, planSwarm } from "../support/workload.mjs";

export const title = "10,000 homing rounds among 200 ships";

export function run() {
  const plan = planSwarm(LARGE);
  compareWithPlain({ homing: () => gunnery(homingScene(plan)) }, { counted: "hits a step", atMost: 5 });
}
