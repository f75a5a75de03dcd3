import { expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { follow } from "../support/sweep-oracle.ts";

// The property tests are only as good as their oracle, so it is checked against geometry too.
const ZERO = [0, 0, 0];
const STILL = { at: ZERO, velocity: ZERO, rotation: ZERO, spin: ZERO };
const CUBE = { center: ZERO, half: [1, 1, 1] };
const passing = (x, radius = 0) => ({ at: [x, 0, -11], velocity: [0, 0, 10], radius });

test.each([
  ["a cube", passing(0), STILL, CUBE, 1.0001],
  ["a cube, by its radius", passing(2, 2), STILL, CUBE, 0.8001],
  ["an oncoming sphere", passing(0), { ...STILL, velocity: [0, 0, -10] }, { radius: 3 }, 0.40005],
  [
    "a cube that turns into it",
    { at: [0, 0, 1.2], velocity: ZERO, radius: 0 },
    { ...STILL, spin: [0, 2, 0] },
    CUBE,
    Math.acos(0.999 / 1.2) / 2,
  ],
])("the oracle knows when a round is 0.001 u into %s", (_, round, target, part, instant) => {
  expectNear(follow(round, target, part, 2).overdue, instant, 5e-5);
});

test("the oracle measures a near miss", () => {
  const { overdue, closest } = follow(passing(1.002), STILL, CUBE, 2);
  expect(overdue).toBe(Number.POSITIVE_INFINITY);
  expectNear(closest, 0.002);
});
