import { ExtensionPoint } from "../world/extension.ts";
import type { Handle } from "../world/handle.ts";
import type { Motion } from "../world/motion.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Segment } from "./contact.ts";
import type { ExactSweep } from "./exact-sweep.ts";
import type { Grid } from "./grid.ts";
import type { HitFilter } from "./hit-filter.ts";
import type { Shape } from "./shape.ts";

/** What an entity offers to be hit. Only `hp` changes in place. */
export interface Collider {
  readonly isWall: boolean;
  readonly shapes: readonly Shape[];
  /** For a hull, the part that each shape is. */
  readonly parts: readonly { readonly name: string }[];
  /** For each shape; one at 0 is not there. Undefined if they always are. */
  readonly hp: readonly number[] | undefined;
  /** Of a sphere about the entity's origin that holds all the shapes; for an endless wall, of a cylinder. */
  readonly reach: number;
  readonly isEndless: boolean;
  /** Nothing chooses wreckage unasked, and it cannot be hit in the step in which it is shed. */
  readonly isWreckage: boolean;
}

type Maker = (sheet: Sheet, sim: Simulation) => Collider;

/** A component that makes its entity a hull, or a wall, says of what shape. It needs the trait SOLID. */
export const Hulls = new ExtensionPoint<Maker>();
export const Walls = new ExtensionPoint<Maker>();

export function colliderOf(kind: ExtensionPoint<Maker>, { sheet, sim }: Handle): Collider | undefined {
  const make = kind.of(sheet)[0];
  return make && sheet.derive(make, sim);
}

/** Rows of hulls and walls, as the present or a frame of the past has them. Every search goes through one. */
export interface Solids {
  readonly grid: Grid;
  entityOf(row: number): Handle | undefined;
  /** A row's id, which it keeps when its entity is gone. */
  idOf(row: number): string;
  /** What a filter leaves of a row, if anything. */
  sift(row: number, filter: HitFilter): Collider | undefined;
  /** A row's motion is made of legs, and an empty row has none. */
  legCount(row: number): number;
  /** Whether a segment comes within the bounds of a leg, in which case `exact` is set up for it. */
  crossesBounds(row: number, leg: number, segment: Segment, exact: ExactSweep): boolean;
  /** Writes a row's spin, and its orientation at the instant `out.seconds`. */
  turnOf(row: number, out: Motion): Motion;
  /** Writes a row's motion at the instant `out.seconds`. Returns false if it is not there then. */
  poseOf(row: number, out: Motion): boolean;
}

export const NO_HULL: Collider = {
  isWall: false,
  shapes: [],
  parts: [],
  hp: undefined,
  reach: 0,
  isEndless: false,
  isWreckage: false,
};

/** What a sheet offers to be hit as a hull, which may be nothing. */
export function hullOf(sheet: Sheet, sim: Simulation): Collider {
  const make = Hulls.of(sheet)[0];
  return make ? sheet.derive(make, sim) : NO_HULL;
}
