import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { play, simulate, velocity, view } from "../support/running.ts";
import { body, hull, partDef, sphere } from "../support/scenes.ts";
import { degreesBetween, noseOf } from "../support/vectors.ts";
import { atEveryRate, beam, hp, LAUNCHERS, rounds, timesOf } from "./range.ts";

const QUICK = { targetTag: "foe", turnRate: 720 };
const foe = (options = {}) => sphere({ at: [60, 10, 80], radius: 0.25, tags: ["foe"], ...options });
const FLIGHTS = {
  straight: {},
  falling: { Ballistic: {} },
  "dragged, in a wind": { Ballistic: { drag: 0.3, wind: [9, 0, -4] } },
  G7: { Ballistic: { model: "G7", bc: 0.03 } },
  "drawn by a planet": { GravityBody: { radius: 0 } },
  slowing: { Range: { radius: 300, endSpeed: 0.3 } },
};
const Planet = body({ at: [70, 0, 0], GravityMass: { mass: 3e4 } });

describe.each(Object.keys(LAUNCHERS))("a Turret on a %s", (kind) => {
  const muzzle = kind === "MachineGun" ? { muzzle: [0, 0, 2.5] } : { muzzleOffset: 1.5 };
  const turret = (Turret = {}, more = {}, props = {}) =>
    body({ ...LAUNCHERS[kind]({ rate: 3, ...muzzle, ...props }), Turret: { ...QUICK, ...Turret }, ...more });
  const THREE = { Magazine: { size: 3, reserve: 0 } };

  describe.each(Object.keys(FLIGHTS))("with rounds that are %s", (flight) => {
    const scene = { Rounds: rounds(FLIGHTS[flight]), Planet, T: foe({ velocity: [-12, 3, 5] }) };

    test("hits a moving target with every round", () => {
      expect(hp(play({ ...scene, Gun: turret({}, THREE) }, { seconds: 4 }).world, "T")).toBe(997);
    });

    test("does so from a moving, turning parent, at 7 Hz", () => {
      const Ship = body({ velocity: [8, 0, -6], spin: [0.2, 0.9, -0.4] });
      const Gun = turret({}, { ...THREE, Mount: { parent: "Ship", offset: [1, 3, -2] } });
      expect(hp(play({ ...scene, Ship, Gun }, { seconds: 4, hz: 7 }).world, "T")).toBe(997);
    });
  });

  test("aims for the instant at which a reload ends", () => {
    const Gun = turret({}, { Magazine: { size: 1, reserve: 2, reloadSeconds: 0.415 } }, { speed: 300 });
    const T = foe({ at: [-60, 0, 80], velocity: [90, 0, 0], radius: 0.05 });
    expect(hp(play({ Rounds: rounds(), Gun, T }, { seconds: 3 }).world, "T")).toBe(997);
  });

  test("turns no faster than its rate, the short way round, and holds fire until it is there", () => {
    const { heard } = play(
      { Rounds: rounds(), Gun: turret({ turnRate: 90 }), T: foe({ at: [-80, 0, -80] }) },
      { seconds: 1.6 },
    );
    expectNear(timesOf(heard("weapon.fired")), [1.5], 0.02);
  });

  test.each([
    ["low", 15],
    ["high", 75],
  ])("takes the %s arc", (arc, degrees) => {
    const Gun = turret({ arc }, THREE, {
      speed: 20,
      ...(kind === "MachineGun" ? { muzzle: [0, 0, 0] } : { muzzleOffset: 0 }),
    });
    const { world } = play(
      { Rounds: rounds({ Ballistic: { gravity: [0, -10, 0] } }), Gun, T: foe({ at: [0, 0, 20] }) },
      { seconds: 0 },
    );
    world.on("weapon.fired", ({ bulletId }) =>
      expectNear(degreesBetween(velocity(world, bulletId), [0, 0, 1]), degrees, 1e-4),
    );
    simulate(world, 6);
    expect(hp(world, "T")).toBe(997);
  });

  test.each([
    ["beyond its arc", { Ballistic: {} }, { at: [0, 0, 700] }, {}, { speed: 50 }],
    ["beyond the reach of its drag", { Ballistic: { gravity: [0, 0, 0], drag: 2 } }, {}, {}, {}],
    ["too fast to catch", {}, { velocity: [90, 0, 120] }, {}, {}],
    ["beyond the round's life", { life: 0.5 }, {}, {}, {}],
    ["beyond the round's Range", { Range: { radius: 50 } }, {}, {}, {}],
    ["below its least pitch", {}, { at: [0, -30, 80] }, { minPitch: -5 }, {}],
    ["dead", {}, { tags: ["foe", "dead"] }, {}, {}],
  ])("holds fire on a target that is %s", (_, round, target, Turret, props) => {
    expect(
      play({ Rounds: rounds(round), Gun: turret(Turret, {}, props), T: foe(target) }).heard("weapon.fired"),
    ).toEqual([]);
  });

  test("passes over a nearer target that it cannot bear on, and stops when the last is dead", () => {
    const scene = {
      Rounds: rounds(),
      Gun: turret({ minPitch: 0 }),
      Below: foe({ at: [0, -9, 9] }),
      T: foe({ at: [20, 5, 0], hp: 2 }),
    };
    const { heard } = play(scene, { seconds: 3 });
    expect(heard("health.died")).toMatchObject([{ entityId: "T" }]);
    expect(heard("weapon.fired")).toHaveLength(2);
  });

  test("gains no shots by losing its target and finding it again", () => {
    const { world, heard } = play(
      { Rounds: rounds(), Gun: turret({}, {}, { rate: 1 }), T: foe({ at: [0, 0, 80] }) },
      { seconds: 0 },
    );
    for (let step = 0; step < 150; step++) {
      world.getEntity("T")[step % 2 ? "removeTag" : "addTag"]("foe");
      world.update(1 / 60);
    }
    expectNear(timesOf(heard("weapon.fired")), [0, 1, 2], 0.04);
  });

  test.each([
    ["hangs straight overhead", { at: [0, 30, 0] }],
    ["flies over it", { at: [-10, 30, 0], velocity: [10, 0, 0] }],
  ])("keeps up its fire on a target that %s", (_, target) => {
    const Gun = turret({ turnRate: 180 }, { Magazine: { size: 9, reserve: 0 } }, { rate: 10 });
    const { world, heard } = play({ Rounds: rounds(), Gun, T: foe(target) }, { seconds: 2 });
    const times = timesOf(heard("weapon.fired"));
    expectNear([times[8] - times[0], hp(world, "T")], [0.8, 991]);
  });

  test("allows for its own spin", () => {
    const Gun = turret({}, { ...THREE, spin: [0, 2, 0] }, { rate: 7 });
    expect(hp(play({ Rounds: rounds(), Gun, T: foe() }, { seconds: 2 }).world, "T")).toBe(997);
  });

  test("aims at a part when the hull has nothing at its origin", () => {
    const T = hull([partDef("pod", { center: [0, 6, 0] })], { at: [0, 0, 50], spin: [0, 0, 1], tags: ["foe"] });
    expect(hp(play({ Rounds: rounds(), Gun: turret({}, THREE), T }, { seconds: 2 }).world, "T")).toBe(997);
  });
});

