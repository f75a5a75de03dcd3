import { createWorld } from "gunnery";
import { STEP } from "./workload.mjs";

const WARM_UP_STEPS = 90;
// Ships drift apart, so all who are compared are timed over the same stretch of the battle.
const TIMED_STEPS = 120;

/** Gunnery as a contender: whole steps through the public API, with one listener that counts `event`. */
export function gunnery(scene, { event = "bullet.hit", create = createWorld, ...options } = {}) {
  const world = create(scene, { seed: 1, strict: true, ...options });
  let count = 0;
  world.on(event, () => count++);
  return {
    world,
    step: () => world.update(STEP),
    count: () => count,
    inFlight: () => world.pools.reduce((sum, { inPlay }) => sum + inPlay, 0),
    dispose: () => world.dispose(),
  };
}

/** Times a contender, `{ step, count, inFlight, dispose? }`, and gives its median step, its slowest in a hundred and its mean count a step. */
function timeSteps(contender) {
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

/**
 * Times contenders by name, each made anew for each turn, and keeps each one's quickest turn. They take turns so that a
 * slow spell of the machine falls on all alike, and the first turn warms the compiler.
 */
export function timeInTurns(makers, turns = 7) {
  const results = {};
  // Not between turns: a full collection makes V8 drop code that it compiled for the worlds that went.
  globalThis.gc();
  for (let turn = 0; turn < turns; turn++) {
    for (const [name, make] of Object.entries(makers)) {
      const result = timeSteps(make());
      if (!(results[name]?.ms < result.ms)) results[name] = result;
    }
  }
  return results;
}

export const nanosecondsPerRound = ({ ms, inFlight }) => (ms * 1e6) / inFlight;
