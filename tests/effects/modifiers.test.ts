import { checkScene, createWorld, defineComponent, field, predictPath, registerEffect } from "gunnery";
import { describe, expect, test } from "vitest";
import * as core from "../../src/core.ts";
import { hp, LAUNCHERS, rounds } from "../arsenal/range.ts";
import { expectNear } from "../support/assertions.ts";
import { simulate, velocity, view } from "../support/running.ts";
import { blueprint, body, fighter, shooter, sphere } from "../support/scenes.ts";
import { modifying, reloaded, stage } from "./support.ts";

test("stacks and effects combine by the formula, and views keep the base", () => {
  const effects = {
    ...modifying("MachineGun.fireRate", { add: 1, percent: 25, multiply: 2 }, { maxStacks: 3 }),
    f: { modifiers: { "machinegun.FIRERATE": { percent: 50 } } },
  };
  const { world, apply, remove } = stage(effects, { G: shooter({ gun: { fireRate: 0.1 } }) });
  for (const effect of "eeeef") apply("G", effect);
  const gun = view(world, "G", "MachineGun");
  expectNear([gun.fireRate, world.statOf("G", "MachineGun.fireRate")], [0.1, 3.1 * 2.25 * 8]);
  gun.fireRate = 0.7;
  expectNear([gun.serialize().fireRate, world.statOf("G", "MachineGun.fireRate")], [0.7, 3.7 * 2.25 * 8]);
  for (const effect of "ef") remove("G", effect);
  expect(world.statOf("G", "MachineGun.fireRate")).toBe(0.7);
});

test.each([
  ["MachineGun.pellets", { multiply: 2.6 }, 3],
  ["MachineGun.pellets", { add: -9 }, 1],
  ["MachineGun.fireRate", { multiply: 1e30 }, 10_000],
  ["Range.radius", { percent: -50 }, Number.POSITIVE_INFINITY],
  ["Range.radius", { multiply: 0 }, 0],
  ["Defense.resist.fire", { add: 0.75 }, 1],
  ["Cannon.speed", { multiply: 2 }, 36],
  ["Hero.luck", { add: 4 }, 5],
])("%s with %o is %d, also after a save", (path, modifier, expected) => {
  const plugins = [defineComponent("Hero", { luck: field.number({ default: 2, max: 5 }) })];
  const more = { Range: {}, Cannon: {}, Hero: {}, Defense: { resist: { fire: 0.5 } } };
  const { world, apply } = stage(modifying(path, modifier), { G: shooter(more) }, { plugins });
  apply("G", "e");
  expect([world, reloaded(world, { plugins })].map((each) => each.statOf("G", path))).toEqual([expected, expected]);
});

describe.each([
  ["Health", "maxHp", "hp"],
  ["Shield", "maxHp", "hp"],
  ["Magazine", "size", "rounds"],
])("%s.%s", (component, cap, level) => {
  const staged = (add) => stage(modifying(`${component}.${cap}`, { add }), { T: body({ [component]: { [cap]: 10 } }) });

  test("makes room without filling it, keeps the excess in a save, and takes it away at the end", () => {
    const { world, apply } = staged(5);
    apply("T", "e");
    expect(view(world, "T", component)[level]).toBe(10);
    view(world, "T", component)[level] = 14;
    const copy = reloaded(world);
    expect([view(copy, "T", component)[level], copy.hash()]).toEqual([14, world.hash()]);
    copy.emit("effect.remove", { entityId: "T", effect: "e" });
    expect(view(copy, "T", component)).toMatchObject({ [cap]: 10, [level]: 10 });
  });

  test("gives back nothing that it took", () => {
    const { world, apply, remove } = staged(-4);
    apply("T", "e");
    remove("T", "e");
    expect(view(world, "T", component)).toMatchObject({ [cap]: 10, [level]: 6 });
  });
});

test("a bulletDamage that is left out has its round's damage as its base", () => {
  const effects = modifying("MachineGun.bulletDamage", { percent: 50 });
  const { world, apply } = stage(effects, {
    bullet: rounds({ damage: 4 }),
    G: shooter(),
    T: sphere({ at: [0, 0, 9] }),
  });
  apply("G", "e");
  world.update(0.1);
  view(world, "bullet", "SpaceShooterBullet").damage = 10;
  expect([hp(world, "T"), world.statOf("G", "MachineGun.bulletDamage")]).toEqual([994, 15]);
});

test("a character's maxHp is its own, and is kept in a save", () => {
  const defs = [{ name: "head", shape: "sphere", radius: 1 }];
  const { world, apply } = stage(modifying("Health.maxHp", { add: 5 }), {
    T: body({ Health: { hp: 10 }, Parts: { defs } }),
  });
  apply("T", "e");
  world.emit("health.heal", { entityId: "T" });
  expect([hp(world, "T"), hp(reloaded(world), "T"), view(world, "T", "Health").maxHp]).toEqual([15, 15, 10]);
});

test("the maxHp of a hull of parts is left alone, with a hint", () => {
  const { world, apply } = stage(modifying("Health.maxHp", { multiply: 0 }), { T: fighter() });
  apply("T", "e");
  expect([hp(world, "T"), world.warnings.join()]).toEqual([18, expect.stringContaining("Health.maxHp")]);
});

