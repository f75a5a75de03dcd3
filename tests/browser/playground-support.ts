import { fileURLToPath } from "node:url";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchBrowser, openPage, type Site, serveFolder } from "./support/index.ts";

export const RENDERERS = ["three", "babylon"];
export const SLOW = { timeout: 300_000 };
export const SIZE = { width: 480, height: 270 };

const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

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

  return async (address: string): Promise<Page> => {
    opened.push(await openPage(browser, new URL(address, `${site.url}playground/`).href, SIZE));
    return opened.at(-1).page;
  };
}

export const reachPhase = (page: Page, phase: string) =>
  page.waitForSelector(`body[data-phase="${phase}"]`, { state: "attached" });

/** Waits until an expression about `world` holds. Nothing here waits for a length of real time. */
export const until = (page: Page, condition: string) =>
  page.waitForFunction(`(({ world }) => world && (${condition}))(window.playground ?? {})`);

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
