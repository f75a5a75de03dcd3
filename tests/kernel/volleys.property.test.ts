// With the kernel, plain guns fire in batches. Without it, each shot is a task of its own, and that is the answer.
import fc from "fast-check";
import { createWorld, registerEffect } from "gunnery";
import { expect, test } from "vitest";
import { between, runs, sometimes, triple, turn } from "./arbitraries.ts";
import { expectSameStory } from "./stories.ts";

const seldom = (...values) =>
  fc.oneof({ arbitrary: fc.constant({}), weight: 2 * values.length }, ...values.map((value) => fc.constant(value)));

const gun = fc
  .tuple(
    fc.record({
      fireRate: fc.oneof(between(5, 300), fc.constantFrom(60, 120)),
      cooldown: fc.oneof(
        fc.constant(0),
        between(0, 0.02),
        // So near together that they share a bucket.
        between(0, 1e-9),
      ),
      spread: between(0, 2),
      bulletDamage: sometimes(between(0, 9), undefined),
      muzzle: triple(-3, 3),
      pool: fc.constantFrom("A", "A", "B", ""),
    }),
    seldom(
      { isFiring: false },
      { pellets: 2 },
      { fan: 9 },
      { burst: 3, burstDelay: 0.03 },
      { burstDelay: 0.02 },
      { latency: 0.02 },
    ),
  )
  .map(([props, odd]) => ({ isFiring: true, ...props, ...odd }));

const ship = fc.record({
  at: triple(-25, 25),
  q: turn,
  velocity: triple(-50, 50),
  spin: fc.oneof(fc.constant([0, 0, 0]), triple(-2, 2), triple(-9, 9)),
  gun,
  isPlayer: fc.boolean(),
  beside: seldom(
    { Magazine: { size: 3, reloadSeconds: 0.03 } },
    { Cannon: { pool: "A", fireRate: 60, isFiring: true } },
    { MassDriver: { pool: "Drones", interval: 0.03, firstDelay: 0 } },
    { Recoil: { pattern: [[1, 1]] } },
    { Trigger: { mode: "semi" } },
    { Lifetime: { remaining: 0.11 } },
    { Ballistic: {} },
    { Kinematic: {} },
    { Mount: { parent: "Hub" } },
    { Team: { name: "red" } },
  ),
});

const pool = fc.record({
  Pool: fc.record({
    size: fc.oneof(fc.integer({ min: 20, max: 300 }), fc.constant(900)),
    whenFull: fc.constantFrom("skip", "recycle"),
  }),
  Lifetime: fc.record({ remaining: between(0.01, 0.3) }),
  beside: seldom(
    { Thrust: { acceleration: 300 } },
    { Hitscan: { range: 40 } },
    { Fuse: { seconds: 0.05 } },
    { Health: { hp: 1, radius: 0.2 } },
    { Pierce: { count: 1 } },
    { Velocity6DOF: { wx: 1, wy: 2, wz: 3 } },
    { SpaceShooterBullet: { damage: 3, radius: 0.4 } },
  ),
});

function sceneOf({ pools, ships }) {
  const [A, B] = pools.map(({ beside, ...components }) => ({
    components: { SpaceShooterBullet: {}, ...components, ...beside },
    tags: ["round"],
  }));
  const placed = ships.map(({ at: [x, y, z], q, velocity: [vx, vy, vz], spin: [wx, wy, wz], ...ship }, nth) => {
    const components = { Transform6DOF: { x, y, z, q }, Velocity6DOF: { vx, vy, vz, wx, wy, wz } };
    Object.assign(components, { Health: { hp: 9, radius: 3 }, MachineGun: ship.gun }, ship.beside);
    return [`Ship ${nth}`, { components, tags: ship.isPlayer ? ["player"] : [] }];
  });
  return JSON.stringify({
    A,
    B,
    // Each new drone takes the slot of one that is still firing.
    Drones: { components: { Pool: { size: 2 }, MachineGun: { pool: "B", fireRate: 400, isFiring: true } } },
    // So many slots that the kernel is at work from the first step.
    Spare: { components: { Pool: { size: 4096 } } },
    Hub: { components: { Transform6DOF: {}, Velocity6DOF: { wy: 1 } } },
    ...Object.fromEntries(placed),
  });
}

const ships = (world) => world.query(["MachineGun"]).filter((_, nth) => nth % 3 === 0);
const write = (props) => (world) => {
  for (const ship of ships(world)) Object.assign(ship.get("MachineGun"), props);
};

