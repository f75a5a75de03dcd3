/** Below this squared half angle, a turn needs no sine. The kernel compiles this file too. */
export const SMALL_TURN: number = 0.0025;
