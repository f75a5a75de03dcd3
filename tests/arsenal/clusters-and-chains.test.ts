import { describe, expect, test } from "vitest";
import { createWorld, openReplay, startRecording } from "../../src/index.ts";
import { expectNear } from "../support/assertions.ts";
import { motionOf, pointOf, record, simulate } from "../support/running.ts";
import { blueprint, shooter } from "../support/scenes.ts";
import { ball, FLOOR, fire, lost, range, rounds, timed, wall } from "./proving-ground.ts";

const bitsOf = (world, component) =>
  world
    .query(["Velocity6DOF"])
    .filter(({ id }) => id.startsWith("Bits-"))
    .map((bit) => bit.get(component));

describe("Submunition", () => {
  const cluster = (props, more) => ({
    Fuse: { seconds: 0.1 },
    Submunition: { pool: "Bits", speed: 10, ...props },
    ...more,
  });

  test("scatters evenly within its cone, the same at any step length, and otherwise with another seed", () => {
    const scatter = (hz, seed) => {
      const world = range(cluster({ count: 64, cone: 60 }), { Bits: rounds() }, { seed });
      fire(world);
      simulate(world, 1, hz);
      return bitsOf(world, "Transform6DOF").map(pointOf);
    };
    const places = scatter(60, 1);
    expectNear(scatter(1, 1).flat(), places.flat(), 1e-9);
    expect(scatter(60, 2)).not.toEqual(places);
    expectNear(
      places.map(([x, y, z]) => Math.hypot(x, y, z - 5)),
      Array(64).fill(9),
    );
    const cosines = places.map(([, , z]) => (z - 5) / 9);
    expect(Math.min(...cosines)).toBeGreaterThanOrEqual(0.5);
    expectNear([cosines.reduce((a, b) => a + b) / 64], [0.75], 0.06);
  });

  test("fans out level above the floor that blocked it", () => {
    const world = range(cluster({ count: 4, fan: 360 }), { Bits: rounds({ radius: 0.2 }), Floor: FLOOR });
    fire(world, { position: [0, 1, 0], velocity: [0, -50, 0] });
    simulate(world, 1);
    expectNear(bitsOf(world, "Velocity6DOF").flatMap(motionOf), [0, 0, 10, 10, 0, 0, 0, 0, -10, -10, 0, 0]);
    expectNear(
      bitsOf(world, "Transform6DOF").map(({ y }) => y),
      Array(4).fill(0.2),
      0.01,
    );
  });

  test("passes through the hull that was hit, even after a save", () => {
    const first = range(cluster({ cone: 0, speed: 2 }), {
      Bits: rounds({ damage: 7 }),
      A: ball([0, 0, 3]),
      B: ball([0, 0, 6]),
    });
    fire(first);
    simulate(first, 0.2);
    const world = createWorld(JSON.stringify(first.serialize()));
    simulate(world, 2);
    expect(lost(world, "A", "B")).toEqual([1, 7]);
  });

  test("launches a plain body, which moves for the rest of the step", () => {
    const world = range(cluster({ cone: 0 }), { Bits: blueprint({ size: 1 }) });
    fire(world);
    world.update(1);
    expectNear(bitsOf(world, "Transform6DOF").flatMap(pointOf), [0, 0, 14]);
  });

  test("opens only for the reasons that it lists", () => {
    for (const [on, count] of [
      [["hit"], 0],
      [["expired"], 1],
    ]) {
      const world = range(cluster({ on }, { life: 0.05 }), { Bits: rounds() });
      fire(world);
      simulate(world, 1);
      expect(bitsOf(world, "Velocity6DOF")).toHaveLength(count);
    }
    expect(() => range(cluster({ on: ["blokced"] }), { Bits: rounds() })).toThrow(/"blocked"/);
  });

  test("stops splitting into its own kind, with a hint, and may take its parent's slot", () => {
    const R = rounds({ Pool: { size: 1 }, Fuse: { seconds: 0 }, Submunition: { pool: "R" } });
    const world = createWorld({ R }, { onWarning() {} });
    const ended = record(world, "bullet.ended");
    fire(world);
    simulate(world, 0.1);
    expect(ended.map(({ reason }) => reason)).toEqual(Array(17).fill("fused"));
    expect(world.warnings).toEqual([expect.stringMatching(/16 times/)]);
  });
});

