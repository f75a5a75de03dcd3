import fc from "fast-check";
import { createWorld, destroyShip } from "gunnery";
import { describe, expect, test } from "vitest";
import { between, forAll, pointWithin } from "../support/arbitraries.ts";
import { expectNear } from "../support/assertions.ts";
import { skirmish, storyOf } from "../support/battles.ts";
import { hitsIn, pointOf, record, simulate, view } from "../support/running.ts";
import { block, blueprint, body, hull, partDef, shooter, shotPool, sphere } from "../support/scenes.ts";
import { add, scale, turn } from "../support/vectors.ts";

const LATENCY = 0.25;
/** Reaches z = 50 after half a second, and then meets the world as it was a quarter of a second in. */
const fire = (world, options = {}) =>
  world.fire("Rounds", { position: [0, 0, 0], velocity: [0, 0, 100], latency: LATENCY, ...options });

function range(scene, rounds = {}, history = 1) {
  const world = createWorld({ Rounds: shotPool({ size: 8 }, rounds), ...scene }, { history });
  return { world, hits: record(world, "bullet.hit"), deaths: record(world, "health.died") };
}

/** Its near side is on the line of fire, at z = 50, at the given time. */
const crossing = (time, more = {}) => sphere({ at: [-40 * time, 0, 51], velocity: [40, 0, 0], ...more });

describe.each([1, 4, 11, 60, 240])("at %i Hz", (hz) => {
  test.each([
    ["MachineGun", { MachineGun: { isFiring: true, spread: 0, fireRate: 0.1, bulletSpeed: 100, muzzle: [0, 0, 0] } }],
    ["Cannon", { Cannon: { isFiring: true, fireRate: 0.1 } }],
  ])("a %s's round meets the ship that its player saw, and not the one that is there now", (name, gun) => {
    const scene = (latency) => ({
      Rounds: blueprint({}, { Bullet: { speed: 100, radius: 0 } }),
      Gun: body({ [name]: { ...gun[name], pool: "Rounds", latency } }),
      Seen: crossing(0.25),
      Present: crossing(0.5),
    });
    const story = (latency) =>
      hitsIn(scene(latency), { hz, history: 1 }).map(({ targetId, time, z }) => [targetId, time, z]);
    expect(story(LATENCY)).toEqual([["Seen", expect.closeTo(0.5, 6), expect.closeTo(50, 6)]]);
    expect(story(0)).toEqual([["Present", expect.closeTo(0.5, 6), expect.closeTo(50, 6)]]);
  });

  test("latency is capped at the history", () => {
    const { world, hits } = range({ Asked: crossing(0.1), Allowed: crossing(0.4) }, {}, 0.1);
    fire(world, { latency: 0.4 });
    simulate(world, 1, hz);
    expect(hits).toMatchObject([{ targetId: "Allowed", time: expect.closeTo(0.5, 6) }]);
  });

  test("a ship that died in the meantime is not killed again, and stops nothing", () => {
    const { world, hits, deaths } = range({ Ship: crossing(0.25, { hp: 1 }), Behind: block({ at: [0, 0, 70] }) });
    fire(world, { ownerId: "Slow" });
    fire(world, { ownerId: "Quick", position: [6, 0, 10], latency: 0 });
    simulate(world, 1, hz);
    expect(deaths).toMatchObject([{ entityId: "Ship", killerId: "Quick" }]);
    expect(hits.map(({ targetId }) => targetId)).toEqual(["Ship", "Behind"]);
  });

  test("a blast hurts hulls by where they stood", () => {
    const bystander = sphere({ at: [-10, 5, 50], velocity: [40, 0, 0] });
    const { world } = range({ Ship: crossing(0.25), Near: bystander }, { Splash: { radius: 8, damage: 10 } });
    const splashes = record(world, "splash.hit");
    fire(world);
    simulate(world, 1, hz);
    expect(splashes).toMatchObject([
      { targetId: "Ship", damage: 9 },
      { targetId: "Near", distance: expect.closeTo(4), damage: expect.closeTo(5) },
    ]);
  });
});

test("a round meets a moving, spinning hull at the place and time that geometry gives", () => {
  const trial = fc.tuple(pointWithin(40), pointWithin(3), between(0.001, 0.5), between(3, 200));
  forAll(trial, 100, ([velocity, spin, latency, hz]) => {
    const { world, hits } = range({ Box: block({ half: [1, 2, 3], velocity, spin }) });
    while (world.time < 0.5) world.update(1 / hz);
    const [time, flight] = [world.time + 0.1, 0.1];
    const turned = (local) => turn(local, scale(spin, time - latency));
    const point = add(scale(velocity, time - latency), turned([1, 1.5, -2]));
    const approach = add(velocity, turned([-300, 0, 0]));
    fire(world, { position: add(point, scale(approach, -flight)), velocity: approach, latency });
    while (world.time < time + 0.01) world.update(1 / hz);
    expectNear([hits[0].time, pointOf(hits[0])], [time, point], 1e-3);
  });
});

