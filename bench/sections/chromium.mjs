import { inChromium } from "../support/chromium.mjs";
import { printComparison, printTarget } from "../support/output.mjs";
import { HUGE, LARGE, MILLION } from "../support/workload.mjs";

export const title = "the swarm in a page";

async function compareAt(page, size, names) {
  const results = await page.evaluate((job) => globalThis.time(job), { names, size });
  printComparison(size, results);
  return results;
}

async function compareIn(page) {
  for (const size of [LARGE, HUGE]) {
    const { Gunnery, Rapier } = await compareAt(page, size, ["Gunnery", "Gunnery, no kernel", "Rapier"]);
    printTarget("faster than Rapier", Rapier.ms / Gunnery.ms, { atLeast: 100, unit: "×" });
  }
  const million = await compareAt(page, MILLION, ["Gunnery", "only moving points"]);
  printTarget("against the bare loop", million.Gunnery.ms / million["only moving points"].ms, {
    atMost: 10,
    unit: "×",
  });
}

export const run = () => inChromium("in-page.mjs", compareIn);
