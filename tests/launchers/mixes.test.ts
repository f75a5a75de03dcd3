import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { air, ballisticState, integrate, pull } from "../flight/physics.ts";
import { floorAt, planet, wallAtX } from "../flight/scenery.ts";
import { expectNear } from "../support/assertions.ts";
import { play, pointOf, position, recordAll, simulate, velocity } from "../support/running.ts";
import { block, blueprint, fighter, shooter, shotPool } from "../support/scenes.ts";
import { distance } from "../support/vectors.ts";
import { cannon, driver } from "./rigs.ts";

// Every launcher sends a round from the origin along +X at 18 u/s, at time 0 and every `interval` after.
const START = { at: [0, 0, 0], velocity: [18, 0, 0] };
const LAUNCHERS = {
  MachineGun: (interval, spread) =>
    shooter({
      facing: { yaw: 90 },
      gun: { pool: "Shots", fireRate: 1 / interval, bulletSpeed: 18, bulletDamage: 8, muzzle: [0, 0, 0], spread },
    }),
  MassDriver: (interval, spread) =>
    driver({ pool: "Shots", interval, firstDelay: 0, speed: 18, muzzleOffset: 0, spread }),
  Cannon: (interval) => cannon({ pool: "Shots", rotation: 90, isFiring: true, fireRate: 1 / interval }),
};
const PAIRS = Object.keys(LAUNCHERS).flatMap((launcher) => [
  [launcher, "SpaceShooterBullet"],
  [launcher, "Bullet"],
]);

const PLANET = { at: [14, 0, 7], mass: 250 };
const AIR = { gravity: [0, -4, 0], drag: 0.2, wind: [0, 0, -2] };
const BEHAVIOURS = {
  Ballistic: AIR,
  GravityBody: {},
  Range: { radius: 60, falloffStart: 0.1, endSpeed: 0.4, endDamage: 0.5, endOpacity: 0 },
  Ricochet: { restitution: 0.8, bounces: 9, offHulls: true },
  Mass: { mass: 0.1 },
};

function sceneOf([launcher, round], behaviours, { interval = 100, spread = 0, ...scenery } = {}) {
  const components = { [round]: { damage: 8, radius: 0 }, Lifetime: { remaining: 5 }, ...behaviours };
  return { Gun: LAUNCHERS[launcher](interval, spread), Shots: blueprint({ size: 6 }, components), ...scenery };
}

describe.each(PAIRS)("a %s that fires a %s", (...pair) => {
  describe.each([20, 240])("at %i Hz", (hz) => {
    const run = (behaviours, scenery) => play(sceneOf(pair, behaviours, scenery), { seconds: 2, hz });
    const endOf = (behaviours, scenery) => position(run(behaviours, scenery).world, "Shots-0");

    test("drops it through the air", () => {
      expectNear(endOf({ Ballistic: AIR }), ballisticState(START, AIR, 2).at, 1e-3);
    });

    test("bends it around a planet, in a wind", () => {
      const expected = integrate(START, [pull(PLANET), air(AIR)], 2).at;
      expectNear(endOf({ GravityBody: {}, Ballistic: AIR }, { P: planet(PLANET) }), expected, 0.03);
    });

    test("bounces it off a wall as it falls", () => {
      const behaviours = { Ballistic: {}, Ricochet: { restitution: 0.5 } };
      expectNear(endOf(behaviours, { Wall: wallAtX(9) }), [9 - 13.5, -19.62, 0], 1e-3);
    });

    test("banks it into a target, weakened and slowed by the distance", () => {
      const behaviours = { Ricochet: {}, Range: { radius: 40, endDamage: 0, endSpeed: 0.6 }, Mass: { mass: 2 } };
      const { world, heard } = run(behaviours, { Wall: wallAtX(5), T: block({ at: [-11, 0, 0], Mass: { mass: 10 } }) });
      expect(heard("bullet.hit")).toMatchObject([{ shooterId: "Gun", targetId: "T", damage: expect.closeTo(6, 2) }]);
      expectNear(velocity(world, "T"), [(-18 * 0.9 * 2) / 10, 0, 0], 0.005);
    });
  });

  test("goes on exactly from a save made in mid-flight, with every behaviour at once", () => {
    const T = block({ at: [8, 0, -1], half: [1, 9, 0.7], Mass: { mass: 30 } });
    const scenery = { interval: 0.37, spread: 0.1, P: planet(PLANET), Wall: wallAtX(20), Floor: floorAt(-2), T };
    const original = createWorld(sceneOf(pair, BEHAVIOURS, scenery), { seed: 9 });
    simulate(original, 1.75);
    const copy = createWorld(JSON.stringify(original.serialize()));
    const logs = [original, copy].map(recordAll);
    for (const world of [original, copy]) simulate(world, 3);
    expect(logs[0].map(({ event }) => event)).toEqual(expect.arrayContaining(["weapon.fired", "bullet.ricochet"]));
    expect(logs[1]).toEqual(logs[0]);
    expect(copy.serialize()).toEqual(original.serialize());
  });
});

