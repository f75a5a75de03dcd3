// What each worker thread runs.
import { type Fight, fight, type Rules } from "./fight.ts";
import { loadPlugins, messageOf } from "./plugins.ts";
import type { LabOptions } from "./types.ts";

export interface Batch extends Rules {
  scene: string;
  seeds: number[];
  plugins: string[];
  patterns: LabOptions["patterns"];
}

/** The battles up to the first that threw, if one did. */
export interface BatchResult {
  fights: Fight[];
  failure?: { seed: number; message: string; stack: string | undefined };
}

export default async function fightBatch(batch: Batch): Promise<BatchResult> {
  const makePlugins = await loadPlugins(batch.plugins, batch.patterns);
  const fights: Fight[] = [];
  for (const seed of batch.seeds) {
    try {
      fights.push(fight(batch.scene, seed, makePlugins(), batch));
    } catch (error) {
      return { fights, failure: { seed, message: messageOf(error), stack: (error as Error | undefined)?.stack } };
    }
  }
  return { fights };
}
