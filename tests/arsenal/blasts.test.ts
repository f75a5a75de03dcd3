import { describe, expect, test } from "vitest";
import { createWorld as createCoreWorld } from "../../src/core.ts";
import { createWorld, SplashComponent } from "../../src/index.ts";
import { expectNear } from "../support/assertions.ts";
import { record, simulate } from "../support/running.ts";
import { hull, partDef } from "../support/scenes.ts";
import { ball, FLOOR, fire, lost, range, wall } from "./proving-ground.ts";

const SPLASH = { radius: 10, damage: 50 };
const BLAST = { position: [0, 0, 0], ...SPLASH };

describe("a round's blast", () => {
  test("gives the struck hull the greater of the hit and the blast", () => {
    for (const [damage, expected] of [
      [10, 50],
      [80, 80],
    ]) {
      const world = range({ Splash: SPLASH, damage }, { T: ball([0, 0, 6]), Beside: ball([3, 0, 5]) });
      fire(world);
      simulate(world, 1);
      expectNear(lost(world, "T", "Beside"), [expected, 40], 1e-6);
    }
  });

  test("goes off once, and not at a bounce, a pierced part or an expiry", () => {
    const entities = { A: ball([0, 0, 5]), Wall: wall([0, 0, 10]), Back: wall([0, 0, -10]) };
    const world = range({ Splash: SPLASH, Pierce: {}, Ricochet: { bounces: 1 } }, entities);
    const bursts = record(world, "splash.burst");
    fire(world);
    world.fire("R", { position: [0, 0, 0], velocity: [0, 1, 0], components: { Lifetime: { remaining: 0.5 } } });
    simulate(world, 1);
    expectNear(
      bursts.map(({ z }) => z),
      [-9.5],
      1e-6,
    );
  });

  test("does not pass the paper-thin level that stopped it, unless it ignores cover", () => {
    const raycast = (from, to) =>
      from.z <= 5 && to.z > 5 ? { fraction: (5 - from.z) / (to.z - from.z), normal: [0, 0, -1] } : null;
    for (const cover of [true, false]) {
      const world = range(
        { Splash: { ...SPLASH, cover } },
        { Near: ball([3, 0, 1]), Far: ball([0, 0, 8]) },
        { raycast },
      );
      fire(world);
      simulate(world, 1);
      expectNear(lost(world, "Near", "Far"), [30, cover ? 0 : 40], 1e-6);
    }
  });

  test("spares the rounds of its own side, even with friendly fire", () => {
    const team = (name) => ({ Team: { name, friendlyFire: true } });
    const world = range(
      { Health: { hp: 1, radius: 0.1 } },
      { Me: ball([50, 0, 0], team("a")), Foe: ball([-50, 0, 0], team("b")) },
    );
    const rounds = ["Me", "Foe"].map((ownerId, x) =>
      world.fire("R", { position: [x, 0, 1], velocity: [0, 0, 0], ownerId }),
    );
    world.explode({ ...BLAST, ownerId: "Me" });
    expect(rounds.map(({ active }) => active)).toEqual([true, false]);
  });

  test("with latency reaches hulls where they stood", () => {
    const entities = { Wall: wall([0, 0, 1.5]), T: ball([-36, 0, 1], { velocity: [40, 0, 0] }) };
    const world = range({ Splash: SPLASH }, entities, { history: 1 });
    simulate(world, 1.48, 50);
    fire(world, { latency: 0.5 });
    simulate(world, 0.1);
    expectNear(lost(world, "T"), [35], 1e-6);
  });
});

