import fc from "fast-check";
import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { between, forAll, pointWithin } from "../support/arbitraries.ts";
import { expectNear } from "../support/assertions.ts";
import { expectKept } from "../support/keeping.ts";
import { play, record, recordAll, simulate, view } from "../support/running.ts";
import { block, blueprint, body, hull, shot, sphere } from "../support/scenes.ts";
import { add, length, scale, subtract, turn } from "../support/vectors.ts";
import { atEveryRate, hp, LAUNCHERS, rounds, timesOf } from "./range.ts";

const hazard = (props = {}, options = {}) => body({ Hazard: { radius: 1, ...props }, ...options });
const touches = ({ heard }) => heard("health.damaged").filter(({ source }) => source === "hazard");
const CLOSE = 2e-5;
const FALLING = { Ballistic: { gravity: [0, -200, 0] } };

atEveryRate((run) => {
  const timesIn = (scene, seconds = 1) => timesOf(touches(run(scene, seconds)));

  test("hurts at the touch, and again after each wait, which is for each target", () => {
    const Early = sphere({ at: [5.3, 0, 0], velocity: [-10, 0, 0] });
    const found = touches(run({ Aura: hazard({ radius: 3, rehitSeconds: 0.3 }), Early, Inside: sphere() }, 1));
    const of = (id) => timesOf(found.filter(({ entityId }) => entityId === id));
    expectNear([of("Early"), of("Inside")], [0.13, 0.43, 0.73, 0, 0.3, 0.6, 0.9], CLOSE);
    expect(found[0]).toMatchObject({ weaponId: "Aura", shooterId: "Aura", damage: 1 });
  });

  test("a wait far shorter than a step loses no touch", () => {
    expect(timesIn({ Fire: hazard({ rehitSeconds: 0.003 }), T: block() })).toHaveLength(334);
  });

  test("nothing slips through at 5,000 u/s", () => {
    const T = block({ at: [-2001.11, 0, 0], velocity: [5000, 0, 0], half: [0.01, 1, 1] });
    expectNear(timesIn({ Wire: hazard({ radius: 0.1 }), T }), [0.4002], CLOSE);
  });

  test("a turning blade meets a ball at the angle that geometry gives, with each end", () => {
    const Blade = hazard({ radius: 0.1, halfLength: 5, rehitSeconds: 0.1 }, { spin: [0, 5, 0] });
    const first = (Math.PI / 2 - Math.asin(0.6 / 4)) / 5;
    expectNear(timesIn({ Blade, T: sphere({ at: [4, 0, 0], radius: 0.5 }) }), [first, first + Math.PI / 5], CLOSE);
  });

  test("one that orbits on a mount belongs to its carrier", () => {
    const Orb = hazard({ radius: 0.05 }, { Mount: { parent: "Hero", offset: [0, 0, 3] } });
    const scene = { Hero: sphere({ spin: [0, 90, 0], radius: 4 }), Orb, T: sphere({ at: [3, 0, 0], radius: 0.05 }) };
    const [first] = touches(run(scene, 1));
    expect(first).toMatchObject({ entityId: "T", shooterId: "Hero", weaponId: "Orb" });
    expectNear(first.at, (Math.PI / 2 - 2 * Math.asin(0.1 / 6)) / 90, CLOSE);
  });

  test.each([
    ["a body", { H: hazard({}, FALLING) }],
    ["a round", { H: shot({ Hazard: { radius: 1 }, ...FALLING, at: [0, 0, 0] }) }],
    ["a mount on a body", { B: body(FALLING), H: hazard({}, { Mount: { parent: "B" } }) }],
    ["a mount on a round", { B: shot(FALLING), H: hazard({}, { Mount: { parent: "B" } }) }],
  ])("on %s that falls, it touches on the curve", (_, scene) => {
    expectNear(timesIn({ ...scene, T: block({ at: [0, -3, 0] }) })[0], 0.1, CLOSE);
    expectNear(timesIn({ ...scene, T: block({ at: [0, -2.01, 0] }) })[0], 0.01, 1e-4);
  });

  test("a hull that starts to fall is touched on its curve", () => {
    expectNear(timesIn({ H: hazard(), T: block({ at: [0, 2.01, 0], ...FALLING }) })[0], 0.01, 1e-4);
  });

  test("on a round that bounces, it follows the bounce at once", () => {
    const Saw = shot({ velocity: [1000, 0, 0], Hazard: { radius: 0.5 }, Ricochet: {} });
    const Wall = body({ at: [3, 0, 0], Obstacle: {} });
    const found = touches(
      run({ Saw, Wall, Beyond: block({ at: [6, 1.3, 0] }), Behind: block({ at: [-2, 1.3, 0] }) }, 1),
    );
    expect(found).toMatchObject([{ entityId: "Behind" }]);
    expectNear(found[0].at, (2 + 2 + 0.6) / 1000, CLOSE);
  });

  test("a boomerang cuts on the way out and on the way back, and spares its thrower", () => {
    const Rounds = blueprint(
      { size: 1 },
      { Hazard: { radius: 0.5, rehitSeconds: 0.3 }, Thrust: { acceleration: -40 } },
    );
    const Hero = sphere(LAUNCHERS.Cannon({ rate: 0.1, speed: 40 }));
    const found = touches(run({ Hero, Rounds, T: sphere({ at: [0, 0, 10] }) }, 3));
    expect(found).toMatchObject(Array(2).fill({ entityId: "T", shooterId: "Hero", weaponId: "Hero" }));
    // z = 40 t − 20 t².
    expectNear(timesOf(found), [1 - Math.sqrt(1 - 8.5 / 20), 1 + Math.sqrt(1 - 11.5 / 20)], CLOSE);
  });

  test.each([
    ["a launcher's", { owner: "Gun" }],
    ["an ownerless", { Team: { name: "red" } }],
  ])("the fire that %s round leaves burns from that instant, on its side", (_, side) => {
    const scene = {
      Gun: body({ Team: { name: "red" } }),
      Flask: shot({ velocity: [0, 0, 100], Fuse: { seconds: 0.205 }, Submunition: { pool: "Fires" }, ...side }),
      Fires: blueprint({ size: 1 }, { Hazard: { radius: 3, rehitSeconds: 0.25 }, Lifetime: { remaining: 0.6 } }),
      Friend: sphere({ at: [-2, 0, 20], Team: { name: "red" } }),
      Foe: sphere({ at: [2, 0, 20] }),
    };
    expectNear(timesIn(scene), [0.205, 0.455, 0.705], CLOSE);
  });

  test.each([
    ["bodies", blueprint],
    ["rounds", (Pool, options) => rounds({ Pool, ...options })],
  ])("%s that a round scatters cut from where they start", (_, make) => {
    const scene = {
      Flask: shot({ Fuse: { seconds: 0.201 }, Submunition: { pool: "Blades", speed: 1000, fan: 0 } }),
      Blades: make({ size: 1 }, { Hazard: { radius: 0.5 }, Ballistic: { gravity: [0, 0, 0], drag: 50 } }),
      T: block({ at: [0, 1.3, 6.4] }),
    };
    // z = 20 (1 − e^−50t) is 5 at the touch.
    expectNear(timesIn(scene)[0], 0.201 - Math.log(0.75) / 50, CLOSE);
  });

  test.each([false, true])("obeys sides, with friendlyFire %s", (friendlyFire) => {
    const scene = {
      Biter: sphere({ Hazard: { radius: 2 }, Team: { name: "red", friendlyFire } }),
      Friend: sphere({ Team: { name: "red" } }),
      Foe: sphere(),
    };
    const { world } = run(scene, 1);
    expect(Object.keys(scene).map((id) => hp(world, id))).toEqual([1000, friendlyFire ? 998 : 1000, 998]);
  });

  test("a crowd's bites are held off by grace", () => {
    const Hero = sphere({ Defense: { graceSeconds: 0.45 } });
    const found = touches(run({ Hero, A: hazard({ rehitSeconds: 0.2 }), B: hazard({ rehitSeconds: 0.25 }) }, 1));
    expectNear(timesOf(found.filter(({ damage }) => damage > 0)), [0, 0.5], CLOSE);
  });

  test("knocks away from its centre, and passes over ignoreTags", () => {
    const H = hazard({ radius: 5 }, { Damage: { knockback: 10, ignoreTags: ["air"] } });
    const [{ entityId, ix, iy, iz }] = touches(
      run({ H, Bird: sphere({ tags: ["air"] }), T: sphere({ at: [3, 0, 4] }) }, 1),
    );
    expect(entityId).toBe("T");
    expectNear([ix, iy, iz], [6, 0, 8]);
  });

  test("ends with its life, and at the instant that a round kills it", () => {
    const props = { rehitSeconds: 0.101, radius: 5 };
    const T = sphere({ at: [0, 3, 0] });
    expect(timesIn({ H: hazard(props, { Lifetime: { remaining: 0.302 } }), T })).toHaveLength(3);
    const Round = shot({ at: [31.2, 0, 0], velocity: [-100, 0, 0] });
    expect(timesIn({ H: sphere({ hp: 1, Hazard: props }), Round, T })).toHaveLength(3);
  });
});

