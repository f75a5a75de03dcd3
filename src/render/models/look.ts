import type { PartDef } from "../../damage/part-defs.ts";

/** A built-in mesh or ship. `proportions` are those of a primitive that no scale can change. */
export interface Form {
  readonly shape: string;
  readonly glows: boolean;
  readonly sides: number;
  readonly proportions: readonly number[];
}

/** The shape of a hull that is drawn as its own hitboxes. */
export const HITBOXES = "hitboxes";

/** The shape of a Turret that has no look of its own. */
export const TURRET = "turret";

/** What an entity looks like, whichever component says so. */
export interface Look extends Form {
  readonly model: string;
  readonly size: readonly number[];
  /** Red, green, blue and opacity. */
  readonly tint: readonly number[];
  readonly parts: readonly PartDef[];
}