/** What a game may do between steps that the volley's columns must keep up with. */
const MEDDLING = {
  retune: write({ fireRate: 170, spread: 0.1, bulletSpeed: 90, bulletDamage: 2, seed: 5 }),
  "change pools": write({ pool: "B" }),
  "cease fire": write({ isFiring: false }),
  "pull triggers": (world) => world.emit("weapon.fire", {}),
  "take a frame with no step": (world) => world.advance(1e-4),
  "change the hub's side": (world) => world.getEntity("Hub").add("Team", { name: "blue" }),
  "change sides": (world) => ships(world).map((ship) => ship.add("Team", { name: "blue" })),
  "boost the rounds": (world) =>
    ships(world).map(({ id }) => world.emit("effect.apply", { entityId: id, effect: "boost" })),
  "edit a blueprint": (world) => world.getEntity("A").add("SpaceShooterBullet", { damage: 5 }),
  "give a blueprint a fuse": (world) => world.getEntity("A").add("Fuse", { seconds: 0.02 }),
  "hold the rounds": (world) => world.query(["SpaceShooterBullet"]),
  "tag a round": (world) => world.query(["SpaceShooterBullet"])[0]?.addTag("odd"),
  "search by tag": (world) => world.overlap([0, 0, 0], 999, { tags: ["round"] }).length,
  "name a pool for bullets": (world) =>
    world.getEntity("bullet") ??
    world.createEntity("bullet", { components: { Pool: { size: 700 }, SpaceShooterBullet: {} } }),
  restore: (world) => world.restore(world.snapshot()),
};

function fight(scene, steps, hearsShots, kernel) {
  const world = createWorld(scene, { kernel, history: 0.1, onWarning() {} });
  registerEffect(world, "boost", { seconds: 0.05, modifiers: { "round.Lifetime.remaining": { percent: 50 } } });
  const story = [];
  const tell = (event, name) => story.push([name, world.eventTime, event]);
  for (const name of ["bullet.hit", "bullet.ended", ...(hearsShots ? ["weapon.fired", "wingman.gun.fired"] : [])]) {
    world.on(name, tell);
  }
  for (const { dt, meddling } of steps) {
    for (let step = 0; step < 3; step++) world.update(dt);
    const guns = world.query(["MachineGun"]).map((ship) => ship.get("MachineGun").cooldown);
    const seen = MEDDLING[meddling](world);
    story.push([world.hash(), guns, typeof seen === "number" && seen]);
  }
  story.push(world.serialize());
  return story.map((entry) => JSON.stringify(entry));
}

test("guns of every make give the same events, hashes and save with the kernel and without", () => {
  const battle = fc.record({
    pools: fc.tuple(pool, pool),
    ships: fc.array(ship, { minLength: 16, maxLength: 30, size: "max" }),
  });
  const step = fc.record({
    dt: sometimes(fc.constantFrom(0, 1 / 144, 1 / 13), 1 / 60),
    meddling: fc.constantFrom(...Object.keys(MEDDLING)),
  });
  fc.assert(
    fc.property(
      fc.noBias(battle),
      fc.noBias(fc.array(step, { minLength: 6, maxLength: 6 })),
      fc.boolean(),
      (given, steps, hears) => {
        const scene = sceneOf(given);
        const [plain, quick] = [fight(scene, steps, hears, false), fight(scene, steps, hears, true)];
        expectSameStory(quick, plain);
      },
    ),
    runs(30),
  );
});

test.each([true, false])(
  "hundreds of guns that are due within a nanosecond fire in time order (kernel: %s)",
  (kernel) => {
    const cooldowns = Array.from({ length: 300 }, (_, nth) => ((nth * 37) % 101) * 1e-11);
    const guns = cooldowns.map((cooldown, nth) => [
      `Gun ${nth}`,
      { components: { MachineGun: { pool: "Rounds", isFiring: true, cooldown } } },
    ]);
    const Rounds = { components: { Pool: { size: 4096 }, SpaceShooterBullet: {} } };
    const world = createWorld({ Rounds, ...Object.fromEntries(guns) }, { kernel });
    world.update(1 / 60);
    const owners = cooldowns.map(
      (_, slot) => world.getEntity(`Rounds-${slot}`).get("SpaceShooterBullet").ownerEntityId,
    );
    const inOrder = [...cooldowns.keys()].sort((a, b) => cooldowns[a] - cooldowns[b] || a - b);
    expect(owners).toEqual(inOrder.map((nth) => `Gun ${nth}`));
  },
);
