import type { ModelMesh } from "../backend.ts";
import type { Canvas } from "../drawing/canvas.ts";
import type { Solids } from "../drawing/solids.ts";
import type { Nozzle } from "./ship.ts";

/** One mesh of a model, shared by every entity that looks like it. */
export class Piece {
  private readonly batches: Solids[] = [];

  constructor(
    private readonly canvas: Canvas,
    readonly mesh: ModelMesh,
    readonly nozzles: readonly Nozzle[] = [],
  ) {}

  solids(translucent: boolean, mirrored: boolean): Solids {
    const index = (translucent ? 1 : 0) + (mirrored ? 2 : 0);
    this.batches[index] ??= this.canvas.newSolids(this.mesh.createLayer, translucent, mirrored);
    return this.batches[index];
  }
}

export type Model = readonly Piece[];

interface NamedPart {
  readonly name: string;
  readonly meshSuffixes?: readonly string[];
}

/**
 * The index of the part that a mesh belongs to, or -1. The mesh's own name counts before those of the nodes above
 * it, and a longer suffix before a shorter. A part with no suffixes takes the node that has its name.
 */
export function partOf(names: readonly string[], parts: readonly NamedPart[]): number {
  for (const name of names) {
    const fits = parts.map(({ name: partName, meshSuffixes = [] }) => {
      if (meshSuffixes.length === 0) return name === partName ? name.length : 0;
      return Math.max(...meshSuffixes.map((suffix) => (name.endsWith(suffix) ? suffix.length : 0)));
    });
    const best = Math.max(0, ...fits);
    if (best > 0) return fits.indexOf(best);
  }
  return -1;
}
