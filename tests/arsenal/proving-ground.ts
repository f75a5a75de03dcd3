// A pool "R" of rounds, and things to fire them at.

import { createWorld } from "../../src/index.ts";
import { view } from "../support/running.ts";
import { body, shotPool, sphere } from "../support/scenes.ts";

/** A sphere of radius 1. */
export const ball = (at, options = {}) => sphere({ at, ...options });
export const wall = (at, [halfWidth, halfHeight, halfDepth] = [50, 50, 0.5]) =>
  body({ at, Obstacle: { halfWidth, halfHeight, halfDepth } });
export const FLOOR = wall([0, -1, 0], [500, 1, 500]);

export const rounds = (options = {}) => shotPool({ size: 64 }, options);
export const range = (round, entities = {}, options = {}) =>
  createWorld({ R: rounds(round), ...entities }, { strict: true, ...options });

/** From the origin along +Z, at 50 a second. */
export const fire = (world, options = {}) => world.fire("R", { position: [0, 0, 0], velocity: [0, 0, 50], ...options });

export const lost = (world, ...ids) => ids.map((id) => view(world, id, "Health").maxHp - view(world, id, "Health").hp);

/** The payloads of an event, each with its instant. */
export function timed(world, name) {
  const heard = [];
  world.on(name, (payload) => heard.push({ ...payload, at: world.eventTime }));
  return heard;
}
