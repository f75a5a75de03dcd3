// One word for each entity tells the hot loops what they would otherwise look up.

export const IN_PLAY = 1;
/** Has ended, and an event that has yet to be heard may name it. */
export const NAMED = 1 << 1;

// Set by the components that an entity has.
export const MOVES = 1 << 2;
export const ROUND = 1 << 3;
/** Can be hurt. */
export const TARGET = 1 << 4;
/** Its flight is more than a straight line without bounds. */
export const CURVED = 1 << 5;
/** Is tagged dead. */
export const IS_DEAD = 1 << 16;
export const MOUNTED = 1 << 17;
/** Has a Magazine, Heat or a Mount, which may keep it from firing. */
export const GATED = 1 << 18;
export const HOMING = 1 << 19;
export const TRAITS = MOVES | ROUND | TARGET | CURVED | IS_DEAD | MOUNTED | GATED | HOMING;

// State of one life.
/** Has not yet flown. */
export const FRESH = 1 << 6;
/** Has yet to be swept from its launcher's centre to the muzzle. */
export const IN_BARREL = 1 << 7;
/** Its launcher may stand in the ground or a wall, which then does not block the barrel. */
export const EMPLACED = 1 << 8;
/** Fired by the player's machine gun. */
export const TRACER = 1 << 9;
/** Has been given a spin. */
export const SPINS = 1 << 10;
/** Is so near its target that its fuse may go off in this step. */
export const ARMED = 1 << 11;
/** Meets hulls where they stood `latency` seconds ago. */
export const LAGGING = 1 << 12;

export const FLYING = IN_PLAY | ROUND;
/** A round with any of these is never moved in bulk. */
export const NEEDS_EXACT_FLIGHT = TRACER | SPINS | ARMED | LAGGING;
