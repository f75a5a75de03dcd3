import type { PatternText } from "../patterns/source.ts";

/** The value of each path that is varied. */
export type LabValues = Record<string, unknown>;

export interface LabOptions {
  /** Battles for each combination of values. The default is 100. */
  runs?: number;
  /** The simulated time after which a battle is a draw. The default is 120. */
  seconds?: number;
  /** The first seed. The default is 0. */
  seed?: number;
  /** Steps in a simulated second. The default is 60. */
  hz?: number;
  /** Worker threads. The default is one for each core. Results do not depend on it. */
  jobs?: number;
  /** The values to try for each path, such as `{ "Blue.MachineGun.fireRate": [6, 9] }`. */
  vary?: Readonly<Record<string, readonly unknown[]>>;
  /** The paths or URLs of modules. Each one's default export is a plugin, or a function that makes one for each run. */
  plugins?: readonly (string | URL)[];
  /** The files that `Pattern.file` may name, by path. */
  patterns?: Readonly<Record<string, PatternText>>;
  /** Hears each run, in the order of cases and then of seeds. The lab waits for a promise that it returns. */
  onRun?(run: LabRun): unknown;
  /** Hears each warning once. The default is `console.warn`. */
  onWarning?(warning: string): void;
  /** Stops the lab, which then rejects. */
  signal?: AbortSignal;
}

export interface LabRun {
  values: LabValues;
  seed: number;
  /** A draw is either a "timeout", or a "wipeout" in which no side is left. */
  outcome: "won" | "timeout" | "wipeout";
  winner: string | null;
  seconds: number;
}

export interface LabSide {
  wins: number;
  /** From 0 to 1, as are the ends of its 95% Wilson interval. */
  rate: number;
  low: number;
  high: number;
}

export interface LabWeapon {
  /** In an average run. */
  shots: number;
  /** The share of its shots that hit, or null if it fired none, as a Beam does. */
  accuracy: number | null;
  /** What got past shields and armour, for each second of battle. */
  damagePerSecond: number;
}

/** The runs of one combination of values. */
export interface LabCase {
  values: LabValues;
  runs: number;
  draws: number;
  sides: Record<string, LabSide>;
  /** Percentiles of the time to win, or null if no run was won. */
  seconds: { p10: number; p50: number; p90: number } | null;
  /** By the id of the launcher or hazard, or else of the shooter. Those from one pool share its name. */
  weapons: Record<string, LabWeapon>;
}

export interface LabResult {
  cases: LabCase[];
}
