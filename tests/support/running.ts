import { createWorld } from "gunnery";

/** Steps a world through `seconds`, rounded to whole steps. */
export function simulate(world, seconds, hz = 60) {
  const steps = Math.round(seconds * hz);
  for (let step = 0; step < steps; step++) world.update(1 / hz);
}

/** A list that fills with the payloads of one event. */
export function record(world, name) {
  const payloads = [];
  world.on(name, (payload) => payloads.push(payload));
  return payloads;
}

/** A list that fills with every event, as `{ event, at, ...payload }`; `at` is its simulated instant. */
export function recordAll(world) {
  const log = [];
  world.on("*", (payload, event) => log.push({ event, at: world.eventTime, ...payload }));
  return log;
}

/** Runs a scene, and gives the world, its whole log, and `heard(name)` for the entries of one event. */
export function play(scene, { seconds = 1, hz = 60, ...options } = {}) {
  const world = createWorld(scene, options);
  const log = recordAll(world);
  simulate(world, seconds, hz);
  return { world, log, heard: (name) => log.filter(({ event }) => event === name) };
}

/** The `bullet.hit` entries of a scene; takes the options of `play`. */
export function hitsIn(scene, options) {
  return play(scene, options).heard("bullet.hit");
}

export const view = (world, id, component) => world.getEntity(id).get(component);
export const isActive = (world, id) => world.getEntity(id)?.active ?? false;
export const idsOf = (entities) => entities.map(({ id }) => id);

export const pointOf = ({ x, y, z }) => [x, y, z];
export const normalOf = ({ nx, ny, nz }) => [nx, ny, nz];
export const motionOf = ({ vx, vy, vz }) => [vx, vy, vz];
export const position = (world, id) => pointOf(view(world, id, "Transform6DOF"));
export const velocity = (world, id) => motionOf(view(world, id, "Velocity6DOF"));
