import { createWorld, openReplay, startRecording } from "gunnery";
import { describe, expect, test } from "vitest";
import { EffectStarts } from "../../src/damage/apply-damage.ts";
import { Battle } from "../../src/net/battle/battle.ts";
import { play, position, record, simulate, velocity, view } from "../support/running.ts";
import { body, hull, partDef, shot, sphere } from "../support/scenes.ts";

const from = (z, options = {}) => shot({ at: [0, 0, z], velocity: [0, 0, 40], ...options });
const pool = (Damage, more = {}) => body({ Pool: { size: 4000 }, SpaceShooterBullet: {}, Damage, ...more });
const gun = (props, options = {}) =>
  body({ at: [0, 0, -5], MachineGun: { isFiring: true, spread: 0, pool: "Rounds", ...props }, ...options });
const fire = (world) => world.fire("Rounds", { position: [0, 0, -5], velocity: [0, 0, 40] });
const hpOf = (world, id = "Target") => view(world, id, "Health").hp;

test("the stages come in their order", () => {
  const world = createWorld({
    Target: hull([partDef("plate", { multiplier: 5, armor: 1 })], {
      Defense: { resist: { fire: 0.5 } },
      Shield: { hp: 4 },
    }),
    Round: from(-5, { damage: 2, owner: "Ace", Damage: { type: "fire", critChance: 1, critMultiplier: 3 } }),
  });
  const seen = [];
  world.onDamage((hit) => {
    hit.amount += 1;
  });
  world.onDamage((hit) => {
    seen.push({ ...hit });
    hit.amount *= 2;
  });
  const damaged = record(world, "health.damaged");
  simulate(world, 1);
  const cause = { part: "plate", shooterId: "Ace", source: "round", type: "fire", isCritical: true };
  expect(seen).toMatchObject([{ ...cause, targetId: "Target", bulletId: "Round", amount: 2 * 3 * 5 * 0.5 + 1 }]);
  expect(damaged).toMatchObject([{ ...cause, entityId: "Target", damage: 32 - 4 - 1, killed: false }]);
  expect(damaged[0].z).toBeCloseTo(-1);
});

test.each([
  ["fire", 0],
  ["ice", 20],
  ["constructor", 10],
  [undefined, 10],
])("a command of the type %s takes %i", (type, lost) => {
  const world = createWorld({ Target: sphere({ hp: 100, Defense: { resist: { fire: 1, ice: -1 } } }) });
  const damaged = record(world, "health.damaged");
  world.emit("health.damage", { entityId: "Target", damage: 10, ...(type && { type }) });
  expect([hpOf(world), damaged]).toMatchObject([100 - lost, [{ source: "command", damage: lost }]]);
});

test("a killing hit says so before the death, which names the weapon and the type", () => {
  const defs = [partDef("core", { maxHp: 2, critical: true }), partDef("fin", { center: [5, 0, 0] })];
  const world = createWorld({ Rounds: pool({ type: "acid" }), Gun: gun({ bulletDamage: 1 }), Target: hull(defs) });
  const heard = [];
  for (const name of ["health.damaged", "health.died"]) world.on(name, (payload) => heard.push(payload));
  const hits = record(world, "bullet.hit");
  simulate(world, 1);
  expect(heard.slice(0, 3)).toMatchObject([
    { killed: false },
    { killed: true },
    { killerId: "Gun", weaponId: "Gun", type: "acid" },
  ]);
  expect(hits[0]).toMatchObject({ weaponId: "Gun", pool: "Rounds" });
});

test.each([
  [{ Damage: { critChance: 2 } }, /critChance/],
  [{ Damage: { effects: [{ chance: 0.5 }] } }, /effect.*required/],
  [{ Damage: { effects: "burn" } }, /must be a list/],
  [{ Defense: { resist: { fire: 50 } } }, /fire.*at most/],
])("%j is refused", (components, message) => {
  expect(() => createWorld({ A: { components } })).toThrow(message);
});

test("a round passes through a hull that has one of its ignoreTags", () => {
  const Round = from(-5, { Damage: { ignoreTags: ["air"] } });
  const { heard } = play({ Round, Bird: sphere({ tags: ["air"] }), Tank: sphere({ at: [0, 0, 5] }) });
  expect(heard("bullet.hit")).toMatchObject([{ targetId: "Tank" }]);
});