describe("Chain", () => {
  const bolt = (props, more) => ({ damage: 8, Chain: { jumps: 2, radius: 4, damageKept: 0.5, ...props }, ...more });

  test("jumps from centre to surface, past what is hidden, friendly or already hit", () => {
    const world = range(bolt(), {
      ...{ A: ball([0, 0, 10], { hp: 1 }), Me: ball([0, 2.5, 10]), Hidden: ball([-3, 0, 10]) },
      ...{ Wall: wall([-1.5, 0, 10], [0.1, 3, 3]), B: ball([4.9, 0, 10]), C: ball([9.8, 0, 10]), D: ball([12, 0, 10]) },
    });
    const jumps = timed(world, "bullet.chained");
    fire(world, { ownerId: "Me" });
    simulate(world, 1);
    const at = expect.closeTo(0.18, 9);
    expect(jumps).toEqual([
      { bulletId: "R-0", fromId: "A", targetId: "B", at },
      { bulletId: "R-0", fromId: "B", targetId: "C", at },
    ]);
    expect(lost(world, "Me", "Hidden", "B", "C", "D")).toEqual([0, 0, 4, 2, 0]);
  });

  test("does not jump back to what a piercing round has hit", () => {
    const world = range(bolt({ jumps: 1 }, { Pierce: {} }), {
      A: ball([0, 0, 10]),
      B: ball([0, 0, 14]),
      C: ball([4.5, 0, 14]),
    });
    fire(world);
    simulate(world, 1);
    expect(lost(world, "A", "B", "C")).toEqual([8, 12, 4]);
  });

  test("with latency jumps among hulls as they stood", () => {
    const entities = { A: ball([-40, 0, 2], { velocity: [40, 0, 0] }), B: ball([0, -40, 6], { velocity: [0, 40, 0] }) };
    const world = range(bolt(), entities, { history: 1 });
    simulate(world, 1.48, 50);
    fire(world, { latency: 0.5 });
    simulate(world, 0.1);
    expect(lost(world, "A", "B")).toEqual([8, 4]);
  });
});

describe("all of them at once", () => {
  const crowd = Array.from({ length: 20 }, (_, at) => [
    `T${at}`,
    ball([3 * (at % 5) - 6, 0, 12 + 0.9 * at], { hp: 40 }),
  ]);
  const blast = { Splash: { radius: 3, damage: 2 }, Damage: { critChance: 0.3 } };
  const scene = {
    R: rounds({
      ...blast,
      Fuse: { seconds: 0.7 },
      Pierce: {},
      Chain: { jumps: 2, radius: 4 },
      Submunition: { pool: "Bits", count: 3, speed: 5 },
    }),
    Bits: rounds({ ...blast, life: undefined, Fuse: { seconds: 0.6, proximity: 0.5 } }),
    Gun: shooter({ gun: { pool: "R", fireRate: 9, bulletSpeed: 30, spread: 0.3 } }),
    ...Object.fromEntries(crowd),
  };
  const raycast = (from, to) =>
    from.y > -2 && to.y <= -2 ? { fraction: (from.y + 2) / (from.y - to.y), normal: [0, 1, 0] } : null;

  test("go on exactly from a save and from a snapshot", () => {
    const world = createWorld(scene);
    simulate(world, 1.3);
    const [loaded, restored] = [createWorld(JSON.stringify(world.serialize())), createWorld(scene)];
    restored.restore(world.snapshot());
    const stories = [world, loaded, restored].map((each) => {
      const story = record(each, "health.damaged");
      simulate(each, 2);
      return [story, each.hash()];
    });
    expect(stories[0][0].length).toBeGreaterThan(30);
    expect(stories[1]).toEqual(stories[0]);
    expect(stories[2]).toEqual(stories[0]);
  });

  test("replay, with the blasts that the game set off", () => {
    const world = createWorld(scene, { raycast });
    const recording = startRecording(world);
    const boom = (position) => world.explode({ position, radius: 6, damage: 9, critChance: 0.5 });
    world.on("bullet.chained", () => boom([0, 1, 20]));
    simulate(world, 1);
    boom([0, -3, 15]);
    simulate(world, 1);
    const replay = openReplay(recording.toBytes());
    replay.seek(replay.steps);
    expect(replay.world.hash()).toBe(world.hash());
  });
});

test("a hitscan round chains, goes off and splits into more, all at one instant", () => {
  const split = { pool: "Bits", count: 2, fan: 180, speed: 1 };
  const round = { Hitscan: {}, Chain: { jumps: 1, radius: 3 }, Splash: { radius: 4, damage: 8 }, Submunition: split };
  const entities = { A: ball([0, 0, 10]), B: ball([0, 0, 13]), Left: ball([30, 0, 9]), Right: ball([-30, 0, 9]) };
  const world = range(round, { ...entities, Bits: rounds({ Hitscan: {}, damage: 5 }) });
  fire(world);
  world.update(1 / 60);
  expectNear(lost(world, "A", "B", "Left", "Right"), [8, 3, 5, 5], 1e-6);
});

test("a Hazard that is left behind burns the hull that was hit, in the owner's name", () => {
  const Bits = blueprint({ size: 1 }, { Hazard: { radius: 2, damage: 3 }, Lifetime: { remaining: 0.7 } });
  const world = range({ Submunition: { pool: "Bits" } }, { Bits, Me: ball([0, 0, 2]), T: ball([0, 0, 4]) });
  const damaged = record(world, "health.damaged");
  fire(world, { ownerId: "Me" });
  simulate(world, 2);
  expect(damaged.map(({ entityId, shooterId, damage }) => [entityId, shooterId, damage].join())).toEqual([
    "T,Me,1",
    "T,Me,3",
    "T,Me,3",
  ]);
});
