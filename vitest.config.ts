import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { findChromium } from "./scripts/find-chromium.mjs";

const exclude = findChromium() ? [] : ["tests/browser/**"];
if (exclude.length > 0)
  console.warn("No Chromium found: tests/browser is left out. Install it, or set CHROMIUM to its path.");

if (spawnSync("redis-server", ["--version"]).error) {
  exclude.push("tests/net/redis.test.ts");
  console.warn("No redis-server found: tests/net/redis.test.ts is left out. Install Redis to run it.");
}

const source = (path: string) => fileURLToPath(new URL(`src/${path}`, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^gunnery$/, replacement: source("index.ts") },
      { find: /^gunnery\/bulletml$/, replacement: source("patterns/index.ts") },
    ],
  },
  test: { include: ["tests/**/*.test.ts"], exclude, testTimeout: 60_000, hookTimeout: 120_000 },
});
