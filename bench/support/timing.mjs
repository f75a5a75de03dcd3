import { createWorld } from "gunnery";
import { STEP } from "./workload.mjs";

const WARM_UP_STEPS = 90;
// Ships drift apart, so all who are compared are timed over the same stretch of the battle.
const TIMED_STEPS = 120;

/** Gunnery as a contender: whole steps through the public API, with one listener that counts `event`. */
export function gunnery(scene, { event = "bullet.hit", ...options } = {}) {
  const world = createWorld(scene, { seed: 1, strict: true, ...options });
  let count = 0;
  world.on(event, () => count++);
  return {
    step: () => world.update(STEP),
    count: () => count,
    inFlight: () => world.pools.reduce((sum, { inPlay }) => sum + inPlay, 0),
    dispose: () => world.dispose(),
  };
}

/** Times a contender, `{ step, count, inFlight, dispose? }`, and gives its median step, its slowest in a hundred and its mean count a step. */
export function timeSteps(contender) {
  globalThis.gc();
  for (let step = 0; step < WARM_UP_STEPS; step++) contender.step();
  const countBefore = contender.count();
  const times = new Float64Array(TIMED_STEPS);
  for (let step = 0; step < TIMED_STEPS; step++) {
    const start = performance.now();
    contender.step();
    times[step] = performance.now() - start;
  }
  const result = {
    ms: times.sort()[TIMED_STEPS / 2],
    slowMs: times[Math.floor(TIMED_STEPS * 0.99)],
    countPerStep: (contender.count() - countBefore) / TIMED_STEPS,
    inFlight: contender.inFlight(),
  };
  contender.dispose?.();
  return result;
}

/** The middle of several timings, for steps so short that one hiccup of the machine covers a whole timing. */
export function timeRepeatedly(makeContender, repeats = 5) {
  const results = Array.from({ length: repeats }, () => timeSteps(makeContender()));
  return results.sort((a, b) => a.ms - b.ms)[Math.floor(repeats / 2)];
}

export const nanosecondsPerRound = ({ ms, inFlight }) => (ms * 1e6) / inFlight;
