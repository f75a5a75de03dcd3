import { expect, test } from "vitest";
import { Histogram, wilsonInterval } from "../../src/lab/statistics.ts";

test.each([
  [1, 10],
  [46, 100],
  [999, 1000],
])("each end of the interval for %i of %i is 1.96 of its own standard errors from the rate", (wins, runs) => {
  const { low, high } = wilsonInterval(wins, runs);
  const errorsFrom = (chance) => (wins / runs - chance) / Math.sqrt((chance * (1 - chance)) / runs);
  expect([low, high].map(errorsFrom)).toEqual([expect.closeTo(1.96, 3), expect.closeTo(-1.96, 3)]);
});

test("percentiles are those of the sorted list", () => {
  const values = Array.from({ length: 30 }, (_, at) => (at * 7) % 11);
  const histogram = new Histogram();
  for (const value of values) histogram.add(value);
  const sorted = values.toSorted((a, b) => a - b);
  expect([10, 50, 90].map((percent) => histogram.percentile(percent))).toEqual([sorted[2], sorted[14], sorted[26]]);
});