test("of two late rounds, the first to arrive has the kill", () => {
  const { world, deaths } = range({ Ship: sphere({ at: [0, 0, 51], hp: 1 }) });
  fire(world, { ownerId: "Second", latency: 0.4 });
  fire(world, { ownerId: "First", position: [0, 0, 0.1], latency: 0.1 });
  simulate(world, 1);
  expect(deaths).toMatchObject([{ entityId: "Ship", killerId: "First" }]);
});

describe("a late round passes through", () => {
  /** Changes the world at 0.4 s, after the instant that the round will look back to. */
  function struckAfter(change, scene = {}) {
    const defs = [partDef("plate", { center: [0, 0, -3], maxHp: 1 }), partDef("core")];
    const { world, hits } = range({ Ship: hull(defs, { at: [0, 0, 54] }), ...scene });
    fire(world);
    simulate(world, 0.4);
    change(world);
    simulate(world, 0.4);
    return hits.map(({ targetId, part }) => `${targetId} ${part}`);
  }

  test("nothing that is still whole, though it has been moved away", () => {
    expect(struckAfter((world) => world.teleport("Ship", { x: 500 }))).toEqual(["Ship plate"]);
  });

  test("a part that has been lost since", () => {
    const strip = (world) => world.emit("health.damage", { entityId: "Ship", part: "plate", damage: 1 });
    expect(struckAfter(strip)).toEqual(["Ship core"]);
  });

  test("a part that a new table has replaced", () => {
    const swap = (world) => world.getEntity("Ship").add("Parts", { defs: [partDef("fin"), partDef("core")] });
    expect(struckAfter(swap)).toEqual(["Ship core"]);
  });

  test("the former life of a ship that has been revived", () => {
    const respawn = (world) => {
      destroyShip(world, "Ship");
      world.revive("Ship");
    };
    expect(struckAfter(respawn)).toEqual([]);
  });

  test("a ship that has been removed, and another that has taken its id", () => {
    const replace = (world) => {
      world.removeEntity("Ship");
      world.createEntity("Ship", block({ at: [0, 0, 51] }));
    };
    expect(struckAfter(replace)).toEqual([]);
  });
});

test("a late round spares its team, and meets walls as they are now", () => {
  const Team = { name: "red" };
  const wall = body({ at: [-24, 0, 61], velocity: [40, 0, 0], Obstacle: {} });
  const { world, hits } = range({ Me: body({ Team }), Friend: crossing(0.25, { Team }), Wall: wall });
  const blocks = record(world, "bullet.blocked");
  fire(world, { ownerId: "Me" });
  simulate(world, 1);
  expect([hits, blocks]).toMatchObject([[], [{ obstacleId: "Wall", z: expect.closeTo(60) }]]);
});

test("a homing round hits the target that it steers for, whatever its gun's latency", () => {
  const scene = (latency) => ({
    Rounds: shotPool({}, { Homing: { targetId: "Ship", turnRate: 180 } }),
    Gun: shooter({ gun: { pool: "Rounds", bulletSpeed: 100, fireRate: 0.1, latency } }),
    Ship: crossing(0),
  });
  const [late, prompt] = [LATENCY, 0].map((latency) => hitsIn(scene(latency), { history: 1 }));
  expect(prompt).toHaveLength(1);
  expect(late).toEqual(prompt);
});

test("with no history, latency does nothing", () => {
  const { world, hits } = range({ Seen: crossing(0.25), Present: crossing(0.5) }, {}, 0);
  fire(world);
  simulate(world, 1);
  expect(hits).toMatchObject([{ targetId: "Present" }]);
});

test("keeping a history changes no battle", () => {
  const [kept, plain] = [0.5, 0].map((history) => storyOf(createWorld(skirmish(), { history }), 20));
  expect(plain.some(({ event }) => event === "wingman.part.destroyed")).toBe(true);
  expect(kept).toEqual(plain);
});

test("a wrong latency is refused", () => {
  const { world } = range({ Gun: shooter() });
  expect(() => fire(world, { latency: -1 })).toThrow(/latency/);
  expect(() => Object.assign(view(world, "Gun", "MachineGun"), { latency: Number.NaN })).toThrow(/latency/);
});