test("modifiers follow mounts and components as they come and go", () => {
  const { world, apply } = stage(modifying("Mass.mass", { add: 1 }), { Ship: body(), Other: body() });
  apply("Ship", "e");
  const pod = world.createEntity("Pod", body({ Mount: { parent: "Ship" } }));
  const gun = world.createEntity("Gun", body({ Mount: { parent: "Pod" }, Mass: { mass: 5 } }));
  const changes = [
    () => {},
    () => Object.assign(pod.get("Mount"), { parent: "Other" }),
    () => pod.add("Mount", { parent: "Ship" }),
    () => apply("Pod", "e"),
    () => pod.remove("Mount"),
    () => [gun.remove("Mass"), gun.add("Mass", { mass: 50 })],
    () => world.removeEntity(pod),
  ];
  const massAfter = (change) => {
    change();
    return world.statOf(gun, "Mass.mass");
  };
  expect(changes.map(massAfter)).toEqual([6, 5, 6, 7, 6, 51, 50]);
});

describe("round modifiers", () => {
  const modifiers = { "round.Pierce.count": { add: 1 }, "round.SpaceShooterBullet.damage": { multiply: 3 } };
  const row = { A: sphere({ at: [0, 0, 10] }), B: sphere({ at: [0, 0, 20] }), C: sphere({ at: [0, 0, 30] }) };

  test.each(Object.keys(LAUNCHERS))("stay with what a %s launched, through a save", (kind) => {
    const entities = { Rounds: rounds({ Pierce: { count: 0 } }), G: body(LAUNCHERS[kind]({ rate: 2 })), ...row };
    const { world, apply, remove } = stage({ e: { modifiers } }, entities);
    apply("G", "e");
    expect(world.statOf("G", "round.Pierce.count")).toBe(1);
    world.update(0.01);
    remove("G", "e");
    const copy = reloaded(world);
    simulate(copy, 0.9);
    expect(["A", "B", "C"].map((id) => 1000 - hp(copy, id))).toEqual([4, 3, 0]);
  });

  test("reach world.fire by its owner, and share one sheet", () => {
    const { world, apply } = stage({ e: { modifiers } }, { Rounds: rounds({ Pierce: {} }), Me: body() });
    apply("Me", "e");
    const fire = () => world.fire("Rounds", { position: [0, 0, 0], velocity: [0, 0, 1], ownerId: "Me", damage: 2 });
    expect([fire(), fire()].map((round) => round.get("SpaceShooterBullet").damage)).toEqual([6, 6]);
    expect(world.serialize().$state.pools[0].sheets).toHaveLength(1);
  });

  test("change the speed that a Cannon takes from its Bullet, and the predicted path", () => {
    const entities = { Shells: blueprint({}, { Bullet: { speed: 10 } }), G: body({ Cannon: { pool: "Shells" } }) };
    const { world, apply } = stage(modifying("round.Bullet.speed", { multiply: 2 }), entities);
    apply("G", "e");
    expectNear(predictPath(world, "G", 1).at(-1).z, 20);
    world.emit("cannon.fire");
    expectNear(velocity(world, "Shells-0"), [0, 0, 20]);
  });

  test("give a hint for a component that the rounds lack", () => {
    const { world, apply } = stage({ e: { modifiers } }, { bullet: rounds(), G: shooter() });
    apply("G", "e");
    world.update(0.1);
    expect(world.warnings).toEqual([expect.stringMatching(/round\.Pierce\.count.*"bullet"/)]);
  });
});

describe("wrong input", () => {
  test.each([
    ["MachinGun.fireRate", 'did you mean "MachineGun"'],
    ["MachineGun.fireRat", 'did you mean "fireRate"'],
    ["rounds.Pierce.count", 'did you mean "round"'],
    ["fireRate", "must name a component"],
    ["MachineGun.isFiring", "is not a number"],
    ["Defense.resist", "must name one member"],
    ["Ricochet.bounces", "round.Ricochet.bounces"],
    ...[
      "Health.hp",
      "Transform6DOF.x",
      "Transform6DOF.yaw",
      "Velocity6DOF.vz",
      "Cannon.cooldown",
      "Heat.heat",
      "Trigger.charge",
      "Recoil.bloom",
    ].map((path) => [path, `${path} is state`]),
  ])("%s is refused at its place", (path, words) => {
    const effects = modifying(path, { add: 1 });
    const { errors } = checkScene(JSON.stringify({ effects, entities: {} }, null, 1));
    expect(errors).toMatchObject([{ line: 5, field: `e.modifiers.${path}`, message: expect.stringContaining(words) }]);
    expect(() => registerEffect(createWorld(), "e", effects.e)).toThrow(words);
  });

  test("an unknown effect gets the nearest name", () => {
    const { world, apply } = stage({ burn: {} }, { R: rounds({ Damage: { effects: ["brun"] } }) });
    expect(world.warnings).toEqual(['"R" Damage.effects[0]: unknown effect "brun"; did you mean "burn"?']);
    expect(() => apply("R", "brun")).toThrow('effect.apply.effect: unknown effect "brun"; did you mean "burn"?');
  });

  test("the core says what to import", () => {
    expect(() => core.createWorld().effectsOf("T")).toThrow("import EffectsComponent");
    expect(() => core.registerEffect(core.createWorld(), "e", {})).toThrow("import EffectsComponent");
    const scene = { effects: modifying("Health.radius", { add: 1 }), entities: { T: sphere() } };
    const world = core.createWorld(scene, { plugins: [core.EffectsComponent], strict: true });
    world.emit("effect.apply", { entityId: "T", effect: "e" });
    expect(world.statOf("T", "Health.radius")).toBe(2);
  });
});
