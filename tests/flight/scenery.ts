import { play, position, velocity } from "../support/running.ts";
import { body } from "../support/scenes.ts";

/** A step of a whole second, a slow frame rate and a fast one. */
export const RATES = [1, 20, 240];

/** An Obstacle of the given half sizes; `height` left out makes it endlessly tall. */
export function obstacle({ width, depth, height, ...options }) {
  const halfHeight = height === undefined ? {} : { halfHeight: height };
  return body({ Obstacle: { halfWidth: width, halfDepth: depth, ...halfHeight }, ...options });
}

/** A long wall whose face toward the origin lies at `x`. */
export function wallAtX(x, thickness = 0.1) {
  return obstacle({ at: [x + (Math.sign(x) * thickness) / 2, 0, 0], width: thickness / 2, depth: 1000 });
}

/** A long wall whose face toward the origin lies at `z`. */
export function wallAtZ(z, thickness = 0.1) {
  return obstacle({ at: [0, 0, z + (Math.sign(z) * thickness) / 2], width: 1000, depth: thickness / 2 });
}

/** A floor whose top lies at `y`. */
export const floorAt = (y) => obstacle({ at: [0, y - 1, 0], width: 1000, depth: 1000, height: 1 });

export function planet({ mass = 100, radius = 1, absorbs = false, ...options } = {}) {
  return body({ GravityMass: { mass, radius, absorbs }, ...options });
}

/** A GravityBody with the props `props`. */
export const rock = ({ props = {}, ...options } = {}) => body({ GravityBody: props, ...options });

/** Plays a scene, and gives the place and velocity in which it leaves the entity "R". */
export function finalState(scene, options) {
  const { world } = play(scene, options);
  return { at: position(world, "R"), velocity: velocity(world, "R") };
}
