import { expect, test } from "vitest";
import { draw, drawFraction, keyOf } from "../../src/math/random.ts";

const DRAWS = 64_000;
const SIDE = 8;
/** Chi-squared with 63 degrees of freedom lies outside these about once in 5,000 times. */
const [TOO_EVEN, TOO_LUMPY] = [29, 114];

function chiSquared(pairAt) {
  const cells = new Array(SIDE * SIDE).fill(0);
  for (let nth = 0; nth < DRAWS; nth++) {
    const [column, row] = pairAt(nth).map((fraction) => Math.floor(fraction * SIDE));
    cells[column * SIDE + row]++;
  }
  const expected = DRAWS / cells.length;
  return cells.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

const [ONE, OTHER] = [keyOf("1/Gun"), keyOf("2/Gun")];

test.each([
  ["two draws in a row", (nth) => [drawFraction(ONE, 2 * nth), drawFraction(ONE, 2 * nth + 1)]],
  ["the same draw under two seeds", (nth) => [drawFraction(ONE, nth), drawFraction(OTHER, nth)]],
  [
    "the first draws of neighbouring ids",
    (nth) => [0, 1].map((next) => drawFraction(keyOf(`0/G${2 * nth + next}`), 0)),
  ],
  ["the low bits and the high", (nth) => [(draw(ONE, nth) & 7) / 8, drawFraction(ONE, nth)]],
])("%s fill the square evenly", (_, pairAt) => {
  const score = chiSquared(pairAt);
  expect(score).toBeGreaterThan(TOO_EVEN);
  expect(score).toBeLessThan(TOO_LUMPY);
});

test("a stream does not repeat itself", () => {
  expect(new Set(Array.from({ length: DRAWS }, (_, nth) => draw(ONE, nth))).size).toBe(DRAWS);
});

test("a key depends on every letter and on their order", () => {
  const texts = ["", "a", "A", "ab", "ba", "1/11", "11/1", "Jäger", "Jager"];
  expect(new Set(texts.map(keyOf)).size).toBe(texts.length);
});
