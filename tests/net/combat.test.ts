// Hazards, effects, hooks, blasts and growing pools, in a room and in its clients' predictions.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { HOVER } from "./scenes.ts";
import { logOf, roundsOf, Table } from "./table.ts";

const far = () => 6;

const body = {
  defs: [
    { name: "head", shape: "sphere", center: [0, 1.5, 0], radius: 0.5, multiplier: 2 },
    { name: "trunk", shape: "capsule", radius: 1, halfHeight: 0.5 },
  ],
};

const brawler = (id, pose) => ({
  [id]: {
    tags: ["player"],
    components: {
      ...{ Transform6DOF: pose, Velocity6DOF: {}, Mass: { mass: 10 }, Team: { name: id } },
      ...{ Health: { hp: 60 }, Parts: body, Defense: { resist: { fire: 0.25 }, graceSeconds: 0.05 } },
      MachineGun: { pool: "Grenades", fireRate: 5, bulletSpeed: 30, muzzle: [0, 0, 1.2] },
      Trigger: { mode: "semi" },
      Recoil: { pattern: [[1, 0.5]], bloomPerShot: 0.01 },
    },
  },
  [`${id}'s blade`]: {
    components: {
      Mount: { parent: id, offset: [0, 0, 4] },
      Hazard: { radius: 0.5, halfLength: 3, damage: 2, rehitSeconds: 0.3 },
      Damage: { critChance: 0.5, effects: [{ effect: "rapid", chance: 0.5 }] },
    },
  },
});

const BRAWL = {
  effects: {
    burn: { seconds: 1, tickSeconds: 0.25, damagePerTick: 1, type: "fire", maxStacks: 3 },
    rapid: { seconds: 1, modifiers: { "MachineGun.fireRate": { percent: 100 }, "round.Splash.radius": { add: 2 } } },
  },
  entities: {
    Grenades: {
      components: {
        ...{ Pool: { size: 2 }, SpaceShooterBullet: { cullBehindPlayer: false }, Fuse: { seconds: 0.3 } },
        Splash: { radius: 4, damage: 4, self: 0.5 },
        Chain: { jumps: 1, radius: 20 },
        Damage: { knockback: 5, critChance: 0.3 },
        Submunition: { pool: "Fires" },
      },
    },
    Fires: {
      components: {
        ...{ Pool: { size: 16 }, Hazard: { radius: 3 }, Lifetime: { remaining: 0.7 } },
        Damage: { type: "fire", effects: ["burn"] },
      },
    },
    ...brawler("A", { z: 0 }),
    ...brawler("B", { z: 7, yaw: 180 }),
    ...brawler("C", { x: 4, z: 4, yaw: -90 }),
  },
};

/** The dead blow up, and the pool of grenades grows as it fills. */
const referee = {
  name: "referee",
  onInitialize(world) {
    world.on("health.died", ({ entityId }) => {
      const { x, y, z } = world.getEntity(entityId).get("Transform6DOF");
      world.explode({ position: [x, y, z], radius: 10, damage: 5, knockback: 3, effects: ["burn"] });
    });
  },
  onUpdate(world) {
    const { inPlay, size } = world.pools.find(({ name }) => name === "Grenades");
    if (inPlay === size) world.getEntity("Grenades").get("Pool").size += 1;
  },
};

const RULES = {
  controls: { turn: "axis", fire: "button", bomb: "button" },
  plugins: [referee],
  control(ship, { turn, fire, bomb }) {
    ship.get("Velocity6DOF").wy = turn;
    ship.get("MachineGun").isFiring = fire;
    const { x, y, z } = ship.get("Transform6DOF");
    if (bomb) ship.world.explode({ position: [x, y, z], radius: 9, damage: 3, ownerId: ship.id });
  },
  onDamage(damage, world) {
    if (world.effectsOf(damage.targetId).length > 0) damage.amount *= 1.5;
  },
};

describe("a brawl with every kind of damage", () => {
  it("is the same on every machine, whatever the lag and the players do, and for one who joins late", () => {
    const move = fc.record({
      turn: fc.double({ min: -1, max: 1, noNaN: true }),
      bomb: fc.nat(5).map((it) => it === 0),
    });
    const moves = fc.array(move, { minLength: 31, maxLength: 31 });
    const lags = fc.array(fc.nat(12), { minLength: 1, maxLength: 20 });
    const seen = new Set();
    const property = fc.property(moves, lags, (inputs, steps) => {
      const table = new Table({ scene: BRAWL, rules: RULES, respawnSeconds: 0.3 });
      const join = (seat) => table.join(seat, () => steps[(table.now + seat) % steps.length]);
      const players = [join(0), join(1)];
      const [truth, ...logs] = [table.world, ...players.map(({ client }) => client.world)].map(logOf);
      table.world.on("health.damaged", ({ source }) => seen.add(source));
      table.world.on("*", (_, name) => seen.add(name));
      const steer = () => {
        for (const [seat, player] of players.entries())
          player.input = { ...inputs[((table.now >> 3) + 10 * seat) % inputs.length], fire: table.now % 12 < 6 };
      };
      table.play(100, steer);
      players.push(join(2));
      table.play(140, steer);
      const expected = [...truth];
      table.play(70, steer);
      for (const log of logs) expect(log.slice(0, expected.length)).toEqual(expected);
      expect(players.map(({ client }) => client.corrections)).toEqual([0, 0, 0]);
      expect(table.world.getEntity("Grenades").get("Pool").size).toBeGreaterThan(2);
    });
    fc.assert(property, { seed: 3, numRuns: 2, endOnFailure: true });
    const wanted = ["round", "splash", "hazard", "effect", "effect.ended", "bullet.chained", "health.died"];
    expect([...seen]).toEqual(expect.arrayContaining(wanted));
  });
});

