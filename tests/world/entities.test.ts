import { createWorld, HealthComponent, MachineGunComponent, SceneError } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { idsOf, play, position, simulate } from "../support/running.ts";
import { body, shooter, shot, sphere } from "../support/scenes.ts";

test("createEntity takes a scene's JSON, and removeEntity an entity or an id", () => {
  const world = createWorld({});
  const [a, b] = ["A", "B"].map((id) => world.createEntity(id, sphere({ tags: ["mine"], hp: 4 })));
  expect([a.id, a.active, a.hasTag("mine"), a.get("Health").hp]).toEqual(["A", true, true, 4]);
  expect(world.getEntity("A")).toBe(a);
  for (const doomed of [a, "B", a, "B", "Nobody"]) world.removeEntity(doomed);
  expect([a.active, b.active, world.getEntity("A"), world.getEntity("B")]).toEqual([
    false,
    false,
    undefined,
    undefined,
  ]);
});

test.each([
  ["a taken id", "A", body(), /"A"/],
  ["a slot's id", "Pool-0", body(), /Pool-0/],
  ["a wrong value", "B", shooter({ gun: { fireRate: -2 } }), /fireRate/],
])("createEntity refuses %s and changes nothing", (_, id, entity, message) => {
  const world = createWorld({ A: sphere(), Pool: body({ Pool: {} }) });
  const before = world.serialize();
  expect(() => world.createEntity(id, entity)).toThrow(SceneError);
  expect(() => world.createEntity(id, entity)).toThrow(message);
  expect(world.serialize()).toEqual(before);
});

test("a component is named by its export or its scene name", () => {
  const ship = createWorld({ Ship: body() }).getEntity("Ship");
  expect([ship.has(HealthComponent), ship.get("Health")]).toEqual([false, undefined]);
  ship.add(HealthComponent, { hp: 3 });
  expect([ship.has("Health"), ship.get(HealthComponent).maxHp]).toEqual([true, 3]);
  expect(ship.components).toContain(HealthComponent);
  ship.remove("Health");
  expect(ship.has(HealthComponent)).toBe(false);
});

test("a component works from when it is added until it is removed", () => {
  const { world, heard } = play({ Ship: { components: {} } });
  world.getEntity("Ship").add("MachineGun", { isFiring: true });
  simulate(world, 1);
  world.getEntity("Ship").remove(MachineGunComponent);
  simulate(world, 1);
  expect(heard("weapon.fired")).toHaveLength(9);
});

test("add refuses a wrong value or an unknown component, and adds nothing", () => {
  const ship = createWorld({ Ship: { components: {} } }).getEntity("Ship");
  expect(() => ship.add("MachineGun", { spread: Number.NaN })).toThrow(/spread/);
  expect(() => ship.add("MachineGunn")).toThrow(/MachineGunn/);
  expect(ship.components).toEqual([]);
});

test("a body keeps its course and its views as it becomes a round and stops being one", () => {
  const world = createWorld({ Rock: body({ velocity: [3, 0, 0] }), Other: shot({ velocity: [0, 5, 0] }) });
  const rock = world.getEntity("Rock");
  const pose = rock.get("Transform6DOF");
  rock.add("SpaceShooterBullet");
  world.update(1);
  rock.remove("SpaceShooterBullet");
  world.update(1);
  expectNear([pose.x, position(world, "Other")], [6, [0, 10, 0]]);
});

test("tags are a set, of any size", () => {
  const ship = createWorld({ Ship: body({ tags: ["a", "a"] }) }).getEntity("Ship");
  const many = Array.from({ length: 100 }, (_, index) => `tag ${index}`);
  for (const tag of [...many, ...many]) ship.addTag(tag);
  ship.removeTag("a");
  ship.removeTag("never there");
  expect([...ship.tags].sort()).toEqual(many.sort());
  expect([ship.hasTag("a"), ship.hasTag("tag 99")]).toEqual([false, true]);
});

test("a deleted entity does not come back with its id", () => {
  const world = createWorld({ Ship: sphere({ hp: 1 }) });
  const old = world.getEntity("Ship");
  const health = old.get("Health");
  world.removeEntity(old);
  const next = world.createEntity("Ship", sphere({ hp: 2 }));
  world.removeEntity(old);
  expect(() => {
    health.hp = 0;
  }).toThrow(/Ship/);
  expect([old.active, next.active, next.get("Health").hp]).toEqual([false, true, 2]);
});

describe("queries", () => {
  function fleet() {
    const world = createWorld({
      Gunship: shooter({ tags: ["red", "ship"], Health: { hp: 1 } }),
      Tug: body({ tags: ["blue", "ship"] }),
      Mine: sphere({ tags: ["red"] }),
      Note: { components: {} },
      Drones: sphere({ tags: ["ship"], Pool: { size: 3 } }),
    });
    world.acquire("Drones");
    world.removeEntity(world.acquire("Drones"));
    return world;
  }

  test.each([
    [{}, ["Drones-0", "Gunship", "Mine", "Note", "Tug"]],
    [{ required: ["Health"] }, ["Drones-0", "Gunship", "Mine"]],
    [{ required: [HealthComponent, "MachineGun"] }, ["Gunship"]],
    [{ excluded: ["Health", "MachineGun"] }, ["Note", "Tug"]],
    [{ anyOf: ["Parts", MachineGunComponent] }, ["Gunship"]],
    [{ tags: ["red", "ship"] }, ["Gunship"]],
    [{ tags: ["green"] }, []],
    [{ excludedTags: ["red", "blue", "green"] }, ["Drones-0", "Note"]],
    [{ required: ["Health"], excluded: ["MachineGun"], tags: ["ship"] }, ["Drones-0"]],
  ])("case %# finds only what is in play", (query, ids) => {
    expect(idsOf(fleet().query(query)).sort()).toEqual(ids);
  });

  test("getEntitiesByTag follows changes, and its array is safe to remove from", () => {
    const world = fleet();
    world.getEntity("Mine").addTag("ship");
    world.getEntity("Tug").removeTag("ship");
    const ships = world.getEntitiesByTag("ship");
    for (const ship of ships) world.removeEntity(ship);
    expect([idsOf(ships).sort(), world.getEntitiesByTag("ship")]).toEqual([["Drones-0", "Gunship", "Mine"], []]);
  });
});
