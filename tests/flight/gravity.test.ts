import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { isActive, motionOf, play, pointOf, position, simulate, velocity, view } from "../support/running.ts";
import { body, shot } from "../support/scenes.ts";
import { cross, distance, dot, length } from "../support/vectors.ts";
import { air, integrate, pull } from "./physics.ts";
import { finalState, planet, RATES, rock } from "./scenery.ts";

const CONTACT = "gravity.body.contact";

test("GravityMass and GravityBody have the documented defaults", () => {
  const world = createWorld({ P: body({ GravityMass: {} }), R: rock({ at: [9, 0, 0] }) });
  expect(view(world, "P", "GravityMass").serialize()).toMatchObject({ mass: 100, radius: 1, absorbs: false });
  expect(view(world, "R", "GravityBody").serialize()).toMatchObject({
    radius: 0.5,
    releaseOnContact: true,
    restitution: 0.5,
  });
});

test("a GravityBody's velocity is its Velocity6DOF", () => {
  const world = createWorld({ R: { components: { GravityBody: { vx: 2 } } } });
  view(world, "R", "GravityBody").vy = 3;
  view(world, "R", "Velocity6DOF").vz = 4;
  simulate(world, 1);
  expectNear([position(world, "R"), motionOf(view(world, "R", "GravityBody"))], [2, 3, 4, 2, 3, 4]);
});

describe("the field", () => {
  test.each([
    { mass: 100, r: 10 },
    { mass: 100, r: 20 },
    { mass: 900, r: 10 },
  ])("of a mass of $mass at $r pulls with mass / r²", ({ mass, r }) => {
    const state = finalState({ P: planet({ mass }), R: rock({ at: [0, r, 0] }) }, { seconds: 0.01, hz: 100 });
    expectNear(state.velocity, [0, (-0.01 * mass) / r ** 2, 0], 1e-5);
  });

  test("moves nothing that lacks a GravityBody", () => {
    const { world } = play({ P: planet(), Q: planet({ at: [0, 5, 0] }), R: shot({ at: [5, 0, 0] }) });
    expectNear([position(world, "Q"), position(world, "R")], [0, 5, 0, 5, 0, 0]);
  });

  test("has no pull from a blueprint, or from a mass that was removed", () => {
    const world = createWorld({ Spare: planet({ Pool: {} }), P: planet(), R: rock({ at: [5, 0, 0] }) });
    world.removeEntity("P");
    simulate(world, 1);
    expectNear(position(world, "R"), [5, 0, 0]);
  });

  test("never speeds a body past maxSpeed", () => {
    const world = createWorld({ P: planet({ mass: 5000 }), R: rock({ at: [40, 0, 0], props: { maxSpeed: 6 } }) });
    const speeds = Array.from({ length: 240 }, () => {
      world.update(1 / 60);
      return length(velocity(world, "R"));
    });
    expectNear([Math.max(...speeds), speeds.at(-1)], [6, 6], 1e-6);
  });
});

describe("orbits", () => {
  test.each([
    { mass: 100, r: 2 },
    { mass: 4000, r: 12 },
  ])("a circle of $r about $mass keeps its radius and its period for ten turns", ({ mass, r }) => {
    const speed = Math.sqrt(mass / r);
    const world = createWorld({ P: planet({ mass }), R: rock({ at: [r, 0, 0], velocity: [0, speed, 0] }) });
    let worst = 0;
    while (world.time * speed < 20 * Math.PI * r) {
      world.update(1 / 60);
      worst = Math.max(worst, Math.abs(length(position(world, "R")) - r));
    }
    const flown = world.time * speed;
    expect(worst).toBeLessThan(0.001 * r);
    expectNear(position(world, "R"), [r * Math.cos(flown / r), r * Math.sin(flown / r), 0], 0.001 * flown);
  });

  test.each(RATES)("an ellipse keeps its energy and angular momentum at %i Hz", (hz) => {
    const R = rock({ at: [20, 0, 0], velocity: [0, 0, 4] });
    const { at, velocity: v } = finalState({ P: planet({ mass: 1000 }), R }, { seconds: 20, hz });
    expectNear([dot(v, v) / 2 - 1000 / length(at), cross(at, v)], [8 - 50, 0, -80, 0], 0.05);
  });
});

describe.each(RATES)("at %i Hz, within 0.1%% of the distance flown", (hz) => {
  const start = { at: [-20, 0, 0], velocity: [12, 0, 0] };
  const near = { at: [0, 0, 4], mass: 200 };
  const wind = { gravity: [0, -1, 0], drag: 0.2, wind: [0, 0, -3] };

  test.each([
    ["a close fly-by", [near]],
    ["three masses off the plane", [near, { at: [8, 6, -7], mass: 300 }, { at: [-9, -8, 0], mass: 90 }]],
    ["a mass that moves", [{ at: [0, 0, 12], mass: 200, velocity: [0, 0, -3] }]],
    ["a mass with Ballistic's gravity, drag and wind", [{ at: [0, 0, 7], mass: 200 }], wind],
  ])("%s", (_, masses, Ballistic) => {
    const planets = Object.fromEntries(masses.map((mass, index) => [`P${index}`, planet(mass)]));
    const R = rock({ ...start, ...(Ballistic && { Ballistic }) });
    const expected = integrate(start, [...masses.map(pull), ...(Ballistic ? [air(Ballistic)] : [])], 4);
    const { at } = finalState({ ...planets, R }, { seconds: 4, hz });
    expectNear(at, expected.at, 0.001 * distance(start.at, expected.at));
  });
});

