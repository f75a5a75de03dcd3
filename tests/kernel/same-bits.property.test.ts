// The kernel may only spare the exact code work. Any difference from a world without it is a fault in the kernel.
import fc from "fast-check";
import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { between, runs, sometimes, triple, turn } from "./arbitraries.ts";
import { expectSameStory } from "./stories.ts";

const RUNS = runs(60);

const part = fc.oneof(
  fc.record({ center: triple(-3, 3), halfExtents: triple(0.05, 3), q: sometimes(turn, undefined) }),
  fc.record({ center: triple(-3, 3), shape: fc.constant("sphere"), radius: between(0.2, 3) }),
  fc.record({
    center: triple(-3, 3),
    shape: fc.constant("capsule"),
    radius: between(0.2, 1),
    halfHeight: between(0, 4),
    q: turn,
  }),
);

const hull = fc
  .tuple(fc.array(part, { minLength: 1, maxLength: 3 }), sometimes(fc.constantFrom(0.2, 8), 1))
  .map(([parts, size]) => ({
    Parts: {
      defs: parts.map((def, at) => ({
        ...def,
        ...(def.halfExtents && { halfExtents: def.halfExtents.map((half) => half * size) }),
        name: `part ${at}`,
        maxHp: 40,
      })),
    },
  }));

const wall = fc
  .record({
    halfWidth: between(0.1, 12),
    halfDepth: between(0.1, 12),
    halfHeight: sometimes(fc.constant(undefined), 6),
  })
  .map((Obstacle) => ({ Obstacle }));

const gun = fc.record({
  fireRate: between(100, 900),
  bulletSpeed: sometimes(between(0, 9000), 150),
  spread: between(0.3, 2),
  muzzle: triple(-6, 6),
  pool: fc.constantFrom("A", "B"),
  isFiring: fc.constant(true),
});

const body = fc.record({
  at: triple(-35, 35),
  facing: fc.oneof(
    turn.map((q) => ({ q })),
    between(0, 360).map((yaw) => ({ yaw })),
  ),
  velocity: sometimes(triple(-200, 200), [3, 0, -2]),
  spin: fc.oneof(
    fc.constant([0, 0, 0]),
    triple(-1, 1),
    triple(-30, 30),
    between(-5, 5).map((wy) => [0, wy, 0]),
  ),
  solid: fc.oneof(hull, hull, wall),
  gun,
});

const pool = fc.record({
  Pool: fc.record({ size: fc.integer({ min: 2100, max: 2300 }), whenFull: fc.constantFrom("skip", "recycle") }),
  SpaceShooterBullet: fc.record({ radius: sometimes(between(0, 2), 0) }),
  Lifetime: fc.record({ remaining: between(0.005, 1) }),
  Ballistic: fc.option(
    fc.record({ gravity: triple(-300, 300), drag: sometimes(between(0, 9), 0), wind: triple(-9, 9) }),
    { nil: undefined, freq: 2 },
  ),
  Range: sometimes(
    fc.record({ radius: between(1, 90), rect: sometimes(fc.constant([-40, -30, 30, 40]), undefined) }),
    undefined,
  ),
  Thrust: sometimes(
    fc.record({ acceleration: between(-900, 2000), maxSpeed: sometimes(fc.constant(undefined), 200) }),
    undefined,
  ),
  GravityBody: sometimes(sometimes(fc.constant({}), undefined), undefined),
  Fuse: sometimes(fc.record({ seconds: between(0.01, 1), proximity: between(0, 4) }), undefined),
  Ricochet: sometimes(fc.record({ offHulls: fc.boolean() }), undefined),
  Pierce: sometimes(fc.constant({ count: 1 }), undefined),
  Homing: sometimes(sometimes(fc.constant({ targetId: "Body 0", fuseRadius: 1 }), undefined), undefined),
});

function sceneOf({ pools, bodies, origin }) {
  const placed = bodies.map(({ at, facing, velocity: [vx, vy, vz], spin: [wx, wy, wz], solid, gun }, nth) => {
    const [x, y, z] = at.map((place) => place + origin);
    const components = {
      Transform6DOF: { x, y, z, ...facing },
      Velocity6DOF: { vx, vy, vz, wx, wy, wz },
      ...solid,
      MachineGun: gun,
    };
    return [
      `Body ${nth}`,
      {
        components: nth === 2 ? { ...components, GravityMass: { mass: 9e4 } } : components,
        tags: nth < 2 ? ["player"] : [],
      },
    ];
  });
  return JSON.stringify({ A: { components: pools[0] }, B: { components: pools[1] }, ...Object.fromEntries(placed) });
}

/** What a game may do between steps that the kernel's hints and tables must keep up with. */
const MEDDLING = {
  nothing() {},
  "give a round to another": (_, round) => round?.add("SpaceShooterBullet", { ownerEntityId: "Body 1" }),
  "fatten a round": (_, round) => round?.add("SpaceShooterBullet", { radius: 9 }),
  "give a round a curve of its own": (_, round) => round?.add("Ballistic", { drag: 2 }),
  "remove a body": (world) => world.removeEntity("Body 1"),
  "outgrow the store": (world) =>
    world.getEntity("More") ?? world.createEntity("More", { components: { Pool: { size: 900 } } }),
  restore: (world) => world.restore(world.snapshot()),
};

function fight(scene, steps, kernel) {
  const world = createWorld(scene, { kernel });
  expect(world.kernel).toBe(kernel ? "wasm" : "typescript");
  const story = [];
  for (const name of ["bullet.hit", "bullet.blocked", "bullet.ricochet"]) world.on(name, (event) => story.push(event));
  world.on("bullet.ended", ({ bulletId, reason }) => story.push(`${bulletId} ${reason} ${world.eventTime}`));
  let newest = "";
  world.on("weapon.fired", ({ bulletId }) => {
    newest = bulletId;
  });
  for (const { dt, meddling } of steps) {
    for (let step = 0; step < 3; step++) world.update(dt);
    const round = world.getEntity(newest);
    MEDDLING[meddling](world, round?.active ? round : undefined);
    story.push(world.hash());
  }
  return story.map((entry) => JSON.stringify(entry));
}

test("a battle has the same events and hashes with the kernel and without", () => {
  const battle = fc.record({
    pools: fc.tuple(pool, pool),
    bodies: fc.array(body, { minLength: 3, maxLength: 9, size: "max" }),
    origin: sometimes(fc.constantFrom(-1e7, 3e4), 0),
  });
  const step = fc.record({
    dt: sometimes(fc.constantFrom(0, 1e-10, 1 / 240, 1 / 13), 1 / 60),
    meddling: sometimes(fc.constantFrom(...Object.keys(MEDDLING)), "nothing"),
  });
  let hits = 0;
  fc.assert(
    fc.property(fc.noBias(battle), fc.array(step, { minLength: 6, maxLength: 6 }), (given, steps) => {
      const scene = sceneOf(given);
      const [plain, quick] = [fight(scene, steps, false), fight(scene, steps, true)];
      expectSameStory(quick, plain);
      hits += plain.filter((entry) => entry.includes('"nx"')).length;
    }),
    RUNS,
  );
  expect(hits).toBeGreaterThan(30 * RUNS.numRuns);
});
