import { floor } from "../peers/floor.mjs";
import { RapierSwarm } from "../peers/rapier.mjs";
import { swarmScene } from "./scenes.mjs";
import { gunnery } from "./timing.mjs";
import { planSwarm } from "./workload.mjs";

/** What makes each contender that also runs in a page, by name, for the swarm of one size. */
export function contendersAt(size) {
  const plan = planSwarm(size);
  return {
    Gunnery: () => gunnery(swarmScene(plan)),
    "Gunnery, no kernel": () => gunnery(swarmScene(plan), { kernel: false }),
    "only moving points": () => floor(size.rounds),
    Rapier: () => new RapierSwarm(plan),
  };
}
