import type { Geometry } from "../geometry/geometry.ts";

/** An engine's mouth, which faces −Z. */
export interface Nozzle {
  readonly at: readonly [x: number, y: number, z: number];
  readonly radius: number;
  readonly color: number;
}

export interface ShipMesh {
  readonly hull: Geometry;
  /** Windows and lamps, which need no light. */
  readonly lamps?: Geometry;
  readonly nozzles?: readonly Nozzle[];
}

/** A built-in model. Its meshes bind to parts by name, as those of a user's model do. */
export type Ship = Readonly<Record<`-${string}`, ShipMesh>>;
