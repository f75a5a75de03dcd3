import { checkScene, createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { simulate, velocity, view } from "../support/running.ts";
import { gun, KINDS, LAUNCHERS, near, range } from "./firing-range.ts";

const DEGREES = 180 / Math.PI;

/** The pitch and the yaw of each round so far. */
function headings({ world, heard }) {
  return heard("weapon.fired").map(({ bulletId }) => {
    const [x, y, z] = velocity(world, bulletId);
    return [Math.atan2(y, Math.hypot(x, z)) * DEGREES, Math.atan2(x, z) * DEGREES];
  });
}

describe.each(KINDS)("on a %s", (kind) => {
  test.each([
    [90, 3, [-45, 0, 45]],
    [90, 1, [0]],
    [360, 5, [0, 72, 144, -144, -72]],
  ])("a fan of %i degrees spreads %i pellets evenly", (fan, pellets, yaws) => {
    const rig = range({ Gun: LAUNCHERS[kind]({ fan, pellets }) });
    rig.world.update(0.05);
    expect(headings(rig)).toEqual(yaws.map((yaw) => near([0, yaw])));
  });

  test.each([20, 144])("recoil follows its pattern and repeats the last entry, at %i Hz", (hz) => {
    const pattern = [
      [1, 0.5],
      [2, -1],
    ];
    const rig = range({ Gun: { ...LAUNCHERS[kind](), Recoil: { pattern } } });
    simulate(rig.world, 0.35, hz);
    expect(headings(rig).flat()).toEqual(near([0, 0, 1, 0.5, 3, -0.5, 5, -1.5]));
  });

  test("bloom widens the spread, up to its most", () => {
    const rig = range({
      Gun: { ...LAUNCHERS[kind]({ fireRate: 100 }), Recoil: { bloomPerShot: 0.02, maxBloom: 0.1 } },
    });
    simulate(rig.world, 2);
    const yaws = headings(rig).map(([, yaw]) => Math.abs(yaw) / DEGREES);
    expect([yaws[0], view(rig.world, "Gun", "Recoil").bloom]).toEqual(near([0, 0.1]));
    expect(Math.max(...yaws)).toBeGreaterThan(0.08);
    expect(Math.max(...yaws)).toBeLessThanOrEqual(0.1);
  });
});

test("a fan lies about the launcher's own up, and the player's backward pellets are not culled", () => {
  const components = { Transform6DOF: { roll: 90 }, MachineGun: { isFiring: true, spread: 0, pellets: 4, fan: 360 } };
  const world = createWorld({ Ship: { tags: ["player"], components } });
  simulate(world, 0.1);
  const flights = world.query(["SpaceShooterBullet"]).flatMap(({ id }) => velocity(world, id));
  expect(flights).toEqual(near([0, 0, 480, 0, 480, 0, 0, 0, -480, 0, -480, 0]));
});

test.each([4, 60])("a shot during recovery takes what is left, and the pattern starts again, at %i Hz", (hz) => {
  const pattern = [
    [4, 0],
    [9, 0],
  ];
  const rig = range({
    Gun: { MachineGun: gun({ isFiring: true, fireRate: 2.5 }), Recoil: { pattern, recoverSeconds: 0.4 } },
  });
  simulate(rig.world, 1, hz);
  expect(headings(rig).map(([pitch]) => pitch)).toEqual(near([0, 2, 3]));
  rig.hold(false);
  const loaded = createWorld(rig.world.serialize());
  simulate(loaded, 0.25, hz);
  expect(view(loaded, "Gun", "Recoil").pitch).toBeCloseTo((7 * 0.15) / 0.4);
  simulate(loaded, 0.25, hz);
  expect(view(loaded, "Gun", "Recoil").pitch).toBe(0);
});

test("a wrong entry of a pattern is refused by its place", () => {
  const { errors } = checkScene({ Gun: { components: { Recoil: { pattern: [[1, 0], [2]] } } } });
  expect(errors).toMatchObject([{ entity: "Gun", field: expect.stringMatching(/pattern.1/) }]);
});
