// The kernel takes the integrator's stride for rounds that fall toward masses. Without it, the integrator does.
import fc from "fast-check";
import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { between, runs, sometimes, triple } from "./arbitraries.ts";

const well = fc.record({
  at: triple(-90, 90),
  velocity: sometimes(triple(-200, 200), [0, 0, 0]),
  kind: fc.oneof(
    fc.record({
      GravityMass: fc.record({
        mass: fc.oneof(between(0, 1e5), between(0, 3e7)),
        radius: sometimes(fc.constant(0), 30),
      }),
    }),
    fc.record({ GravityMass: fc.constant({ mass: 9e4, radius: 9 }), GravityBody: fc.constant({}) }),
    fc.record({ CaptureZone: fc.record({ radius: between(1, 50) }) }),
  ),
});

const rounds = fc.record({
  GravityBody: fc.record({ radius: between(0, 9), releaseOnContact: fc.boolean() }),
  Lifetime: fc.record({ remaining: between(0.1, 0.5) }),
  Ballistic: sometimes(fc.record({ gravity: triple(-99, 99), drag: sometimes(between(0, 8), 0) }), undefined),
});

function sceneOf({ wells, rounds, speeds }) {
  const placed = wells.map(({ at: [x, y, z], velocity: [vx, vy, vz], kind }, nth) => [
    `Well ${nth}`,
    { components: { Transform6DOF: { x, y, z }, Velocity6DOF: { vx, vy, vz }, ...kind } },
  ]);
  const guns = speeds.map((bulletSpeed, nth) => {
    const MachineGun = { pool: "Rounds", isFiring: true, fireRate: 400, spread: 1.5, bulletSpeed };
    const Transform6DOF = { x: 30 * nth - 30, z: -20, yaw: 120 * nth };
    return [`Gun ${nth}`, { components: { Transform6DOF, MachineGun, Health: { hp: 1e6, radius: 9 } } }];
  });
  const Rounds = { components: { Pool: { size: 4096 }, SpaceShooterBullet: {}, ...rounds } };
  return JSON.stringify({ Rounds, ...Object.fromEntries([...placed, ...guns]) });
}

function fall(scene, kernel) {
  const world = createWorld(scene, { kernel, onWarning() {} });
  const story = [];
  for (const name of ["bullet.hit", "gravity.body.contact", "capture.entered"]) {
    world.on(name, (event) => story.push(JSON.stringify([name, event])));
  }
  for (let step = 0; step < 24; step++) world.update(1 / 60);
  return [...story, world.hash()];
}

test("falling rounds meet the same masses, zones and hulls, to the bit, with the kernel and without", () => {
  const field = fc.record({ wells: fc.array(well, { minLength: 1, maxLength: 3 }), rounds, speeds: triple(1, 250) });
  const settings = runs(12);
  let contacts = 0;
  fc.assert(
    fc.property(fc.noBias(field), (given) => {
      const plain = fall(sceneOf(given), false);
      expect(fall(sceneOf(given), true)).toEqual(plain);
      contacts += plain.length - 1;
    }),
    settings,
  );
  expect(contacts).toBeGreaterThan(10 * settings.numRuns);
});

/** One round, in a world whose kernel has been at work for a step. */
function drop(entities, shot, kernel) {
  const Rounds = { components: { Pool: { size: 4096 }, SpaceShooterBullet: {}, GravityBody: { radius: 0 } } };
  const world = createWorld({ Rounds, ...entities }, { kernel });
  world.fire("Rounds", { position: [0, 1e6, 0], velocity: [0, 0, 600] });
  world.update(1 / 60);
  const hits = [];
  world.on("bullet.hit", ({ time }) => hits.push(time));
  world.fire("Rounds", shot);
  world.update(1 / 60);
  return { hits, hash: world.hash() };
}

const planet = (y, mass) => ({ components: { Transform6DOF: { y }, GravityMass: { mass } } });

test("a round at rest close to a heavy mass is left to the integrator's shorter strides", () => {
  const given = [{ Planet: planet(-100, 2e7) }, { position: [0, 0, 0], velocity: [0, 0, 0] }];
  expect(drop(...given, true)).toEqual(drop(...given, false));
});

test("a falling round hits what lies on its arc, though its chord passes beneath", () => {
  // Under a pull of 3,600 it rises by a · dt² / 8 = 0.125 in half a step, and ends the step as high as it began.
  const Fly = { components: { Transform6DOF: { y: 0.125, z: 2 }, Health: { hp: 9, radius: 0.02 } } };
  const { hits } = drop({ Planet: planet(-1e4, 3.6e11), Fly }, { position: [0, 0, 0], velocity: [0, 30, 240] }, true);
  expect(hits).toEqual([expect.closeTo(1.5 / 60, 3)]);
});
