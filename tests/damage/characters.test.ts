import { createWorld, destroyShip, follow, openReplay, startRecording } from "gunnery";
import { Object3D } from "three";
import { describe, expect, test } from "vitest";
import { play, record, simulate, view } from "../support/running.ts";
import { body, hull, partDef, shot, sphere } from "../support/scenes.ts";

const defs = [
  { name: "arm", center: [0, 0, -1], halfExtents: [0.2, 0.2, 0.2], multiplier: 0.5 },
  { name: "trunk", halfExtents: [0.5, 1, 0.5] },
  { name: "head", shape: "sphere", center: [0, 2, 0], radius: 0.3, multiplier: 4, critical: true },
];
const person = (more = {}) => body({ Health: { hp: 100 }, Parts: { defs }, ...more });
const from = (y, options) => shot({ at: [0, y, -5], velocity: [0, 0, 40], ...options });
const hpOf = (world, id = "Guard") => view(world, id, "Health").hp;
const partAt = (world, x, y, options = {}) => world.raycast([x, y, -5], [0, 0, 1], 10, options)?.part;
const copiesOf = (world, scene, options = {}) => {
  const restored = createWorld(scene, options);
  restored.restore(world.snapshot());
  return [createWorld(JSON.stringify(world.serialize()), { strict: true }), restored];
};

test.each([
  [{ Health: { hp: 100 }, Parts: { defs } }, true, 100],
  [{ Health: { maxHp: 50 }, Parts: { defs } }, true, 50],
  [{ Parts: { defs } }, false, 3],
  [{ Health: { hp: 100 }, Parts: { defs, shared: false } }, false, 3],
  [{ Health: { hp: 100 }, Parts: { defs: [...defs, partDef("pack", { maxHp: 1 })] } }, false, 4],
  [{ Health: { hp: 100 }, Parts: { defs: [partDef("pack")], shared: true } }, true, 100],
])("hull %# is shared: %s", (components, shared, hp) => {
  const scene = { Guard: { components } };
  const world = createWorld(scene);
  for (const each of [world, ...copiesOf(world, scene)]) {
    expect([view(each, "Guard", "Parts").shared, hpOf(each), each.hash()]).toEqual([shared, hp, world.hash()]);
  }
});

test("parts with no HP that are added to an entity with Health make it a character", () => {
  const guard = createWorld({ Guard: sphere({ hp: 30 }) }).getEntity("Guard");
  expect([guard.add("Parts", { defs }).shared, guard.get("Parts").hp("arm")]).toEqual([true, 30]);
});

test("a save that does not say `shared` is no character, since its defs give HP", () => {
  const save = createWorld({ Guard: body({ Parts: { defs } }) }).serialize();
  delete save.entities.Guard.components.Parts.shared;
  expect(view(createWorld(save), "Guard", "Parts").shared).toBe(false);
});

test("each part scales what it takes from the one pool, and none comes off", () => {
  const { world, heard } = play({ Guard: person(), Low: from(0, { damage: 10 }), High: from(2, { damage: 10 }) });
  expect(heard("bullet.hit")).toMatchObject([
    { part: "arm", damage: 5, partHp: 95 },
    { part: "head", damage: 40, partHp: 55 },
  ]);
  expect([partAt(world, 0, 0), partAt(world, 0, 2)]).toEqual(["arm", "head"]);
});

test("a blast, and a command that names no part, are no head shot", () => {
  const Bomb = shot({ at: [0, 3.3, -5], velocity: [0, 0, 40], Splash: { radius: 2, damage: 10 } });
  const { world } = play({ Guard: person(), Bomb, Post: sphere({ at: [0, 3.3, 0.1], radius: 0.1 }) });
  expect(hpOf(world)).toBeCloseTo(95);
  world.emit("health.damage", { entityId: "Guard", damage: 10 });
  expect(hpOf(world)).toBeCloseTo(85);
  world.emit("health.heal", { entityId: "Guard", amount: 7 });
  expect(hpOf(world)).toBeCloseTo(92);
});

test("a piercing round counts it once", () => {
  const behind = { Second: sphere({ at: [0, 0, 5] }), Third: sphere({ at: [0, 0, 10] }) };
  const { heard } = play({ Guard: person(), Round: from(0, { Pierce: { count: 1 } }), ...behind });
  expect(heard("bullet.hit")).toMatchObject([{ targetId: "Guard", part: "arm" }, { targetId: "Second" }]);
});

