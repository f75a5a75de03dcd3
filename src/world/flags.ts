// One word for each entity tells the hot loops what they would otherwise look up.

export const IN_PLAY = 1;
/** Has ended, and an event that has yet to be heard may name it. */
export const NAMED = 1 << 1;

// Traits follow from an entity's tags and components. They are never stored.
export const MOVES = 1 << 2;
export const ROUND = 1 << 3;
/** Can be hurt. */
export const TARGET = 1 << 4;
/** Its flight is more than a straight line without bounds. */
export const CURVED = 1 << 5;
/** Is tagged dead. */
export const IS_DEAD = 1 << 16;
export const MOUNTED = 1 << 17;
/** Something may keep it from firing. */
export const GATED = 1 << 18;
/** Steers for a target as that is now, so it ignores latency. */
export const GUIDED = 1 << 19;
/** Moves, and is not a round. */
export const BODY = 1 << 20;
/** Is a hull or a wall. */
export const SOLID = 1 << 21;
export const KINEMATIC = 1 << 22;
/** Has a component with columns of its own. */
export const HAS_COLUMNS = 1 << 23;
/** Something must happen at the very instant that it ends, even if it only expires. */
export const ENDS_ON_TIME = 1 << 24;
/** A round that is never moved in bulk. */
export const FLIES_EXACTLY = 1 << 25;
/** Has a component that plugs into AimRules. */
export const OWN_AIM = 1 << 29;
export const TRAITS = MOVES | ROUND | TARGET | CURVED | 0x7fff0000;

// The state of one life. Saves and snapshots hold these bits as they are.
/** Has not yet flown. */
export const FRESH = 1 << 6;
/** Has yet to be swept from its launcher's centre to the muzzle. */
export const IN_BARREL = 1 << 7;
/** Its launcher may stand in the ground or a wall, which then does not block the barrel. */
export const EMPLACED = 1 << 8;
/** Fired by the player's nose gun. */
export const TRACER = 1 << 9;
/** Has been given a spin. */
export const SPINS = 1 << 10;
/** One of its behaviours may find a contact of its own in this step. */
export const ARMED = 1 << 11;
/** Meets hulls where they stood `latency` seconds ago. */
export const LAGGING = 1 << 12;
/** Is Kinematic, and was posed from inside a step: so for the end of a step, and not of a frame. */
export const POSED_IN_STEP = 1 << 13;

/** May meet the level or a boundary in this pass. It is set only while its run of slots is moved, and never stored. */
export const IN_DOUBT = 1 << 15;

export const FLYING = IN_PLAY | ROUND;
/** A round with any of these is never moved in bulk. */
export const NEEDS_EXACT_FLIGHT = SPINS | ARMED | LAGGING | FLIES_EXACTLY | IN_DOUBT;
