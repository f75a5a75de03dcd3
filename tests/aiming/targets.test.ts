import { createWorld, explain, tileRaycast } from "gunnery";
import { describe, expect, test } from "vitest";
import { beam, hp, LAUNCHERS, rounds, timesOf } from "../arsenal/range.ts";
import { expectNear } from "../support/assertions.ts";
import { play, simulate, velocity, view } from "../support/running.ts";
import { blueprint, body, hull, partDef, shot, sphere } from "../support/scenes.ts";

const foe = (at, options = {}) => sphere({ at, tags: ["foe"], ...options });
const wall = (at, Obstacle = {}) => body({ at, Obstacle: { halfWidth: 5, halfDepth: 0.5, ...Obstacle } });
const gun = (props = {}) => LAUNCHERS.MachineGun({ isFiring: false, ...props });
const turret = (Turret = {}, more = {}) =>
  body({ ...gun(), Turret: { targetTag: "foe", turnRate: 720, ...Turret }, ...more });
const fight = (scene, options = {}) => play({ Rounds: rounds(), ...scene }, { seconds: 2, strict: true, ...options });
const shots = (scene, options = {}) => fight(scene, options).heard("weapon.fired").length;
const hurt = (scene, options = {}) => [
  ...new Set(
    fight(scene, options)
      .heard("bullet.hit")
      .map(({ targetId }) => targetId),
  ),
];
const FALLING = rounds({ Ballistic: { gravity: [0, -10, 0] } });
const kill = (world, entityId) => world.emit("health.damage", { entityId, damage: 1e6 });

describe("line of sight", () => {
  const COVERED = { Wall: wall([0, 0, 10]), Hidden: foe([0, 0, 20]) };

  test("a turret passes over what a wall hides", () => {
    expect(hurt({ Gun: turret(), ...COVERED, Open: foe([40, 0, 0]) })).toEqual(["Open"]);
  });

  test.each(["Turret", "Gunner"])("a %s holds fire unless lineOfSight is off", (name) => {
    const fires = (lineOfSight) =>
      shots({ Gun: body({ ...gun(), [name]: { targetTag: "foe", lineOfSight } }), ...COVERED }) > 0;
    expect([fires(true), fires(false)]).toEqual([false, true]);
  });

  test("the level hides a target too", () => {
    const raycast = tileRaycast({ columns: 1, rows: 1, tileSize: 4, origin: [-2, 8], isSolid: () => true });
    expect(hurt({ Gun: turret(), Hidden: foe([0, 0, 20]), Open: foe([40, 0, 0]) }, { raycast })).toEqual(["Open"]);
  });

  test("a wall inside the hull hides nothing", () => {
    expect(hurt({ Gun: turret(), Wall: wall([0, 0, 18]), T: foe([0, 0, 20], { radius: 5 }) })).toEqual(["T"]);
  });

  test("a muzzle that pokes through a wall sees nothing", () => {
    const Gun = turret({}, gun({ muzzle: [0, 0, 3] }));
    expect(shots({ Gun, Wall: wall([0, 0, 1]), T: foe([0, 0, 20]) })).toBe(0);
  });

  // At 20 a second, the arcs to 20 away rise at 15° and 75°, and top out at 1.34 and 18.66.
  test.each([
    ["low", [0, 0, 10], 1.25, true],
    ["low", [0, 0, 10], 1.45, false],
    ["high", [0, 0, 10], 18, true],
    ["high", [0, 18.7, 10], 0.5, false],
  ])("the %s arc, with a wall at %j of half height %d, is clear: %s", (arc, at, halfHeight, isClear) => {
    const Gun = turret({ arc }, gun({ speed: 20 }));
    const scene = { Rounds: FALLING, Gun, Wall: wall(at, { halfHeight }), T: foe([0, 0, 20]) };
    const { heard } = fight(scene, { seconds: 5 });
    expect([heard("weapon.fired").length > 0, heard("bullet.hit").length > 0]).toEqual([isClear, isClear]);
    expect(heard("bullet.blocked")).toEqual([]);
  });
});

