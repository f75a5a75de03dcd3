// The tests' own geometry, on plain arrays, so that no expected value comes from the engine's maths.

export const add = (a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a, factor) => [a[0] * factor, a[1] * factor, a[2] * factor];
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
export const length = (a) => Math.sqrt(dot(a, a));
export const distance = (a, b) => length(subtract(a, b));
export const unit = (a) => scale(a, 1 / length(a));
export const radians = (degrees) => (degrees * Math.PI) / 180;
export const degreesBetween = (a, b) => (Math.atan2(length(cross(a, b)), dot(a, b)) * 180) / Math.PI;

/** Turns a vector about the axis of `rotation` by its length in radians (Rodrigues' formula). */
export function turn(vector, rotation) {
  const angle = length(rotation);
  if (angle === 0) return vector;
  const axis = scale(rotation, 1 / angle);
  const along = scale(axis, dot(axis, vector) * (1 - Math.cos(angle)));
  return add(add(scale(vector, Math.cos(angle)), scale(cross(axis, vector), Math.sin(angle))), along);
}

/** The quaternion that does what `turn(vector, rotation)` does. */
export function quaternionOf(rotation) {
  const angle = length(rotation);
  const [x, y, z] = angle === 0 ? rotation : scale(rotation, Math.sin(angle / 2) / angle);
  return { x, y, z, w: Math.cos(angle / 2) };
}

export function rotate(vector, { x, y, z, w }) {
  const twice = scale(cross([x, y, z], vector), 2);
  return add(add(vector, scale(twice, w)), cross([x, y, z], twice));
}

export const noseOf = (transform) => rotate([0, 0, 1], transform.q);
export const leftWingOf = (transform) => rotate([1, 0, 0], transform.q);
