// Random targets, and rounds aimed at them, in the oracle's terms.
import fc from "fast-check";
import { between, direction, pointWithin, triple, vectorOfLength } from "./arbitraries.ts";
import { placeAt, toWorldAxes } from "./sweep-oracle.ts";
import { add, cross, dot, scale, subtract, unit } from "./vectors.ts";

const NONE = fc.constant([0, 0, 0]);

/** Up to `most` boxes. Each is wider than the next, so none is enclosed by a later one and the first entered wins. */
export function boxes({ size, scatter = 0, most = 1, ...more }) {
  const box = fc.record({ center: pointWithin(scatter), half: triple(size), ...more });
  return fc
    .uniqueArray(box, { minLength: 1, maxLength: most, selector: ({ half }) => half[0] })
    .map((parts) => parts.sort((a, b) => b.half[0] - a.half[0]).map((part, index) => ({ name: `p${index}`, ...part })));
}

export const ball = (radius, more = {}) => fc.record({ radius, ...more }).map((part) => [{ name: "body", ...part }]);

export function targets({ at = pointWithin(50), velocity = NONE, spin = NONE, parts }) {
  return fc.record({ at, velocity, spin, parts, rotation: vectorOfLength(between(0, Math.PI)) });
}

/** The round that passes `local`, a point of the target, at `time` with the velocity `relative` to its centre. */
function roundThrough(target, local, time, relative, rest) {
  const velocity = add(target.velocity, relative);
  const meeting = add(placeAt(target, time), toWorldAxes(target, local, time));
  return { at: subtract(meeting, scale(velocity, time)), velocity, ...rest };
}

/** Functions from (target, seconds) to a round that passes through or near one of the target's parts. */
export function aimedRounds({ speed, radius = fc.constant(0), wide = 2, ...more }) {
  const aim = fc.record({ pick: fc.nat(99), off: pointWithin(wide), when: between(0.05, 1.05) });
  return fc
    .tuple(aim, vectorOfLength(speed), fc.record({ radius, ...more }))
    .map(([{ pick, off, when }, relative, rest]) => {
      return (target, seconds) => {
        const part = target.parts[pick % target.parts.length];
        const local = off.map((share, axis) => {
          return (part.center?.[axis] ?? 0) + share * ((part.half?.[axis] ?? part.radius) + rest.radius);
        });
        return roundThrough(target, local, when * seconds, relative, rest);
      };
    });
}

/** For each axis, the side of the box that is grazed, or 0: one side is a face, two an edge, three a corner. */
const features = triple(fc.constantFrom(-1, 0, 1)).filter((sides) => sides.some(Boolean));

/** Like `aimedRounds`, but skimming the first part `gap` outside its surface (inside, if negative). */
export function grazingRounds({ speed, gap, radius = fc.constant(0) }) {
  const graze = { sides: features, along: pointWithin(0.7), heading: direction, when: between(0.1, 0.9) };
  return fc.record({ speed, gap, radius, ...graze }).map(({ speed, gap, radius, sides, along, heading, when }) => {
    return (target, seconds) => {
      const [part] = target.parts;
      const time = when * seconds;
      const outward = unit(sides);
      const local = part.half
        ? add(
            part.center,
            part.half.map((half, axis) => sides[axis] * (half + radius + gap) || along[axis] * half),
          )
        : scale(outward, part.radius + radius + gap);
      const tangent = unit(subtract(heading, scale(outward, dot(heading, outward))));
      const surfaceVelocity = cross(target.spin, toWorldAxes(target, local, time));
      const relative = add(surfaceVelocity, toWorldAxes(target, scale(tangent, speed), time));
      return roundThrough(target, local, time, relative, { radius });
    };
  });
}

/** Trials in which the rounds are dealt out among the targets in turn. */
export function trials({ targets, rounds, seconds, steps = fc.integer({ min: 1, max: 6 }) }) {
  return fc.record({ targets, rounds, seconds, steps }).map((trial) => ({
    ...trial,
    rounds: trial.rounds.map((aim, index) => aim(trial.targets[index % trial.targets.length], trial.seconds)),
  }));
}