describe("the choice of a target", () => {
  test("is kept until another is clearly nearer, through a save too", () => {
    const { world } = fight({ Gun: turret(), A: foe([0, 0, 30]), B: foe([31, 0, 0]) });
    const yawAfter = (from, x) => {
      view(from, "B", "Transform6DOF").x = x;
      simulate(from, 0.5);
      return view(from, "Gun", "Turret").yaw;
    };
    expectNear([yawAfter(world, 28), yawAfter(createWorld(world.serialize()), 28), yawAfter(world, 20)], [0, 0, 90]);
  });

  test.each([
    [{}, "Near"],
    [{ priority: "weakest" }, "Weak"],
    [{ priority: "strongest" }, "Strong"],
    [{ priority: "Mass.mass" }, "Heavy"],
    [{ targetId: "Untagged" }, "Untagged"],
    [{ targetId: "Gone" }, "Near"],
    [{ minYaw: 170, maxYaw: 190 }, "Strong"],
  ])("under %j is %s", (Turret, id) => {
    const scene = {
      Near: foe([0, 0, 10]),
      Weak: foe([20, 0, 0], { hp: 100 }),
      Strong: foe([0, 0, -30], { hp: 5000 }),
      Heavy: foe([-40, 0, 0], { Mass: { mass: 5 } }),
      Beyond: foe([0, 900, 0], { hp: 9000 }),
      Untagged: sphere({ at: [30, 0, 30] }),
    };
    expect(hurt({ Gun: turret(Turret), ...scene })).toEqual([id]);
  });

  test("is never its own side, even by id", () => {
    const Team = { name: "red", friendlyFire: true };
    expect(shots({ Gun: turret({ targetId: "Mate" }, { Team }), Mate: foe([0, 0, 9], { Team }) })).toBe(0);
  });

  test("is never what its rounds pass through", () => {
    const Rounds = rounds({ Damage: { ignoreTags: ["air"] } });
    expect(hurt({ Rounds, Gun: turret(), Bird: foe([0, 0, 9], { tags: ["foe", "air"] }), T: foe([30, 0, 0]) })).toEqual(
      ["T"],
    );
  });

  test("may be out of range now, if the round will meet it within range", () => {
    const scene = { Gun: turret({}, gun({ range: 50 })), T: foe([0, 0, 140], { velocity: [0, 0, -200] }) };
    expect(timesOf(fight(scene).heard("weapon.fired"))[0]).toBe(0);
  });

  test.each([
    [{ priority: "weekest" }, /did you mean "weakest"/],
    [{ priority: "Health.hpp" }, /did you mean "hp"/],
    [{ minYaw: 90, maxYaw: -90 }, /90 to 270/],
  ])("refuses %j", (Turret, message) => {
    expect(() => fight({ Gun: turret(Turret) })).toThrow(message);
  });
});

describe("where it aims", () => {
  test.each([
    [69.9, true],
    [70.1, false],
  ])("range is to the surface: a ball of 20 at %d is in a range of 50: %s", (z, fires) => {
    expect(shots({ Gun: turret({}, gun({ range: 50 })), T: foe([0, 0, z], { radius: 20 }) }) > 0).toBe(fires);
  });

  const partHit = (Gun, defs) =>
    fight({ Gun, T: hull(defs, { at: [0, 0, 50], tags: ["foe"] }) }).heard("bullet.hit")[0]?.part;
  const POD = partDef("pod", { center: [3, 0, 0] });

  test("at the biggest part, with none at the origin", () => {
    expect(partHit(turret(), [POD, partDef("hold", { center: [-20, 0, 0], half: [3, 3, 3] })])).toBe("hold");
  });

  test("at a part that is in range, or within its limits, when the origin is not", () => {
    const defs = [partDef("body"), partDef("arm", { center: [15, 0, -30] })];
    expect(partHit(turret({}, gun({ range: 30 })), defs)).toBe("arm");
    expect(partHit(turret({ minYaw: 20, maxYaw: 60 }), defs)).toBe("arm");
  });

  // A ball of 10 at 50 reaches 11.54° above its centre.
  test.each([
    [11.4, ["T"]],
    [11.7, []],
  ])("with a minPitch of %d, at the top of a ball: %j", (minPitch, ids) => {
    const { heard } = fight({ Gun: turret({ minPitch }), T: foe([0, 0, 50], { radius: 10 }) });
    expect([
      heard("weapon.fired").length > 0,
      heard("bullet.hit")
        .slice(0, 1)
        .map(({ targetId }) => targetId),
    ]).toEqual([ids.length > 0, ids]);
  });

  test("it goes the long way round when the short way is past its limits", () => {
    const Gun = turret({ minYaw: -170, maxYaw: 170, turnRate: 270 }, { facing: { yaw: 135 } });
    expectNear(timesOf(fight({ Gun, T: foe([-20, 0, -20]) }).heard("weapon.fired"))[0], 1, 0.02);
  });

  test("a Gunner fires at a big hull that fills its sights", () => {
    const Gun = body({ ...gun(), Gunner: { targetTag: "foe" } });
    expect(hurt({ Gun, T: foe([15, 0, 40], { radius: 20 }) })).toEqual(["T"]);
  });
});

