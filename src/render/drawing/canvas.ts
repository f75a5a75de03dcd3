import type { Backend, LayerFactory } from "../backend.ts";
import { Solids } from "./solids.ts";
import { Sprites } from "./sprites.ts";
import { Tracers } from "./tracers.ts";

/** The origin moves in jumps of this many units, so it stays at zero in a small world. */
const ORIGIN_GRID = 4096;
const nearestOrigin = (value: number): number => ORIGIN_GRID * Math.round(value / ORIGIN_GRID);

/** Everything that a frame is drawn into. Nothing is kept from one frame to the next. */
export class Canvas {
  readonly origin = new Float64Array(3);
  readonly sprites: Sprites;
  private readonly solids: Solids[] = [];
  private readonly tracers: Tracers[] = [];
  private tracersUsed = 0;

  constructor(private readonly backend: Backend) {
    this.sprites = new Sprites(backend, this.origin);
  }

  newSolids(createLayer: LayerFactory, translucent: boolean, mirrored: boolean): Solids {
    const solids = new Solids(createLayer, this.origin, translucent, mirrored);
    this.solids.push(solids);
    return solids;
  }

  /** A batch that this frame has not used yet. */
  nextTracers(): Tracers {
    if (this.tracersUsed === this.tracers.length) this.tracers.push(new Tracers(this.backend, this.origin));
    return this.tracers[this.tracersUsed++];
  }

  /** Call before anything is added to a frame. */
  centerOn(x: number, y: number, z: number): void {
    this.origin[0] = nearestOrigin(x);
    this.origin[1] = nearestOrigin(y);
    this.origin[2] = nearestOrigin(z);
  }

  flush(): void {
    this.backend.startFrame(this.origin);
    for (let index = 0; index < this.solids.length; index++) this.solids[index].flush();
    for (let index = 0; index < this.tracers.length; index++) this.tracers[index].flush();
    this.tracersUsed = 0;
    this.sprites.flush();
  }

  dispose(): void {
    for (const batch of [...this.solids, ...this.tracers, this.sprites]) batch.dispose();
  }
}