describe("a blast", () => {
  test("is whole within its inner radius, and gives its owner a share with all the knockback", () => {
    const world = range({}, { Me: ball([0, 0, -7]), In: ball([2.5, 0, 0]), Out: ball([0, 5, 0]) });
    const damaged = record(world, "health.damaged");
    world.explode({ ...BLAST, innerRadius: 2, self: 0.2, knockback: 8, ownerId: "Me" });
    expect(damaged.map(({ entityId }) => entityId)).toEqual(["In", "Out", "Me"]);
    expectNear(
      damaged.map(({ damage }) => damage),
      [50, 37.5, 5],
    );
    expectNear(
      damaged.flatMap(({ ix, iy, iz }) => [ix, iy, iz]),
      [8, 0, 0, 0, 6, 0, 0, 0, -4],
    );
  });

  test("carries what a lost part leaves to the next, past one that is sheltered", () => {
    const part = (name, center, maxHp) => partDef(name, { center, maxHp, half: [0.5, 0.5, 0.5] });
    const defs = [part("far", [-6, 0, 0], 100), part("hidden", [0, 0, 4], 100), part("near", [2.5, 0, 0], 15)];
    const world = range({}, { T: hull(defs), Wall: wall([0, 0, 2], [1, 1, 0.1]) });
    const hits = record(world, "splash.hit");
    world.explode(BLAST);
    expect(hits.map(({ part }) => part)).toEqual(["near", "far"]);
    expectNear(lost(world, "T"), [40]);
  });

  test("reaches a part whose centre shows, though its nearest point is hidden", () => {
    const tall = hull([partDef("tall", { center: [0, 4, 0], half: [1, 5, 1] })], { at: [0, 0, 5] });
    const world = range({}, { T: tall, Wall: wall([0, 0, 2], [3, 0.5, 0.1]) });
    world.explode(BLAST);
    expectNear(lost(world, "T"), [30]);
  });

  test("hurts a character once, with no multiplier, from the floor that both are on", () => {
    const defs = [0, 1].map((y) => ({ name: `p${y}`, center: [0, 1 + y, 0], halfExtents: [1, 1, 1], multiplier: 3 }));
    const world = range({}, { Floor: FLOOR, T: hull(defs, { at: [0, 0, 3], Health: { hp: 1000 } }) });
    world.explode(BLAST);
    expectNear(lost(world, "T"), [40]);
  });

  test("passes over ignored tags", () => {
    const world = range({}, { Air: ball([0, 1, 0], { tags: ["air"] }), Ground: ball([0, -1, 0]) });
    world.explode({ ...BLAST, ignoreTags: ["air"] });
    expect(lost(world, "Air", "Ground")).toEqual([0, 50]);
  });
});

describe("world.explode", () => {
  test("sets off a row of barrels from a listener", () => {
    const barrels = Array.from({ length: 30 }, (_, at) => [`${at}`, ball([3 * at, 0, 0], { hp: 1 })]);
    const world = range({}, Object.fromEntries(barrels));
    const died = record(world, "health.died");
    world.on("health.died", ({ entityId }) => world.explode({ position: [3 * entityId, 0, 0], radius: 3, damage: 9 }));
    world.explode({ position: [0, 0, 0], radius: 1, damage: 9 });
    expect(died.map(({ entityId }) => entityId)).toEqual(barrels.map(([id]) => id));
  });

  test("stops a chain that has no end, with a hint, and works again afterward", () => {
    const world = range({}, {}, { onWarning() {} });
    const bursts = record(world, "splash.burst");
    world.on("splash.burst", () => world.explode(BLAST));
    world.explode(BLAST);
    world.explode(BLAST);
    expect(bursts).toHaveLength(20_002);
    expect(world.warnings).toEqual([expect.stringMatching(/10000 blasts/)]);
  });

  test("refuses wrong options and changes nothing", () => {
    const world = range({}, { T: ball([0, 0, 0]) });
    const before = world.hash();
    expect(() => world.explode({ ...BLAST, knockbak: 1 })).toThrow(/knockback/);
    expect(() => world.explode({ ...BLAST, radius: -1 })).toThrow(/radius/);
    expect(() => world.explode(SPLASH)).toThrow(/position/);
    expect(world.hash()).toBe(before);
  });

  test("says what a core world must import", () => {
    expect(() => createCoreWorld({}).explode(BLAST)).toThrow(/import SplashComponent/);
    for (const world of [
      createCoreWorld({ T: ball([0, 0, 0]) }, { plugins: [SplashComponent] }),
      createWorld({ T: ball([0, 0, 0]) }),
    ]) {
      world.explode(BLAST);
      expect(lost(world, "T")).toEqual([50]);
    }
  });
});