test("a capsule meets each shape when a march through small times says so, as both move and turn", () => {
  const shapes = [
    [{ halfExtents: [0.4, 1, 0.7] }, [0.4, 1, 0.7], 0],
    [{ shape: "sphere", radius: 0.6 }, [0, 0, 0], 0.6],
    [{ shape: "capsule", radius: 0.3, halfHeight: 0.9 }, [0, 0.9, 0], 0.3],
  ];
  let met = 0;
  const trials = fc.tuple(fc.constantFrom(...shapes), between(0, 2), ...Array(4).fill(pointWithin(1)));
  forAll(trials, 24, ([[def, half, rounding], halfLength, aside, center, ownTurn, otherTurn]) => {
    const [at, velocity, ownSpin, spin] = [add(aside, [6, 0, 0]), [-20, 0, 0], scale(ownTurn, 20), scale(otherTurn, 9)];
    const gapAt = (time) => {
      const middle = subtract([0, 0, 0], add(at, scale(velocity, time)));
      const axis = turn([0, 0, halfLength], scale(ownSpin, time));
      const [from, along] = [middle, axis].map((vector) => turn(vector, scale(spin, -time)));
      const gaps = Array.from({ length: 41 }, (_, nth) => subtract(add(from, scale(along, nth / 20 - 1)), center));
      return (
        Math.min(...gaps.map((gap) => length(gap.map((x, n) => Math.max(0, Math.abs(x) - half[n]))))) - rounding - 0.3
      );
    };
    const T = hull([{ name: "part", center, maxHp: 9, ...def }], { at, velocity, spin });
    const [touch] = touches(play({ H: hazard({ radius: 0.3, halfLength }, { spin: ownSpin }), T }, { seconds: 0.5 }));
    for (let time = 0; time < (touch?.at ?? 0.5); time += 0.002) expect(gapAt(time)).toBeGreaterThan(-1e-3);
    if (touch) expectNear(gapAt(touch.at), 0.02, 0.021);
    if (touch) met++;
  });
  expect(met).toBeGreaterThan(12);
});

