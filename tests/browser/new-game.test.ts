import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, gunnery, ROOT } from "../cli/support.ts";
import { patiently, SIZE, SLOW, takeOverFrames } from "./playground-support.ts";
import { findPixels, launchBrowser, openPage, readPixels, serveFolder } from "./support/index.ts";

/** The package test names a game that it has really installed and built. */
const { GUNNERY_BUILT_GAME } = process.env;

/** Links what `npm install` would fetch: the hosts from this clone, and Gunnery from the game's own copy. */
function newGame(renderer: string): string {
  const game = join(folderWith(), "game");
  expect(gunnery(["new", game, "--renderer", renderer]).status).toBe(0);
  mkdirSync(join(game, "node_modules"));
  symlinkSync(join(game, "vendor", "gunnery"), join(game, "node_modules", "gunnery"));
  symlinkSync(join(ROOT, "node_modules"), join(game, "..", "node_modules"));
  return game;
}

async function open(url: string) {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const { page, errors } = await openPage(browser, url, { ...SIZE, prepare: takeOverFrames });
  const playUntil = (status: RegExp) =>
    page.waitForFunction(`nextFrame(0.1), ${status}.test(document.querySelector("output").value)`, undefined, {
      polling: 10,
    });
  return { page, errors, playUntil };
}

async function openBuilt(renderer: string) {
  const root = GUNNERY_BUILT_GAME ?? newGame(renderer);
  if (!GUNNERY_BUILT_GAME)
    await build({ root, logLevel: "error", build: { minify: false, reportCompressedSize: false } });
  const site = await serveFolder(join(root, "dist"));
  onTestFinished(() => site.close());
  return open(site.url);
}

async function expectDrawn(page, isOfColor) {
  await page.addStyleTag({ content: "body > :not(canvas, main) { display: none }" });
  await patiently(async () => {
    await page.evaluate("nextFrame(0.001)");
    return findPixels(await readPixels(page), isOfColor).count;
  }).toBeGreaterThan(30);
}

const isPale = (red, green, blue) => Math.min(red, green, blue) > 120;

test.each(["three", "babylon", "react"])("the game for %s builds, draws and plays", SLOW, async (renderer) => {
  const { page, errors, playUntil } = await openBuilt(renderer);
  await playUntil(/raiders 3/);
  await expectDrawn(page, isPale);
  await page.keyboard.down("Space");
  await playUntil(/raiders 2/);
  expect(errors).toEqual([]);
});

test.each(["phaser", "pixi"])("the game for %s builds, draws and plays", SLOW, async (renderer) => {
  const { page, errors, playUntil } = await openBuilt(renderer);
  await playUntil(/drones 7/);
  await expectDrawn(page, (red, green) => red > 200 && green < 130);
  // One drone starts level with the player, to the right.
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  await page.mouse.move(x + 0.8 * width, y + height / 2);
  await page.mouse.down();
  await playUntil(/drones 6/);
  expect(errors).toEqual([]);
});

test("the game for react survives StrictMode and a hot reload, and React rests while it plays", SLOW, async () => {
  const root = GUNNERY_BUILT_GAME ?? newGame("react");
  const server = await createServer({ root, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => server.close());
  await server.listen();
  const { page, errors, playUntil } = await open(server.resolvedUrls.local[0]);
  const panels = page.locator("body > :not(main, output, script)");
  await playUntil(/raiders 3/);
  expect(await panels.count()).toBe(1);
  await expectDrawn(page, isPale);

  await page.evaluate(() => {
    const hook = window.__REACT_DEVTOOLS_GLOBAL_HOOK__;
    const { onCommitFiberRoot } = hook;
    window.commits = 0;
    hook.onCommitFiberRoot = (...values) => {
      window.commits++;
      onCommitFiberRoot(...values);
    };
  });
  await page.keyboard.down("Space");
  await playUntil(/raiders 2/);
  await page.keyboard.up("Space");
  expect(await page.evaluate("commits")).toBe(0);

  const file = join(root, "src", "scene.json");
  const scene = JSON.parse(readFileSync(file, "utf8"));
  Object.assign(scene.entities, { Raider4: scene.entities.Raider3 });
  writeFileSync(file, JSON.stringify(scene));
  await playUntil(/raiders 4/);
  // A page that had been loaded afresh would have no count.
  expect(await page.evaluate("commits")).toBeGreaterThan(0);
  expect(await panels.count()).toBe(1);
  await page.keyboard.down("Space");
  await playUntil(/raiders 3/);
  expect(errors).toEqual([]);
});
