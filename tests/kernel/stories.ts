import { expect } from "vitest";

/** Compares two long lists of lines, and shows only the first that differs. */
export function expectSameStory(quick, plain) {
  const first = plain.findIndex((entry, at) => entry !== quick[at]);
  expect(quick[first]).toBe(plain[first]);
  expect(quick.length).toBe(plain.length);
}
