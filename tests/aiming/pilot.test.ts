import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { play, position, velocity, view } from "../support/running.ts";
import { block, body, fighter } from "../support/scenes.ts";
import { degreesBetween, length, noseOf, subtract } from "../support/vectors.ts";

const RED = { Team: { name: "red" } };
const BLUE = { Team: { name: "blue" } };
const pilot = (Pilot = {}, options = {}) => body({ Pilot, ...RED, ...options });
const enemy = (at, options) => block({ at, ...BLUE, ...options });
const nose = (world) => noseOf(view(world, "Ship", "Transform6DOF"));
const degreesOff = (world, id) => degreesBetween(nose(world), subtract(position(world, id), position(world, "Ship")));

/** What `measure` gives after each step. */
function track(scene, seconds, measure) {
  const world = createWorld(scene);
  return Array.from({ length: seconds * 60 }, () => {
    world.update(1 / 60);
    return measure(world);
  });
}

test("has its defaults, and flies straight on with no enemy", () => {
  const { world } = play({ Ship: pilot({}, { facing: { yaw: 90 } }) }, { seconds: 2 });
  expect(view(world, "Ship", "Pilot").serialize()).toMatchObject({
    speed: 60,
    turnRate: 70,
    breakOffDistance: 40,
    returnDistance: 220,
    targetTag: "",
  });
  expectNear(position(world, "Ship"), [120, 0, 0], 1e-6);
});

test.each([[[900, 0, 0]], [[0, -900, 0]], [[0, 0, -900]], [[-500, 500, -500]]])(
  "comes round to an enemy at %j, at its speed and within its turn rate",
  (at) => {
    const scene = { Ship: pilot({ speed: 25, turnRate: 90 }), Enemy: enemy(at) };
    const path = track(scene, 5, (world) => ({
      nose: nose(world),
      speed: length(velocity(world, "Ship")),
      off: degreesOff(world, "Enemy"),
    }));
    const turns = path.slice(1).map((now, step) => 60 * degreesBetween(path[step].nose, now.nose));
    expectNear(Math.max(...turns), 90, 0.01);
    expectNear(
      path.map(({ speed }) => speed),
      Array(300).fill(25),
      1e-6,
    );
    expect(path.at(-1).off).toBeLessThan(1);
  },
);

test.each([
  ["the nearest living enemy", {}, "Near"],
  ["what has its targetTag", { targetTag: "prize" }, "Far"],
])("goes for %s", (_, props, id) => {
  const others = {
    Far: enemy([-900, 0, 0], { tags: ["prize"] }),
    Near: enemy([700, 0, 0]),
    Mate: block({ at: [0, 300, 0], ...RED }),
    Wreck: enemy([0, -300, 0], { tags: ["dead"] }),
  };
  expect(degreesOff(play({ Ship: pilot(props), ...others }, { seconds: 4 }).world, id)).toBeLessThan(1);
});

test("breaks off short of its enemy, opens the range and returns, again and again", () => {
  const ranges = track({ Ship: pilot({}, { at: [0, 0, -300] }), Enemy: enemy([0, 0, 0]) }, 40, (world) =>
    length(position(world, "Ship")),
  );
  const turningPoints = (sign) =>
    ranges.filter((range, step) => sign * (range - ranges[step - 1]) > 0 && sign * (range - ranges[step + 1]) >= 0);
  const [passes, retreats] = [turningPoints(-1), turningPoints(1)];
  expect(Math.min(passes.length, retreats.length)).toBeGreaterThanOrEqual(3);
  expect(passes.filter((range) => range < 3 || range > 40)).toEqual([]);
  expect(retreats.filter((range) => range < 220 || range > 350)).toEqual([]);
});

test("a dead pilot does not steer", () => {
  const { world } = play({ Ship: pilot({}, { tags: ["dead"] }), Enemy: enemy([500, 0, 0]) });
  expectNear(
    [nose(world), position(world, "Ship")],
    [
      [0, 0, 1],
      [0, 0, 0],
    ],
  );
});

test("an enemy in the very same place leaves the pose finite", () => {
  const { world } = play({ Ship: pilot(), Enemy: enemy([0, 0, 0]) });
  expect([...position(world, "Ship"), ...nose(world)].every(Number.isFinite)).toBe(true);
});

test("with a Gunner it leads a crossing target and shoots it down", () => {
  const Ship = pilot({}, { Gunner: {}, MachineGun: {} });
  const Enemy = fighter({ at: [200, 50, 300], velocity: [-30, 0, 0], ...BLUE });
  expect(play({ Ship, Enemy }, { seconds: 40 }).heard("health.died")).toMatchObject([
    { entityId: "Enemy", killerId: "Ship" },
  ]);
});
