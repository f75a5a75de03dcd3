import fc from "fast-check";
import { expect, test } from "vitest";
import { between, forAll, magnitude, pointWithin, several, vectorOfLength, zeroOr } from "../support/arbitraries.ts";
import { expectNear } from "../support/assertions.ts";
import { hitsIn, isActive, play } from "../support/running.ts";
import { block, hull, partDef, shot, sphere } from "../support/scenes.ts";
import { audit, emptyTally } from "../support/sweep-audit.ts";
import { aimedRounds, ball, boxes, targets, trials } from "../support/sweep-trials.ts";

const ONE_STEP = { seconds: 1, hz: 1 };
const from = (z, options) => shot({ at: [0, 0, z], velocity: [0, 0, 100], ...options });

test("hits are heard by their instants, not by the order of the rounds or their distance", () => {
  const Quick = from(-81, { velocity: [0, 0, 800] });
  const hits = hitsIn({ Wall: block(), Late: from(-61), Quick, Early: from(-21) }, ONE_STEP);
  expect(hits.map(({ bulletId }) => bulletId)).toEqual(["Quick", "Early", "Late"]);
  expectNear(
    hits.map(({ time }) => time),
    [0.1, 0.2, 0.6],
  );
  expect(hits.map(({ partHp }) => partHp)).toEqual([999, 998, 997]);
});

test("a stream bores through one plate after another inside a step", () => {
  const plates = [0, 5, 10].map((z) => partDef(`at ${z}`, { center: [0, 0, z], maxHp: 2 }));
  const stream = Object.fromEntries([7, 3, 1, 6, 2, 5, 4].map((place) => [`R${place}`, from(-10 * place)]));
  const { world, heard } = play({ Plates: hull(plates), ...stream }, ONE_STEP);
  const story = heard("bullet.hit").map(({ bulletId, part }) => `${bulletId} ${part}`);
  expect(story).toEqual(["R1 at 0", "R2 at 0", "R3 at 5", "R4 at 5", "R5 at 10", "R6 at 10"]);
  expect(isActive(world, "R7")).toBe(true);
});

test("a round whose part has gone takes its turn again at the next target", () => {
  const scene = {
    Screen: block({ maxHp: 1 }),
    Prize: sphere({ at: [0, 0, 30], hp: 1 }),
    Breaker: from(-6),
    Follower: from(-11, { owner: "follower" }),
    Rival: shot({ at: [0, 31, 30], velocity: [0, -100, 0], owner: "rival" }),
  };
  const { world, heard } = play(scene, ONE_STEP);
  expect(heard("health.died").at(-1)).toMatchObject({ entityId: "Prize", killerId: "rival" });
  expect(isActive(world, "Follower")).toBe(true);
});

test("of two rounds that arrive at the same instant, one kills and the other flies on", () => {
  const { world, heard } = play({ Ship: block({ maxHp: 1, critical: true }), A: from(-11), B: from(-11) }, ONE_STEP);
  expect(heard("wingman.ship.destroyed")).toHaveLength(1);
  expect(["A", "B"].filter((id) => isActive(world, id))).toHaveLength(1);
});

test("a hail on fragile hulls agrees with tiny time steps", () => {
  const maxHp = fc.integer({ min: 1, max: 4 });
  const critical = fc.constantFrom(false, false, false, true);
  const target = targets({
    at: pointWithin(12),
    velocity: vectorOfLength(between(0, 20)),
    spin: zeroOr(vectorOfLength(between(0, 6))),
    parts: fc.oneof(
      boxes({ size: between(0.3, 3), scatter: 3, most: 5, maxHp, critical }),
      ball(between(1, 3), { maxHp }),
    ),
  });
  const rounds = several(50, aimedRounds({ speed: magnitude(30, 1000), wide: 1, damage: fc.constantFrom(0.5, 1, 2) }));
  // One step, because debris, which the oracle knows nothing of, can be hit in the next.
  const hail = trials({ targets: several(8, target), rounds, seconds: between(0.1, 1), steps: fc.constant(1) });
  const tally = emptyTally();
  forAll(hail, 20, (trial) => audit(trial, tally));
  expect(Math.min(tally.hits, tally.misses, tally.partsLost)).toBeGreaterThan(150);
});
