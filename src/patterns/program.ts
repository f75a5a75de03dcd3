// A compiled pattern is code for a stack machine. An instruction is two integers: an operation and its operand.
import type { Source } from "./source.ts";

// Expressions
/** Pushes the constant that the operand numbers. */
export const CONSTANT = 0;
/** Pushes a parameter, counted from 0. */
export const PARAMETER = 1;
export const RANK = 2;
export const RANDOM = 3;
export const NEGATE = 4;
/** Joins the top two values. The operand is one of `OPERATORS`, by number. */
export const CALCULATE = 5;
/** Stops the pattern unless the top value is a usable number. The operand is the expression's place in the text. */
export const CHECK = 6;
/** Makes the top value a count of ticks or of times; 0 if it is no number. */
export const TRUNCATE = 7;

// Each pops a value, of the type that its operand numbers.
export const SHOT_DIRECTION = 8;
export const SHOT_SPEED = 9;

/** Goes on in the next tick, unless this one has only just begun. */
export const YIELD = 10;
/** Counts the top value down, and jumps to the operand until it is spent. */
export const LOOP = 11;
/** Says how many values the CALL after it takes as parameters. */
export const ARGUMENTS = 12;
export const RETURN = 13;

/** From here on, operations count toward the limit on commands in a tick. */
export const FIRST_COMMAND = 14;
/** Runs the routine that the operand numbers. */
export const CALL = 14;
/** The operand numbers the routine of the bullet's actions, or is NOWHERE. */
export const FIRE = 15;
export const WAIT = 16;
export const VANISH = 17;
// Each pops a value, of the type that its operand numbers, and then a term.
export const CHANGE_DIRECTION = 18;
export const CHANGE_SPEED = 19;
export const ACCELERATE_X = 20;
export const ACCELERATE_Z = 21;

export const OPERATORS = "+-*/%";
export const NOWHERE = -1;

/** The values of `type`, in the order of their numbers. */
export const TYPES = ["absolute", "relative", "sequence", "aim"];
export const RELATIVE = 1;
export const SEQUENCE = 2;
export const AIM = 3;

/** A stretch of code that is started or called. */
export interface Routine {
  readonly address: number;
  /** Its own label, or the nearest one around it. */
  readonly label: string;
  readonly offset: number;
}

export interface Program {
  /** The text that it was compiled from. */
  readonly xml: string;
  readonly source: Source;
  readonly code: Int32Array;
  readonly constants: Float64Array;
  /** In the order of their addresses. */
  readonly routines: readonly Routine[];
  /** The addresses of the top actions. */
  readonly tops: readonly number[];
}