describe.each(RATES)("contact at %i Hz", (hz) => {
  // With next to no mass the path is straight, so the contact is plain geometry.
  const ball = (options) => planet({ mass: 1e-9, radius: 4.5, ...options });
  const thrown = (props, z = 0) => rock({ at: [-15, 0, z], velocity: [25, 0, 0], props });

  test.each([
    { absorbs: true, releaseOnContact: true, survives: false },
    { absorbs: true, releaseOnContact: false, survives: false },
    { absorbs: false, releaseOnContact: true, survives: false },
    { absorbs: false, releaseOnContact: false, survives: true },
  ])("absorbs $absorbs, releaseOnContact $releaseOnContact", ({ absorbs, releaseOnContact, survives }) => {
    const { world, heard } = play({ P: ball({ absorbs }), R: thrown({ releaseOnContact }) }, { hz });
    expect(heard(CONTACT)).toMatchObject([{ bodyId: "R", massId: "P", swallowed: absorbs }]);
    expectNear([heard(CONTACT)[0].at, pointOf(heard(CONTACT)[0])], [0.4, -5, 0, 0], 1e-3);
    expect(isActive(world, "R")).toBe(survives);
  });

  test("a fall from rest lands when and as fast as Kepler says", () => {
    const { heard } = play({ P: planet({ radius: 4.5 }), R: rock({ at: [10, 0, 0] }) }, { seconds: 4, hz });
    const time = Math.sqrt(10 ** 3 / 200) * (0.5 + Math.PI / 4);
    const speed = Math.sqrt(200 * (1 / 5 - 1 / 10));
    expectNear([heard(CONTACT)[0].at, motionOf(heard(CONTACT)[0])], [time, -speed, 0, 0], 5e-3);
  });

  test("a bounce scales the normal speed alone, and flies on", () => {
    // It meets the normal (−0.8, 0, 0.6) at 0.44 s, with 20 u/s along it.
    const state = finalState({ P: ball(), R: thrown({ releaseOnContact: false, restitution: 0.5 }, 3) }, { hz });
    expectNear([state.at, state.velocity], [-4 + 0.56, 0, 3 + 18 * 0.56, 1, 0, 18], 5e-3);
  });

  test.each([
    [4.998, 1],
    [5.002, 0],
  ])("a pass %f from the centre of a reach of 5 touches %i times", (z, count) => {
    expect(play({ P: ball(), R: thrown({}, z) }, { seconds: 2, hz }).heard(CONTACT)).toHaveLength(count);
  });

  test("a fast mass runs into a body at rest", () => {
    const { heard } = play({ P: ball({ at: [-105, 0, 0], velocity: [800, 0, 0] }), R: rock() }, { hz });
    expectNear(
      heard(CONTACT).map(({ at }) => at),
      [0.125],
      1e-5,
    );
  });

  test("a body that bounces to rest stays on the surface", () => {
    const R = rock({ at: [0, 8, 0], props: { releaseOnContact: false } });
    const { at } = finalState({ P: planet({ mass: 300, radius: 4.5 }), R }, { seconds: 10, hz });
    expectNear(at, [0, 5, 0], 0.01);
  });
});

test("a body that starts at the very centre of a mass touches it, and makes no NaN", () => {
  const { heard } = play({ P: planet(), R: rock() });
  expectNear(heard(CONTACT).map(pointOf), [0, 0, 0]);
  expect(motionOf(heard(CONTACT)[0]).every(Number.isFinite)).toBe(true);
});

test("a round that meets a planet ends there", () => {
  const R = shot({ at: [-9, 0, 0], velocity: [480, 0, 0], GravityBody: {} });
  expect(play({ P: planet(), R }).heard("bullet.ended")).toMatchObject([
    { reason: "contact", x: expect.closeTo(-1.5) },
  ]);
});

test.each([20, 240])("two masses that are bodies too circle their common centre at %i Hz", (hz) => {
  // Each is 5 from the centre and pulled with 500 / 10², so it circles at 5 u/s, or 1 rad/s.
  const star = (side) => planet({ mass: 500, at: [5 * side, 0, 0], velocity: [0, 0, 5 * side], GravityBody: {} });
  const { at } = finalState({ R: star(1), Twin: star(-1) }, { seconds: 12, hz });
  expectNear(at, [5 * Math.cos(12), 0, 5 * Math.sin(12)], 0.001 * 60);
});