test.each([
  ["damage", (world) => world.emit("health.damage", { entityId: "Guard", part: "head", damage: 25 })],
  ["a write", (world) => Object.assign(view(world, "Guard", "Health"), { hp: 0 })],
  ["destroyShip", (world) => destroyShip(world, "Guard")],
])("killed by %s, it dies quietly, stays dead in a save, and can be revived", (_, kill) => {
  const scene = { Guard: person() };
  const first = createWorld(scene);
  const names = [];
  first.on("*", (_, name) => names.push(name));
  kill(first);
  expect(names.filter((name) => !name.startsWith("health.damage"))).toEqual(["health.died"]);
  for (const world of [...copiesOf(first, scene), first]) {
    expect([hpOf(world), partAt(world, 0, 2), world.getEntitiesByTag("debris")]).toEqual([0, undefined, []]);
    world.revive("Guard");
    expect([hpOf(world), partAt(world, 0, 2)]).toEqual([100, "head"]);
  }
});

test("a pooled one is parked, and its slot comes back whole and unposed", () => {
  const world = createWorld({ Guards: person({ Pool: { size: 1 } }) });
  const first = world.acquire("Guards");
  first.get("Parts").setPose("head", { x: 3 });
  world.emit("health.damage", { entityId: first.id, damage: 100 });
  expect(first.active).toBe(false);
  world.acquire("Guards", { components: { Health: { hp: 60 } } });
  expect([hpOf(world, "Guards-0"), partAt(world, 0, 2)]).toEqual([60, "head"]);
});

test("a gun mounted on a part fires until the character dies", () => {
  const Gun = { components: { Mount: { parent: "Guard", part: "arm" }, MachineGun: { isFiring: true, fireRate: 10 } } };
  const world = createWorld({ Guard: person(), Gun });
  const fired = record(world, "weapon.fired");
  world.emit("health.damage", { entityId: "Guard", part: "arm", damage: 100 });
  simulate(world, 0.45);
  world.emit("health.damage", { entityId: "Guard", damage: 100 });
  simulate(world, 1);
  expect(fired.length).toBe(5);
});

test("with `debris` false, lost parts leave none", () => {
  const parts = [partDef("wing", { maxHp: 1 }), partDef("core", { maxHp: 1, critical: true }), partDef("tail")];
  const world = createWorld({ Ship: body({ Parts: { defs: parts, debris: false } }) });
  const lost = record(world, "wingman.part.destroyed");
  for (const part of ["wing", "core"]) world.emit("health.damage", { entityId: "Ship", part, damage: 1 });
  expect([lost, world.getEntitiesByTag("debris")]).toMatchObject([[{ debrisId: "" }, { debrisId: "" }], []]);
});

describe("posed parts", () => {
  test("are remembered by history, in the world, its save and its snapshot", () => {
    const scene = { Guard: person() };
    const first = createWorld(scene, { history: 1 });
    for (let x = 1; x <= 5; x++) {
      view(first, "Guard", "Parts").setPose("head", { x, yaw: 10 * x });
      first.update(0.1);
    }
    for (const world of [first, ...copiesOf(first, scene, { history: 1 })]) {
      const then = { at: 0.15 };
      expect([partAt(world, 2, 2, then), partAt(world, 5, 2, then), partAt(world, 5, 2)]).toEqual([
        "head",
        undefined,
        "head",
      ]);
      expect([view(world, "Guard", "Parts").defs[2].center, world.hash()]).toEqual([[5, 2, 0], first.hash()]);
    }
  });

  test("come off where they stand", () => {
    const world = createWorld({ Ship: hull([partDef("wing", { maxHp: 1 }), partDef("core")]) });
    const lost = record(world, "wingman.part.destroyed");
    view(world, "Ship", "Parts").setPose("wing", { x: 7 });
    world.emit("health.damage", { entityId: "Ship", part: "wing", damage: 1 });
    expect(lost).toMatchObject([{ x: 7, y: 0, z: 0 }]);
  });

  function followed() {
    const [model, bone] = [new Object3D(), new Object3D()];
    const world = createWorld({ Guard: person() }, { history: 0.5 });
    follow(world.getEntity("Guard"), model.add(bone), { parts: { head: bone } });
    return { world, model, bone };
  }

  test("that follow bones are replayed", () => {
    const { world, model, bone } = followed();
    const recording = startRecording(world);
    for (let step = 0; step < 10; step++) {
      model.position.x += 0.1;
      bone.position.x += 0.2;
      bone.rotation.y += 0.1;
      world.update(0.1);
    }
    const replay = openReplay(recording.toBytes());
    while (replay.next());
    expect([replay.mismatch, partAt(replay.world, 3, 2)]).toEqual([undefined, "head"]);
  });

  test.each(["model", "bone"])("refuse a %s whose place is not finite", (name) => {
    const figure = followed();
    figure[name].position.x = Number.NaN;
    expect(() => figure.world.update(0.1)).toThrow(/Guard.*finite/s);
    expect(partAt(figure.world, 0, 2)).toBe("head");
  });
});
