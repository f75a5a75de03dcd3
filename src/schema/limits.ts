/** Input past any of these is refused at once. */
export const LIMITS = Object.freeze({
  /** Characters of scene text, a save's `$state` apart. */
  textLength: 64 * 1024 * 1024,
  nesting: 64,
  /** Entities and pool slots in one world. */
  entities: 2_000_000,
  partsInHull: 256,
  shotsPerSecond: 10_000,
  /** Rounds in one shot. */
  pellets: 1000,
  /** Radians a second. */
  spin: 1000,
  /** Seconds that a world can look back. */
  history: 10,
  stepSeconds: 60,
  /** Of any number, so that products of a few of them stay finite. */
  magnitude: 1e30,
});
