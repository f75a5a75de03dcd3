import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { between, forAll } from "../support/arbitraries.ts";
import { simulate, view } from "../support/running.ts";
import { ball, gun, KINDS, LAUNCHERS, near, range, rounds } from "./firing-range.ts";

test("shots of every kind leave in the order of their instants", () => {
  const scene = Object.fromEntries(KINDS.map((kind, at) => [kind, LAUNCHERS[kind]({ cooldown: 0.009 - at * 0.003 })]));
  const { world, heard } = range(scene);
  world.update(1 / 60);
  expect(heard("weapon.fired").map(({ launcherId, bulletId }) => [launcherId, bulletId])).toEqual(
    KINDS.toReversed().map((kind, at) => [kind, `R-${at}`]),
  );
});

test.each([20, 60, 240])(
  "of one entity's launchers that are due together, the same always goes first at %d Hz",
  (hz) => {
    const { world, heard } = range({
      Shells: rounds(),
      Gun: { ...LAUNCHERS.MachineGun({ fireRate: 512 }), ...LAUNCHERS.Cannon({ pool: "Shells", fireRate: 512 }) },
    });
    world.update(1 / hz);
    const pools = heard("weapon.fired").map(({ bulletId }) => bulletId.split("-")[0]);
    expect(pools.length).toBeGreaterThan(4);
    expect(pools).toEqual(pools.map((_, at) => pools[at % 2]));
    expect(pools[0]).not.toBe(pools[1]);
  },
);

describe.each(KINDS.flatMap((kind) => [0.5, 60].map((hz) => [kind, hz])))("a %s at %d Hz", (kind, hz) => {
  // The sniper's one round reaches the origin's ball at 0.101 s. The victim is in reach of the next shot at once.
  const around = {
    Sniper: { Transform6DOF: { x: 11.1, yaw: -90 }, MachineGun: gun({ isFiring: true, fireRate: 0.01 }) },
    Victim: ball(1.1),
  };
  const hull = {
    defs: [
      { name: "pod", halfExtents: [1, 1, 0.01], maxHp: 1 },
      { name: "keel", center: [0, 9, 0], halfExtents: [1, 1, 1], maxHp: 9 },
    ],
  };
  const weapon = (cooldown) => LAUNCHERS[kind]({ cooldown });
  const losses = {
    dies: (cooldown) => ({ Gun: ball(0, 1, weapon(cooldown)) }),
    "loses its carrier": (cooldown) => ({ Car: ball(0, 1), Gun: { ...weapon(cooldown), Mount: { parent: "Car" } } }),
    "loses its part": (cooldown) => ({
      Car: { Parts: hull },
      Gun: { ...weapon(cooldown), Mount: { parent: "Car", part: "pod" } },
    }),
    expires: (cooldown) => ({ Gun: { ...weapon(cooldown), Lifetime: { remaining: 0.101 } } }),
    "rides what expires": (cooldown) => ({
      Car: { Transform6DOF: {}, Lifetime: { remaining: 0.101 } },
      Gun: { ...weapon(cooldown), Mount: { parent: "Car" } },
    }),
  };

  test.each(Object.keys(losses))(
    "that %s at 0.101 s hurts with a shot due just before, and with none after",
    (loss) => {
      const hurt = [0.1005, 0.1015].map((cooldown) => {
        const { world, times, heard } = range({ ...around, ...losses[loss](cooldown) });
        simulate(world, 2, hz);
        expect(Math.max(...times())).toBeLessThan(0.121);
        return heard("bullet.hit").filter(({ shooterId }) => shooterId !== "Sniper").length;
      });
      expect(hurt).toEqual([1, 0]);
    },
  );
});

test("a listener that removes a launcher for its shot does not take that shot back", () => {
  const { world, times } = range({ Gun: LAUNCHERS.MachineGun({ cooldown: 0.005, fireRate: 200 }), T: ball(5) });
  world.on("weapon.fired", () => world.removeEntity("Gun"));
  simulate(world, 1);
  expect(times("bullet.hit")).toEqual(near([0.045]));
});

test("the death of its carrier ends a burst, even if that is revived at once", () => {
  const Gun = { ...LAUNCHERS.MachineGun({ burst: 5 }), Mount: { parent: "Car" } };
  const { world, hold, times } = range({ Car: ball(0, 1), Gun });
  simulate(world, 0.15);
  hold(false);
  world.emit("health.damage", { entityId: "Car", damage: 9 });
  world.revive("Car");
  simulate(world, 1);
  expect(times()).toEqual(near([0, 0.1]));
});

