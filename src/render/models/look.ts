/** What an entity looks like, whichever component says so. */
export class Look {
  /** Empty when there is nothing to draw. */
  shape = "";
  model = "";
  glows = false;
  readonly size = new Float64Array(3);
  /** Red, green, blue and opacity. */
  readonly tint = new Float64Array(4);
  /** What no scale can change: the number of sides, then the proportions that a primitive takes, in hundredths. */
  readonly form = new Int32Array(3);
}

export const isStreak = (look: Look): boolean =>
  look.model === "" && (look.shape === "tracer" || look.shape === "bullet");
