import { readFileSync } from "node:fs";
import { runLab } from "gunnery/lab";
import { printTable, printTarget, rounded, whole } from "../support/output.mjs";

export const title = "the lab on one thread and on two, and its memory over many runs";

const TIMED_RUNS = 2000;
const TRIES = 3;
const MANY_RUNS = 20_000;

const sceneText = (name) => readFileSync(new URL(`../../scenes/${name}`, import.meta.url), "utf8");

/** The whole call, the starting of its threads included. */
async function secondsFor(jobs) {
  const start = performance.now();
  await runLab(sceneText("duel.json"), { runs: TIMED_RUNS, jobs });
  return (performance.now() - start) / 1000;
}

async function speed() {
  const best = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  for (let tries = 0; tries < TRIES; tries++) {
    for (const at of best.keys()) best[at] = Math.min(best[at], await secondsFor(at + 1));
  }
  printTable(best.map((seconds, at) => ({ threads: String(at + 1), "duels a second": rounded(TIMED_RUNS / seconds) })));
  printTarget("speed on two threads, against one", (100 * best[0]) / best[1], { atLeast: 170, unit: "%" });
}

/** The most that the process holds, its threads included, in each quarter of the runs. */
async function memory() {
  const peaks = [0, 0, 0, 0];
  const onRun = ({ seed }) => {
    const quarter = Math.floor((peaks.length * seed) / MANY_RUNS);
    peaks[quarter] = Math.max(peaks[quarter], process.memoryUsage.rss());
  };
  await runLab(sceneText("balance.json"), { runs: MANY_RUNS, jobs: 2, onRun });
  printTable(peaks.map((bytes, at) => ({ runs: whole(((at + 1) * MANY_RUNS) / 4), "peak MB": rounded(bytes / 1e6) })));
  // The first quarter includes the growing of the heaps to their working size.
  printTarget("memory in the last quarter, against the second", (100 * peaks[3]) / peaks[1], {
    atMost: 110,
    unit: "%",
  });
}

export async function run() {
  await memory();
  await speed();
}
