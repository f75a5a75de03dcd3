// The vector kernel compiles this same file, so it holds nothing but numbers.

/** What is due within this many seconds of a step's end belongs to the next step. */
export const STEP_EDGE = 1e-9;

/** The longest pass for what reacts to the battle as it goes. Steps at 50 Hz and above are left whole. */
export const REACTION_TIME = 0.02;
