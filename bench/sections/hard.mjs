import { HARD_CASES } from "../support/hard-cases.mjs";
import { printComparison, printTarget } from "../support/output.mjs";
import { swarmScene } from "../support/scenes.mjs";
import { gunnery, timeRepeatedly } from "../support/timing.mjs";
import { HUGE, LARGE, planSwarm } from "../support/workload.mjs";

export const title = "hard cases, beside the even swarm";

export function run() {
  for (const size of [LARGE, HUGE]) {
    const plan = planSwarm(size);
    const time = (sceneOf) => timeRepeatedly(() => gunnery(sceneOf(plan)), size === LARGE ? 5 : 3);
    const even = time(swarmScene);
    const hard = Object.entries(HARD_CASES).map(([name, sceneOf]) => [name, time(sceneOf)]);
    printComparison(size, { even, ...Object.fromEntries(hard) });
    for (const [name, { ms }] of hard) printTarget(name, ms / even.ms, { atMost: 5, unit: "×" });
  }
}
