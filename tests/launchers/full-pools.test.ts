import { createWorld, openReplay, startRecording } from "gunnery";
import { describe, expect, test } from "vitest";
import { record, simulate, view } from "../support/running.ts";
import { ball, gun, KINDS, LAUNCHERS, near, range, rounds } from "./firing-range.ts";

describe.each([7, 60, 144])("at %i Hz", (hz) => {
  test.each(KINDS)("a pool of rate × life gives a %s every shot", (kind) => {
    const R = rounds({ Pool: { size: 3, whenFull: "skip" }, Lifetime: { remaining: 0.6 } });
    const { world, times } = range({ R, Gun: LAUNCHERS[kind]({ fireRate: 5 }) });
    simulate(world, 10, hz);
    expect([times(), world.warnings]).toEqual([near(Array.from({ length: 50 }, (_, shot) => shot / 5)), []]);
  });

  test.each([{}, { Health: { hp: 1, radius: 0.01 } }])("so it does with several guns and pellets", (more) => {
    const R = rounds({ Pool: { size: 2 * 3 * 13 }, Lifetime: { remaining: 0.013 }, ...more });
    const Gun = { ...LAUNCHERS.MachineGun({ fireRate: 1000, pellets: 3 }), Team: { name: "a" } };
    const { world, times } = range({ R, Gun, Other: Gun });
    simulate(world, 1, hz);
    expect([times().length, times("bullet.ended").length]).toEqual([6000, 6000 - 78]);
  });

  test("so it does with bodies that are not rounds", () => {
    const R = { Pool: { size: 2, whenFull: "skip" }, Velocity6DOF: {}, Lifetime: { remaining: 0.41 } };
    const { world, times } = range({ R, Gun: LAUNCHERS.MassDriver({ fireRate: 1 / 0.205 }) });
    simulate(world, 4, hz);
    expect(times()).toHaveLength(20);
  });

  test("a gun that found its pool full fires as a hit frees a slot, and hints once", () => {
    const { world, times } = range({ R: rounds({ Pool: { size: 1 } }), Gun: LAUNCHERS.MachineGun(), T: ball(24) });
    simulate(world, 1, hz);
    expect(times()).toEqual(near([0, 0.23, 0.46, 0.69, 0.92]));
    expect(world.warnings).toEqual([expect.stringContaining('"R" is full')]);
  });

  test("a round flies until the very instant that it is taken back", () => {
    const Gun = LAUNCHERS.Cannon({ fireRate: 1 / 0.107 });
    const { world, times } = range({ R: rounds({ Pool: { size: 1 } }), Gun, T: ball(11.6) });
    simulate(world, 1, hz);
    expect(times("bullet.hit")).toHaveLength(9);
  });
});

test.each([
  [{}, 20],
  [{ whenFull: "skip" }, 4],
])("a MachineGun takes back rounds that never end, unless the pool says %o", (props, shots) => {
  const { world, times } = range({
    R: { Pool: { size: 4, ...props }, SpaceShooterBullet: {} },
    Gun: LAUNCHERS.MachineGun(),
  });
  simulate(world, 2);
  expect(times()).toHaveLength(shots);
});

test("the guns' own pool grows as it is needed, to 256 for each, across a snapshot and a save", () => {
  const Gun = { components: { MachineGun: { isFiring: true, fireRate: 100 } } };
  const world = createWorld({ A: Gun, B: Gun, C: Gun, Other: { components: { MachineGun: { pool: "none" } } } });
  simulate(world, 0.5);
  expect(world.pools[0].size).toBe(256);
  const [snapshot, loaded] = [world.snapshot(), createWorld(world.serialize())];
  const shots = record(world, "weapon.fired");
  simulate(world, 3);
  expect([world.pools[0].size, shots.length]).toEqual([768, 768 - 150]);
  const hash = world.hash();
  expect(createWorld(world.serialize()).hash()).toBe(hash);
  world.restore(snapshot);
  for (const each of [world, loaded]) simulate(each, 3);
  expect([world.hash(), loaded.hash()]).toEqual([hash, hash]);
});

describe("Pool.size", () => {
  test("may be raised, even by a listener, and a replay does the same", () => {
    const { world, times } = range({ R: rounds({ Pool: { size: 2 } }), Gun: LAUNCHERS.MachineGun(), T: ball(300) });
    const recording = startRecording(world);
    world.on("weapon.fired", () => {
      view(world, "R", "Pool").size += 200;
    });
    simulate(world, 4);
    expect([times().length, times("bullet.hit").length, world.pools[0].size]).toEqual([40, 11, 8002]);
    const replay = openReplay(recording.toBytes());
    for (const step of [240, 3, 240]) replay.seek(step);
    expect([replay.mismatch, replay.world.hash()]).toEqual([undefined, world.hash()]);
  });

  test.each([
    [255, /raised but not lowered/],
    [301, /"R-300"/],
    [2e6, /limit/],
  ])("refuses %i", (size, message) => {
    const { world } = range({ "R-300": {} });
    expect(() => Object.assign(view(world, "R", "Pool"), { size })).toThrow(message);
    expect(world.pools[0].size).toBe(256);
  });
});

test.each([
  [{}, 25, 40],
  [{ bulletDamage: 1 }, 1, 1],
  [{ bulletDamage: 25 }, 25, 25],
])("a gun with %o reads %i, and keeps whether that was given", (props, read, afterEdit) => {
  const { world } = range({
    R: rounds({ SpaceShooterBullet: { damage: 25 } }),
    Gun: { MachineGun: gun(props) },
    T: ball(5),
  });
  expect(view(world, "Gun", "MachineGun").bulletDamage).toBe(read);
  const loaded = createWorld(world.serialize());
  loaded.restore(world.snapshot());
  view(loaded, "R", "SpaceShooterBullet").damage = 40;
  loaded.emit("weapon.fire", {});
  loaded.update(0.1);
  expect(view(loaded, "T", "Health").hp).toBe(100 - afterEdit);
});
