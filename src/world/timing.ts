/** What is due within this many seconds of a step's end belongs to the next step. */
export const STEP_EDGE = 1e-9;