function alone(components, more = {}, rules = HOVER) {
  const scene = { ...more, A: { tags: ["player"], components } };
  const table = new Table({ scene, rules });
  const player = table.join(0, far);
  table.play(90);
  return { table, player, world: player.client.world };
}

describe("a prediction", () => {
  it("shows a rocket jump before the room has fired the rocket, and no damage until it has", () => {
    const rocket = { Hitscan: {}, Splash: { radius: 4, damage: 20, self: 0.5 }, Damage: { knockback: 100 } };
    const { table, player, world } = alone(
      {
        ...{ Transform6DOF: { y: 1, pitch: -90 }, Velocity6DOF: {}, Mass: { mass: 10 }, Health: { hp: 50, radius: 1 } },
        MachineGun: { pool: "Rockets", spread: 0, muzzle: [0, 0, 0], fireRate: 1 },
      },
      {
        Rockets: { components: { Pool: {}, SpaceShooterBullet: {}, ...rocket } },
        Floor: { components: { Transform6DOF: { y: -1 }, Obstacle: { halfWidth: 9, halfDepth: 9, halfHeight: 1 } } },
      },
      { controls: { fire: "button" }, control: (ship, { fire }) => ship.add("MachineGun", { isFiring: fire }) },
    );
    const stateIn = (it) => [it.getEntity("A").get("Velocity6DOF").vy, it.getEntity("A").get("Health").hp];
    player.input = { fire: true };
    table.play(3);
    expect(stateIn(world)).toEqual([expect.closeTo(10, 6), 50]);
    expect(stateIn(table.world)).toEqual([0, 50]);
    table.play(20);
    expect(stateIn(world)).toEqual([expect.closeTo(10, 6), expect.closeTo(40, 6)]);
  });

  it("fires at the rate that an effect gives", () => {
    const effects = { rapid: { modifiers: { "MachineGun.fireRate": { multiply: 3 } } } };
    const { table, player } = alone({ MachineGun: { fireRate: 4 } }, { effects });
    let shots = 0;
    player.client.onShot(() => shots++);
    table.room.emit("effect.apply", { entityId: "A", effect: "rapid" });
    table.play(20);
    player.input = { fire: true };
    table.play(60);
    expect(shots).toBe(12);
  });

  it("shows every round, though the gun's own pool has yet to be made or to grow in the room", () => {
    const Wing = { components: { Mount: { parent: "A" }, MachineGun: { fireRate: 60, pellets: 20, bulletSpeed: 9 } } };
    const { table, player, world } = alone({ MachineGun: { fireRate: 60, pellets: 20, bulletSpeed: 9 } }, { Wing });
    player.input = { fire: true };
    for (let step = 1; step <= 12; step++) {
      table.play(1);
      expect(roundsOf(world, "A")).toHaveLength(40 * step);
    }
    table.play(20);
    player.input = {};
    table.play(20);
    expect(player.client.corrections).toBe(0);
  });

  it("leaves no trace of a pool that grew only in it", () => {
    const gun = { MachineGun: { fireRate: 60, pellets: 100 }, Health: { hp: 1, radius: 1 } };
    const Wing = { components: { Mount: { parent: "A" }, MachineGun: {} } };
    const { table, player, world } = alone(gun, { Wing });
    table.room.emit("health.damage", { entityId: "A", damage: 9 });
    player.input = { fire: true };
    table.play(5);
    expect(roundsOf(world, "A").length).toBeGreaterThan(256);
    table.play(130);
    expect(world.pools.map(({ size }) => size)).toEqual(table.world.pools.map(({ size }) => size));
    expect(player.client.corrections).toBe(0);
  });
});

it("a room tells each hint of its battle once, and not its scene's warnings again", () => {
  const Few = { components: { Pool: { size: 1, whenFull: "skip" }, SpaceShooterBullet: { cullBehindPlayer: false } } };
  const { table, player } = alone({ MachineGun: { pool: "Few", firerat: 1 } }, { Few });
  expect(table.world.warnings).toHaveLength(1);
  expect(table.hints).toEqual([]);
  player.input = { fire: true };
  table.play(120);
  expect(table.hints).toEqual([expect.stringContaining('"Few"')]);
});