describe.each(Object.keys(LAUNCHERS))("a Gunner on a %s", (kind) => {
  const Gun = body({ ...LAUNCHERS[kind]({ rate: 5 }), Gunner: { targetTag: "foe", cone: 0.5 } });

  atEveryRate((run) => {
    test("fires as the lead crosses its bore", () => {
      // A round takes 1 s to get there, so the lead is dead ahead at 1 s.
      const { world, heard } = run(
        { Rounds: rounds(), Gun, T: foe({ at: [-40, 0, 100], velocity: [20, 0, 0], radius: 1 }) },
        3,
      );
      expectNear([timesOf(heard("weapon.fired")), hp(world, "T")], [0.97, 999], 0.02);
    });
  });

  test.each([
    [-5, true],
    [0, false],
  ])("with falling rounds and a target at height %i, fires: %s", (y, fires) => {
    const scene = { Rounds: rounds({ Ballistic: { gravity: [0, -10, 0] } }), Gun, T: foe({ at: [0, y, 100] }) };
    const { world, heard } = play(scene, { seconds: 2 });
    expect([heard("weapon.fired").length > 0, hp(world, "T") < 1000]).toEqual([fires, fires]);
  });
});

atEveryRate((run) => {
  test("a Turret holds a Beam on a moving target, until that leaves its range", () => {
    const Gun = beam({ range: 50, isFiring: false }, { Turret: QUICK });
    const { world } = run({ Gun, T: foe({ at: [0, 0, 30], velocity: [20, 0, 0], radius: 0.5 }) }, 3);
    // Its surface is 50 away when its centre is 50.5 away.
    expectNear(1000 - hp(world, "T"), (10 * Math.sqrt(50.5 ** 2 - 30 ** 2)) / 20, 0.1);
    expect(view(world, "Gun", "Beam").isFiring).toBe(false);
  });

  test("a Gunner fires a Beam while an enemy is in its cone", () => {
    const Gun = beam({ isFiring: false }, { Gunner: { targetTag: "foe", cone: 10 } });
    expectNear(
      1000 - hp(run({ Gun, T: foe({ at: [-10, 0, 30], velocity: [10, 0, 0], radius: 1 }) }, 2).world, "T"),
      2,
      1e-3,
    );
  });
});

