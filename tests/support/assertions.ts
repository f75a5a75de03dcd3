import { createWorld, SceneError } from "gunnery";
import { expect } from "vitest";

/** Compares numbers, or arrays of them to any depth, within an absolute tolerance. */
export function expectNear(actual, expected, tolerance = 1e-9) {
  const got = [actual].flat(Number.POSITIVE_INFINITY);
  const wanted = [expected].flat(Number.POSITIVE_INFINITY);
  const message = `[${got.join(", ")}] should be within ${tolerance} of [${wanted.join(", ")}]`;
  expect(got.length, message).toBe(wanted.length);
  expect(
    got.every((value, index) => Math.abs(value - wanted[index]) <= tolerance),
    message,
  ).toBe(true);
}

/** The SceneError that loading a scene must throw. */
export function refusalOf(scene, options) {
  try {
    createWorld(scene, options);
  } catch (error) {
    if (error instanceof SceneError) return error;
    throw error;
  }
  throw new Error("The scene loaded, but should have been refused.");
}
