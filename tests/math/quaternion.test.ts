import fc from "fast-check";
import { expect, test } from "vitest";
import { Quat, rotationBetween, turnFromUp } from "../../src/math/quaternion.ts";
import { Vec3 } from "../../src/math/vector.ts";
import { between, direction, forAll, magnitude, pointWithin } from "../support/arbitraries.ts";
import { expectNear } from "../support/assertions.ts";

const [X, Y, Z] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const vec = (triple) => new Vec3().fromTriple(triple);
const rotated = (q, point) => q.rotate(vec(point)).toTriple();
const turnOf = ([axis, angle]) => new Quat().turn(vec(axis).scale(angle));

/** Rodrigues' formula, which knows nothing of quaternions. */
function about([a, b, c], angle, [x, y, z]) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const along = (a * x + b * y + c * z) * (1 - cos);
  const across = [b * z - c * y, c * x - a * z, a * y - b * x];
  return [x, y, z].map((member, at) => member * cos + across[at] * sin + [a, b, c][at] * along);
}

const anyTurn = fc.tuple(direction, fc.oneof(magnitude(1e-6, 0.2), between(0, 20)));
const twoTurns = fc.tuple(anyTurn, anyTurn, pointWithin(5));

test("turn is about the world's axes, and multiply about the body's", () => {
  forAll(twoTurns, 300, ([first, second, point]) => {
    const inWorld = turnOf(first).turn(vec(second[0]).scale(second[1]));
    expectNear(rotated(inWorld, point), about(...second, about(...first, point)), 1e-12);
    expectNear(rotated(turnOf(first).multiply(turnOf(second)), point), about(...first, about(...second, point)), 1e-12);
  });
});

test("unrotate turns the other way", () => {
  forAll(twoTurns, 100, ([[axis, angle], , point]) => {
    expectNear(turnOf([axis, angle]).unrotate(vec(point)).toTriple(), about(axis, -angle, point), 1e-12);
  });
});

test("rotationBetween gets there, the short way", () => {
  forAll(twoTurns, 300, ([first, second, point]) => {
    const rotation = rotationBetween(turnOf(first), turnOf(second), new Vec3());
    expect(rotation.length()).toBeLessThanOrEqual(Math.PI + 1e-12);
    expectNear(rotated(turnOf(first).turn(rotation), point), about(...second, point), 1e-12);
  });
});

test("Euler angles apply about Y, X and Z, and come back, even straight up or down", () => {
  const tilt = fc.oneof(between(-1.5, 1.5), fc.constantFrom(Math.PI / 2, -Math.PI / 2));
  forAll(fc.tuple(tilt, between(-3, 3), between(-3, 3), pointWithin(5)), 300, ([x, y, z, point]) => {
    const q = new Quat().fromEuler(x, y, z);
    const wanted = about(Y, y, about(X, x, about(Z, z, point)));
    expectNear(rotated(q, point), wanted, 1e-12);
    expectNear(rotated(new Quat().fromEuler(...q.toEuler()), point), wanted, 1e-12);
  });
});

test("turnFromUp and fromForward lay their axis along any direction, its opposite included", () => {
  const awkward = fc.constantFrom([0, -1, 0], [1e-9, -1, 0], [0, 0, -1], [1e-9, 0, -1]);
  forAll(fc.oneof(direction, awkward), 300, (along) => {
    expectNear(rotated(turnFromUp(vec(along), new Quat()), Y), along, 1e-12);
    expectNear(rotated(new Quat().fromForward(vec(along).scale(40)), Z), along, 1e-8);
  });
});

test("normalize leaves a unit quaternion's bits alone, and makes zero no turn", () => {
  const once = new Quat().set(1, 2, 3, 4).normalize().toQuaternion();
  expectNear(
    Object.values(once),
    [1, 2, 3, 4].map((member) => member / Math.sqrt(30)),
    1e-15,
  );
  expect(new Quat().copy(once).normalize().toQuaternion()).toEqual(once);
  expect(new Quat().set(0, 0, 0, 0).normalize().toQuaternion()).toEqual({ x: 0, y: 0, z: 0, w: 1 });
});
