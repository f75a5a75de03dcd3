import { CHORD_BYTES, GROUP } from "../abi";
import { scratch } from "./memory";

/** What one round flies in this pass, or the barrel that it must first leave. */
@unmanaged
export class Chord {
  x: f64;
  y: f64;
  z: f64;
  dx: f64;
  dy: f64;
  dz: f64;
  start: f64;
  span: f64;
  /** The round's radius, and all that its curve strays from the chord. */
  girth: f64;
  owner: f64;
  /** The round's life beyond the pass's end. */
  beyond: f64;
  /** For a barrel, the chord of its round's flight; for that, itself. */
  flight: Chord;
  /** Whether the round is left to the exact code. */
  isDoubted: i32;
}

/** A group's flights come first, and then their barrels. */
export function chordAt(nth: i32): Chord {
  return changetype<Chord>(scratch + nth * CHORD_BYTES);
}

/** The address of the scratch space that chords leave free. */
export function afterChords(): usize {
  return scratch + 2 * GROUP * CHORD_BYTES;
}
