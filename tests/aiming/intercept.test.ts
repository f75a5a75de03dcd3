import fc from "fast-check";
import { solveIntercept } from "gunnery";
import { expect, test } from "vitest";
import { between, forAll, pointWithin, vectorOfLength } from "../support/arbitraries.ts";
import { expectNear } from "../support/assertions.ts";
import { hitsIn, pointOf } from "../support/running.ts";
import { shot, sphere } from "../support/scenes.ts";
import { add, length, scale } from "../support/vectors.ts";

const ZERO = [0, 0, 0];
const solve = (problem) =>
  solveIntercept({
    origin: ZERO,
    shooterVelocity: ZERO,
    target: [0, 0, 120],
    targetVelocity: ZERO,
    speed: 50,
    ...problem,
  });

test.each([
  ["a still target", {}, [0, 0, 1], 2.4],
  ["a crossing target", { targetVelocity: [30, 0, 0] }, [0.6, 0, 0.8], 3],
  ["a sliding shooter", { shooterVelocity: [0, 30, 0] }, [0, -0.6, 0.8], 3],
  ["two ships in formation", { shooterVelocity: [900, 0, 0], targetVelocity: [900, 0, 0] }, [0, 0, 1], 2.4],
  ["a fleeing target", { targetVelocity: [0, 0, 40] }, [0, 0, 1], 12],
  ["a charge as fast as the round", { targetVelocity: [0, 0, -50] }, [0, 0, 1], 1.2],
  ["a faster charge, at the earlier of two meetings", { targetVelocity: [0, 0, -70] }, [0, 0, 1], 1],
  ["vectors given as objects", { origin: { x: 0, y: 50, z: 120 } }, [0, -1, 0], 1],
])("leads %s", (_, problem, direction, time) => {
  const answer = solve(problem);
  expectNear([pointOf(answer.direction), answer.time], [direction, time]);
});

test.each([
  ["flees faster than the round", { targetVelocity: [0, 0, 51] }],
  ["flees exactly as fast", { targetVelocity: [0, 0, 50] }],
  ["crosses too fast", { targetVelocity: [51, 0, 0] }],
])("has no answer for a target that %s", (_, problem) => {
  expect(solve(problem)).toBeNull();
});

test("a round fired along an answer hits, when it says", () => {
  const problems = fc.record({
    origin: pointWithin(20),
    shooterVelocity: pointWithin(50),
    target: vectorOfLength(between(50, 900)),
    targetVelocity: pointWithin(50),
    speed: between(250, 2000),
  });
  forAll(problems, 100, (problem) => {
    const { direction, time } = solveIntercept(problem);
    const Round = shot({
      at: problem.origin,
      velocity: add(problem.shooterVelocity, scale(pointOf(direction), problem.speed)),
    });
    const Target = sphere({ at: problem.target, velocity: problem.targetVelocity, radius: 0.01 });
    expectNear(length(pointOf(direction)), 1);
    expectNear(
      hitsIn({ Round, Target }, { seconds: 20, hz: 0.1 }).map((hit) => hit.time),
      [time],
      2e-4,
    );
  });
});
