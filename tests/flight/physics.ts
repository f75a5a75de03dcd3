// Flight worked out without the engine: closed forms, and a fine-step integrator for where there is none.
import { add, length, scale, subtract } from "../support/vectors.ts";

const EARTH = [0, -9.81, 0];
const CALM = [0, 0, 0];

/** The solution of `a = gravity − drag · (v − wind)` after `seconds`. */
export function ballisticState({ at, velocity }, { gravity = EARTH, drag = 0, wind = CALM }, seconds) {
  if (drag === 0) {
    const fall = scale(gravity, seconds);
    return { at: add(at, scale(add(velocity, scale(fall, 0.5)), seconds)), velocity: add(velocity, fall) };
  }
  const terminal = add(wind, scale(gravity, 1 / drag));
  const excess = subtract(velocity, terminal);
  return {
    at: add(add(at, scale(terminal, seconds)), scale(excess, -Math.expm1(-drag * seconds) / drag)),
    velocity: add(terminal, scale(excess, Math.exp(-drag * seconds))),
  };
}

/** Accelerations, each a function of place, velocity and time. */
export function air({ gravity = EARTH, drag = 0, wind = CALM }) {
  return (_, velocity) => subtract(gravity, scale(subtract(velocity, wind), drag));
}

export function pull({ at: start, mass, velocity = CALM }) {
  return (at, _, time) => {
    const toward = subtract(add(start, scale(velocity, time)), at);
    return scale(toward, mass / length(toward) ** 3);
  };
}

/** Classic Runge–Kutta in steps of a millisecond, under the sum of `forces`. */
export function integrate({ at, velocity }, forces, seconds) {
  const steps = Math.ceil(seconds * 1000);
  const h = seconds / steps;
  const slope = ([x, v], time) => [v, forces.reduce((sum, force) => add(sum, force(x, v, time)), CALM)];
  const move = ([x, v], [dx, dv], dt) => [add(x, scale(dx, dt)), add(v, scale(dv, dt))];
  let state = [at, velocity];
  for (let step = 0; step < steps; step++) {
    const k1 = slope(state, step * h);
    const k2 = slope(move(state, k1, h / 2), (step + 0.5) * h);
    const k3 = slope(move(state, k2, h / 2), (step + 0.5) * h);
    const k4 = slope(move(state, k3, h), (step + 1) * h);
    state = move(move(move(move(state, k1, h / 6), k2, h / 3), k3, h / 3), k4, h / 6);
  }
  return { at: state[0], velocity: state[1] };
}

/** Where a straight run of `travelled` from 0 ends up between mirrors at ±`half`. */
export function folded(travelled, half) {
  const period = 4 * half;
  const phase = (((travelled + half) % period) + period) % period;
  return half - Math.abs(phase - 2 * half);
}
