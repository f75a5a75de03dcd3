// How targets lie in memory. The vector kernel compiles this same file, so it holds nothing but numbers.

/** A leg is uniform motion: the place at instant 0, the velocity, and the instants between which it holds. */
export const LEG_LENGTH = 11;
export const LEG_VELOCITY = 3;
export const LEG_START = 6;
export const LEG_END = 7;
/** A chord of a curve is those numbers alone. */
export const CHORD_LENGTH = 8;
/** The bounding radius, and 1 for a bounding sphere or 0 for an upright, endless cylinder. */
export const LEG_REACH = 8;
export const LEG_HEIGHT_WEIGHT = 9;
export const LEG_LIFE = 10;

/** A row's centre x, y, z, then its half extent across and up. Either may be infinite; below 0, the row is empty. */
export const FOOTPRINT_LENGTH = 5;

/** A box grown with square corners reaches this much farther than a sphere would. */
export const CORNER_REACH = 1.7321;

/** What the broad phase adds to every bound: more than the exact test's own tolerances, and than any rounding. */
export const BOUNDS_MARGIN = 1e-3;

// Odd multipliers whose high bits mix well.
export const HASH_X = -1640531535;
export const HASH_Y = -2048144777;
export const HASH_Z = -1028477379;
export const HASH_LEVEL_SHIFT = 27;
export const BITS_PER_BUCKET_LOG = 4;
