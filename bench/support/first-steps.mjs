// Run as a program of its own. Prints the milliseconds that a contender's first steps take, before any code is warm.
import { SamplingSwarm } from "../peers/sampling.mjs";
import { swarmScene } from "./scenes.mjs";
import { gunnery } from "./timing.mjs";
import { planSwarm, SMALL } from "./workload.mjs";

const [name, steps] = process.argv.slice(2);
const plan = planSwarm(SMALL);
const contender = name === "sampling" ? new SamplingSwarm(plan) : gunnery(swarmScene(plan));
const start = performance.now();
for (let step = Number(steps); step > 0; step--) contender.step();
console.log(performance.now() - start);
