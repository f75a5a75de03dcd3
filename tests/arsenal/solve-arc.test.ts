import fc from "fast-check";
import { solveArc } from "gunnery";
import { expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { hitsIn, pointOf } from "../support/running.ts";
import { shot, sphere } from "../support/scenes.ts";
import { add, distance, radians, scale, subtract } from "../support/vectors.ts";
import { flyThrough } from "./air.ts";

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
const triple = (most) => fc.tuple(between(-most, most), between(-most, most), between(-most, most));
const heading = fc.tuple(between(0, 360), between(-80, 88)).map(([yaw, pitch]) => {
  const level = Math.cos(radians(pitch));
  return [level * Math.sin(radians(yaw)), Math.sin(radians(pitch)), level * Math.cos(radians(yaw))];
});
const arcsTo = (target, more = {}) => solveArc({ origin: [0, 0, 0], target, speed: 10, gravity: [0, -10, 0], ...more });
const flat = (arcs) => arcs.map(({ direction, time }) => [pointOf(direction), time]);

test.each([
  ["no drag", fc.record({ gravity: triple(20) }), between(5, 200), 8],
  ["linear drag", fc.record({ drag: between(0, 1.5), wind: triple(3) }), between(20, 200), 6],
  [
    "a rifle's drag table",
    fc.record({ model: fc.constantFrom("G1", "G7"), bc: between(0.1, 0.6) }),
    between(300, 900),
    40,
  ],
  [
    "a mortar's drag table",
    fc.record({ model: fc.constantFrom("G1", "G7"), bc: between(0.05, 1), wind: triple(5) }),
    between(40, 250),
    20,
  ],
])("with %s, it finds the shot that made a target, and every answer hits", (_, airs, speeds, longest) => {
  const finds = fc.property(
    airs,
    speeds,
    heading,
    between(0.1, longest),
    triple(500),
    (air, speed, aim, seconds, origin) => {
      const target = add(origin, flyThrough(air, scale(aim, speed), seconds, 1500).at);
      const arcs = solveArc({ origin, target, speed, ...air });
      expect(Math.min(...arcs.map(({ time }) => Math.abs(time - seconds)))).toBeLessThan(0.01);
      expect(arcs.map(({ time }) => time)).toEqual(arcs.map(({ time }) => time).sort((a, b) => a - b));
      for (const { direction, time } of arcs) {
        const R = shot({ at: origin, velocity: scale(pointOf(direction), speed), Ballistic: air });
        const whole = Math.min(60, time + 0.1);
        const steps = Math.ceil((time + 0.1) / whole);
        expect(
          hitsIn({ R, T: sphere({ at: target, radius: 0.05 }) }, { seconds: steps * whole, hz: 1 / whole }),
        ).toHaveLength(1);
      }
    },
  );
  fc.assert(finds, { seed: 6, numRuns: 60, endOnFailure: true });
});

test("leads a moving target from a moving shooter", () => {
  const problem = { shooterVelocity: [3, 1, 0], targetVelocity: [-4, 0, 6], speed: 40, drag: 0.2 };
  const arcs = arcsTo([30, 5, 20], problem);
  expect(arcs).toHaveLength(2);
  for (const { direction, time } of arcs) {
    const { at } = flyThrough({ gravity: [0, -10, 0], drag: 0.2 }, add([3, 1, 0], scale(pointOf(direction), 40)), time);
    expect(distance(subtract(at, scale([-4, 0, 6], time)), [30, 5, 20])).toBeLessThan(1e-6);
  }
});

test("at the edge of range there are two arcs, then one at 45°, then none", () => {
  expect([9.9999, 10, 10.0001].map((x) => arcsTo([x, 0, 0]).length)).toEqual([2, 1, 0]);
  expectNear(flat(arcsTo([10, 0, 0])), [Math.SQRT1_2, Math.SQRT1_2, 0, Math.SQRT2], 1e-6);
});

test("a target straight above is met on the way up and on the way down, if the round gets so high", () => {
  expectNear(flat(arcsTo([0, 3.2, 0])), [0, 1, 0, 0.4, 0, 1, 0, 1.6]);
  expect([5, 5.001].map((y) => arcsTo([0, y, 0]).length)).toEqual([1, 0]);
});

test("a target straight below is met by firing down, or up", () => {
  expectNear(flat(arcsTo([0, -15, 0])), [0, -1, 0, 1, 0, 1, 0, 3]);
});

test("with no gravity there is the straight line, as far as drag lets a round go", () => {
  expectNear(flat(arcsTo([30, 0, 40], { gravity: [0, 0, 0] })), [0.6, 0, 0.8, 5]);
  expectNear(flat(arcsTo([5, 0, 0], { gravity: [0, 0, 0], drag: 1 })), [1, 0, 0, Math.LN2]);
  expect(arcsTo([10.01, 0, 0], { gravity: [0, 0, 0], drag: 1 })).toEqual([]);
});

test("a target at the muzzle is hit at once, and no speed hits nothing", () => {
  expect(arcsTo([0, 0, 0])[0].time).toBe(0);
  expect(arcsTo([1, 0, 0], { speed: 0 })).toEqual([]);
});

test.each([
  ["speed", -1],
  ["drag", Number.NaN],
  ["gravity", 9.81],
  ["target", [1, 2]],
])("refuses a wrong %s by name", (name, value) => {
  expect(() => arcsTo([1, 0, 0], { [name]: value })).toThrow(name);
});
