// What the kernel and its caller agree on. Both compile this file, so it holds nothing but numbers.

/** The places in `settings`, which the caller writes before each pass. */
export const SET_DT = 0;
export const SET_TIME = 1;
export const SET_ROUND_REACH = 2;
/** A round of at most this girth, which goes less than this far along each axis, need look in one cell only. */
export const SET_TOP_GIRTH = 3;
export const SET_TOP_TRAVEL = 4;
/** The linear drag of a pool on a curve. */
export const SET_DRAG = 5;
/** The least radius that any round is taken to have. */
export const SET_SENSES = 6;
/** The life of the first round that `launch` sends. */
export const SET_LIFE = 7;
/** How many rows `wells` has, and how many of the first pull. */
export const SET_WELLS = 8;
export const SET_MASSES = 9;
/** One stride needs a force whose time scale is at least this many spans. */
export const SET_SCALE_PER_SPAN = 10;
export const SET_STEP_START = 11;
export const SETTINGS_LENGTH = 12;

/** How a run flies: straight, under a constant push and drag, or under those and the pull of wells. */
export const STRAIGHT = 0;
export const CURVES = 1;
export const FALLS = 2;
/** `Well` in assembly/fall.ts names the numbers of a row. */
export const WELL_LENGTH = 12;

/** The most slots that one call takes, and so the most that it lists. */
export const LONGEST_RUN = 4096;

/** So few rounds that their numbers are still in the first cache for a second look. */
export const BATCH = 256;
/** After the list comes a word for each round of a batch and for each quad, and a few to spare. */
export const SPARE_WORDS = BATCH + BATCH / 4 + 8;

/** `curves` has sixteen planes, each a little longer than a batch. */
export const CURVES_LENGTH = 16 * (BATCH + 8);

/** The second look takes this many rounds together. */
export const GROUP = 64;
export const CHORD_BYTES = 96;
export const MOST_PROBES = 128;
/** `scratch` has two chords for each round of a group, then the probes, then a pair for each probe. */
export const SCRATCH_BYTES = 2 * GROUP * CHORD_BYTES + MOST_PROBES * (12 + 8);

/** For each gun of a volley, `gunRows` holds its entity's index and then these. */
export const GUN_BLUEPRINT = 1;
export const GUN_OWNER = 2;
/** The key of its random numbers, and the shots that it has drawn for. The kernel counts those on. */
export const GUN_KEY = 3;
export const GUN_SHOTS = 4;
export const GUN_SPREAD = 5;
export const GUN_SPEED = 6;
/** Below 0, it is the blueprint's. */
export const GUN_DAMAGE = 7;
export const GUN_MUZZLE = 8;
export const GUN_LENGTH = 11;

/** A box is its centre and its half extents, in its target's frame. */
export const BOX_LENGTH = 6;
/** For each target, `outlines` holds its entity's index, its first box and the box after its last. */
export const OUTLINE_LENGTH = 3;
