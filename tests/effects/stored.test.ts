import fc from "fast-check";
import { createWorld, openReplay, registerEffect, SceneLoader, startRecording } from "gunnery";
import { expect, test } from "vitest";
import { hp, rounds } from "../arsenal/range.ts";
import { forAll } from "../support/arbitraries.ts";
import { simulate } from "../support/running.ts";
import { body, shooter, sphere } from "../support/scenes.ts";
import { modifying, reloaded, stage } from "./support.ts";

const effects = {
  burn: { seconds: 0.7, tickSeconds: 0.1, damagePerTick: 1, type: "fire", maxStacks: 3, tags: ["hot", "foe"] },
  big: { seconds: 0.45, maxStacks: 2, modifiers: { "Health.maxHp": { percent: 50 }, "Health.radius": { add: 0.3 } } },
  ward: { seconds: 0.33, tags: ["hot"], modifiers: { "Defense.resist.fire": { add: 0.5 } } },
  rapid: {
    maxStacks: 4,
    modifiers: {
      "MachineGun.fireRate": { percent: 30 },
      "MachineGun.bulletDamage": { add: 0.1 },
      "Magazine.size": { add: 2 },
      "round.Pierce.count": { add: 1 },
      "round.Lifetime.remaining": { multiply: 0.5 },
      "SpaceShooterBullet.damage": { add: 1 },
    },
  },
  stun: { seconds: 0.21, modifiers: { "MachineGun.fireRate": { multiply: 0 } } },
};
const entities = {
  bullet: rounds({ Pierce: { count: 0, damageKept: 0.5 }, Damage: { effects: [{ effect: "burn", chance: 0.5 }] } }),
  Ship: sphere({ hp: 20 }),
  Gun: shooter({ gun: { bulletSpeed: 40 }, Mount: { parent: "Ship" }, Magazine: { size: 3, reloadSeconds: 0.1 } }),
  Mob: sphere({ hp: 12, tags: ["foe"], Pool: { size: 2 } }),
  Boss: sphere({ at: [0, 0, 20], Defense: { resist: { fire: 0.25 } } }),
};

const anyone = fc.constantFrom("Ship", "Gun", "Mob-0", "Mob-1", "Boss", "bullet-0", "bullet-1");
const command = (name) =>
  fc
    .record({ entityId: anyone, effect: fc.constantFrom(...Object.keys(effects)) })
    .map((payload) => (world) => world.emit(name, payload));
const step = fc.constantFrom(0, 1 / 60, 0.05, 0.13).map((dt) => (world) => world.update(dt));
const action = fc.oneof(
  { weight: 5, arbitrary: command("effect.apply") },
  { weight: 5, arbitrary: step },
  command("effect.remove"),
  anyone.map((entityId) => (world) => world.emit("health.heal", { entityId })),
  fc.integer({ min: 5, max: 12 }).map((z) => (world) => world.acquire("Mob", { z })),
  fc.integer({ min: 1, max: 20 }).map((fireRate) => (world) => world.getEntity("Gun").add("MachineGun", { fireRate })),
  fc.constant((world) => world.revive("Ship")),
  fc.constant((world) => registerEffect(world, "big", { ...effects.big, maxStacks: 1, tags: ["big"] })),
);
const actions = fc.array(action, { minLength: 15, maxLength: 30 });

test("a save, a snapshot and a replay all go on as the world does", { timeout: 120_000 }, () => {
  forAll(fc.tuple(actions, actions), 15, ([before, after]) => {
    const world = createWorld({ effects, entities });
    for (const act of before) act(world);
    const snapshot = world.snapshot();
    const [loaded, restored] = [reloaded(world), createWorld({ effects, entities })];
    restored.restore(snapshot);
    const hashesOf = (each) => [each.hash(), ...after.map((act) => [act(each), each.hash()][1])];
    const recording = startRecording(world);
    const expected = hashesOf(world);
    recording.stop();
    const replay = openReplay(recording.toBytes());
    world.restore(snapshot);
    for (const each of [loaded, restored, world]) expect(hashesOf(each)).toEqual(expected);
    replay.seek(replay.steps);
    expect(replay.mismatch).toBeUndefined();
  });
});

test("a save shows the base, which may be edited there", () => {
  const { world, apply } = stage(modifying("Mass.mass", { multiply: 3 }), { T: body({ Mass: { mass: 2 } }) });
  apply("T", "e");
  const save = world.serialize();
  expect(save.entities.T.components.Mass.mass).toBe(2);
  save.entities.T.components.Mass.mass = 5;
  expect(createWorld(save).statOf("T", "Mass.mass")).toBe(15);
});

test("a hash tells of an effect, and of nothing once it has gone", () => {
  const { world, apply, remove } = stage(effects, entities);
  const clean = world.hash();
  for (const effect of Object.keys(effects)) {
    apply("Ship", effect);
    expect(world.hash(), effect).not.toBe(clean);
    remove("Ship", effect);
    expect(world.hash(), effect).toBe(clean);
  }
});

test("a save that is added to a running world keeps the seconds that were left", () => {
  const { world, apply } = stage(effects, { T: sphere() });
  apply("T", "burn");
  world.update(0.25);
  const host = createWorld();
  host.update(10);
  SceneLoader.load(host, world.serialize());
  simulate(host, 1);
  expect(hp(host, "T")).toBe(993);
});

test("a world whose modifiers take a Turret's limits past each other can be stored", () => {
  const Turret = { minYaw: 0, maxYaw: 90 };
  const scene = {
    effects: { jam: { modifiers: { "Turret.minYaw": { add: 100 }, "round.Turret.minYaw": { add: 100 } } } },
    entities: {
      Drones: { components: { Pool: {}, SpaceShooterBullet: {}, Turret } },
      Ship: { components: { MachineGun: { pool: "Drones", isFiring: true } } },
      Gun: { components: { Mount: { parent: "Ship" }, Turret } },
    },
  };
  const world = createWorld(scene);
  world.emit("effect.apply", { entityId: "Ship", effect: "jam" });
  world.update(0.5);
  const restored = createWorld(scene);
  restored.restore(world.snapshot().slice());
  expect(world.getEntity("Drones-0").get("Turret").minYaw).toBe(100);
  expect([restored.hash(), createWorld(world.serialize()).hash()]).toEqual([world.hash(), world.hash()]);
});
