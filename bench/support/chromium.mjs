import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { findChromium, QUIET_FLAGS } from "../../scripts/find-chromium.mjs";

/** An isolated page's clock ticks in 5 µs, where another's ticks in 100. */
const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

/** Gives `work` a page that has run a module of this folder, whose exports are in the global `bench`. No server is asked. */
export async function inChromium(module, work) {
  const executablePath = findChromium();
  if (!executablePath) return console.log("\n  No Chromium found. Install it, or set CHROMIUM to its path.");
  const entryPoints = [fileURLToPath(new URL(module, import.meta.url))];
  const { outputFiles } = await build({ entryPoints, tsconfigRaw: {}, bundle: true, format: "esm", write: false });
  const browser = await chromium.launch({ executablePath, args: ["--js-flags=--expose-gc", ...QUIET_FLAGS] });
  try {
    console.log(`\n  Chromium ${browser.version()}`);
    const page = await browser.newPage();
    await page.route("**/*", (route) => route.fulfill({ contentType: "text/html", headers: ISOLATED, body: "" }));
    await page.goto("http://localhost/");
    await page.evaluate(async (code) => {
      globalThis.bench = await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
    }, outputFiles[0].text);
    await work(page);
  } finally {
    await browser.close();
  }
}
