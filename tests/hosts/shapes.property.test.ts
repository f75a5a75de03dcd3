// Spheres, capsules and turned boxes, off the centre of a moving and spinning hull, against tiny steps of time.
import fc from "fast-check";
import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import {
  between,
  direction,
  forAll,
  magnitude,
  pointWithin,
  triple,
  vectorOfLength,
  zeroOr,
} from "../support/arbitraries.ts";
import { expectNear } from "../support/assertions.ts";
import { normalOf, record } from "../support/running.ts";
import { hull, shot } from "../support/scenes.ts";
import { offsetAt, placeAt, TOLERANCE, toLocalAxes, toWorldAxes } from "../support/sweep-oracle.ts";
import { add, cross, dot, length, quaternionOf, scale, subtract, turn, unit } from "../support/vectors.ts";

const RUNS = 150;
const rotations = vectorOfLength(between(0, Math.PI));
const placed = { center: pointWithin(3), rotation: rotations };
const SHAPES = {
  sphere: fc.record({ radius: magnitude(0.05, 2), ...placed }),
  capsule: fc.record({ radius: magnitude(0.05, 1), halfHeight: magnitude(0.05, 3), ...placed }),
  box: fc.record({ halfExtents: triple(magnitude(0.05, 2)), ...placed }),
};

const targets = fc.record({
  at: fc.oneof(pointWithin(50), vectorOfLength(between(9e6, 9.9e6))),
  velocity: zeroOr(vectorOfLength(magnitude(1, 500))),
  spin: zeroOr(vectorOfLength(magnitude(0.1, 60))),
  rotation: rotations,
});

/** From a capsule's axis to a point, both in the part's own axes. */
const offAxis = ({ halfHeight = 0 }, [x, y, z]) => [x, Math.sign(y) * Math.max(0, Math.abs(y) - halfHeight), z];

function gapOf(part, point, radius) {
  if (part.halfExtents)
    return Math.max(...point.map((value, axis) => Math.abs(value) - part.halfExtents[axis])) - radius;
  return length(offAxis(part, point)) - part.radius - radius;
}

function inPart({ target, part, round }, time) {
  return turn(
    subtract(toLocalAxes(target, offsetAt(round, target, time), time), part.center),
    scale(part.rotation, -1),
  );
}

const gapAt = (trial, time) => gapOf(trial.part, inPart(trial, time), trial.round.radius);

/** The point at `gap` from the surface, in a direction from the part's centre, and the normal there. */
function pointAt(part, toward, gap, radius) {
  let [near, far] = [0, 20];
  for (let halving = 0; halving < 60; halving++) {
    if (gapOf(part, scale(toward, (near + far) / 2), radius) < gap) near = (near + far) / 2;
    else far = (near + far) / 2;
  }
  const point = scale(toward, near);
  if (!part.halfExtents) return { point, normal: unit(offAxis(part, point)) };
  const gaps = point.map((value, axis) => Math.abs(value) - part.halfExtents[axis]);
  return {
    point,
    normal: point.map((value, axis) => (axis === gaps.indexOf(Math.max(...gaps)) ? Math.sign(value) : 0)),
  };
}

/** A round that skims the part at `gap`, part of the way through the step. */
function grazes(parts, gaps) {
  const flight = {
    speed: magnitude(20, 5000),
    radius: fc.oneof(fc.constant(0), between(0, 0.5)),
    when: between(0.2, 0.8),
  };
  const aim = { toward: direction, heading: direction, gap: gaps, seconds: magnitude(0.01, 0.5) };
  return fc.record({ target: targets, part: parts, ...flight, ...aim }).map((given) => {
    const { target, part, radius, heading, seconds } = given;
    const time = given.when * seconds;
    const { point, normal } = pointAt(part, given.toward, given.gap, radius);
    const toWorld = (vector) => toWorldAxes(target, turn(vector, part.rotation), time);
    const arm = add(toWorldAxes(target, part.center, time), toWorld(point));
    const tangent = toWorld(unit(subtract(heading, scale(normal, dot(heading, normal)))));
    const velocity = add(add(target.velocity, cross(target.spin, arm)), scale(tangent, given.speed));
    const at = subtract(add(placeAt(target, time), arm), scale(velocity, time));
    return { target, part, seconds, round: { at, velocity, radius } };
  });
}

function hitOf(shape, { target: { rotation, ...motion }, part: { rotation: turned, ...size }, round, seconds }) {
  const def = { name: "part", shape, maxHp: 9, q: quaternionOf(turned), ...size };
  const world = createWorld({ T: hull([def], { ...motion, facing: { q: quaternionOf(rotation) } }), R: shot(round) });
  const hits = record(world, "bullet.hit");
  world.update(seconds);
  return hits[0];
}

/** Each step covers less than is left to the forbidden depth, so none can jump over it. */
function deepestBefore(trial, horizon) {
  const { target, round } = trial;
  let deepest = Number.POSITIVE_INFINITY;
  for (let time = 0; time < horizon && deepest >= -TOLERANCE; ) {
    const gap = gapAt(trial, time);
    deepest = Math.min(deepest, gap);
    const travel = Math.max(5e-5, 0.95 * (gap + TOLERANCE));
    const sweep = length(target.spin) * (length(offsetAt(round, target, time)) + travel);
    time += travel / (length(subtract(round.velocity, target.velocity)) + sweep);
  }
  return deepest;
}

function countHits(shape, gaps) {
  let hits = 0;
  forAll(grazes(SHAPES[shape], gaps), RUNS, (trial) => {
    const hit = hitOf(shape, trial);
    expect(deepestBefore(trial, hit?.time ?? trial.seconds)).toBeGreaterThanOrEqual(-TOLERANCE - 1e-6);
    if (!hit) return;
    hits++;
    expect(gapAt(trial, hit.time)).toBeLessThanOrEqual(TOLERANCE + 1e-6);
    if (shape === "box" || hit.time === 0) return;
    const outward = turn(unit(offAxis(trial.part, inPart(trial, hit.time))), trial.part.rotation);
    expectNear(normalOf(hit), toWorldAxes(trial.target, outward, hit.time), 0.02);
  });
  return hits;
}

describe.each(Object.keys(SHAPES))("a turned %s", (shape) => {
  test("is hit by every graze just over 0.001 u deep", () => {
    expect(countHits(shape, between(-0.0013, -0.00101))).toBe(RUNS);
  });

  test("is missed by grazes just over 0.001 u clear, unless it swings into them", () => {
    expect(countHits(shape, between(0.00101, 0.0013))).toBeLessThan(RUNS / 2);
  });

  test("is first touched on time by deeper shots", () => {
    expect(countHits(shape, between(-0.045, -0.005))).toBe(RUNS);
  });
});