describe("what a turret works", () => {
  test.each(["MachineGun", "Cannon", "MassDriver"])("a %s on what the game moves and turns", (kind) => {
    const Gun = body({ ...LAUNCHERS[kind](), Kinematic: {}, Turret: { targetTag: "foe" } });
    const { world, heard } = fight({ Gun, T: foe([50, 0, 0]) }, { seconds: 0 });
    for (let frame = 0; frame < 180; frame++) {
      world.getEntity("Gun").add("Transform6DOF", { y: frame / 60, yaw: -7 * frame });
      world.update(1 / 60);
    }
    expectNear([timesOf(heard("weapon.fired"))[0], view(world, "Gun", "Turret").yaw], [1, 90], 0.02);
    expect(1000 - hp(world, "T")).toBeGreaterThanOrEqual(7);
  });

  test.each([7, 60])("a Beam, on a small far target from a turning ship, at %d Hz", (hz) => {
    const Mount = { parent: "Ship", offset: [6, 0, 3] };
    const Gun = beam({ range: 500, isFiring: false }, { Mount, Turret: { targetTag: "foe", turnRate: 1e5 } });
    const T = foe([0, 10, 300], { radius: 0.1, velocity: [40, 0, 0] });
    expectNear(1000 - hp(fight({ Ship: body({ spin: [0.3, 2, 0] }), Gun, T }, { hz }).world, "T"), 20, 1e-3);
  });

  test("a MassDriver keeps its firstDelay running through small corrections", () => {
    const Gun = body({ ...LAUNCHERS.MassDriver({ firstDelay: 1 }), Turret: { targetTag: "foe" } });
    const { world, heard } = fight({ Gun, T: foe([0, 0, 40]) }, { seconds: 0.1 });
    for (const vx of [4, -4, 4]) {
      view(world, "T", "Velocity6DOF").vx = vx;
      simulate(world, 0.4);
    }
    expectNear(timesOf(heard("weapon.fired"))[0], 1, 0.06);
  });

  test.each(["Turret", "Gunner"])("taking a %s off lets go of the trigger, and drops the charge", (name) => {
    const Gun = body({ ...gun(), Trigger: { mode: "charge" }, [name]: { targetTag: "foe" } });
    const { world, heard } = fight({ Gun, T: foe([0, 0, 20]) }, { seconds: 1.5 });
    world.getEntity("Gun").remove(name);
    simulate(world, 2);
    expect([heard("weapon.fired").length, hp(world, "T"), view(world, "Gun", "MachineGun").isFiring]).toEqual([
      1,
      999,
      false,
    ]);
  });

  test("Hitscan rounds, with no lead and within their own range", () => {
    const scene = (range) => ({
      Rounds: rounds({ Hitscan: { range } }),
      Gun: turret({}, { velocity: [-5, 0, 0] }),
      T: foe([0, 0, 100], { velocity: [30, 0, 0], radius: 0.1 }),
    });
    expect([hp(fight(scene(200)).world, "T"), shots(scene(99))]).toEqual([990, 0]);
  });

  test("a falling rocket, over a low wall", () => {
    const Rounds = rounds({ Thrust: { acceleration: 40 }, Ballistic: {} });
    const Gun = turret({}, gun({ speed: 25 }));
    expect(hurt({ Rounds, Gun, Wall: wall([0, 0, 20], { halfHeight: 0.3 }), T: foe([0, 0, 40]) })).toEqual(["T"]);
  });

  test("a semi-automatic, at its full rate", () => {
    expect(shots({ Gun: turret({}, { Trigger: { mode: "semi" } }), T: foe([0, 0, 20]) })).toBe(10);
  });
});

