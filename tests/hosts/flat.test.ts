import { createWorld, follow, poseOf } from "gunnery";
import { expect, test } from "vitest";
import { angleOf } from "../../src/hosts/flat/angle.ts";
import { placeOf, toOffset, toScene, toWorld } from "../../src/hosts/flat/index.ts";

const close = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 9)]));

function firstShot(sprite, options, muzzle = [0, 0, 0]) {
  const MachineGun = { isFiring: true, bulletSpeed: 10, spread: 0, muzzle };
  const world = createWorld({ Gun: { components: { MachineGun } } });
  follow(world.getEntity("Gun"), sprite, options);
  world.update(0.1);
  const [round] = world.query(["SpaceShooterBullet"]);
  return { ...toScene(round.get("Transform6DOF")), ...toScene(round.get("Velocity6DOF")) };
}

test.each([0, 0.4, Math.PI / 2, 2.5, -1, -3])(
  "a sprite at a rotation of %d fires that way, from its muzzle",
  (rotation) => {
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    // The round has flown 1 past the muzzle, which is at (8, 3) on the picture.
    expect(firstShot({ x: 50, y: 70, rotation }, {}, toOffset({ x: 8, y: 3 }))).toMatchObject(
      close({ x: 50 + 9 * cos - 3 * sin, y: 70 + 9 * sin + 3 * cos, vx: 10 * cos, vy: 10 * sin }),
    );
  },
);

test.each([["-y"], [{ x: 0, y: -2 }], [[0, -1]]])("a picture that faces %j fires up the screen", (forward) => {
  expect(firstShot({ x: 0, y: 0 }, { forward })).toMatchObject(close({ vx: 0, vy: -10 }));
});

test("an entity that is given a sprite's pose stands upright, and gives the pose back", () => {
  const pose = { x: 3, y: -4, rotation: 2 };
  const entity = createWorld({}).createEntity("A", { components: { Transform6DOF: poseOf(pose) } });
  expect(placeOf(entity)).toEqual(close(pose));
  const { y, pitch, roll } = entity.get("Transform6DOF");
  expect({ y, pitch, roll }).toEqual(close({ y: 0, pitch: 0, roll: 0 }));
});

test("what is not flat is refused", () => {
  expect(() => poseOf({ x: 0, y: 0 }, { forward: "+z" })).toThrow(/along x or y/);
  expect(() => poseOf({ x: 0, y: 1, z: 2 })).toThrow(/sprite/);
  expect(() => poseOf({ x: Number.NaN, y: 1 })).toThrow(/finite/);
  expect(() => toWorld([1, 2])).toThrow(/x and y must be numbers/);
});

test("the quick arctangent is Math.atan2, exactly so along the axes", () => {
  for (let angle = -3.14; angle < 3.14; angle += 0.01) {
    for (const size of [1e-9, 1e9])
      expect(angleOf(size * Math.sin(angle), size * Math.cos(angle))).toBeCloseTo(angle, 6);
  }
  expect([angleOf(0, 5), angleOf(5, 0), angleOf(0, -5), angleOf(-5, 0)]).toEqual([
    0,
    Math.PI / 2,
    Math.PI,
    -Math.PI / 2,
  ]);
  expect(angleOf(0, 0)).not.toBeNaN();
});
