// The manual's search box, as `gunnery play` serves it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "./support/browser.ts";

const SLOW = { timeout: 120_000 };

let [server, browser, home] = [];

beforeAll(async () => {
  server = spawn(process.execPath, ["dist/cli.js", "play", "--port", "0", "--no-open"]);
  const [line] = await once(createInterface(server.stdout), "line");
  home = new URL("/manual/", line.match(/http:\S+/)[0]).href;
  browser = await launchBrowser();
}, SLOW.timeout);

afterAll(async () => {
  server.kill();
  await browser.close();
});

async function open(path, options = {}) {
  const page = await browser.newPage(options);
  const faults = [];
  page.setDefaultTimeout(SLOW.timeout);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(home) || faults.push(request.url()));
  onTestFinished(() => page.close());
  await page.goto(home + path);
  return { page, faults, results: page.getByRole("list", { name: "Results" }).getByRole("link") };
}

test("the keyboard alone finds a prop from a deep page, with nothing from the network", SLOW, async () => {
  const { page, faults, results } = await open("docs/reference/Beam.html");
  await page.keyboard.press("/");
  await page.keyboard.type("hazard rehitsec");
  await results.filter({ hasText: "Hazard › Props" }).waitFor();
  await page.keyboard.press("Escape");
  expect(await results.count()).toBe(0);

  await page.keyboard.type(" hazard rehitsec props");
  await results.first().filter({ hasText: "Hazard › Props" }).waitFor();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.waitForURL(`${home}docs/reference/Hazard.html#props`);
  expect(faults).toEqual([]);
});

test("a finger finds a page on a phone, past a slip in the spelling", SLOW, async () => {
  const { page, results } = await open("index.html", { viewport: { width: 360, height: 640 }, hasTouch: true });
  await page.getByRole("searchbox").tap();
  await page.keyboard.type("zzzzzz");
  await page.getByText("Nothing found.").waitFor();
  await page.getByRole("searchbox").fill("multiplaier");
  await results.first().waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await results.first().tap();
  await page.waitForURL(/multiplayer\.html/);
});