describe("a missile", () => {
  const missile = (Homing, more = {}) =>
    shot({ velocity: [0, 0, 30], life: 20, Homing: { targetTag: "foe", turnRate: 180, ...Homing }, ...more });

  test("forgets a target that is revived at once", () => {
    const { world } = fight({ M: missile({}), T: foe([0, 0, 100]) }, { seconds: 1 });
    kill(world, "T");
    world.revive("T");
    world.teleport("T", { x: 80 });
    simulate(world, 1);
    expectNear(velocity(world, "M"), [0, 0, 30]);
  });

  test("chooses only within its cone, and lets go of what leaves it", () => {
    expect(hurt({ M: missile({ cone: 30 }), Wide: foe([10, 0, 10]), T: foe([10, 0, 40]) })).toEqual(["T"]);
    const { world } = fight({ M: missile({ cone: 30 }), T: foe([0, 0, 100]) }, { seconds: 1 });
    world.teleport("T", { x: 80 });
    simulate(world, 1);
    expectNear(velocity(world, "M"), [0, 0, 30]);
  });

  test.each([
    [true, ["A", "B"]],
    [false, ["A"]],
  ])("with retarget %s, goes on from what it has pierced to hit %j", (retarget, ids) => {
    const M = missile({ retarget }, { Pierce: { count: 1 } });
    expect(hurt({ M, A: foe([0, 0, 20]), B: foe([30, 0, 60]) }, { seconds: 4 })).toEqual(ids);
  });

  test("with no tag and no id, chooses another team", () => {
    const M = missile({ targetTag: "" }, { Team: { name: "red" } });
    const on = (name, at) => sphere({ at, Team: { name } });
    expect(
      hurt({ M, Mate: on("red", [5, 0, 10]), Rock: sphere({ at: [-5, 0, 15] }), T: on("blue", [20, 0, 40]) }),
    ).toEqual(["T"]);
  });
});

describe("explain", () => {
  const Team = { name: "blue" };
  const AHEAD = [0, 0, 30];
  test.each([
    [[], {}],
    [["blocked"], { Wall: wall([0, 0, 5]) }],
    [["range"], { T: foe([0, 0, 900]) }],
    [[], { Gun: body(gun({ range: 5 })) }],
    [["range"], { Gun: beam({ range: 5 }) }],
    [["arc"], { Gun: turret({ minPitch: 30 }) }],
    [["side", "blocked"], { Gun: turret({}, { Team }), T: foe(AHEAD, { Team }), Wall: wall([0, 0, 5]) }],
    [["no-shape"], { T: foe(AHEAD, { radius: 0 }) }],
    [["no-target"], { T: sphere({ at: AHEAD }) }],
    [["immune"], { T: foe(AHEAD, { Defense: { resist: { kinetic: 1 } } }) }],
    [["immune"], { Rounds: rounds({ Damage: { ignoreTags: ["foe"] } }) }],
    [["reloading"], { Gun: turret({}, { Magazine: { size: 1, reloadSeconds: 9 } }) }],
    [["empty"], { Gun: turret({}, { Magazine: { size: 1, reserve: 0 } }) }],
    [["empty"], { Gun: body(LAUNCHERS.Cannon({ ammo: 0 })) }],
    [["pool"], { Rounds: blueprint({ size: 1, whenFull: "skip" }, { SpaceShooterBullet: {} }) }],
    [["silenced"], { Gun: turret({}, { tags: ["dead"] }) }],
  ])("gives %j, and changes nothing (%#)", (reasons, scene) => {
    const { world } = fight({ Gun: turret(), T: foe(AHEAD), ...scene }, { seconds: 0.1 });
    const before = world.hash();
    const found = explain(world, "Gun", "T");
    expect(found.map(({ reason }) => reason)).toEqual(reasons);
    for (const { text } of found) expect(text).toContain('"Gun"');
    expect(world.hash()).toBe(before);
  });

  test("with no target, says why the nearest will not do", () => {
    const { world } = fight({ Gun: turret(), Wall: wall([0, 0, 5]), T: foe(AHEAD) });
    expect(explain(world, "Gun")).toEqual([{ reason: "no-target", text: expect.stringMatching(/wall.*"T"/) }]);
    expect(() => explain(world, "T")).toThrow(/has no launcher/);
  });
});
