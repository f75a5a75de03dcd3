import type { Backend, Layer, SpriteFormat } from "../backend.ts";

const FIRST_CAPACITY = 1024;

/** The sprites of one format in this frame: one draw call. */
export class SpriteBatch {
  data: Float32Array;
  count = 0;
  /** What all its sprites share, for a shader that wants it. */
  protected readonly look = new Float32Array(8);
  private layer?: Layer;
  private layerData?: Float32Array;

  constructor(
    private readonly backend: Backend,
    private readonly format: SpriteFormat,
    readonly origin: Float64Array,
  ) {
    this.data = new Float32Array(FIRST_CAPACITY * format.stride);
  }

  /** Makes room for a loop that writes `data` itself, and gives the offset of the first free sprite. */
  reserve(more: number): number {
    const { stride } = this.format;
    const needed = (this.count + more) * stride;
    if (needed > this.data.length) {
      const grown = new Float32Array(Math.max(needed, 2 * this.data.length));
      grown.set(this.data);
      this.data = grown;
    }
    return this.count * stride;
  }

  /** Hands the frame to the host and starts the next. */
  flush(): void {
    if (this.layerData !== this.data) {
      this.layer?.dispose();
      this.layer = this.backend.spriteLayer(this.format, this.data, this.look);
      this.layerData = this.data;
    }
    this.layer?.show(this.count);
    this.count = 0;
  }

  dispose(): void {
    this.layer?.dispose();
  }
}
