import type { Backend, LayerFactory } from "../backend.ts";
import { Solids } from "./solids.ts";
import { Sprites } from "./sprites.ts";

/** The origin moves in jumps of this many units, so it stays at zero in a small world. */
const ORIGIN_GRID = 4096;

/** Everything that a frame is drawn into. Nothing is kept from one frame to the next. */
export class Canvas {
  readonly origin = new Float64Array(3);
  readonly sprites: Sprites;
  private readonly solids: Solids[] = [];

  constructor(private readonly backend: Backend) {
    this.sprites = new Sprites(backend, this.origin);
  }

  newSolids(createLayer: LayerFactory, translucent: boolean, mirrored: boolean): Solids {
    const solids = new Solids(createLayer, this.origin, translucent, mirrored);
    this.solids.push(solids);
    return solids;
  }

  /** Call before anything is added to a frame. */
  centerOn(point: Float64Array): void {
    for (let axis = 0; axis < 3; axis++) this.origin[axis] = ORIGIN_GRID * Math.round(point[axis] / ORIGIN_GRID);
  }

  flush(): void {
    this.backend.setOrigin(this.origin);
    for (let index = 0; index < this.solids.length; index++) this.solids[index].flush();
    this.sprites.flush();
  }

  dispose(): void {
    for (const solids of this.solids) solids.dispose();
    this.sprites.dispose();
  }
}
