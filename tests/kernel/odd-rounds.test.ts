// The grid is suited to the many. The few that are faster or fatter, or were restored, must hit all the same.
import { createWorld } from "gunnery";
import { expect, test } from "vitest";

const TARGETS = 200;
const placeOf = (nth) => [100.37 * nth, 3.1 * nth, 7.7 * nth];

/** Thousands of slow, thin rounds in empty space, and a row of spheres of radius 1. */
function crowd(oddRadius = 0) {
  const pool = (size, radius) => ({ components: { Pool: { size }, SpaceShooterBullet: { radius } } });
  const spheres = Array.from({ length: TARGETS }, (_, nth) => {
    const [x, y, z] = placeOf(nth);
    return [`Sphere ${nth}`, { components: { Transform6DOF: { x, y, z }, Health: { hp: 9, radius: 1 } } }];
  });
  const world = createWorld({ Many: pool(4400, 0), Odd: pool(TARGETS, oddRadius), ...Object.fromEntries(spheres) });
  for (let round = 0; round < 4100; round++) world.fire("Many", { position: [round, -500, 0], velocity: [0, -6, 0] });
  return world;
}

test.each([
  { few: "ten times as fast", pool: "Many", speed: 60, aside: 0 },
  { few: "a hundred times as fast", pool: "Many", speed: 600, aside: 0.9 },
  { few: "a thousand times as fast", pool: "Many", speed: 6000, aside: 0.9 },
  { few: "fatter than their blueprint", pool: "Many", speed: 3, aside: 8.9, radius: 8 },
  { few: "fat, like their blueprint", pool: "Odd", speed: 3, aside: 8.9, radius: 8 },
])("a few that are $few hit in their second step", ({ pool, speed, aside, radius = 0 }) => {
  const world = crowd(radius);
  const halfChord = Math.sqrt((1 + radius) ** 2 - aside ** 2);
  for (let nth = 0; nth < TARGETS; nth++) {
    const [x, y, z] = placeOf(nth);
    const steps = 1 + (nth + 0.5) / TARGETS;
    const position = [x, y + aside, z - halfChord - (steps * speed) / 60];
    world.fire(pool, { position, velocity: [0, 0, speed], components: { SpaceShooterBullet: { radius } } });
  }
  const times = [];
  world.on("bullet.hit", ({ time }) => times.push(time * 60));
  for (let step = 0; step < 3; step++) world.update(1 / 60);
  expect(times).toEqual(Array.from({ length: TARGETS }, (_, nth) => expect.closeTo(1 + (nth + 0.5) / TARGETS, 4)));
});

test("a restored round hits the ship whose own round had its slot since", () => {
  const world = crowd();
  const gunner = world.getEntity("Sphere 0");
  const round = world.fire("Odd", { position: [0, 0, -2], velocity: [0, 0, 6] });
  const snapshot = world.snapshot();
  world.removeEntity(round);
  gunner.add("MachineGun", { pool: "Odd", isFiring: true, fireRate: 10_000 });
  world.update(1 / 20);
  world.restore(snapshot);
  for (let step = 0; step < 30; step++) world.update(1 / 60);
  expect(world.getEntity("Sphere 0").get("Health").hp).toBe(8);
});
