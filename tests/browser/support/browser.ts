import { type Browser, chromium, type Page } from "playwright-core";
import { findChromium, QUIET_FLAGS } from "../../../scripts/find-chromium.mjs";

const FLAGS = ["--enable-unsafe-swiftshader", "--use-angle=swiftshader", ...QUIET_FLAGS];

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: FLAGS });
}

export interface OpenPage {
  page: Page;
  /** Console errors and uncaught exceptions so far. */
  errors: string[];
}

export interface PageOptions {
  width?: number;
  height?: number;
  /** Runs in the page ahead of its own scripts. */
  prepare?: () => void;
}

export async function openPage(
  browser: Browser,
  url: string,
  { width = 320, height = 240, prepare }: PageOptions = {},
): Promise<OpenPage> {
  const page = await browser.newPage({ viewport: { width, height } });
  const errors: string[] = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
  });
  if (prepare) await page.addInitScript(prepare);
  await page.goto(url);
  return { page, errors };
}