describe("chances", () => {
  function critsOf({ hz = 60, seed = 0, isReversed = false }) {
    const entities = Object.entries({
      Rounds: pool({ critChance: 0.3 }),
      Left: gun({ fireRate: 100, pellets: 3, bulletDamage: 0.01 }),
      Right: gun({ fireRate: 100, bulletDamage: 0.01 }),
      Target: sphere(),
    });
    const world = createWorld(Object.fromEntries(isReversed ? entities.reverse() : entities), { seed });
    const damaged = record(world, "health.damaged");
    simulate(world, 6, hz);
    const of = (id, count) => damaged.filter(({ weaponId }) => weaponId === id).slice(0, count);
    return [...of("Left", 1500), ...of("Right", 500)].map(({ isCritical }) => Number(isCritical));
  }

  test("do not depend on the step's length or the scene's order, but do on the seed", () => {
    const crits = critsOf({});
    expect(critsOf({ hz: 7, isReversed: true })).toEqual(crits);
    expect(critsOf({ seed: 1 })).not.toEqual(crits);
  });

  test("fall on the pellets of a shot as on independent trials", () => {
    const crits = critsOf({});
    const shots = Array.from({ length: 500 }, (_, at) => crits[3 * at] + crits[3 * at + 1] + crits[3 * at + 2]);
    const shareWith = (count) => shots.filter((each) => each === count).length / 500;
    expect(Math.abs(shareWith(0) - 0.7 ** 3)).toBeLessThan(0.07);
    expect(Math.abs(shareWith(1) - 3 * 0.3 * 0.7 ** 2)).toBeLessThan(0.07);
  });

  test.each(["save", "snapshot"])("go on alike from a %s made between two rounds of one instant", (way) => {
    const scene = { Rounds: pool({ critChance: 0.5 }), Target: sphere() };
    const first = createWorld(scene);
    simulate(first, 0.1);
    for (let count = 0; count < 20; count++) fire(first);
    const second = createWorld(way === "save" ? JSON.stringify(first.serialize()) : scene);
    if (way === "snapshot") second.restore(first.snapshot());
    for (const world of [first, second]) {
      for (let count = 0; count < 20; count++) fire(world);
      world.update(0.01);
    }
    expect(second.hash()).toBe(first.hash());
  });

  test("start an effect at its rate, and none on a target that is immune", () => {
    const startsWith = (resist) => {
      const Damage = { type: "fire", effects: ["mark", { effect: "burn", chance: 0.25 }] };
      const scene = { Rounds: pool(Damage), Target: sphere({ hp: 1e6, Defense: { resist } }) };
      const world = createWorld({ entities: scene });
      const counts = { mark: 0, burn: 0 };
      world.simulation.use(EffectStarts).add((_, effect) => counts[effect]++);
      for (let count = 0; count < 1000; count++) fire(world);
      simulate(world, 0.5);
      return counts;
    };
    const { mark, burn } = startsWith({ fire: 0.9 });
    expect([mark, Math.abs(burn - 250) < 50]).toEqual([1000, true]);
    expect(startsWith({ fire: 1 })).toEqual({ mark: 0, burn: 0 });
  });
});

describe("grace", () => {
  const scene = () => ({
    Rounds: pool({ knockback: 1 }),
    Gun: gun({ fireRate: 10, bulletDamage: 1 }),
    Target: sphere({ hp: 100, Defense: { graceSeconds: 0.3 } }),
  });

  test.each([3, 60, 144])("lets every third hit through, with its knockback, at %i Hz", (hz) => {
    const damaged = play(scene(), { seconds: 2, hz }).heard("health.damaged").slice(0, 9);
    expect(damaged.map(({ damage }) => damage)).toEqual([1, 0, 0, 1, 0, 0, 1, 0, 0]);
    expect(damaged.map(({ iz }) => iz)).toEqual([1, 0, 0, 1, 0, 0, 1, 0, 0]);
  });

  test("is kept by a save, and is no defence against a command", () => {
    const { world: first } = play(scene(), { seconds: 0.15 });
    const world = createWorld(JSON.stringify(first.serialize()));
    world.emit("health.damage", { entityId: "Target", damage: 10 });
    simulate(world, 0.1);
    expect(hpOf(world)).toBe(89);
  });

  const Defense = { graceSeconds: 10 };
  const strike = (world) => {
    fire(world);
    simulate(world, 0.5);
    return hpOf(world);
  };

  test("is not started by a command", () => {
    const world = createWorld({ Rounds: pool({}), Target: sphere({ hp: 100, Defense }) });
    world.emit("health.damage", { entityId: "Target", damage: 10 });
    expect(strike(world)).toBe(89);
  });

  test("is started by a hit that only the shield takes", () => {
    const world = createWorld({ Rounds: pool({}), Target: sphere({ hp: 100, Defense, Shield: { hp: 1 } }) });
    expect([strike(world), strike(world)]).toEqual([100, 100]);
  });

  test("ends when the target is revived", () => {
    const world = createWorld({ Rounds: pool({}), Target: sphere({ hp: 100, Defense }) });
    strike(world);
    world.emit("health.damage", { entityId: "Target", damage: 99 });
    world.revive("Target");
    expect(strike(world)).toBe(99);
  });

  test("does not stop the blast of the round that started it", () => {
    const Rounds = pool({}, { Splash: { radius: 5, damage: 20 } });
    const [guarded, open] = [{ Defense }, {}].map((more) =>
      strike(createWorld({ Rounds, Target: sphere({ hp: 100, ...more }) })),
    );
    // The hit takes 1, and the blast the rest of its 20.
    expect([guarded, open]).toEqual([80, 80]);
  });
});

