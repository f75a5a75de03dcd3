import fc from "fast-check";
import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import {
  isActive,
  motionOf,
  normalOf,
  play,
  pointOf,
  position,
  record,
  simulate,
  velocity,
} from "../support/running.ts";
import { block, shot, sphere } from "../support/scenes.ts";
import { length, radians, turn } from "../support/vectors.ts";
import { folded } from "./physics.ts";
import { finalState, floorAt, obstacle, RATES, wallAtX, wallAtZ } from "./scenery.ts";

const RICOCHET = "bullet.ricochet";
const ENDLESS = { bounces: 1e9 };
const bouncer = (velocity, Ricochet = {}, options = {}) => shot({ velocity, Ricochet, ...options });
const corridor = (half) => ({ East: wallAtX(half), West: wallAtX(-half) });
const room = (half) => ({ ...corridor(half), North: wallAtZ(half), South: wallAtZ(-half) });

describe.each(RATES)("a ricochet at %i Hz", (hz) => {
  test.each([1, 0.5, 0])("keeps %f of the normal speed and all the rest, and flies out the step", (restitution) => {
    const { world, heard } = play({ R: bouncer([40, 5, 20], { restitution }), Wall: wallAtX(9) }, { hz });
    const after = [-40 * restitution, 5, 20];
    expect(heard(RICOCHET)).toMatchObject([{ bulletId: "R", surfaceId: "Wall", bouncesLeft: 2 }]);
    const [bounce] = heard(RICOCHET);
    expectNear(
      [bounce.at, pointOf(bounce), normalOf(bounce), motionOf(bounce)],
      [0.225, 9, 1.125, 4.5, -1, 0, 0, after],
      1e-3,
    );
    expectNear([position(world, "R"), velocity(world, "R")], [9 - 31 * restitution, 5, 20, after], 1e-3);
    expect(heard("bullet.blocked")).toEqual([]);
  });

  test("turns a corner off a wall at 45°", () => {
    const Wall = obstacle({ at: [10 + Math.SQRT2, 0, 0], width: 1, depth: 9, facing: { yaw: 45 } });
    expectNear(finalState({ R: bouncer([30, 0, 0]), Wall }, { hz }).at, [10, 0, 20], 1e-3);
  });

  test("turns a round a radius short of the wall", () => {
    expectNear(
      finalState({ R: bouncer([30, 0, 0], {}, { radius: 2 }), Wall: wallAtX(9) }, { hz }).at,
      [-16, 0, 0],
      1e-3,
    );
  });

  test("off a moving wall is a mirror in the wall's frame", () => {
    const Wall = obstacle({ at: [11, 0, 0], width: 1, depth: 9, velocity: [-10, 0, 0] });
    const state = finalState({ R: bouncer([30, 0, 0]), Wall }, { hz });
    expectNear([state.at, state.velocity], [7.5 - 50 * 0.75, 0, 0, -50, 0, 0], 1e-3);
  });

  test.each([0, 1, 3])("happens %i times, and the next wall blocks", (bounces) => {
    const { heard } = play({ R: bouncer([100, 0, 0], { bounces }), ...corridor(5) }, { hz });
    expect(heard(RICOCHET).map(({ bouncesLeft }) => bouncesLeft)).toEqual([2, 1, 0].slice(3 - bounces));
    expect(heard("bullet.blocked")).toMatchObject([{ at: expect.closeTo(0.05 + bounces * 0.1, 4) }]);
  });

  test.each([
    { angle: 1, maxAngle: 20, event: RICOCHET },
    { angle: 19.9, maxAngle: 20, event: RICOCHET },
    { angle: 20.1, maxAngle: 20, event: "bullet.blocked" },
    { angle: 90, maxAngle: 90, event: RICOCHET },
  ])("at $angle° from grazing, with maxAngle $maxAngle, is $event", ({ angle, maxAngle, event }) => {
    const R = bouncer(turn([0, 0, 100], [0, radians(angle), 0]), { maxAngle });
    expect(play({ R, Wall: wallAtX(1) }, { hz }).log[0].event).toBe(event);
  });

  test("banks a shot into a target behind the shooter", () => {
    const { heard } = play({ R: bouncer([50, 0, 50]), Wall: wallAtX(10), T: block({ at: [-6, 0, 25.5] }) }, { hz });
    expectNear(heard("bullet.hit").map(pointOf), [-5, 0, 25], 1e-3);
  });

  test("under gravity makes each hop shorter by the restitution", () => {
    const R = bouncer([2, 0, 0], { restitution: 0.5 }, { at: [0, 5, 0], Ballistic: { gravity: [0, -10, 0] } });
    const { heard } = play({ R, Floor: floorAt(0) }, { seconds: 3, hz });
    expectNear(
      [...heard(RICOCHET), ...heard("bullet.blocked")].map(pointOf),
      [2, 0, 0, 4, 0, 0, 5, 0, 0, 5.5, 0, 0],
      5e-3,
    );
  });
});

describe.each(RATES)("hulls at %i Hz", (hz) => {
  test("stop a ricocheting round by default", () => {
    const { heard } = play({ R: bouncer([30, 0, 0]), T: block({ at: [10, 0, 0] }) }, { hz });
    expect([heard(RICOCHET), heard("bullet.ended")]).toMatchObject([[], [{ reason: "hit" }]]);
  });

  test("are hurt once at each touch, and then reflect, with offHulls", () => {
    const R = bouncer([100, 0, 0], { offHulls: true, bounces: 2 }, { damage: 5 });
    const { log } = play({ R, A: block({ at: [10, 0, 0] }), B: block({ at: [-10, 0, 0] }) }, { hz });
    expect(log.filter(({ event }) => event.startsWith("bullet."))).toMatchObject([
      { event: "bullet.hit", targetId: "A", partHp: 995 },
      { event: RICOCHET, surfaceId: "A", part: "block" },
      { event: "bullet.hit", targetId: "B", partHp: 995 },
      { event: RICOCHET, surfaceId: "B", part: "block" },
      { event: "bullet.hit", targetId: "A", partHp: 990 },
      { event: "bullet.ended", reason: "hit" },
    ]);
  });

  test("that are spheres reflect about the radius", () => {
    const scene = { R: bouncer([25, 0, 0], { offHulls: true }), T: sphere({ at: [14, 0, -3], radius: 5 }) };
    expectNear(finalState(scene, { hz }).velocity, [-7, 0, 24], 0.01);
  });
});