test.each([2, 60])("a lock does not shorten the wait between bursts, at %i Hz", (hz) => {
  const Heat = { perShot: 0.8, coolPerSecond: 4 };
  const { world, times } = range({ Gun: { ...LAUNCHERS.MachineGun({ burst: 3, burstDelay: 1 }), Heat } });
  simulate(world, 2, hz);
  expect([times(), view(world, "Gun", "Heat").isOverheated]).toEqual([near([0, 0.1, 1.1, 1.2]), false]);
});

const ship = fc.record({
  kind: fc.constantFrom(...KINDS),
  hp: fc.integer({ min: 1, max: 9 }),
  drift: between(-1, 1),
  // A MassDriver fires once in a step at most, so its interval is longer than the longest step here.
  fireRate: between(2, 6.9),
  cooldown: between(0, 0.3),
  salvo: fc.record({
    pellets: fc.integer({ min: 1, max: 3 }),
    burst: fc.integer({ min: 1, max: 3 }),
    burstDelay: between(0, 0.4),
  }),
  extra: fc.constantFrom(
    {},
    { Magazine: { size: 4, reloadSeconds: 0.37 } },
    { Magazine: { size: 3, reloadSeconds: 0.19, loadsSingly: true } },
    { Heat: { perShot: 0.3, coolPerSecond: 0.9, resumeAt: 0.5 } },
    { Recoil: { pattern: [[0.3, 0.2]], bloomPerShot: 0.004 } },
    { Lifetime: { remaining: 1.234 } },
  ),
  isMounted: fc.boolean(),
  slots: fc.constantFrom(1, 3, 64),
});

/** Two lines of ships face each other, each with a pool of its own. */
function battleOf(ships) {
  return ships.flatMap(({ kind, hp, drift, fireRate, cooldown, salvo, extra, isMounted, slots }, at) => {
    const isFar = at % 2 === 1;
    const rate = kind === "MassDriver" ? fireRate : 9 * fireRate;
    const facing = {
      MachineGun: {},
      Cannon: { controlRotation: false },
      MassDriver: { direction: [0, 0, isFar && !isMounted ? -1 : 1] },
    }[kind];
    const props = { pool: `Pool${at}`, fireRate: rate, cooldown: cooldown + 0.00137 * at, spread: 0.03, fan: 9 };
    const weapon = { ...LAUNCHERS[kind]({ ...props, ...salvo, ...facing }), ...extra };
    const body = {
      Transform6DOF: { x: 2.3 * (at >> 1), z: isFar ? 19.37 + 0.113 * at : 0.071 * at, yaw: isFar ? 180 : 0 },
      Velocity6DOF: { vx: drift },
      Health: { hp, radius: 1 },
    };
    const pool = [`Pool${at}`, rounds({ Pool: { size: slots }, Lifetime: { remaining: 0.313 } })];
    if (!isMounted) return [pool, [`Ship${at}`, { ...body, ...weapon }]];
    return [pool, [`Ship${at}`, body], [`Gun${at}`, { ...weapon, Mount: { parent: `Ship${at}` } }]];
  });
}

function outcomeOf(entries, hz) {
  const { world, heard } = range(Object.fromEntries(entries));
  simulate(world, 3, hz);
  const inOrder = (name, describe) =>
    heard(name)
      .map((event) => [describe(event), event.at])
      .sort((a, b) => a[0].localeCompare(b[0]) || a[1] - b[1]);
  return [
    ...inOrder("bullet.hit", ({ shooterId, targetId, damage }) => `${shooterId} hits ${targetId} for ${damage}`),
    ...inOrder("health.died", ({ entityId, killerId }) => `${killerId} kills ${entityId}`),
  ];
}

test("a random battle without aiming has the same hits and deaths at any rate, and in any order of its scene", () => {
  let deaths = 0;
  const battles = fc.array(ship, { minLength: 4, maxLength: 10 }).chain((ships) => {
    const entries = battleOf(ships);
    return fc.tuple(fc.constant(entries), fc.shuffledSubarray(entries, { minLength: entries.length }));
  });
  forAll(battles, 25, ([entries, shuffled]) => {
    const outcome = outcomeOf(entries, 60);
    const wanted = outcome.map(([what, at]) => [what, expect.closeTo(at, 5)]);
    deaths += outcome.filter(([what]) => what.includes("kills")).length;
    expect(outcomeOf(entries, 7)).toEqual(wanted);
    expect(outcomeOf(entries, 144)).toEqual(wanted);
    expect(outcomeOf(shuffled, 60)).toEqual(wanted);
  });
  expect(deaths).toBeGreaterThan(25);
});
