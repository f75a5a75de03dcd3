import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { findChromium, QUIET_FLAGS } from "../../scripts/find-chromium.mjs";
import { printComparison, printTarget } from "../support/output.mjs";
import { HUGE, LARGE, MILLION } from "../support/workload.mjs";

export const title = "the swarm in a page";

/** An isolated page's clock ticks in 5 µs, where another's ticks in 100. */
const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

/** The page is answered from here; no server is asked. */
async function openBench(browser) {
  const entryPoints = [fileURLToPath(new URL("../support/in-page.mjs", import.meta.url))];
  const { outputFiles } = await build({ entryPoints, tsconfigRaw: {}, bundle: true, format: "esm", write: false });
  const page = await browser.newPage();
  await page.route("**/*", (route) => route.fulfill({ contentType: "text/html", headers: ISOLATED, body: "" }));
  await page.goto("http://localhost/");
  await page.addScriptTag({ type: "module", content: outputFiles[0].text });
  await page.waitForFunction(() => globalThis.time);
  return page;
}

async function compareAt(page, size, names) {
  const results = await page.evaluate((job) => globalThis.time(job), { names, size });
  printComparison(size, results);
  return results;
}

export async function run() {
  const executablePath = findChromium();
  if (!executablePath) return console.log("\n  No Chromium found. Install it, or set CHROMIUM to its path.");
  const browser = await chromium.launch({ executablePath, args: ["--js-flags=--expose-gc", ...QUIET_FLAGS] });
  console.log(`\n  Chromium ${browser.version()}`);
  const page = await openBench(browser);
  for (const size of [LARGE, HUGE]) {
    const { Gunnery, Rapier } = await compareAt(page, size, ["Gunnery", "Gunnery, no kernel", "Rapier"]);
    printTarget("faster than Rapier", Rapier.ms / Gunnery.ms, { atLeast: 100, unit: "×" });
  }
  const million = await compareAt(page, MILLION, ["Gunnery", "only moving points"]);
  printTarget("against the bare loop", million.Gunnery.ms / million["only moving points"].ms, {
    atMost: 10,
    unit: "×",
  });
  await browser.close();
}
