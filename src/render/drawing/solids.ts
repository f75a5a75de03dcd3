import type { Instances, Layer, LayerFactory } from "../backend.ts";

/** The copies of one mesh in this frame: one draw call. */
export class Solids implements Instances {
  matrices = new Float32Array(16 * 32);
  tints = new Float32Array(4 * 32);
  count = 0;
  private layer?: Layer;
  private outgrown = true;

  constructor(
    private readonly createLayer: LayerFactory,
    private readonly origin: Float64Array,
    readonly translucent: boolean,
    readonly mirrored: boolean,
  ) {}

  private grow(): void {
    const { matrices, tints } = this;
    const capacity = 2 * this.count;
    this.matrices = new Float32Array(16 * capacity);
    this.tints = new Float32Array(4 * capacity);
    this.matrices.set(matrices);
    this.tints.set(tints);
    this.outgrown = true;
  }

  add(matrix: Float64Array, tint: Float64Array): void {
    if (4 * this.count === this.tints.length) this.grow();
    const { matrices, tints, origin } = this;
    const at = 16 * this.count;
    for (let row = 0; row < 3; row++) {
      matrices[at + row] = matrix[row];
      matrices[at + 4 + row] = matrix[4 + row];
      matrices[at + 8 + row] = matrix[8 + row];
      matrices[at + 12 + row] = matrix[12 + row] - origin[row];
    }
    matrices[at + 15] = 1;
    if (this.mirrored) for (let index = at; index < at + 16; index += 4) matrices[index] *= -1;
    for (let channel = 0; channel < 4; channel++) tints[4 * this.count + channel] = tint[channel];
    this.count++;
  }

  /** Hands the frame to the host and starts the next. */
  flush(): void {
    if (this.outgrown) {
      this.layer?.dispose();
      this.layer = this.createLayer(this);
      this.outgrown = false;
    }
    this.layer?.show(this.count);
    this.count = 0;
  }

  dispose(): void {
    this.layer?.dispose();
  }
}
