import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { play, position, velocity, view } from "../support/running.ts";
import { blueprint, body, shooter, shotPool } from "../support/scenes.ts";
import { leftWingOf, noseOf, quaternionOf, radians, scale, turn } from "../support/vectors.ts";

const axesOf = (world) => [noseOf, leftWingOf].map((axis) => axis(view(world, "Ship", "Transform6DOF")));
const ROOT_HALF = Math.SQRT1_2;

describe("orientation", () => {
  test.each([
    [{}, [0, 0, 1], [1, 0, 0]],
    [{ yaw: 90 }, [1, 0, 0], [0, 0, -1]],
    [{ pitch: 90 }, [0, 1, 0], [1, 0, 0]],
    [{ roll: 90 }, [0, 0, 1], [0, 1, 0]],
    [{ yaw: 90, pitch: 45 }, [ROOT_HALF, ROOT_HALF, 0], [0, 0, -1]],
    [{ yaw: 90, pitch: 45, roll: 90 }, [ROOT_HALF, ROOT_HALF, 0], [-ROOT_HALF, ROOT_HALF, 0]],
    [{ yaw: -450 }, [-1, 0, 0], [0, 0, 1]],
    [{ q: { x: 0, y: 1, z: 0, w: 0 } }, [0, 0, -1], [-1, 0, 0]],
  ])("%j points the nose along %j", (facing, nose, leftWing) => {
    expectNear(axesOf(createWorld({ Ship: body({ facing }) })), [nose, leftWing]);
  });

  test.each([
    [
      "whole",
      (pose) => {
        pose.q = quaternionOf([0, radians(90), 0]);
      },
    ],
    ["field by field", (pose) => Object.assign(pose.q, { x: 0, y: ROOT_HALF, z: 0, w: ROOT_HALF })],
    ["field by field, through zero", (pose) => Object.assign(pose.q, { w: 0, y: ROOT_HALF }, { w: ROOT_HALF })],
    [
      "at any length",
      (pose) => {
        pose.q = { x: 0, y: 3, z: 0, w: 3 };
      },
    ],
  ])("q assigned %s aims the gun", (_, write) => {
    const world = createWorld({ Ship: shooter() });
    write(view(world, "Ship", "Transform6DOF"));
    world.update(0.01);
    expectNear(velocity(world, "bullet-0"), [480, 0, 0]);
  });
});

describe.each([1, 60, 240])("at %i Hz", (hz) => {
  test.each([[[0, 1, 0]], [[0.3, -2, 1.1]], [[0, 600, 800]]])("a spin of %j turns about the world's axes", (spin) => {
    const { world } = play({ Ship: body({ facing: { yaw: 90 }, velocity: [1, -2, 3], spin }) }, { seconds: 3, hz });
    expectNear(axesOf(world), [turn([1, 0, 0], scale(spin, 3)), turn([0, 0, -1], scale(spin, 3))], 1e-8);
    expectNear(position(world, "Ship"), [3, -6, 9]);
  });
});

describe("other names for the same data", () => {
  test("MeshPrimitive.position", () => {
    const world = createWorld({
      Ship: { components: { MeshPrimitive: { position: [1, 2, 3] }, Velocity6DOF: { vx: 4 } } },
    });
    const mesh = view(world, "Ship", "MeshPrimitive");
    world.update(1);
    expect([...mesh.position]).toEqual([5, 2, 3]);
    mesh.position.y = 9;
    expect(position(world, "Ship")).toEqual([5, 9, 3]);
  });

  test("MeshPrimitive.rotation, in radians: roll, then pitch, then yaw, as in Babylon", () => {
    const rotation = [0.3, 1.1, -0.7];
    const world = createWorld({ Ship: { components: { MeshPrimitive: { rotation } } } });
    const turned = (axis) => turn(turn(turn(axis, [0, 0, -0.7]), [0.3, 0, 0]), [0, 1.1, 0]);
    expectNear(axesOf(world), [turned([0, 0, 1]), turned([1, 0, 0])]);
    expectNear([...view(world, "Ship", "MeshPrimitive").rotation], rotation);
    view(world, "Ship", "Transform6DOF").q = quaternionOf([0, 0.5, 0]);
    expectNear([...view(world, "Ship", "MeshPrimitive").rotation], [0, 0.5, 0]);
  });

  test("GravityBody's velocity", () => {
    const world = createWorld({ Ship: { components: { GravityBody: { vx: 3 } } } });
    view(world, "Ship", "Velocity6DOF").vz = 4;
    expect([velocity(world, "Ship"), view(world, "Ship", "GravityBody").vz]).toEqual([[3, 0, 4], 4]);
  });
});

test.each([
  ["Parts", true, false],
  ["ShipLoadout", true, false],
  ["MeshPrimitive", true, false],
  ["MachineGun", true, true],
  ["GravityBody", true, true],
  ["Team", false, false],
])("%s brings a pose: %s, and a velocity: %s", (component, pose, motion) => {
  const entity = createWorld({ A: { components: { [component]: {} } } }).getEntity("A");
  expect([entity.has("Transform6DOF"), entity.has("Velocity6DOF")]).toEqual([pose, motion]);
});

describe("poses for drawing", () => {
  const MOTION = { velocity: [10, 0, 0], spin: [0, 0.02, 0] };
  const poseAt = (time, y) => [10 * time, y, 0, 0, Math.sin(0.01 * time), 0, Math.cos(0.01 * time)];

  describe.each([
    ["bodies", blueprint({ size: 4 }, MOTION)],
    ["rounds", shotPool({ size: 4 }, MOTION)],
  ])("of %s", (_, Things) => {
    test.each([0, 0.25, 1])("lie between the last two steps at alpha %f, for slots in play only", (alpha) => {
      const world = createWorld({ Things });
      const slots = [1, 2, 3].map((y) => world.acquire("Things", { y }));
      world.update(1);
      world.update(1);
      world.removeEntity(slots[1]);
      const out = new Float32Array(28).fill(-1);
      expect(world.readPoses("Things", out, alpha)).toBe(2);
      const poses = [[...out.subarray(0, 7)], [...out.subarray(7, 14)]].sort((a, b) => a[1] - b[1]);
      expectNear([poses, out[14]], [poseAt(1 + alpha, 1), poseAt(1 + alpha, 3), -1], 1e-5);
      slots[0].readPose(out, alpha);
      expectNear([...out.subarray(0, 7)], poseAt(1 + alpha, 1), 1e-5);
    });

    test("never streak from a slot's last life", () => {
      const world = createWorld({ Things });
      const first = world.acquire("Things");
      world.update(1);
      world.removeEntity(first);
      world.acquire("Things", { x: 500 });
      const out = new Float64Array(7);
      world.readPoses("Things", out, 0.5);
      expect(out[0]).toBe(500);
    });
  });

  test("a round fired inside a step is never drawn behind its muzzle", () => {
    const { world } = play({ Ship: shooter({ gun: { fireRate: 1, cooldown: 0.9 } }) }, { hz: 1 });
    const out = new Float64Array(7);
    world.readPoses("bullet", out, 0);
    expectNear(out[2], 2.5);
  });
});
