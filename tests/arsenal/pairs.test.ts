// Two components that each have a say in the same thing.
import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { play, simulate, view } from "../support/running.ts";
import { body, shot, sphere } from "../support/scenes.ts";

test("Homing does not steer a Hitscan round", () => {
  const R = shot({ velocity: [0, 0, 1], Hitscan: { range: 100 }, Homing: { targetId: "T", turnRate: 3600 } });
  const { heard } = play({ R, T: sphere({ at: [30, 0, 30] }) });
  expect(heard("bullet.ended")).toMatchObject([{ reason: "range", x: 0, z: 100 }]);
});

test("with Ricochet and Penetration, a round passes the wall that it can and bounces off the one that it cannot", () => {
  const wall = (z, halfDepth) => body({ at: [0, 0, z], Obstacle: { halfDepth, material: "wood" } });
  const R = shot({ velocity: [0, 0, 20], Ricochet: {}, Penetration: { power: 2 } });
  const scene = { materials: { wood: { hardness: 1 } }, entities: { R, Thin: wall(5, 0.5), Thick: wall(18, 2) } };
  const { heard } = play(scene);
  expect(heard("bullet.penetrated")).toMatchObject([{ obstacleId: "Thin" }]);
  expect(heard("bullet.ricochet")).toMatchObject([{ surfaceId: "Thick" }]);
});

test("Range weakens a round's knockback as it does its damage", () => {
  const R = shot({ velocity: [0, 0, 100], damage: 8, Range: { radius: 40, endDamage: 0 }, Damage: { knockback: 4 } });
  const [{ damage, iz }] = play({ R, T: sphere({ at: [0, 0, 11] }) }).heard("health.damaged");
  expect(damage).toBeCloseTo(6, 9);
  expect(iz).toBeCloseTo(3, 9);
});

test.each(["Pilot", "Steering"])("a push moves what has a %s, even before its first step", (engine) => {
  const world = createWorld({ T: sphere({ Mass: { mass: 2 }, [engine]: { speed: 0 } }) });
  world.explode({ position: [-1, 0, 0], radius: 3, damage: 1, knockback: 12 });
  simulate(world, 8);
  expect(view(world, "T", "Transform6DOF").x).toBeCloseTo(12 / 2 / 3, 6);
});

test.each([
  ["Health", "Parts"],
  ["Parts", "Health"],
])("with %s, adding %s that disagrees gets a hint", (first, second) => {
  const props = { Health: { hp: 50 }, Parts: { defs: [{ name: "box", halfExtents: [1, 1, 1], maxHp: 7 }] } };
  const world = createWorld({ T: body({ [first]: props[first] }) }, { strict: true, onWarning() {} });
  world.getEntity("T").add(second, props[second]);
  expect(view(world, "T", "Health").hp).toBe(7);
  expect(world.warnings).toEqual([expect.stringContaining("is ignored")]);
});
