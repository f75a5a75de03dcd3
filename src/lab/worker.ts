// What each worker thread runs.
import { setImmediate } from "node:timers/promises";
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

// A plugin that ended its thread, or failed in a promise, would otherwise do so in silence.
const rejections: unknown[] = [];
process.on("unhandledRejection", (reason) => rejections.push(reason));
process.exit = () => {
  throw new Error("a plugin called process.exit");
};

export default async function fightBatch(batch: Batch): Promise<BatchResult> {
  const makePlugins = await loadPlugins(batch.plugins, batch.patterns);
  const fights: Fight[] = [];
  for (const seed of batch.seeds) {
    try {
      const fought = fight(batch.scene, seed, makePlugins(), batch);
      await setImmediate();
      if (rejections.length > 0) throw rejections.splice(0)[0];
      fights.push(fought);
    } catch (error) {
      return { fights, failure: { seed, message: messageOf(error), stack: (error as Error | undefined)?.stack } };
    }
  }
  return { fights };
}
