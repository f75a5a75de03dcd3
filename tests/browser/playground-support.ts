import { fileURLToPath } from "node:url";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchBrowser, openPage, readPixels, type Site, serveFolder } from "./support/index.ts";

export const RENDERERS = ["three", "babylon"];
export const SLOW = { timeout: 150_000 };
export const SIZE = { width: 480, height: 270 };

const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/** A frame comes only when a test calls `nextFrame`, so a game plays alike on a machine of any speed. */
export function takeOverFrames(): void {
  let now = 0;
  const waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  performance.now = () => now;
  window.nextFrame = (seconds) => {
    now += 1000 * seconds;
    for (const callback of waiting.splice(0)) callback(now);
  };
}

/** Opens pages of the built playground, served from a subfolder as a static host would. Each must log no error. */
export function usePlayground() {
  let browser: Browser;
  let site: Site;
  let opened = [];
  beforeAll(async () => {
    [browser, site] = await Promise.all([launchBrowser(), serveFolder(DIST)]);
  }, SLOW.timeout);
  afterEach(async () => {
    const pages = opened;
    opened = [];
    for (const { page } of pages) await page.close();
    expect(pages.flatMap(({ errors }) => errors)).toEqual([]);
  }, SLOW.timeout);
  afterAll(() => Promise.all([browser?.close(), site?.close()]), SLOW.timeout);

  /** `prepare` has the page while it is still blank. */
  return async (address: string, prepare?: (page: Page) => Promise<unknown>): Promise<Page> => {
    opened.push(await openPage(browser, "about:blank", { ...SIZE, prepare: takeOverFrames }));
    const { page } = opened.at(-1);
    await prepare?.(page);
    await page.goto(new URL(address, `${site.url}playground/`).href);
    return page;
  };
}

/** Plays frames of so many seconds until an expression about `world` holds. */
export const until = (page: Page, condition: string, seconds = 0.1) =>
  page.waitForFunction(
    `nextFrame(${seconds}), (({ world }) => world && (${condition}))(window.playground ?? {})`,
    undefined,
    { polling: 10 },
  );

export const reachPhase = (page: Page, phase: string) => until(page, `document.body.dataset.phase === "${phase}"`, 0);

/** Draws a frame in which no time passes, and gives its pixels. */
export async function look(page: Page) {
  await page.evaluate("nextFrame(0)");
  return readPixels(page);
}

/** For the first sight of a thing: Babylon draws nothing of a material until its shaders have arrived. */
export const patiently = (measure: () => unknown) => expect.poll(measure, { timeout: 100_000, interval: 20 });

export const read = (page: Page, expression: string) =>
  page.evaluate(`(({ world }) => (${expression}))(window.playground)`);

export const field = (id: string, component: string, name: string) =>
  `world.getEntity("${id}").get("${component}").${name}`;

export async function holdUntil(page: Page, key: string, condition: string): Promise<void> {
  await page.keyboard.down(key);
  await until(page, condition);
  await page.keyboard.up(key);
}

export async function start(page: Page): Promise<void> {
  await reachPhase(page, "attract");
  await page.keyboard.press("Enter");
  await reachPhase(page, "playing");
}

/** Runs the match on without drawing it, for a wait that would be minutes under a software renderer. */
export const skip = (page: Page, seconds: number) =>
  read(page, `Array.from({ length: ${seconds * 60} }, () => world.update(1 / 60)).length`);

/** Hides all but the renderer's own canvas, so that pixels prove what it drew. */
export const showOnlyPicture = (page: Page) =>
  page.addStyleTag({ content: ".screen > :not(:first-child) { opacity: 0 }" });
