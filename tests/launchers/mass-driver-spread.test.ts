import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { motionOf, play, pointOf, simulate } from "../support/running.ts";
import { cross, dot, length, scale, unit } from "../support/vectors.ts";
import { chuteWorld, driver, LAUNCHED, rockPool } from "./rigs.ts";

function volley(props, count) {
  const { world, launches } = chuteWorld({ active: false, ...props });
  for (let shot = 0; shot < count; shot++) world.emit("massdriver.fire");
  return launches();
}

/** How many of `fractions`, each from 0 to 1, fall in each quarter of that range. */
const quarters = (fractions) => [0, 1, 2, 3].map((n) => fractions.filter((f) => Math.floor(f * 4) === n).length);

describe.each([
  { spread: 0.015, direction: [1, 0, 0] },
  { spread: 0.4, direction: [0, -2, 0] },
  { spread: 2, direction: [1, 2, -3] },
])("a cone of $spread rad about $direction", (props) => {
  const SHOTS = 2000;
  const FOUR_SIGMA = 4 * Math.sqrt(SHOTS * 0.25 * 0.75);
  const axis = unit(props.direction);
  const across = unit(cross(axis, [0.3, 0.5, 0.7]));

  test("is filled evenly by solid angle, and never left", () => {
    const headings = volley(props, SHOTS).map((launch) => unit(motionOf(launch)));
    const capAreas = headings.map((heading) => (1 - dot(heading, axis)) / (1 - Math.cos(props.spread)));
    const bearings = headings.map((heading) => Math.atan2(dot(heading, across), dot(heading, cross(axis, across))));
    expect(Math.max(...capAreas)).toBeLessThanOrEqual(1 + 1e-9);
    expectNear(quarters(capAreas), Array(4).fill(SHOTS / 4), FOUR_SIGMA);
    expectNear(quarters(bearings.map((angle) => angle / (2 * Math.PI) + 0.5)), Array(4).fill(SHOTS / 4), FOUR_SIGMA);
  });

  test("changes neither the speed nor the muzzle", () => {
    for (const launch of volley(props, 20)) {
      expectNear([length(motionOf(launch)), pointOf(launch)], [10, scale(axis, 1.6)]);
    }
  });
});

describe("the stream", () => {
  const STREAM = { spread: 0.3, interval: 0.25, firstDelay: 0, seed: 77 };
  const streamOf = (id, scene, options) =>
    play({ Rocks: rockPool(), ...scene }, { seconds: 2, ...options })
      .heard(LAUNCHED)
      .filter(({ driverId }) => driverId === id)
      .map(motionOf);
  const usual = () => streamOf("A", { A: driver(STREAM) });

  test("has no two shots alike", () => expect(new Set(usual().map(String)).size).toBe(8));

  test.each([
    ["the world's seed", () => streamOf("A", { A: driver(STREAM) }, { seed: 999 })],
    ["the step rate", () => streamOf("A", { A: driver(STREAM) }, { hz: 20 })],
    ["the driver's id and place", () => streamOf("Z", { Z: driver(STREAM, { at: [5, 5, 5] }) })],
    ["a twin that fires beside it", () => streamOf("A", { Twin: driver(STREAM), A: driver(STREAM) })],
    ["whether the clock or a command fires", () => volley({ ...STREAM, active: false }, 8).map(motionOf)],
  ])("does not depend on %s", (_, stream) => expect(stream()).toEqual(usual()));

  test.each([0, 78])("is another with seed %i", (seed) => {
    const shots = [...usual(), ...streamOf("A", { A: driver({ ...STREAM, seed }) })];
    expect(new Set(shots.map(String)).size).toBe(16);
  });

  test("restarts each time a pooled driver enters play", () => {
    const { world, launches } = chuteWorld({}, { Chute: driver(STREAM, { Pool: { size: 1 } }) });
    for (let life = 0; life < 2; life++) {
      const chute = world.acquire("Chute");
      simulate(world, 2);
      world.removeEntity(chute);
    }
    expect(launches().map(motionOf)).toEqual([...usual(), ...usual()]);
  });

  test("goes on where it was when the driver is switched off and on", () => {
    const { world, launches } = chuteWorld(STREAM);
    for (const active of [true, false, true]) {
      world.emit("massdriver.active.set", { active });
      simulate(world, 1);
    }
    expect(launches().map(motionOf)).toEqual(usual());
  });
});
