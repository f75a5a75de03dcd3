/** How often a room takes the steps that are due, and sends them. */
const WAKES_PER_SECOND = 30;
/** The most seconds that one wake makes up. */
const LONGEST_STALL = 0.25;

/**
 * Calls `wake` with the seconds that have passed, and returns what stops it. A room's `clock` would not do: its one
 * simulation interval belongs to the game, and with `patchRate = null` a second timer takes part of its `deltaTime`.
 */
export function startClock(wake: (seconds: number) => void): () => void {
  let last = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    const seconds = (now - last) / 1000;
    last = now;
    wake(Math.min(seconds, LONGEST_STALL));
  }, 1000 / WAKES_PER_SECOND);
  return () => clearInterval(timer);
}