describe("20 Hz and 240 Hz agree within 0.1% of the distance flown", () => {
  const names = Object.keys(BEHAVIOURS).filter((name) => name !== "Mass");
  const subsets = names.reduce((sets, name) => sets.flatMap((set) => [set, [...set, name]]), [[]]).slice(1);

  test.each(subsets.map((set, index) => ({ set, pair: PAIRS[index % PAIRS.length] })))("for $set from $pair", (mix) => {
    const behaviours = Object.fromEntries(mix.set.map((name) => [name, BEHAVIOURS[name]]));
    const walls = behaviours.Ricochet ? { Wall: wallAtX(25), Floor: floorAt(-3) } : {};
    const scene = sceneOf(mix.pair, behaviours, { P: planet(PLANET), ...walls });
    const [slow, fast] = [createWorld(scene), createWorld(scene)];
    let [last, flown] = [START.at, 0];
    for (let step = 0; step < 50; step++) {
      slow.update(1 / 20);
      simulate(fast, 1 / 20, 240);
      flown += distance(last, position(fast, "Shots-0"));
      last = position(fast, "Shots-0");
      expectNear(distance(position(slow, "Shots-0"), last), 0, 0.001 * flown);
    }
  });
});

test.each([20, 240])("a MassDriver skips a shell off the floor and through a kilrathi's wing at %i Hz", (hz) => {
  // Up at 10 u/s from y = 0, down on a floor at −15 after 3 s, and back up through y = −0.08 about 1 s later.
  const Shots = shotPool({}, { damage: 3, Ballistic: { gravity: [0, -10, 0] }, Ricochet: {} });
  const Gun = driver({
    pool: "Shots",
    direction: [0, 1, 1],
    speed: 10 * Math.SQRT2,
    muzzleOffset: 0,
    spread: 0,
    firstDelay: 0,
    interval: 99,
  });
  const { heard } = play({ Shots, Gun, Floor: floorAt(-15), K: fighter({ at: [-2, 0, 40] }) }, { seconds: 5, hz });
  expect(heard("bullet.ricochet")).toHaveLength(1);
  expect(heard("bullet.hit")).toMatchObject([{ ny: -1, time: expect.closeTo(5 - Math.sqrt(1.016), 3) }]);
  expect(heard("wingman.part.destroyed")).toMatchObject([{ entityId: "K", shooterId: "Gun", part: "lwing" }]);
});

test("the player's curved rounds are not culled when they fall behind", () => {
  const Gun = shooter({ tags: ["player"], gun: { fireRate: 0.1, bulletSpeed: 10 } });
  const { world } = play({ Gun, Bullets: shotPool({}, { Ballistic: { gravity: [0, 0, -10] } }) }, { seconds: 4 });
  expectNear(position(world, "Bullets-0"), [0, 0, 2.5 + 40 - 80], 1e-3);
});

test.each([20, 240])("a driver that is itself falling fires from its arc at %i Hz", (hz) => {
  const Gun = driver({ pool: "Shots", firstDelay: 0.725, muzzleOffset: 0 }, { ...START, Ballistic: {} });
  const { heard } = play({ Gun, Shots: shotPool({}) }, { hz });
  expectNear(heard("massdriver.launched").map(pointOf), ballisticState(START, {}, 0.725).at, 1e-3);
});

test.each([
  ["MassDriver", driver({ pool: "Shots", firstDelay: 0, muzzleOffset: 3 })],
  ["Cannon", cannon({ pool: "Shots", rotation: 90, isFiring: true, fireRate: 1, muzzleOffset: 3 })],
])("a %s cannot shoot through a wall by leaning on it", (_, Gun) => {
  const { heard } = play({ Gun, Shots: shotPool({}), Wall: wallAtX(1) });
  expect(heard("bullet.blocked")).toMatchObject([{ x: expect.closeTo(1) }]);
});
