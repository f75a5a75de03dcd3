import type { Backend, Layer } from "../backend.ts";

/** Up to `line`, a sprite is a streak from its head to its tail. The rest are round, and `tail` holds their details. */
export const Style = { glow: 0, beam: 1, line: 2, glyph: 3, ring: 4, flare: 5, fire: 6, smoke: 7 } as const;

/** Where each attribute lies in a sprite: x, y, z and radius; the way to the tail; 0xRRGGBB, opacity and style. */
export const SPRITE_ATTRIBUTES = [
  { name: "head", offset: 0, size: 4 },
  { name: "tail", offset: 4, size: 3 },
  { name: "paint", offset: 7, size: 3 },
];
export const SPRITE_STRIDE = 10;

/** How a sprite looks. */
export interface Brush {
  style: number;
  color: number;
  radius: number;
  opacity: number;
}

/** Everything that faces the camera, in one draw call and in the order added: tracers, particles and the overlay. */
export class Sprites {
  data = new Float32Array(1024 * SPRITE_STRIDE);
  count = 0;
  private layer?: Layer;
  private layerData?: Float32Array;

  constructor(
    private readonly backend: Backend,
    readonly origin: Float64Array,
  ) {}

  /** Makes room for a loop that writes `data` itself, and gives the offset of the first free sprite. */
  reserve(more: number): number {
    const needed = (this.count + more) * SPRITE_STRIDE;
    if (needed > this.data.length) {
      const grown = new Float32Array(Math.max(needed, 2 * this.data.length));
      grown.set(this.data);
      this.data = grown;
    }
    return this.count * SPRITE_STRIDE;
  }

  add(head: Float64Array, tail: Float64Array, brush: Brush): void {
    const at = this.reserve(1);
    const { data, origin } = this;
    for (let axis = 0; axis < 3; axis++) {
      data[at + axis] = head[axis] - origin[axis];
      data[at + 4 + axis] = tail[axis];
    }
    data[at + 3] = brush.radius;
    data[at + 7] = brush.color;
    data[at + 8] = brush.opacity;
    data[at + 9] = brush.style;
    this.count++;
  }

  /** Hands the frame to the host and starts the next. */
  flush(): void {
    if (this.layerData !== this.data) {
      this.layer?.dispose();
      this.layer = this.backend.spriteLayer(this.data);
      this.layerData = this.data;
    }
    this.layer?.show(this.count);
    this.count = 0;
  }

  dispose(): void {
    this.layer?.dispose();
  }
}
