export const KEPT = 100;

/** The last hundred values of a measurement. Each figure is NaN until there is one. */
export class Samples {
  readonly values: number[] = [];

  add(value: number): void {
    if (this.values.push(value) > KEPT) this.values.shift();
  }

  get median(): number {
    return this.values.toSorted((a, b) => a - b)[this.values.length >> 1] ?? Number.NaN;
  }

  get mean(): number {
    return this.values.reduce((sum, value) => sum + value, 0) / this.values.length;
  }

  get most(): number {
    return this.values.length > 0 ? Math.max(...this.values) : Number.NaN;
  }
}
