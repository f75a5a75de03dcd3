import { LATENCY_FIELD } from "../launchers/props.ts";
import { amount, boolean, number, optional, text, type ValuesOf } from "../schema/field.ts";
import type { Program } from "./program.ts";

/** The props that bullets go on using after their emitter is gone. */
export const SETTINGS = {
  /** If left out, patterns share a pool of 4,096 Bullets of their own. */
  pool: text(),
  /** The difficulty, $rank: from 0 to 1 by custom. */
  rank: number({ default: 0.5, min: 0 }),
  /** It aims at the nearest living entity with this tag. */
  targetTag: text({ default: "player" }),
  /** The size in the world of one of the pattern's pixels. */
  unitsPerPixel: amount(1),
};

export const PATTERN_FIELDS = {
  /** The XML itself. Writing it starts the pattern again. */
  bulletml: text(),
  /** The path of the XML, from the scene's folder. Beside bulletml, it is only a name for messages. */
  file: text(),
  ...SETTINGS,
  /** While false, the top actions stand still. The bullets go on. */
  isFiring: boolean({ default: true }),
  /** Starts the top actions again in the tick after they end. */
  loop: boolean(),
  ...LATENCY_FIELD,
  /** Seeds $rand, in place of the world's seed and the emitter's id. */
  seed: optional(number()),
};

export type Settings = ValuesOf<typeof SETTINGS>;
export type PatternRecord = ValuesOf<typeof PATTERN_FIELDS>;

/** One emitter's performance of one pattern. It lasts as long as any of its bullets runs an action. */
export class Run {
  readonly program: Program;
  readonly emitterId: string;
  readonly file: string;
  /** The emitter's own record, and a copy of it once they part. */
  settings: Settings;
  /** The threads of the top actions; none once they have ended. */
  readonly tops: number[] = [];
  /** The generator of $rand. */
  key = 0;
  draws = 0;
  /** The way that the emitter faced when it was last seen. */
  facingX = 0;
  facingZ = 0;
  /** It went past a limit, and all its threads are to end. */
  hasFailed = false;
  // V8 may box a number each time that it is read from a record, so these two are copied out once in a tick.
  rank = 0;
  unitsPerPixel = 0;
  private copiedAt = -1;

  constructor(program: Program, emitterId: string, file: string, settings: Settings) {
    this.program = program;
    this.emitterId = emitterId;
    this.file = file;
    this.settings = settings;
  }

  readSettings(tick: number): void {
    if (this.copiedAt === tick) return;
    this.copiedAt = tick;
    this.rank = this.settings.rank;
    this.unitsPerPixel = this.settings.unitsPerPixel;
  }
}

export function copySettings({ pool, rank, targetTag, unitsPerPixel }: Settings): Settings {
  return { pool, rank, targetTag, unitsPerPixel };
}
