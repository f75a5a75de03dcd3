// The kernel compiles this file too.

/** Below this squared half angle, a turn needs no sine. */
export const SMALL_TURN: number = 0.0025;

/** Whether a spin turns by so little in some seconds, with room for rounding. */
export function turnsLittle(wx: number, wy: number, wz: number, seconds: number): boolean {
  return ((wx * wx + wy * wy + wz * wz) * seconds * seconds) / 4 < 0.99 * SMALL_TURN;
}