describe.each(RATES)("tight places at %i Hz", (hz) => {
  test.each([0.5, 0.05])("a gap of ±%f folds the path like two mirrors", (half) => {
    const { world, heard } = play({ R: bouncer([37.77, 0, 3], ENDLESS), ...corridor(half) }, { hz });
    expect(heard(RICOCHET)).toHaveLength(Math.round(37.77 / (2 * half)));
    expectNear(position(world, "R"), [folded(37.77, half), 0, 3], 2e-3);
  });

  test("a shot dead into a corner comes straight back", () => {
    const state = finalState({ R: bouncer([30, 0, 30]), East: wallAtX(10), North: wallAtZ(10) }, { hz });
    expectNear([state.at, state.velocity], [-10, 0, -10, -30, 0, -30], 2e-3);
  });

  test("a wedge of 10° turns a round back out at full speed", () => {
    const side = (sign) => obstacle({ at: [0, 0, 20], width: 0.01, depth: 40, facing: { yaw: 5 * sign } });
    const R = bouncer([0, 0, 60], ENDLESS, { at: [0.7, 0, 0] });
    const state = finalState({ R, A: side(1), B: side(-1) }, { hz });
    expect(state.at[2]).toBeLessThan(0);
    expectNear(length(state.velocity), 60, 1e-6);
  });

  test("hops that die away never sink through the floor", () => {
    const R = bouncer([1, 0, 0], { ...ENDLESS, restitution: 0.5 }, { at: [0, 1, 0], Ballistic: {} });
    const { world, heard } = play({ R, Floor: floorAt(0) }, { seconds: 4, hz });
    const [, height] = isActive(world, "R") ? position(world, "R") : pointOf(heard("bullet.ended")[0]);
    expectNear(height, 0, 2e-3);
  });
});

test("any shot in a closed room is where its mirror images say", () => {
  const speed = fc.integer({ min: -200, max: 200 });
  const property = fc.property(
    speed,
    speed,
    fc.constantFrom(0, 0.5),
    fc.constantFrom(1, 20, 60),
    (vx, vz, radius, hz) => {
      const { at } = finalState({ R: bouncer([vx, 0, vz], ENDLESS, { radius }), ...room(2) }, { hz });
      expectNear(at, [folded(vx, 2 - radius), 0, folded(vz, 2 - radius)], 2e-3);
    },
  );
  fc.assert(property, { seed: 5, numRuns: 100 });
});

const closing = (side) => obstacle({ at: [2 * side, 0, 0], width: 1, depth: 1000, velocity: [-1.5 * side, 0, 0] });

test.each([
  ["a gap far too narrow to count its bounces", bouncer([5000, 0, 0], ENDLESS), corridor(1e-5)],
  ["a gap narrower than it", bouncer([50, 0, 0], ENDLESS, { radius: 0.3 }), corridor(0.25)],
  ["walls that close on it", bouncer([5, 0, 0], ENDLESS), { East: closing(1), West: closing(-1) }],
])("a round wedged in %s ends there, and the step ends too", (_, R, walls) => {
  const world = createWorld({ R, ...walls });
  const ended = record(world, "bullet.ended");
  simulate(world, 1, 20);
  expectNear(ended.map(pointOf), [0, 0, 0], 0.05);
});

test("a room 1e7 from the origin holds its round", () => {
  const FAR = 1e7;
  const side = (x) => obstacle({ at: [FAR + x, 0, FAR], width: 0.05, depth: 1000 });
  const R = bouncer([77.7, 0, 3], ENDLESS, { at: [FAR, 0, FAR] });
  expectNear(finalState({ R, East: side(1.05), West: side(-1.05) }).at, [FAR + folded(77.7, 1), 0, FAR + 3], 2e-3);
});

test.each(RATES)("a spinning paddle bats a round at rest to twice the speed of its face, at %i Hz", (hz) => {
  // The paddle starts along Z and turns to lie along X at 0.5 s, when the point 3 u out moves at 3π toward −Z.
  const Paddle = obstacle({ width: 1e-4, depth: 4, spin: [0, Math.PI, 0] });
  const state = finalState({ Paddle, R: bouncer([0, 0, 0], {}, { at: [3, 0, 0] }) }, { hz });
  expectNear([state.at, state.velocity], [3, 0, -3 * Math.PI, 0, 0, -6 * Math.PI], 0.01);
});

test.each(RATES)("a round that cannot bounce slides down a slope at g · sin θ, at %i Hz", (hz) => {
  const Slope = obstacle({ width: 100, depth: 100, height: 1, facing: { roll: -30 } });
  const at = turn([0, 1.0001, 0], [0, 0, radians(-30)]);
  const R = bouncer([0, 0, 0], { ...ENDLESS, restitution: 0 }, { at, Ballistic: { gravity: [0, -10, 0] } });
  expectNear(finalState({ Slope, R }, { seconds: 2, hz }).at, turn([10, 1, 0], [0, 0, radians(-30)]), 0.01);
});
