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

function printRecording(options) {
  const { world, step } = gunneryHorde(10_000);
  const recording = startRecording(world, options);
  const start = performance.now();
  for (let steps = 0; steps < 3600; steps++) step();
  const ms = (performance.now() - start) / 3600;
  const size = rounded(recording.toBytes().length / 1e6);
  console.log(`  A minute recorded with ${JSON.stringify(options)}: ${size} MB, and ${rounded(ms)} ms a step.`);
}

export async function run() {
  for (const enemies of [1000, 10_000]) print(enemies, timeHorde(enemies));
  printRecording({});
  await inChromium("horde.mjs", async (page) =>
    print(10_000, await page.evaluate(() => globalThis.bench.timeHorde(10_000))),
  );
}
