import { describe, expect, test } from "vitest";
import { createWorld, type Entity, follow, type Scene, type World } from "../../src/index.ts";

type Components = Record<string, object>;

/** Under `strict`, which shows that each of these is only a hint. */
function worldOf(entities: Record<string, Components>): World {
  const scene = Object.fromEntries(Object.entries(entities).map(([id, components]) => [id, { components }]));
  return createWorld(scene as Scene, { strict: true, onWarning: () => {} });
}

const GUN = { MachineGun: { pool: "Shots" } };
const ROUND = { Pool: { size: 4 }, SpaceShooterBullet: {} };
const FOR_ROUNDS = Object.entries({
  Hitscan: {},
  Splash: { radius: 1, damage: 1 },
  Fuse: { seconds: 1 },
  Pierce: {},
  Ricochet: {},
  Chain: { jumps: 1, radius: 1 },
  Penetration: { power: 1 },
  Submunition: { pool: "Shots" },
});

describe("a component in the wrong place", () => {
  test.each([...FOR_ROUNDS, ["Damage", {}], ["Homing", {}], ["Range", {}]] as const)(
    "%s on a gun is sent to its pool",
    (name, props) => {
      expect(worldOf({ Gun: { ...GUN, [name]: props }, Shots: ROUND }).warnings).toEqual([
        `"Gun" ${name}: does not reach the rounds of a MachineGun; move it to the blueprint of the pool "Shots"`,
      ]);
      expect(worldOf({ Gun: GUN, Shots: { ...ROUND, [name]: props } }).warnings).toEqual([]);
    },
  );

  test.each(FOR_ROUNDS)("%s needs a round", (name, props) => {
    expect(worldOf({ Shots: { Pool: {}, [name]: props } }).warnings.join()).toMatch(/this is no round/);
    expect(worldOf({ Laser: { Beam: {}, [name]: props }, Shots: ROUND }).warnings.join()).toMatch(/a Beam fires none/);
  });

  test.each(["Trigger", "Recoil", "Magazine", "Heat", "Gunner", "Turret"])("%s needs a launcher", (name) => {
    expect(worldOf({ Hero: { [name]: {} } }).warnings.join()).toMatch(`"Hero" ${name}: has no launcher`);
    expect(worldOf({ Hero: { [name]: {}, Beam: {} } }).warnings).toEqual([]);
  });

  test("is heard from createEntity too", () => {
    const world = worldOf({});
    world.createEntity("Gun", { components: { Cannon: {}, Hitscan: {} } });
    expect(world.warnings.join()).toMatch(/name that in Cannon.pool/);
  });

  test("what is sound gets no hint, and nor does its save", () => {
    const world = worldOf({
      Base: { Turret: {} },
      Gun: { MachineGun: { pool: "Shots", isFiring: true }, Mount: { parent: "Base" } },
      Laser: { Beam: {}, Damage: {} },
      Spiky: { Cannon: { spread: Math.PI }, Hazard: { halfLength: 1 }, Damage: {} },
      Drones: { Pool: {}, Cannon: {}, Homing: {} },
      Shots: { ...ROUND, Chain: { jumps: 0, radius: 0 }, Splash: { radius: 1 }, Damage: { knockback: 1 } },
    });
    world.fire("Shots", { position: [0, 0, 0], velocity: [0, 0, 1], components: { Pierce: { count: 2 } } });
    world.update(0.2);
    world.restore(world.snapshot());
    expect(world.warnings).toEqual([]);
    expect(createWorld(world.serialize()).warnings).toEqual([]);
  });
});

test.each([
  ["Hazard", "radius"],
  ["Splash", "radius"],
  ["Splash", "damage"],
  ["Chain", "jumps"],
  ["Chain", "radius"],
  ["Penetration", "power"],
  ["Thrust", "acceleration"],
])("%s with no %s gets a hint", (name, prop) => {
  expect(worldOf({ Shots: { ...ROUND, [name]: {} } }).warnings.join()).toMatch(`${name}.${prop}: is 0 when left out`);
});

