import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { expectKept } from "../support/keeping.ts";
import { pointOf, position, record, simulate, velocity } from "../support/running.ts";
import { block, body, shot, sphere } from "../support/scenes.ts";
import { atEveryRate, hp, LAUNCHERS, rounds, timesOf } from "./range.ts";

const gun = (options = {}, props = {}) => body({ ...LAUNCHERS.MachineGun({ rate: 0.1, ...props }), ...options });

atEveryRate((run, due) => {
  test.each(Object.keys(LAUNCHERS))("a Hitscan round from a %s lands as it leaves, whatever would bend it", (kind) => {
    const Rounds = rounds({ Hitscan: {}, Ballistic: { drag: 3 }, Pool: { size: 1 } });
    const Gun = body(LAUNCHERS[kind]({ rate: 3, speed: 1 }));
    const hits = run({ Gun, Rounds, T: block({ at: [0, 0, 900] }) }, 1).heard("bullet.hit");
    expectNear(timesOf(hits), due(kind, [0, 1 / 3, 2 / 3]), 1e-8);
    expectNear(pointOf(hits[0]), [0, 0, 899]);
  });

  test("it meets a runner where that is at the instant, and takes none of its gun's speed", () => {
    const Gun = gun({ velocity: [30, 0, 0] }, { rate: 1 / 0.41 });
    const T = sphere({ at: [12.3, -410, 50], velocity: [0, 1000, 0] });
    const hits = run({ Gun, Rounds: rounds({ Hitscan: {} }), T }, 1).heard("bullet.hit");
    expectNear(hits.map(pointOf), [12.3, 0, 49], 1e-6);
  });

  test("its range counts its bounces", () => {
    const Rounds = rounds({ Hitscan: { range: 45 }, Ricochet: {} });
    const walls = { A: body({ at: [0, 0, 11], Obstacle: {} }), B: body({ at: [0, 0, -11], Obstacle: {} }) };
    const ended = run({ Gun: gun(), Rounds, ...walls }, 1).heard("bullet.ended");
    expect(ended).toMatchObject([{ reason: "range", at: 0 }]);
    expectNear(ended[0].z, 5, 1e-5);
  });

  test("it pierces a row in order", () => {
    const Rounds = rounds({ Hitscan: {}, Pierce: { count: 2, damageKept: 0.5 }, damage: 8 });
    const row = Object.fromEntries([4, 3, 2, 1].map((n) => [`T${n}`, sphere({ at: [0, 0, 10 * n] })]));
    const hits = run({ Gun: gun(), Rounds, ...row }, 1).heard("bullet.hit");
    expect(hits.map(({ targetId, damage, at }) => `${targetId} ${damage} ${at}`)).toEqual([
      "T1 8 0",
      "T2 4 0",
      "T3 2 0",
    ]);
  });

  test("its blast and its chain land at the same instant", () => {
    const Rounds = rounds({ Hitscan: {}, Splash: { radius: 4, damage: 8 }, Chain: { jumps: 1, radius: 20 } });
    const scene = { Gun: gun(), Rounds, T: sphere({ at: [0, 0, 50] }), Next: sphere({ at: [10, 0, 50] }) };
    const { world, heard } = run(scene, 1);
    expectNear([timesOf(heard("health.damaged")), hp(world, "T"), hp(world, "Next")], [0, 0, 0, 992, 999]);
  });

  const flown = (options, seconds = 2) => {
    const { world } = run({ R: shot({ velocity: [0, 0, 10], ...options }) }, seconds);
    return [position(world, "R"), velocity(world, "R")];
  };

  test("a rocket gains speed up to its top", () => {
    expectNear(flown({ Thrust: { acceleration: 30, maxSpeed: 50 } }), [0, 0, 40 + 100 / 3, 0, 0, 50], 1e-6);
  });

  test("a boomerang comes back, no faster than its top", () => {
    expectNear(flown({ Thrust: { acceleration: -20, maxSpeed: 10 } }), [0, 0, -10, 0, 0, -10], 1e-6);
  });

  test("it keeps to the line of its launch while it falls", () => {
    const options = { Thrust: { acceleration: 5 }, Ballistic: { gravity: [0, -10, 0] } };
    expectNear(flown(options), [0, -20, 30, 0, -20, 20], 1e-6);
  });

  test("against drag, it holds its top speed whether it gets there from below or from above", () => {
    const Ballistic = { gravity: [0, 0, 0], drag: 1 };
    // From below, v = 40 − 30 e^−t is 20 at ln 1.5. From above, v = 10 e^−t is 5 at ln 2.
    const [rising, falling] = [20, 5].map((maxSpeed) => flown({ Thrust: { acceleration: 40, maxSpeed }, Ballistic }));
    expectNear([rising[0][2], rising[1][2]], [20 * Math.log(1.5) + 30, 20], 1e-3);
    expectNear([falling[0][2], falling[1][2]], [5 + 5 * (2 - Math.log(2)), 5], 2e-3);
  });

  test("a gun's own speed does not tilt the push", () => {
    const scene = {
      Gun: gun({ velocity: [7, 0, 0] }, { speed: 10 }),
      Rounds: rounds({ Thrust: { acceleration: 20 } }),
    };
    const { world, heard } = run(scene, 1);
    expectNear(position(world, heard("weapon.fired")[0].bulletId), [7, 0, 20], 1e-6);
  });

  test.each([
    ["Thrust", { acceleration: 80, maxSpeed: 70 }],
    ["Hitscan", {}],
  ])("a Turret leads a round with %s", (name, props) => {
    const Gun = gun(
      { Turret: { targetTag: "foe", turnRate: 720 } },
      { isFiring: false, rate: 5, speed: 5, range: 500 },
    );
    const T = sphere({ at: [-20, 5, 60], velocity: [25, 0, 0], tags: ["foe"] });
    const { heard } = run({ Gun, Rounds: rounds({ [name]: props }), T }, 4);
    expect(heard("bullet.hit").length).toBeGreaterThan(8);
  });
});

test("world.fire sends a Hitscan round into the past that its latency names", () => {
  const scene = { Rounds: rounds({ Hitscan: {} }), T: sphere({ at: [0, 0, 50], velocity: [40, 0, 0] }) };
  const world = createWorld(scene, { history: 1 });
  const hits = record(world, "bullet.hit");
  simulate(world, 0.5);
  for (const latency of [0, 0.25]) world.fire("Rounds", { position: [10, 0, 0], velocity: [0, 0, 1], latency });
  world.update(1 / 60);
  expectNear(hits.map(pointOf), [10, 0, 49], 1e-6);
});

test("saves, snapshots and replays keep the line of a boomerang that has turned", () => {
  const heard = expectKept({
    Gun: gun({}, { rate: 4, speed: 10 }),
    Rounds: rounds({ Thrust: { acceleration: -60 }, Ballistic: {} }),
    Loose: shot({ velocity: [5, 0, 0], at: [0, 9, 0], Thrust: { acceleration: -60 } }),
    Rail: gun({ facing: { yaw: 180 } }, { rate: 9, pool: "Rays" }),
    Rays: rounds({ Hitscan: {}, Pierce: {} }),
    T: block({ at: [0, 0, -9], half: [5, 5, 1] }),
  });
  expect(new Set(heard("bullet.hit").map(({ pool }) => pool))).toEqual(new Set(["Rounds", "Rays"]));
});
