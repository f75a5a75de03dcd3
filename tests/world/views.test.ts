import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { pointOf, position, view } from "../support/running.ts";
import { body, shooter, shot } from "../support/scenes.ts";

test("a view shows each step's result, and the next step uses a write", () => {
  const world = createWorld({ Ship: body({ velocity: [2, 0, 0] }) });
  const [pose, motion] = [view(world, "Ship", "Transform6DOF"), view(world, "Ship", "Velocity6DOF")];
  world.update(1);
  expect(pose.x).toBe(2);
  pose.y = 7;
  motion.vx = -5;
  world.update(1);
  expect(pointOf(pose)).toEqual([-3, 7, 0]);
});

test("a view outlasts the growth and shuffling of the world's storage", () => {
  const world = createWorld({ First: shot(), Round: shot({ at: [1, 2, 3] }) });
  const pose = view(world, "Round", "Transform6DOF");
  for (let index = 0; index < 1100; index++) world.createEntity(`R${index}`, shot());
  world.removeEntity("First");
  world.update(0.1);
  pose.x = 9;
  expect([pointOf(pose), position(world, "Round"), position(world, "R1099")]).toEqual([
    [9, 2, 3],
    [9, 2, 3],
    [0, 0, 0],
  ]);
});

test("serialize gives plain props, detached from the world, that a scene takes back", () => {
  const gun = view(createWorld({ Ship: shooter({ gun: { fireRate: 3 } }) }), "Ship", "MachineGun");
  const props = gun.serialize();
  expect(JSON.parse(JSON.stringify(props))).toEqual(props);
  const copy = createWorld({ Ship: body({ MachineGun: props }) }, { strict: true });
  expect(view(copy, "Ship", "MachineGun").serialize()).toEqual(props);
  gun.muzzle = [9, 9, 9];
  expect(props.muzzle).toEqual([0, 0, 2.5]);
});

test.each([
  [
    "an array",
    (gun) => {
      gun.muzzle = [4, 0, 2.5];
    },
  ],
  [
    "an object",
    (gun) => {
      gun.muzzle = { x: 4, y: 0, z: 2.5 };
    },
  ],
  [
    "an index",
    (gun) => {
      gun.muzzle[0] = 4;
    },
  ],
  [
    "a letter",
    (gun) => {
      gun.muzzle.x = 4;
    },
  ],
])("a vector is written by %s, for that entity alone", (_, write) => {
  const world = createWorld({ Ship: shooter(), Twin: shooter({ gun: { isFiring: false } }) });
  const gun = view(world, "Ship", "MachineGun");
  write(gun);
  expect([[...gun.muzzle], pointOf(gun.muzzle)]).toEqual([
    [4, 0, 2.5],
    [4, 0, 2.5],
  ]);
  expect(view(world, "Twin", "MachineGun").muzzle.x).toBe(0);
  world.update(0.01);
  expectNear(position(world, "bullet-0")[0], 4);
});

test.each([
  ["MachineGun", "fireRate", -1],
  ["MachineGun", "fireRate", 10_001],
  ["MachineGun", "bulletSpeed", Number.POSITIVE_INFINITY],
  ["MachineGun", "spread", "wide"],
  ["MachineGun", "cooldown", undefined],
  ["MachineGun", "isFiring", "perhaps"],
  ["MachineGun", "muzzle", [1, 2]],
  ["MachineGun", "muzzle", [1, 2, Number.NaN]],
  ["Transform6DOF", "x", Number.NaN],
  ["Transform6DOF", "q", { x: 0, y: 0, z: 0, w: 0 }],
  ["Velocity6DOF", "vy", null],
  ["Velocity6DOF", "wz", 1001],
  ["Health", "radius", -1],
  ["Lifetime", "remaining", Number.NaN],
])("%s.%s = %j throws at the write, says where, and changes nothing", (component, field, value) => {
  const world = createWorld({ Viper: shooter({ Health: { hp: 1 }, Lifetime: { remaining: 5 } }) });
  const before = world.serialize();
  expect(() => {
    view(world, "Viper", component)[field] = value;
  }).toThrow(new RegExp(`Viper.*${component}.*${field}`));
  expect(world.serialize()).toEqual(before);
});

test("one wrong element of a vector or a quaternion is refused too", () => {
  const world = createWorld({ Ship: shooter() });
  const before = world.serialize();
  expect(() => {
    view(world, "Ship", "MachineGun").muzzle[1] = Number.NaN;
  }).toThrow(/muzzle/);
  expect(() => {
    view(world, "Ship", "Transform6DOF").q.y = Number.NaN;
  }).toThrow(/q/);
  expect(world.serialize()).toEqual(before);
});

test("the view of a removed component refuses writes", () => {
  const ship = createWorld({ Ship: shooter() }).getEntity("Ship");
  const gun = ship.get("MachineGun");
  ship.remove("MachineGun");
  expect(() => {
    gun.fireRate = 2;
  }).toThrow(/MachineGun/);
});
