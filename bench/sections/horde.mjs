import { startRecording } from "gunnery";
import { inChromium } from "../support/chromium.mjs";
import { gunneryHorde, timeHorde } from "../support/horde.mjs";
import { printComparison, printTarget, rounded, whole } from "../support/output.mjs";

export const title = "a flat game that moves its own enemies, beside Phaser and a grid written by hand";

function print(enemies, results) {
  const against = (name) => results[name].ms / results.Gunnery.ms;
  printComparison(`${whole(enemies)} enemies`, results);
  if (enemies < 10_000) return;
  printTarget("faster than Phaser", against("Phaser"), { atLeast: 10, unit: "×" });
  printTarget("against the grid", 1 / against("a grid by hand"), { atMost: 4, unit: "×" });
  printTarget("with hazards and burns, against without", against("Gunnery, with hazards and burns"), {
    atMost: 3,
    unit: "×",
  });
}

function printRecording(hashEvery, steps) {
  const { world, step } = gunneryHorde(10_000);
  const recording = startRecording(world, { hashEvery });
  const start = performance.now();
  while (recording.steps < steps) step();
  const ms = rounded((performance.now() - start) / steps);
  const size = rounded(recording.toBytes().length / 1e6);
  console.log(`  Recording ${whole(steps)} steps with hashEvery ${hashEvery}: ${ms} ms a step, and ${size} MB.`);
}

export async function run() {
  for (const enemies of [1000, 10_000]) print(enemies, timeHorde(enemies));
  printRecording(1, 120);
  printRecording(60, 3600);
  await inChromium("horde.mjs", async (page) =>
    print(10_000, await page.evaluate(() => globalThis.bench.timeHorde(10_000))),
  );
}
