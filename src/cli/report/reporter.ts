export interface RunLength {
  seconds: number;
  steps: number;
}

/** Listens to a world and turns what it hears into lines of output. */
export interface Reporter {
  afterStep?(): void;
  /** The lines that are ready while the run goes on, each given once. */
  takeLines(): string[];
  /** The lines that follow the run. */
  finish(length: RunLength): string[];
}
