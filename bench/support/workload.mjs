// The swarm as plain data, which Gunnery and every peer start from.
import { resolveLoadout } from "gunnery";

export const STEP = 1 / 60;
export const MUZZLE_SPEED = 480;
export const MUZZLE_OFFSET = 2.5;
export const SPREAD = 0.012;
export const ROUND_LIFE = 1;
export const HULL = resolveLoadout("kilrathi", false);

export const SMALL = { ships: 8, rounds: 256 };
export const LARGE = { ships: 200, rounds: 10_000 };
export const HUGE = { ships: 1000, rounds: 100_000 };
export const MILLION = { ships: 1000, rounds: 1_000_000 };

const TOP_SPEED = 20;
const TOP_SPIN = 1;

/** A seeded `(low, high) => number`: a 32-bit linear congruential generator. */
export function randomSource(seed) {
  let state = seed;
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * state) / 2 ** 32;
  };
}

/** A point spread evenly through the unit ball. */
function inBall(between, dimensions) {
  const point = Array.from({ length: dimensions }, () => between(-1, 1));
  return Math.hypot(...point) <= 1 ? point : inBall(between, dimensions);
}

/** Ships spread through a cube that grows with their number, each firing its share of `rounds` in a round's life. */
export function planSwarm({ ships, rounds }) {
  const between = randomSource(1);
  const halfSide = (100 * Math.cbrt(ships)) / 2;
  const fireRate = rounds / ships / ROUND_LIFE;
  const planShip = () => {
    const turn = inBall(between, 4);
    return {
      position: [0, 0, 0].map(() => between(-halfSide, halfSide)),
      orientation: turn.map((value) => value / Math.hypot(...turn)),
      velocity: inBall(between, 3).map((value) => value * TOP_SPEED),
      spin: inBall(between, 3).map((value) => value * TOP_SPIN),
      cooldown: between(0, 1 / fireRate),
    };
  };
  // Rounds leave during a step and expire at its end, so a few more slots than rounds keep every gun firing.
  const slots = Math.ceil(rounds * 1.05) + ships;
  return { halfSide, fireRate, slots, ships: Array.from({ length: ships }, planShip) };
}
