import { expect, test } from "vitest";
import { atan2, cos, cosDegrees, exp, sin, sinDegrees } from "../../src/math/elementary.ts";

/** The worst of `errorAt` over evenly spread arguments. */
function worst(min, max, errorAt) {
  const errors = Array.from({ length: 20_001 }, (_, at) => Math.abs(errorAt(min + ((max - min) * at) / 20_000)));
  return Math.max(...errors);
}

test.each([7, 1000, 999_999])("sine and cosine agree with Math to the last bits, out to %i radians", (reach) => {
  expect(worst(-reach, reach, (x) => sin(x) - Math.sin(x))).toBeLessThan(5e-16);
  expect(worst(-reach, reach, (x) => cos(x) - Math.cos(x))).toBeLessThan(5e-16);
});

test("a tiny angle keeps all its digits, and a huge one stays on the circle", () => {
  for (const x of [1e-300, 1e-9, -1e-9]) expect(sin(x)).toBe(x);
  for (const x of [1e6, 1e15, -1e30]) expect(sin(x) ** 2 + cos(x) ** 2).toBeCloseTo(1, 14);
});

test("degrees agree with Math, and are exact at right angles", () => {
  expect(worst(-400, 400, (x) => sinDegrees(x) - Math.sin((x * Math.PI) / 180))).toBeLessThan(2e-15);
  expect(worst(-400, 400, (x) => cosDegrees(x) - Math.cos((x * Math.PI) / 180))).toBeLessThan(2e-15);
  const angles = [0, 90, 180, 270, -90, 360e9 + 90];
  expect(angles.map((angle) => sinDegrees(angle) + 0)).toEqual([0, 1, 0, -1, -1, 1]);
  expect(angles.map((angle) => cosDegrees(angle) + 0)).toEqual([1, 0, -1, 0, 0, 0]);
});

test.each([1e-200, 1, 1e200])("atan2 agrees with Math all round a circle of radius %d", (radius) => {
  const errorAt = (angle) => {
    const [y, x] = [radius * Math.sin(angle), radius * Math.cos(angle)];
    return atan2(y, x) - Math.atan2(y, x);
  };
  expect(worst(-3.14, 3.14, errorAt)).toBeLessThan(1e-15);
});

test("atan2 reads −0 as 0", () => {
  expect([atan2(-0, -1), atan2(0, -0), atan2(-0, -0)]).toEqual([Math.PI, 0, 0]);
});

test("exp agrees with Math over the whole range of doubles", () => {
  expect(worst(-708, 709, (x) => exp(x) / Math.exp(x) - 1)).toBeLessThan(1e-15);
  expect([exp(0), exp(-1e30), exp(1e30)]).toEqual([1, 0, Number.POSITIVE_INFINITY]);
});
