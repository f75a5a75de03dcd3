import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { refusalOf } from "../support/assertions.ts";
import { view } from "../support/running.ts";
import { body } from "../support/scenes.ts";
import { cannonWorld, chuteWorld } from "./rigs.ts";

const WRONG = {
  MassDriver: {
    interval: [0, -1, 1e-5],
    speed: [-1, "fast"],
    spread: [-0.1],
    firstDelay: [-1],
    direction: [[1, 0]],
    active: ["maybe"],
  },
  GravityMass: { mass: [Number.NaN], radius: [-1] },
  GravityBody: { radius: [-1], maxSpeed: [-1], restitution: [-0.5], vx: [Number.POSITIVE_INFINITY] },
  CaptureZone: { radius: [-1] },
  Cannon: { aimStep: [-10], ammo: [-1, 1.5], rotation: [Number.NaN], fireRate: [-1, 20_000] },
  Steering: { turnRate: [-1], turn: [2] },
  Bullet: { speed: [-1], lifetime: [-1], radius: [-1], damage: ["1,5"] },
  Obstacle: { halfWidth: [-1], halfDepth: [Number.NaN], halfHeight: [-1] },
  Range: {
    radius: [-1],
    rect: [
      [0, 0, 1],
      [5, 0, -5, 1],
    ],
    falloffStart: [-0.1, 1.1],
    endSpeed: [-1],
    endDamage: [-1],
    endOpacity: [-1],
  },
  Ballistic: { drag: [-1], gravity: [-9.81, [0, Number.NaN, 0]], wind: ["north"] },
  Ricochet: { bounces: [-1, 2.5], restitution: [-1], maxAngle: [-1, 91] },
  Mass: { mass: [0, -1] },
};

const CASES = Object.entries(WRONG).flatMap(([component, fields]) =>
  Object.entries(fields).flatMap(([field, values]) => values.map((value) => [component, field, value])),
);

describe.each(CASES)("%s.%s of %o", (component, field, value) => {
  test("is refused in a scene, by name", () => {
    const { problems } = refusalOf({ Thing: { components: { [component]: { [field]: value } } } });
    expect(problems).toMatchObject([{ entity: "Thing", component, field: expect.stringContaining(field) }]);
  });

  test("is refused at a write, which changes nothing", () => {
    const world = createWorld({ Thing: body({ [component]: {} }) });
    const before = world.serialize();
    expect(() => Object.assign(view(world, "Thing", component), { [field]: value })).toThrow(field);
    expect(world.serialize()).toEqual(before);
  });
});

test.each([
  ["cannon.turn", { steps: Number.NaN }, "steps", cannonWorld],
  ["cannon.turn", { steps: "left" }, "steps", cannonWorld],
  ["cannon.turn", { steps: 0.5 }, "steps", cannonWorld],
  ["massdriver.active.set", { active: "maybe" }, "active", chuteWorld],
])("the command %s with %o is refused, and changes nothing", (name, payload, field, build) => {
  const { world } = build();
  const before = world.serialize();
  expect(() => world.emit(name, payload)).toThrow(field);
  expect(world.serialize()).toEqual(before);
});
