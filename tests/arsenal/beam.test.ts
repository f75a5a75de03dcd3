import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { simulate, view } from "../support/running.ts";
import { block, body, hull, partDef, sphere } from "../support/scenes.ts";
import { atEveryRate, beam, hp, timesOf } from "./range.ts";

const AHEAD = [0, 0, 20];
const CLOSE = 1e-4;

atEveryRate((run) => {
  test("burns the first thing in its way, and reaches that far", () => {
    const { world, heard } = run({ Beam: beam(), Near: block({ at: AHEAD }), Far: block({ at: [0, 0, 30] }) }, 2);
    expectNear([hp(world, "Near"), hp(world, "Far"), view(world, "Beam", "Beam").length], [980, 1000, 19]);
    expect(heard("beam.hit")[0]).toMatchObject({ targetId: "Near", part: "block", z: 19, nz: -1 });
    expectNear(
      heard("beam.hit").reduce((sum, { seconds }) => sum + seconds, 0),
      2,
    );
  });

  test.each([10, 100, 2000])("burns a target that crosses at %i u/s for as long as that takes", (speed) => {
    const { world } = run({ Beam: beam(), T: block({ at: [-0.43 * speed, 0, 20], velocity: [speed, 0, 0] }) }, 1);
    expectNear(1000 - hp(world, "T"), (10 * 2) / speed, CLOSE);
  });

  test("burns a sphere for as long as it sweeps over it", () => {
    const Beam = beam({}, { facing: { yaw: -60 }, spin: [0, 2, 0] });
    expectNear(1000 - hp(run({ Beam, T: sphere({ at: AHEAD }) }, 1).world, "T"), 10 * Math.asin(1 / 20), CLOSE);
  });

  test("burns a target only once it has come into range", () => {
    const { world } = run({ Beam: beam({ range: 14.7 }), T: block({ at: AHEAD, velocity: [0, 0, -10] }) }, 1);
    expectNear(1000 - hp(world, "T"), 5.7, CLOSE);
  });

  test("goes on to the next part the instant that one is lost", () => {
    // The skin's debris may shade the core for a while.
    const defs = [partDef("skin", { center: [3, 0, -5], half: [3.1, 0.1, 0.1], maxHp: 4.3 }), partDef("core")];
    const { world, heard } = run({ Beam: beam(), T: hull(defs, { at: AHEAD }) }, 1);
    const onDebris = heard("beam.hit").reduce((sum, { part, damage }) => sum + (part === "debris" ? damage : 0), 0);
    expectNear(timesOf(heard("wingman.part.destroyed")), [0.43], CLOSE);
    expectNear(hp(world, "T"), 1000 - 5.7 + onDebris, CLOSE);
  });

  test("kills a row one after another, each once", () => {
    const row = Object.fromEntries([1, 2, 3].map((n) => [`T${n}`, sphere({ at: [0, 0, 10 * n], hp: 3.1 })]));
    const deaths = run({ Beam: beam(), ...row }, 1).heard("health.died");
    expect(deaths).toMatchObject([1, 2, 3].map((n) => ({ entityId: `T${n}`, killerId: "Beam" })));
    expectNear(timesOf(deaths), [0.31, 0.62, 0.93], CLOSE);
  });

  test("two beams add up, and kill once", () => {
    const { heard } = run({ A: beam(), B: beam({}, { at: [0.5, 0, 0] }), T: sphere({ at: AHEAD, hp: 9 }) }, 1);
    expectNear(timesOf(heard("health.died")), [0.45], 0.02);
  });

  test("meets armour once a second, after the shield", () => {
    const T = hull([partDef("plate", { armor: 4 })], { at: AHEAD, Shield: { hp: 3.3 } });
    const { world, heard } = run({ Beam: beam(), T }, 1);
    expectNear([timesOf(heard("shield.down")), hp(world, "T")], [0.33, 1000 - 6 * 0.67], CLOSE);
  });

  test("keeps a shield with a delay from regenerating", () => {
    const T = block({ at: AHEAD, Shield: { hp: 3.3, maxHp: 9, regenPerSecond: 50, regenDelay: 0.001 } });
    expectNear(hp(run({ Beam: beam(), T }, 1).world, "T"), 1000 - 6.7, CLOSE);
  });

  test("races a shield with no delay, which goes down once", () => {
    const { world, heard } = run({ Beam: beam(), T: block({ at: AHEAD, Shield: { hp: 3, regenPerSecond: 4 } }) }, 2);
    expectNear([timesOf(heard("shield.down")), hp(world, "T")], [0.5, 1000 - 6 * 1.5], CLOSE);
  });

  test("is stopped by a wall for as long as that is in the way", () => {
    const Wall = body({ at: [-4.3, 0, 10], velocity: [10, 0, 0], Obstacle: {} });
    expectNear(hp(run({ Beam: beam(), Wall, T: block({ at: AHEAD }) }, 1).world, "T"), 992, CLOSE);
  });

  test.each([
    [false, [1000, 1000, 990]],
    [true, [1000, 990, 1000]],
  ])("passes through its own hull, and through its team unless friendlyFire is %s", (friendlyFire, left) => {
    const Ship = block({ ...beam().components, Team: { name: "red", friendlyFire } });
    const { world } = run(
      { Ship, Friend: block({ at: [0, 0, 9], Team: { name: "red" } }), Foe: block({ at: AHEAD }) },
      1,
    );
    expectNear(
      ["Ship", "Friend", "Foe"].map((id) => hp(world, id)),
      left,
      CLOSE,
    );
  });

  test("ends with its Lifetime", () => {
    const { world } = run({ Beam: beam({}, { Lifetime: { remaining: 0.333 } }), T: block({ at: AHEAD }) }, 1);
    expectNear(hp(world, "T"), 1000 - 3.33, CLOSE);
  });

  test("draws on a magazine, a round for each shotSeconds", () => {
    // Paid for at 0, 0.1 and 0.2 s, loaded again at 0.75 s and paid for at 0.75, 0.85 and 0.95 s.
    const { world } = run(
      { Beam: beam({}, { Magazine: { size: 3, reloadSeconds: 0.55 } }), T: block({ at: AHEAD }) },
      1,
    );
    expectNear(hp(world, "T"), 1000 - 3 - 2.5, CLOSE);
  });

  test("overheats", () => {
    const { world, heard } = run({ Beam: beam({}, { Heat: { perShot: 0.25 } }), T: block({ at: AHEAD }) }, 1);
    expectNear(
      [hp(world, "T"), heard("weapon.overheated").length, view(world, "Beam", "Beam").length],
      [996, 1, 0],
      CLOSE,
    );
  });
});

test("stops at the game's own level", () => {
  const raycast = (from, to) => ({ fraction: (10 - from.z) / (to.z - from.z), normal: [0, 0, -1], id: "level" });
  const world = createWorld({ Beam: beam(), T: block({ at: AHEAD }) }, { raycast });
  simulate(world, 1);
  expectNear([hp(world, "T"), view(world, "Beam", "Beam").length], [1000, 10]);
});

test("goes out when its ship dies", () => {
  const world = createWorld({ Ship: sphere(beam().components), T: block({ at: AHEAD }) });
  simulate(world, 1);
  world.emit("health.damage", { entityId: "Ship", damage: 1000 });
  simulate(world, 1);
  expectNear([hp(world, "T"), view(world, "Ship", "Beam").length], [990, 0]);
});

test("is not stopped by debris within the step that sheds it", () => {
  const world = createWorld({ Beam: beam(), Near: block({ at: AHEAD, maxHp: 4.3 }), Far: block({ at: [0, 0, 30] }) });
  world.update(1);
  expectNear(hp(world, "Far"), 1000 - 5.7, CLOSE);
});