test.each(["MachineGun", "Cannon", "MassDriver"])("a %s's spread in degrees gets a hint", (name) => {
  expect(worldOf({ Gun: { [name]: { spread: 3, pool: "Shots" } }, Shots: ROUND }).warnings.join()).toMatch(/radians/);
});

test("a word is taken for the prop that ends in it", () => {
  expect(() => worldOf({ Gun: { MachineGun: { speed: 5 } } })).toThrow(/did you mean "bulletSpeed"/);
});

test("a Mount with no parent says so", () => {
  expect(() => worldOf({ A: { Mount: {} } })).toThrow(/Mount.parent: is left out/);
});

test("a followed Cannon gets a hint only if nothing has said how it is aimed", () => {
  const warningsWith = (props: object, rotation?: number): readonly string[] => {
    const world = worldOf({ Hero: { Cannon: props } });
    const hero = world.getEntity("Hero") as Entity;
    follow(hero, { x: 0, y: 0, rotation: 1 });
    if (rotation !== undefined) Object.assign(hero.get("Cannon") ?? {}, { rotation });
    world.update(0.1);
    return world.warnings;
  };
  expect(warningsWith({}).join()).toMatch(/controlRotation: false/);
  expect(warningsWith({ controlRotation: false })).toEqual([]);
  expect(warningsWith({}, 0)).toEqual([]);
});

test("writePoses asks for Kinematic on hulls that lack it", () => {
  const hull = { Pool: { size: 1 }, Health: { hp: 1, radius: 1 } };
  const world = worldOf({
    Bats: hull,
    Rats: { ...hull, Kinematic: {} },
    Coins: { Pool: { size: 1 }, Transform6DOF: {} },
  });
  for (const pool of ["Bats", "Rats", "Coins"]) world.writePoses(pool, [1, 2], "xz");
  expect(world.warnings).toEqual([expect.stringMatching(/"Bats" has no Kinematic/)]);
});

test("weapon.fire is heard to miss its launcher", () => {
  const world = worldOf({ Hero: { Transform6DOF: {} }, Gun: { Cannon: {} } });
  for (const payload of [{}, { launcherId: "Gone" }, { launcherId: "Gun", mine: 1 }])
    world.emit("weapon.fire", payload);
  expect(world.warnings).toEqual([]);
  world.emit("weapon.fire", { launcherId: "Hero" });
  world.emit("weapon.fire", { entityId: "Gun" } as object);
  expect(world.warnings).toEqual([
    'weapon.fire: "Hero" has no launcher',
    'weapon.fire: "entityId" is unknown; it takes launcherId',
  ]);
});

test("a query from a flat game's x and y says that y is height", () => {
  const world = worldOf({});
  world.nearest({ x: 1, y: 2, z: 0 });
  expect(world.warnings).toEqual([]);
  world.nearest({ x: 1, y: 2 } as never);
  expect(world.warnings.join()).toMatch(/toWorld/);
});

test("a Fuse that outlasts its round gets a hint", () => {
  const warningsWith = (remaining: number): readonly string[] =>
    worldOf({ Shots: { ...ROUND, Fuse: { seconds: 2 }, Lifetime: { remaining } } }).warnings;
  expect(warningsWith(1).join()).toMatch(/never goes off/);
  expect(warningsWith(2)).toEqual([]);
});

test("a MachineGun says that it does not read a Bullet's speed", () => {
  const Shots = { Pool: {}, Bullet: { speed: 5 } };
  expect(worldOf({ Gun: GUN, Shots }).warnings.join()).toMatch(/give it a bulletSpeed/);
  expect(worldOf({ Gun: { MachineGun: { pool: "Shots", bulletSpeed: 9 } }, Shots }).warnings).toEqual([]);
});
