import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { refusalOf } from "../support/assertions.ts";
import { view } from "../support/running.ts";
import { body, hull, partDef } from "../support/scenes.ts";

describe.each([
  ["Mount", "offset", [1, 2]],
  ["Mount", "yaw", "left"],
  ["Magazine", "size", 0],
  ["Magazine", "size", 2.5],
  ["Magazine", "reserve", -1],
  ["Magazine", "reloadSeconds", -1],
  ["Magazine", "rounds", 4, { size: 3 }],
  ["Heat", "perShot", -0.1],
  ["Heat", "resumeAt", 50],
  ["Heat", "coolPerSecond", Number.NaN],
  ["MachineGun", "pellets", 0],
  ["MachineGun", "pellets", 1e9],
  ["MachineGun", "burst", 1.5],
  ["Cannon", "burstDelay", -1],
  ["Beam", "damagePerSecond", -1],
  ["Beam", "range", Number.POSITIVE_INFINITY],
  ["Beam", "shotSeconds", 0],
  ["Homing", "turnRate", -90],
  ["Homing", "fuseRadius", -1],
  ["Splash", "radius", -1],
  ["Pierce", "count", 0.5],
  ["Pierce", "damageKept", -1],
  ["Shield", "hp", 4, { maxHp: 3 }],
  ["Shield", "regenDelay", -1],
  ["Turret", "arc", "middle"],
  ["Turret", "maxPitch", 91],
  ["Turret", "minPitch", 50, { maxPitch: 40 }],
  ["Ballistic", "model", "G2"],
  ["Ballistic", "bc", 0],
  ["Ballistic", "speedOfSound", 0],
])("%s.%s of %o", (component, field, value, others = {}) => {
  test("is refused in a scene, by name", () => {
    const { problems } = refusalOf({ Thing: body({ [component]: { ...others, [field]: value } }) });
    expect(problems).toMatchObject([{ entity: "Thing", component, field: expect.stringContaining(field) }]);
  });

  test("is refused at a write, which changes nothing", () => {
    const world = createWorld({ Thing: body({ [component]: others }) });
    const before = world.serialize();
    expect(() => Object.assign(view(world, "Thing", component), { [field]: value })).toThrow(field);
    expect(world.serialize()).toEqual(before);
  });
});

test("negative armour is refused", () => {
  expect(refusalOf({ T: hull([partDef("plate", { armor: -1 })]) }).message).toContain("armor");
});
