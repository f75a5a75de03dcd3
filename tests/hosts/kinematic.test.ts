import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { position, record, velocity, view } from "../support/running.ts";
import { block, blueprint, shooter, shot } from "../support/scenes.ts";
import { noseOf } from "../support/vectors.ts";

const mover = (options) => block({ half: [0.5, 0.5, 0.5], Kinematic: {}, ...options });
/** A round that all but stands still. */
const mine = (at) => shot({ at, velocity: [0, 1e-6, 0] });

describe.each([
  ["several steps a frame", [1 / 13]],
  ["one step a frame", [1 / 60]],
  ["frames with no step", [1 / 144]],
  ["uneven frames", [0.002, 0.07, 0.011, 0, 0.033]],
])("with %s", (_, frames) => {
  /** Plays for a second, in which the game moves "T" along X at 100 u/s. */
  function drive(world, eachFrame = () => {}) {
    for (let frame = 0, time = 0; time < 1; frame++) {
      time += frames[frame % frames.length];
      view(world, "T", "Transform6DOF").x = 100 * time;
      world.advance(frames[frame % frames.length]);
      eachFrame(time);
    }
  }

  test("a hull meets a round when the game's own motion would", () => {
    const world = createWorld({ T: mover(), A: mine([20.5, 0, 0]), B: mine([77.5, 0, 0]), Clear: mine([50, 0, 0.51]) });
    const hits = record(world, "bullet.hit");
    drive(world);
    expectNear(
      hits.map(({ time }) => time),
      [0.2, 0.77],
      1e-6,
    );
  });

  test("the game reads back the pose that it wrote", () => {
    const world = createWorld({ T: mover() });
    drive(world, (time) => expect(position(world, "T")).toEqual([100 * time, 0, 0]));
  });

  test("a gun's rounds take its speed, and leave from where it then was", () => {
    const world = createWorld({ T: shooter({ Kinematic: {}, gun: { fireRate: 10, bulletSpeed: 50 } }) });
    const shots = record(world, "weapon.fired");
    drive(world);
    expect(shots.length).toBeGreaterThanOrEqual(10);
    for (const { bulletId } of shots) {
      expectNear(velocity(world, bulletId), [100, 0, 50], 1e-6);
      expectNear(position(world, bulletId)[0], 100 * world.time, 1e-6);
    }
  });

  test("a save made between frames goes on alike", () => {
    const world = createWorld({ T: mover(), A: mine([110, 0, 0]) });
    drive(world);
    const hits = [world, createWorld(world.serialize())].map((each) => {
      const heard = record(each, "bullet.hit");
      view(each, "T", "Transform6DOF").x = 150;
      each.advance(0.1);
      return heard;
    });
    expect(hits[0]).toHaveLength(1);
    expect(hits[1]).toEqual(hits[0]);
  });
});

test("a turn is swept too", () => {
  const world = createWorld({ T: mover({ half: [0.01, 1, 10] }), R: mine([5, 0, 5]) });
  const hits = record(world, "bullet.hit");
  view(world, "T", "Transform6DOF").yaw = 90;
  world.update(1);
  expectNear(hits[0].time, 0.5, 0.002);
});

test("a hull that the game stops writing stands still", () => {
  const world = createWorld({ T: mover() });
  view(world, "T", "Transform6DOF").x = 5;
  world.update(0.1);
  expectNear(velocity(world, "T"), [50, 0, 0]);
  world.update(0.1);
  expectNear([position(world, "T"), velocity(world, "T")], [5, 0, 0, 0, 0, 0]);
});

describe("nothing is swept", () => {
  test("by a teleport, even with part of a frame left over", () => {
    const world = createWorld({ T: mover(), R: mine([10, 0, 0]) });
    const hits = record(world, "bullet.hit");
    view(world, "T", "Transform6DOF").x = 1;
    world.advance(0.025);
    world.teleport("T", { x: 20, yaw: 90 });
    world.advance(0.1);
    expect(hits).toEqual([]);
    expectNear([position(world, "T"), noseOf(view(world, "T", "Transform6DOF"))], [20, 0, 0, 1, 0, 0]);
  });

  test("by a listener's teleport in the middle of a frame", () => {
    const world = createWorld({ T: mover(), First: mine([1, 0, 0]), Second: mine([1, 0, 10]) });
    const hits = record(world, "bullet.hit");
    world.on("bullet.hit", () => world.teleport("T", { x: 1, y: 0, z: 20 }));
    view(world, "T", "Transform6DOF").x = 4;
    world.advance(0.1);
    expect(hits.map(({ bulletId }) => bulletId)).toEqual(["First"]);
    expectNear(position(world, "T"), [1, 0, 20]);
  });

  test("by entering play", () => {
    const world = createWorld({ Mobs: blueprint({ size: 1 }, mover().components), R: mine([10, 0, 0]) });
    const hits = record(world, "bullet.hit");
    for (const x of [20, -20]) {
      const mob = world.acquire("Mobs", { x });
      world.update(0.1);
      world.removeEntity(mob);
    }
    expect(hits).toEqual([]);
  });
});

test("a wrong teleport throws, and moves nothing", () => {
  const world = createWorld({ T: mover() });
  expect(() => world.teleport("T", { x: 1, y: Number.NaN })).toThrow(/finite/);
  expect(() => world.teleport("Nobody", { x: 1 })).toThrow(/Nobody/);
  expect(position(world, "T")).toEqual([0, 0, 0]);
});

test("a place that a listener writes in the middle of a step is kept", () => {
  const world = createWorld({
    Rounds: { components: { Pool: { size: 1 }, SpaceShooterBullet: {} } },
    Enemy: { components: { Kinematic: {}, Health: { hp: 10, radius: 1 } } },
  });
  const place = view(world, "Enemy", "Transform6DOF");
  world.on("bullet.hit", () => {
    place.x = 7;
  });
  place.x = place.y = 0.1;
  world.fire("Rounds", { position: [0, 0, -2], velocity: [0, 0, 120] });
  world.update(1 / 60);
  expect([place.x, place.y]).toEqual([7, 0.1]);
});
