import { compareWithPlain } from "../support/against-plain.mjs";
import { gravityScene, swarmScene, tracerScene } from "../support/scenes.mjs";
import { gunnery } from "../support/timing.mjs";
import { LARGE, planSwarm } from "../support/workload.mjs";

export const title = "10,000 rounds that do more than fly straight, among 200 ships";

export function run() {
  const plan = planSwarm(LARGE);
  const scenes = {
    Range: swarmScene(plan, { Range: { radius: 450 } }),
    GravityBody: gravityScene(plan),
    Thrust: swarmScene(plan, { Thrust: { acceleration: 100, maxSpeed: 550 } }),
    "timed Fuse": swarmScene(plan, { Fuse: { seconds: 0.95 } }),
    "proximity Fuse": swarmScene(plan, { Fuse: { proximity: 3 } }),
    tracers: tracerScene(plan),
  };
  const contenders = Object.fromEntries(Object.entries(scenes).map(([name, scene]) => [name, () => gunnery(scene)]));
  compareWithPlain(contenders, { counted: "hits a step", atMost: 3 });
}
