import { createWorld, destroyShip } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { isActive, play, position, record, simulate, view } from "../support/running.ts";
import { block, body, fighter, shooter, shot, shotPool } from "../support/scenes.ts";

const from = (z, options) => shot({ at: [0, 0, z], velocity: [0, 0, 100], ...options });

describe("on and emit", () => {
  test("reach listeners at once, in order, and * with the name", () => {
    const world = createWorld({});
    const calls = [];
    world.on("score", (payload) => calls.push(["first", payload]));
    world.on("score", (payload) => calls.push(["second", payload]));
    world.on("other", () => calls.push("wrong"));
    world.on("*", (payload, name) => calls.push([name, payload]));
    world.emit("score", { points: 3 });
    expect(calls).toEqual(["first", "second", "score"].map((label) => [label, { points: 3 }]));
  });

  test.each(["go", "__proto__", "constructor"])("carry %s with no payload", (name) => {
    const world = createWorld({});
    const heard = record(world, name);
    world.emit(name);
    expect(heard).toHaveLength(1);
  });

  test("a listener that unsubscribes itself, twice, skips no other", () => {
    const world = createWorld({});
    const calls = [];
    const stop = world.on("go", () => {
      calls.push("once");
      stop();
      stop();
    });
    world.on("go", () => calls.push("always"));
    world.emit("go");
    world.emit("go");
    expect(calls).toEqual(["once", "always", "always"]);
  });
});

describe("listeners of a step", () => {
  test("run when the system has finished, each told its own instant", () => {
    const world = createWorld({ Wall: block({ maxHp: 10 }), A: from(-51), B: from(-21) });
    const seen = [];
    world.on("bullet.hit", () => seen.push([world.eventTime, view(world, "Wall", "Parts").totalHp()]));
    world.update(1);
    expectNear(seen, [
      [0.2, 8],
      [0.5, 8],
    ]);
  });

  test("hear the shots of several guns in the order that they happened", () => {
    const scene = { A: shooter({ gun: { fireRate: 2 } }), B: shooter({ gun: { fireRate: 2, cooldown: 0.2 } }) };
    expect(
      play(scene, { hz: 1 })
        .heard("weapon.fired")
        .map(({ ownerId }) => ownerId),
    ).toEqual(["A", "B", "A", "B"]);
  });

  test("may keep a payload", () => {
    const world = createWorld({ Ship: shooter(), Wall: block({ at: [0, 0, 9] }) });
    const kept = record(world, "bullet.hit");
    simulate(world, 0.3);
    expect(kept.map(({ partHp }) => partHp)).toEqual([999, 998, 997]);
  });

  test.each(["bullet.hit", "bullet.ended"])("of %s can read the spent round, placed or pooled", (name) => {
    const world = createWorld({
      Wall: block(),
      Placed: from(-11, { damage: 2 }),
      Ammo: from(-21, { damage: 3, Pool: {} }),
    });
    world.acquire("Ammo");
    const seen = [];
    world.on(name, ({ bulletId }) =>
      seen.push([view(world, bulletId, "SpaceShooterBullet").damage, position(world, bulletId)]),
    );
    world.update(1);
    expectNear(seen, [
      [2, 0, 0, -1],
      [3, 0, 0, -1],
    ]);
  });

  test("read the right round even when an earlier listener has acquired from its pool", () => {
    const world = createWorld({ Wall: block(), Ammo: shotPool({ size: 4 }) });
    for (const damage of [2, 3]) world.acquire("Ammo", { components: { SpaceShooterBullet: { damage } } });
    const seen = [];
    world.on("bullet.hit", ({ bulletId }) => {
      world.acquire("Ammo", { x: 99 });
      seen.push(view(world, bulletId, "SpaceShooterBullet").damage);
    });
    world.update(0.1);
    expect(seen.sort()).toEqual([2, 3]);
  });

  test("act before the next system: a round removed as it is fired never flies", () => {
    const { world, heard } = play({ Ship: shooter(), Wall: block({ at: [0, 0, 6] }) }, { seconds: 0 });
    world.on("weapon.fired", ({ bulletId }) => world.removeEntity(bulletId));
    world.update(0.1);
    expect([heard("bullet.hit"), heard("bullet.ended")]).toMatchObject([[], [{ reason: "removed" }]]);
  });

  test("act before the next system: a wall raised as a round is fired stops it", () => {
    const { world, heard } = play({ Ship: shooter() }, { seconds: 0 });
    world.on("weapon.fired", () => world.createEntity("Wall", block({ at: [0, 0, 20] })));
    world.update(0.1);
    expect(heard("bullet.hit")).toMatchObject([{ targetId: "Wall" }]);
  });

  test("may remove the target and spawn a crowd, and the later hits are still heard", () => {
    const world = createWorld({ Wall: block(), A: from(-11), B: from(-21), Far: from(-900) });
    const hits = record(world, "bullet.hit");
    world.on("bullet.hit", ({ bulletId }) => {
      world.removeEntity("Wall");
      for (let index = 0; index < 600; index++) world.createEntity(`${bulletId}${index}`, from(50));
    });
    world.update(1);
    expect(hits).toMatchObject([
      { bulletId: "A", targetId: "Wall" },
      { bulletId: "B", targetId: "Wall" },
    ]);
    expectNear(position(world, "Far"), [0, 0, -800]);
  });
});

describe("a listener that throws", () => {
  const failure = new Error("a bug in the game");
  const fail = () => {
    throw failure;
  };

  test("lets the step end and other listeners hear, then reaches the caller", () => {
    const Spark = body({ Lifetime: { remaining: 0.05 } });
    const world = createWorld({ Ship: shooter(), Wall: block({ at: [0, 0, 9] }), Spark });
    const stop = world.on("weapon.fired", fail);
    const [shots, hits] = [record(world, "weapon.fired"), record(world, "bullet.hit")];
    expect(() => world.update(0.1)).toThrow(failure);
    expect([world.time, shots.length, hits.length, isActive(world, "Spark")]).toEqual([0.1, 1, 1, false]);
    stop();
    world.update(0.1);
    expect(hits).toHaveLength(2);
  });

  test("between steps reaches the caller, with the call's work done", () => {
    const world = createWorld({ Ship: fighter() });
    world.on("wingman.explosion", fail);
    const deaths = record(world, "health.died");
    expect(() => destroyShip(world, world.getEntity("Ship"))).toThrow(failure);
    expect(deaths).toHaveLength(1);
  });
});
