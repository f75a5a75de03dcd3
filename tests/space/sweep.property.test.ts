import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { between, forAll, magnitude, pointWithin, several, vectorOfLength, zeroOr } from "../support/arbitraries.ts";
import { audit, emptyTally } from "../support/sweep-audit.ts";
import { aimedRounds, ball, boxes, grazingRounds, targets, trials } from "../support/sweep-trials.ts";

const RUNS = 24;
const ROUNDS = 6;

const moving = (fastest) => vectorOfLength(magnitude(1, fastest));
const spinning = (slowest, fastest) => vectorOfLength(magnitude(slowest, fastest));
const AT_THE_SPIN_LIMIT = vectorOfLength(between(900, 999.999));
const FAR_AWAY = vectorOfLength(between(9e6, 9.9e6));

const ORDINARY = {
  parts: boxes({ size: magnitude(0.01, 4), scatter: 3, most: 4 }),
  speed: magnitude(20, 2000),
  seconds: magnitude(0.02, 1),
};

const CONDITIONS = {
  "a still hull": {},
  "a moving hull": { velocity: moving(1e4) },
  "a hull that barely turns": { velocity: moving(100), spin: spinning(1e-4, 0.1) },
  "a tumbling hull": { velocity: moving(300), spin: spinning(0.1, 50) },
  "a hull at the spin limit": { spin: AT_THE_SPIN_LIMIT, speed: magnitude(100, 1e5), seconds: magnitude(0.005, 0.2) },
  "slow rounds by a spinning hull": { spin: spinning(0.5, 10), speed: magnitude(0.01, 10), seconds: between(0.5, 2) },
  "rounds at up to 1e7 u/s": { spin: zeroOr(spinning(1, 900)), speed: magnitude(1e4, 1e7) },
  "a hull 1e7 u from the origin": { at: FAR_AWAY, velocity: moving(1000), spin: zeroOr(spinning(0.1, 100)) },
  "steps of up to a minute": {
    velocity: moving(300),
    spin: zeroOr(spinning(0.01, 200)),
    seconds: between(10, 60),
    steps: fc.constant(1),
  },
  "hundreds of short steps": { velocity: moving(100), spin: spinning(0.1, 50), steps: fc.constant(240) },
  "rounds with a radius": { velocity: moving(300), spin: zeroOr(spinning(0.1, 50)), radius: magnitude(0.01, 5) },
  "parts far from the axis of spin": {
    spin: spinning(0.1, 10),
    parts: boxes({ size: between(0.05, 1), scatter: 200 }),
  },
  "a sphere": { velocity: moving(1000), parts: ball(magnitude(0.05, 20)), radius: between(0, 1) },
  "a sphere 1e7 u out, under fast rounds": { at: FAR_AWAY, parts: ball(between(0.05, 2)), speed: magnitude(1e4, 1e6) },
};

function tallyOf(condition, roundsOf) {
  const settings = { ...ORDINARY, ...condition };
  const rounds = several(ROUNDS, roundsOf({ speed: settings.speed, radius: settings.radius }));
  const tally = emptyTally();
  forAll(trials({ ...settings, targets: several(1, targets(settings)), rounds }), RUNS, (trial) => audit(trial, tally));
  return tally;
}

describe.each(Object.entries(CONDITIONS))("the sweep agrees with tiny time steps for %s", (_, condition) => {
  test("on shots in and around it", () => {
    const { hits, misses } = tallyOf(condition, aimedRounds);
    expect(hits).toBeGreaterThan(15);
    expect(misses).toBeGreaterThan(5);
  });

  test("on grazes just over 0.001 u deep, which all hit", () => {
    const gap = between(-0.0013, -0.00101);
    expect(tallyOf(condition, (round) => grazingRounds({ ...round, gap })).hits).toBe(RUNS * ROUNDS);
  });

  test("on grazes just over 0.001 u clear", () => {
    const gap = between(0.00101, 0.0013);
    expect(tallyOf(condition, (round) => grazingRounds({ ...round, gap })).nearMisses).toBeGreaterThan(5);
  });
});

test("no round hits after its lifetime, and none is lost before it", () => {
  const target = targets({ ...ORDINARY, at: pointWithin(10), spin: zeroOr(spinning(0.1, 20)) });
  const rounds = several(ROUNDS, aimedRounds({ speed: ORDINARY.speed, wide: 1, life: between(0.01, 1) }));
  const tally = emptyTally();
  forAll(trials({ targets: several(1, target), rounds, seconds: fc.constant(1) }), RUNS, (trial) =>
    audit(trial, tally),
  );
  expect(Math.min(tally.hits, tally.misses)).toBeGreaterThan(30);
});
