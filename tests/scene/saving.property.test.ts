import fc from "fast-check";
import { createWorld, destroyShip, refit } from "gunnery";
import { expect, test } from "vitest";
import { between, forAll, several } from "../support/arbitraries.ts";
import { idsOf, recordAll } from "../support/running.ts";
import { block, fighter, shooter, shotPool, sphere, steadyGun } from "../support/scenes.ts";

const gun = { spread: 0.03, bulletSpeed: 90 };
const SCENE = {
  Bullets: shotPool({ size: 12 }, { life: 0.8 }),
  Mines: sphere({ Pool: { size: 3 }, at: [0, 0, 20], hp: 2, Lifetime: { remaining: 1.5 } }),
  Wing: fighter({
    Pool: { size: 2 },
    at: [0, 0, 40],
    facing: { yaw: 180 },
    spin: [0, 0, 1],
    MachineGun: steadyGun(gun),
  }),
  Hero: fighter({ loadout: "spaceplane", tags: ["player"], Team: { name: "red" }, MachineGun: steadyGun(gun) }),
  Wall: block({ at: [0, 0, 60], half: [20, 20, 1] }),
};

const set = (component, field, value) => (_, entity) =>
  entity.has(component) && Object.assign(entity.get(component), { [field]: value });
const toggle = (component, props) => (_, entity) =>
  entity.has(component) ? entity.remove(component) : entity.add(component, props);

/** What a game may do between steps, to some entity in play. */
const DEEDS = {
  wait: () => {},
  layMine: (world) => world.acquire("Mines"),
  launchFighter: (world) => world.acquire("Wing"),
  throwRound: (world) => world.acquire("Bullets", { z: 9, components: { Velocity6DOF: { vz: 50 } } }),
  spawn: (world) => world.createEntity(`Gun ${world.time}`, shooter({ at: [1, 0, 5], gun })),
  remove: (world, entity) => world.removeEntity(entity),
  destroy: (world, entity) => entity.has("Health") && destroyShip(world, entity),
  refit: (world, entity) => entity.has("ShipLoadout") && refit(world, entity),
  tagDead: (_, entity) => entity.addTag("dead"),
  spin: set("Velocity6DOF", "wy", 2),
  shift: set("Transform6DOF", "x", 0.7),
  reseed: set("MachineGun", "seed", 5),
  prolong: set("Lifetime", "remaining", 2),
  disown: set("SpaceShooterBullet", "ownerEntityId", "Wall"),
  team: toggle("Team", { name: "red" }),
  lifetime: toggle("Lifetime", { remaining: 0.4 }),
  round: toggle("SpaceShooterBullet", {}),
  arm: toggle("MachineGun", steadyGun(gun)),
  pilot: toggle("Pilot", {}),
  retune: (world) => set("SpaceShooterBullet", "radius", 0.5)(world, world.getEntity("Bullets")),
};

const moves = several(15, fc.noBias(fc.tuple(fc.constantFrom(...Object.keys(DEEDS)), fc.nat(999), between(0.01, 0.2))));

function perform(world, script) {
  const log = recordAll(world);
  for (const [deed, pick, dt] of script) {
    const entities = world.query({});
    if (entities.length > 0) DEEDS[deed](world, entities[pick % entities.length]);
    world.update(dt);
  }
  const poses = world.query({}).map((entity) => entity.get("Transform6DOF").serialize());
  return JSON.stringify([log, idsOf(world.query({})), poses], null, 1);
}

test("whatever a game does before and after a save, the copy goes on as the original does", () => {
  let withHits = 0;
  forAll(fc.tuple(moves, moves), 20, ([before, after]) => {
    const world = createWorld(SCENE, { seed: 3 });
    perform(world, before);
    const copy = createWorld(JSON.stringify(world.serialize()));
    const future = perform(world, after);
    expect(perform(copy, after)).toBe(future);
    if (future.includes("bullet.hit")) withHits++;
  });
  expect(withHits).toBeGreaterThan(10);
});
