import { expect, test } from "vitest";
import { createWorld, poseOf } from "../../src/index.ts";

test("acquire takes all that poseOf gives", () => {
  const world = createWorld({ Bats: { components: { Pool: { size: 1 }, Kinematic: {} } } }, { strict: true });
  // Facing right is facing +X, a yaw of 90.
  const pose = world.acquire("Bats", poseOf({ x: 3, y: 4, rotation: 0 }))?.get("Transform6DOF");
  expect([pose?.x, pose?.z]).toEqual([3, 4]);
  expect(pose?.yaw).toBeCloseTo(90, 9);
});
