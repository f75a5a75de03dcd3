import { Tinypool } from "tinypool";
import type { Scene } from "../index.ts";
import { textOf } from "../tuning/scene-text.ts";
import { type Case, describeValues, planCases } from "./cases.ts";
import { inOrder } from "./in-order.ts";
import { addressOf, loadPlugins } from "./plugins.ts";
import { readSettings } from "./settings.ts";
import { Summary } from "./summary.ts";
import type { LabOptions, LabResult } from "./types.ts";
import type { Batch, BatchResult } from "./worker.ts";

export type { LabCase, LabOptions, LabResult, LabRun, LabSide, LabValues, LabWeapon } from "./types.ts";

/** Enough that a message is cheap beside its battles, and few enough that the threads finish together. */
const MOST_RUNS_IN_A_BATCH = 16;
const BATCHES_FOR_A_THREAD = 32;

function* batchesOf(cases: readonly Case[], seed: number, runs: number, size: number) {
  for (const [at, { scene }] of cases.entries()) {
    const text = scene();
    for (let done = 0; done < runs; done += size) {
      yield { at, scene: text, seeds: Array.from({ length: Math.min(size, runs - done) }, (_, n) => seed + done + n) };
    }
  }
}

function startThreads(count: number): Tinypool {
  const filename = new URL("lab-worker.js", import.meta.url).href;
  // Threads inherit Node's flags, such as a loader that a plugin needs, but cannot start under this one.
  const execArgv = process.execArgv.some((flag) => flag.startsWith("--input-type")) ? [] : undefined;
  return new Tinypool({ filename, execArgv, minThreads: count, maxThreads: count });
}

function failedRun({ values }: Case, { seed, message, stack }: NonNullable<BatchResult["failure"]>): Error {
  const run = [`seed ${seed}`, describeValues(values)].filter(Boolean).join(" and ");
  return new Error(`The run with ${run} failed: ${message}`, { cause: stack });
}

/** Fights a scene until it is won, once for each seed and each combination of values, on worker threads. */
export async function runLab(scene: Scene, options: LabOptions = {}): Promise<LabResult> {
  const { vary, plugins: modules = [], patterns, onRun, onWarning = console.warn, signal, ...given } = options;
  const { runs, seconds, seed, hz, jobs } = readSettings(given);
  const plugins = modules.map(addressOf);
  const makePlugins = await loadPlugins(plugins, patterns);
  const cases = planCases(textOf(scene), vary, makePlugins());
  const summaries = cases.map(() => new Summary());
  const heard = new Set<string>();

  const total = runs * cases.length;
  const threads = Math.min(jobs, total);
  const size = Math.min(MOST_RUNS_IN_A_BATCH, Math.ceil(total / (threads * BATCHES_FOR_A_THREAD)));
  const pool = startThreads(threads);
  const stop = (): Promise<void> => pool.destroy();
  signal?.addEventListener("abort", stop);
  try {
    signal?.throwIfAborted();
    const results = inOrder(batchesOf(cases, seed, runs, size), 8 * threads, async ({ at, scene, seeds }) => {
      const batch: Batch = { scene, seeds, seconds, hz, plugins, patterns };
      return { at, ...((await pool.run(batch)) as BatchResult) };
    });
    // Sums are taken in one order, whichever thread finishes first, so that not even their last bits depend on `jobs`.
    for await (const { at, fights, failure } of results) {
      for (const fight of fights) {
        signal?.throwIfAborted();
        const { sides: _sides, weapons: _weapons, warnings, ...run } = fight;
        summaries[at].add(fight);
        for (const warning of warnings.filter((text) => !heard.has(text))) {
          heard.add(warning);
          onWarning(warning);
        }
        await onRun?.({ values: cases[at].values, ...run });
      }
      if (failure) throw failedRun(cases[at], failure);
    }
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    signal?.removeEventListener("abort", stop);
    await stop();
  }
  return { cases: cases.map(({ values }, at) => summaries[at].toCase(values)) };
}
