/** The normal distribution has 95% of its weight within so many standard deviations. */
const Z = 1.959963984540054;

/** Wilson's 95% interval for a chance. Unlike rate ± error, it stays honest at no wins and at all wins. */
export function wilsonInterval(wins: number, runs: number): { low: number; high: number } {
  const centre = (wins + Z ** 2 / 2) / (runs + Z ** 2);
  const reach = (Z * Math.sqrt((wins * (runs - wins)) / runs + Z ** 2 / 4)) / (runs + Z ** 2);
  return { low: wins === 0 ? 0 : centre - reach, high: wins === runs ? 1 : centre + reach };
}

/** Counts how often each value occurs. Battles end on whole steps, so it does not grow with their number. */
export class Histogram {
  size = 0;
  readonly #counts = new Map<number, number>();

  add(value: number): void {
    this.#counts.set(value, (this.#counts.get(value) ?? 0) + 1);
    this.size++;
  }

  /** The least value that at least this percentage of all do not exceed. */
  percentile(percent: number): number {
    let seen = 0;
    for (const [value, count] of [...this.#counts].sort(([a], [b]) => a - b)) {
      seen += count;
      if (100 * seen >= percent * this.size) return value;
    }
    return Number.NaN;
  }
}