test("with no tag, a mounted Turret fights for its parent's team, and its pitch limits lean with the deck", () => {
  const { world } = play({
    Rounds: rounds(),
    Ship: sphere({ facing: { roll: 180 }, Team: { name: "red" } }),
    Gun: body({ ...LAUNCHERS.MachineGun(), Mount: { parent: "Ship" }, Turret: { turnRate: 720, minPitch: 10 } }),
    Friend: sphere({ at: [5, -5, 0], Team: { name: "red" } }),
    Above: sphere({ at: [0, 10, 10], Team: { name: "blue" } }),
    Below: sphere({ at: [0, -20, 20], Team: { name: "blue" } }),
  });
  expectNear(noseOf(view(world, "Gun", "Transform6DOF")), [0, -Math.SQRT1_2, Math.SQRT1_2], 1e-6);
  expect(["Friend", "Above", "Below"].filter((id) => hp(world, id) < 1000)).toEqual(["Below"]);
});

test.each([[[-4, 0, 46]], [[0, 0, 78]], [[-13, 0, 79]]])("a Turret bends its shot round a planet to reach %o", (at) => {
  const { world, heard } = play(
    {
      Planet: body({ at: [0, 0, 30], GravityMass: { mass: 3000, radius: 3 } }),
      Rounds: rounds({ GravityBody: { radius: 0 } }),
      Gun: body({ ...LAUNCHERS.MassDriver({ speed: 20 }), Turret: QUICK, Magazine: { size: 1, reserve: 0 } }),
      T: foe({ at }),
    },
    { seconds: 5 },
  );
  expect([hp(world, "T"), heard("gravity.body.contact")]).toEqual([999, []]);
});

test("a Turret holds fire when every way to its target leads into a planet", () => {
  const Wide = body({ at: [0, 0, 30], GravityMass: { mass: 10, radius: 20 } });
  const Gun = body({ ...LAUNCHERS.MassDriver(), Turret: QUICK });
  const scene = { Wide, Rounds: rounds({ GravityBody: {} }), Gun, T: foe({ at: [0, 0, 60] }) };
  expect(play(scene, { seconds: 0.2 }).heard("weapon.fired")).toEqual([]);
});

test("a Gunner fires along the high arc too", () => {
  const Gun = body({
    ...LAUNCHERS.MassDriver({ speed: 20, direction: [0, 2 + Math.sqrt(3), 1] }),
    Gunner: { targetTag: "foe", cone: 0.1 },
  });
  const scene = { Rounds: rounds({ Ballistic: { gravity: [0, -10, 0] } }), Gun, T: foe({ at: [0, 0, 20] }) };
  expect(hp(play(scene, { seconds: 4 }).world, "T")).toBe(999);
});

test("a Turret with no launcher turns the guns that are mounted on it", () => {
  const barrel = (x) =>
    body({
      ...LAUNCHERS.MachineGun({ isFiring: false }),
      Mount: { parent: "Base", offset: [x, 0, 0] },
      Gunner: { targetTag: "foe" },
    });
  const scene = {
    Rounds: rounds(),
    Base: body({ Turret: QUICK }),
    Left: barrel(0.1),
    Right: barrel(-0.1),
    T: foe({ hp: 2 }),
  };
  expect(play(scene, { seconds: 1.3 }).heard("health.died")).toMatchObject([{ entityId: "T", killerId: "Base" }]);
});
