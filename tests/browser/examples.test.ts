// Builds the examples' pages against the built package, and plays each with the mouse.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";
import { build } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { findPixels, launchBrowser, openPage, readPixels, type Site, serveFolder } from "./support/index.ts";

const ROOT = fileURLToPath(new URL("../../examples", import.meta.url));
const outDir = mkdtempSync(join(tmpdir(), "gunnery-examples-"));

const isRed = (red, green, blue) => red > 150 && red > 1.8 * green && red > 1.8 * blue;
const isBrown = (red, green, blue) => red > 1.15 * green && green > 1.2 * blue && blue > 10;
const PLAYS = [
  ["crates", [160, 130], /Hits: [1-9]/, isBrown],
  ["canvas", [300, 120], /Kills: [1-9]/, isRed],
];

let browser: Browser;
let site: Site;

beforeAll(async () => {
  const input = [...PLAYS, ["towers"]].map(([name]) => join(ROOT, name, "index.html"));
  await build({ root: ROOT, logLevel: "error", build: { outDir, minify: false, rolldownOptions: { input } } });
  [browser, site] = await Promise.all([launchBrowser(), serveFolder(outDir)]);
}, 120_000);

afterAll(async () => {
  await Promise.all([browser?.close(), site?.close()]);
  rmSync(outDir, { recursive: true });
});

test.each(PLAYS)("the %s example draws, and scores", async (name, pointer, score, isTarget) => {
  const { page, errors } = await openPage(browser, `${site.url}${name}/`);
  await page.getByText(/: 0\./).waitFor();
  await page.addStyleTag({ content: "p { opacity: 0 }" });
  expect(findPixels(await readPixels(page), isTarget).count).toBeGreaterThan(10);
  await page.mouse.move(...pointer);
  await page.mouse.down();
  await page.getByText(score).waitFor();
  expect(errors).toEqual([]);
  await page.close();
});

test("in the tutorial's game, a key and a click build a tower", async () => {
  const isCyan = (red, green, blue) => green > 100 && green > 1.5 * red && blue > 1.5 * red;
  const { page, errors } = await openPage(browser, `${site.url}towers/`, { width: 640, height: 360 });
  await page.getByText("Gold: 120.").waitFor();
  expect(findPixels(await readPixels(page), isCyan).count).toBe(0);
  await page.keyboard.press("2");
  await page.mouse.click(320, 180);
  await page.getByText("Building: beam. Gold: 80.").waitFor();
  expect(findPixels(await readPixels(page), isCyan).count).toBeGreaterThan(10);
  expect(errors).toEqual([]);
  await page.close();
});