test("a sword that the game swings is swept through its turn, and only while it is active", () => {
  const Sword = hazard({ radius: 0.05, halfLength: 2, rehitSeconds: 0.001 }, { Kinematic: {}, facing: { yaw: -40 } });
  const world = createWorld({ Sword, T: sphere({ at: [0, 0, 1.5], radius: 0.1 }) });
  const log = recordAll(world);
  view(world, "Sword", "Transform6DOF").yaw = 40;
  world.update(0.01);
  expectNear(log[0].at, (0.01 * (40 - (Math.asin(0.1) * 180) / Math.PI)) / 80, CLOSE);
  log.length = 0;
  view(world, "Sword", "Hazard").isActive = false;
  view(world, "Sword", "Transform6DOF").yaw = -40;
  world.update(0.01);
  expect(log).toEqual([]);
});

test("a slot's next life inherits no wait, as a target or as a hazard", () => {
  const Bats = sphere({ Pool: { size: 1 }, Hazard: { radius: 1, rehitSeconds: 9 } });
  const world = createWorld({ Bats, Hero: sphere({ Hazard: { radius: 1, rehitSeconds: 9 } }) });
  const found = record(world, "health.damaged");
  for (let life = 0; life < 3; life++) {
    const bat = world.acquire("Bats");
    simulate(world, 0.1);
    world.removeEntity(bat);
  }
  expect([found.length, hp(world, "Hero")]).toEqual([6, 997]);
});

test("saves, snapshots and replays keep each wait, and whose a thrown hazard is", () => {
  const Damage = { critChance: 0.5 };
  const heard = expectKept(
    {
      Hero: sphere({ spin: [0, 7, 0], ...LAUNCHERS.Cannon({ speed: 20 }) }),
      Orb: hazard({ rehitSeconds: 0.13 }, { Mount: { parent: "Hero", offset: [0, 0, 2] }, Damage }),
      Rounds: blueprint({ size: 8 }, { Hazard: { radius: 1 }, Thrust: { acceleration: -80 }, Damage }),
      Gun: body({ at: [0, 1.5, -5], ...LAUNCHERS.MachineGun({ pool: "Saws", speed: 20 }) }),
      Saws: rounds({ Hazard: { radius: 1 }, Ballistic: {} }),
      Bats: sphere({ Pool: { size: 4 }, hp: 3, Kinematic: {}, Hazard: { radius: 1.5, rehitSeconds: 0.31 } }),
    },
    {
      play: (world, step) => step % 7 === 0 && world.acquire("Bats", { x: 2 * Math.sin(step), z: 2 * Math.cos(step) }),
    },
  );
  expect(heard("health.died").length).toBeGreaterThan(2);
});