describe("a round's effects", () => {
  function startsOf(rounds, count) {
    const effects = { burn: { seconds: 1 }, chill: { seconds: 1 } };
    const world = createWorld({ entities: { Rounds: rounds, Target: sphere({ hp: 1e6 }) }, effects });
    const starts = [];
    world.simulation.use(EffectStarts).add((_target, effect) => starts.at(-1).push(effect));
    for (let round = 0; round < count; round++) {
      starts.push([]);
      fire(world);
      world.update(0.2);
    }
    return starts;
  }

  test("start once on a hull that it strikes and then blasts", () => {
    expect(startsOf(pool({ effects: ["burn"] }, { Splash: { radius: 5, damage: 20 } }), 1)).toEqual([["burn"]]);
  });

  test("each have a roll of their own", () => {
    const effects = ["burn", "chill"].map((effect) => ({ effect, chance: 0.5 }));
    const alone = startsOf(pool({ effects }), 400).filter(({ length }) => length === 1).length;
    // Two fair coins differ in 200 of 400 throws, with a standard deviation of 10.
    expect(Math.abs(alone - 200)).toBeLessThan(40);
  });
});

describe("knockback", () => {
  const Round = from(-5, { Damage: { knockback: 6 } });

  test.each([4, 60])("gives a mass impulse / mass at %i Hz", (hz) => {
    const { world } = play({ Round, Target: sphere({ Mass: { mass: 3 } }) }, { hz });
    expect(velocity(world, "Target")).toEqual([0, 0, 2]);
  });

  test.each([10, 60, 240])("carries a steered body a third of that velocity at %i Hz", (hz) => {
    const { world } = play({ Round, Target: sphere({ Mass: { mass: 2 }, Steering: {} }) }, { hz, seconds: 8 });
    expect(position(world, "Target")[2]).toBeCloseTo(1, 6);
  });

  test("only reports it for a target that the game moves", () => {
    const { world, heard } = play({ Round, Target: sphere({ Mass: {}, Kinematic: {} }) });
    expect([position(world, "Target"), heard("health.damaged")]).toMatchObject([[0, 0, 0], [{ ix: 0, iy: 0, iz: 6 }]]);
  });
});

describe("a hook", () => {
  const strike = (world) => world.emit("health.damage", { entityId: "Target", damage: 10 });

  test.each([
    ["a write", (world) => Object.assign(view(world, "Target", "Health"), { hp: 1 }), /cannot change the world/],
    ["a command", strike, /cannot change the world/],
    ["a step", (world) => world.update(1), /cannot be stepped/],
    ["an amount that is no number", (_, hit) => Object.assign(hit, { amount: Number.NaN }), /must set amount/],
  ])("throws on %s, and the hit lands as it was", (_, misstep, message) => {
    const world = createWorld({ Target: sphere({ hp: 100 }) });
    const remove = world.onDamage((hit) => {
      hit.amount = 50;
      misstep(world, hit);
    });
    expect(() => strike(world)).toThrow(message);
    remove();
    strike(world);
    expect([hpOf(world), world.time]).toEqual([80, 0]);
  });

  test("cannot heal by going below 0", () => {
    const world = createWorld({ Target: sphere({ hp: 100, Shield: { hp: 1, maxHp: 50 } }) });
    world.onDamage((hit) => {
      hit.amount -= 25;
    });
    strike(world);
    expect([hpOf(world), view(world, "Target", "Shield").hp]).toEqual([100, 1]);
  });

  test("is not needed to play a replay, in steps, between them or from listeners", () => {
    const world = createWorld({ Rounds: pool({}), Gun: gun({ fireRate: 30 }), Target: sphere({ hp: 1e4 }) });
    let count = 0;
    world.onDamage((hit) => {
      hit.amount += count++ % 3;
    });
    world.on("bullet.hit", () => strike(world));
    const recording = startRecording(world);
    for (let step = 0; step < 30; step++) {
      world.update(1 / 20);
      strike(world);
    }
    const replay = openReplay(recording.toBytes());
    while (replay.next());
    expect([count > 60, replay.mismatch, hpOf(replay.world)]).toEqual([true, undefined, hpOf(world)]);
  });
});

test("a battle runs the hook of its rules", () => {
  const scene = JSON.stringify({ Target: sphere({ hp: 100 }) });
  const onDamage = (hit, world) => {
    hit.amount = hpOf(world, hit.targetId) / 4;
  };
  const { world } = new Battle(
    { scene, hz: 60, seed: 0, maxLatency: 0, seats: [] },
    { controls: {}, control() {}, onDamage },
  );
  world.emit("health.damage", { entityId: "Target", damage: 1 });
  expect(hpOf(world)).toBe(75);
});
