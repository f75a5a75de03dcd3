import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, gunnery, ROOT } from "../cli/support.ts";
import { patiently, RENDERERS, SIZE, SLOW, takeOverFrames } from "./playground-support.ts";
import { findPixels, launchBrowser, openPage, readPixels, serveFolder } from "./support/index.ts";

/** Links what `npm install` would fetch: the hosts from this clone, and Gunnery from the game's own copy. */
function install(game: string): void {
  mkdirSync(join(game, "node_modules"));
  symlinkSync(join(game, "vendor", "gunnery"), join(game, "node_modules", "gunnery"));
  symlinkSync(join(ROOT, "node_modules"), join(game, "..", "node_modules"));
}

test.each(RENDERERS)("the game that `new` writes for %s builds, draws and plays", SLOW, async (renderer) => {
  const game = join(folderWith(), "game");
  expect(gunnery(["new", game, "--renderer", renderer]).status).toBe(0);
  install(game);
  await build({ root: game, logLevel: "error", build: { minify: false, reportCompressedSize: false } });
  const [browser, site] = await Promise.all([launchBrowser(), serveFolder(join(game, "dist"))]);
  onTestFinished(() => Promise.all([browser.close(), site.close()]));
  const { page, errors } = await openPage(browser, site.url, { ...SIZE, prepare: takeOverFrames });

  const status = page.locator("output");
  expect(await status.textContent()).toMatch(/raiders 3/);
  await page.addStyleTag({ content: "body > :not(canvas) { opacity: 0 }" });
  await patiently(async () => {
    await page.evaluate("nextFrame(0)");
    return findPixels(await readPixels(page), (red, green, blue) => Math.min(red, green, blue) > 120).count;
  }).toBeGreaterThan(30);

  await page.keyboard.down("Space");
  await page.waitForFunction(`nextFrame(0.1), /raiders 2/.test(document.querySelector("output").value)`, undefined, {
    polling: 10,
  });
  expect(errors).toEqual([]);
});
