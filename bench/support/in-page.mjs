// What the section "chromium" bundles and calls in a page.
import { floor } from "../peers/floor.mjs";
import { RapierSwarm } from "../peers/rapier.mjs";
import { swarmScene } from "./scenes.mjs";
import { gunnery, timeRepeatedly } from "./timing.mjs";
import { planSwarm } from "./workload.mjs";

const CONTENDERS = {
  Gunnery: (plan) => gunnery(swarmScene(plan)),
  Rapier: (plan) => new RapierSwarm(plan),
  "Gunnery, no kernel": (plan) => gunnery(swarmScene(plan), { kernel: false }),
  "only moving points": (_, { rounds }) => floor(rounds),
};

globalThis.time = ({ name, size, repeats }) => timeRepeatedly(() => CONTENDERS[name](planSwarm(size), size), repeats);
