import fc from "fast-check";
import { expect, test } from "vitest";
import { between, forAll, magnitude, pointWithin, several, vectorOfLength, zeroOr } from "../support/arbitraries.ts";
import { audit, emptyTally } from "../support/sweep-audit.ts";
import { aimedRounds, ball, boxes, targets, trials } from "../support/sweep-trials.ts";
import { add } from "../support/vectors.ts";

const RUNS = 4;
const ROUNDS = 120;

const shapesOfSize = (size) =>
  fc.oneof(boxes({ size: between(size / 4, size), scatter: size, most: 2 }), ball(between(size / 4, size)));
const shapes = (smallest, largest) => magnitude(smallest, largest).chain(shapesOfSize);

const crowd = (count, options) =>
  several(
    count,
    targets({
      at: pointWithin(300),
      velocity: zeroOr(vectorOfLength(magnitude(1, 200))),
      spin: zeroOr(vectorOfLength(magnitude(0.01, 5))),
      parts: shapes(1, 4),
      ...options,
    }),
  );
const together = (...crowds) => fc.tuple(...crowds).map((lists) => lists.flat());
const around = (centre) => pointWithin(200).map((offset) => add(centre, offset));

const FIELDS = {
  "fighters of one size": { targets: crowd(60) },
  "a tight furball": { targets: crowd(60, { at: pointWithin(25) }) },
  "hulls from 0.02 u to 500 u": { targets: crowd(60, { at: pointWithin(3000), parts: shapes(0.02, 500) }) },
  "specks beside one vast hull": {
    targets: together(
      crowd(50, { parts: shapes(0.05, 0.5) }),
      crowd(1, { at: around([0, 5e4, 0]), parts: shapes(9e3, 1e4) }),
    ),
  },
  "a few hulls far faster than the rest": {
    targets: together(crowd(40), crowd(8, { velocity: vectorOfLength(magnitude(1e3, 1e6)) })),
  },
  "fleets 1e7 u apart": {
    targets: together(
      ...[
        [-9e6, 0, 0],
        [0, 0, 0],
        [5e6, -5e6, 5e6],
      ].map((centre) => crowd(20, { at: around(centre) })),
    ),
  },
  "hulls in one flat row": { targets: crowd(60, { at: between(-2000, 2000).map((x) => [x, 0, 0]) }) },
  "rounds from 0.1 to 1e7 u/s": { targets: crowd(60), speed: magnitude(0.1, 1e7) },
  "rounds far wider than the hulls": { targets: crowd(60, { at: pointWithin(1500) }), radius: magnitude(0.01, 150) },
  "steps of many seconds": { targets: crowd(60), seconds: between(5, 60) },
};

test.each(Object.entries(FIELDS))("the broad phase loses no hit among %s", (_, field) => {
  const { speed = magnitude(30, 3000), radius, seconds = magnitude(0.016, 0.5) } = field;
  const rounds = several(ROUNDS, aimedRounds({ speed, radius, wide: 1.3 }));
  const tally = emptyTally();
  forAll(trials({ targets: field.targets, rounds, seconds }), RUNS, (trial) => audit(trial, tally));
  expect(tally.hits).toBeGreaterThan((RUNS * ROUNDS) / 3);
  expect(tally.misses).toBeGreaterThan(10);
});
