// What the section "chromium" bundles and calls in a page.
import { floor } from "../peers/floor.mjs";
import { RapierSwarm } from "../peers/rapier.mjs";
import { swarmScene } from "./scenes.mjs";
import { gunnery, timeInTurns } from "./timing.mjs";
import { planSwarm } from "./workload.mjs";

const CONTENDERS = {
  Gunnery: (plan) => gunnery(swarmScene(plan)),
  Rapier: (plan) => new RapierSwarm(plan),
  "Gunnery, no kernel": (plan) => gunnery(swarmScene(plan), { kernel: false }),
  "only moving points": (_, { rounds }) => floor(rounds),
};

globalThis.time = ({ names, size }) => {
  const makers = names.map((name) => [name, () => CONTENDERS[name](planSwarm(size), size)]);
  return timeInTurns(Object.fromEntries(makers), size.rounds > 10_000 ? 2 : 7);
};
