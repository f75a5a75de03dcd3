import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { findChromium } from "./scripts/find-chromium.mjs";

/** The simulation's own tests, for `npm run test:core`. They run on the source, so nothing need be built. */
const CORE = {
  include: [
    "tests/{aiming,arsenal,damage,effects,flight,history,kernel,launchers,math,replay,rounds,scene,space,world}/**/*.test.ts",
  ],
  exclude: ["**/command-line.test.ts", "tests/arsenal/report.test.ts"],
  // Worlds share no state, and to load the source again for each file would take longer than the tests.
  isolate: false,
  maxWorkers: "100%",
};

function whole(): { include: string[]; exclude: string[] } {
  const exclude = findChromium() ? [] : ["tests/browser/**"];
  if (exclude.length > 0)
    console.warn("No Chromium found: tests/browser is left out. Install it, or set CHROMIUM to its path.");

  if (spawnSync("redis-server", ["--version"]).error) {
    exclude.push("tests/net/redis.test.ts");
    console.warn("No redis-server found: tests/net/redis.test.ts is left out. Install Redis to run it.");
  }

  return { include: ["tests/**/*.test.ts"], exclude };
}

const source = (path: string) => fileURLToPath(new URL(`src/${path}`, import.meta.url));

export default defineConfig(({ mode }) => ({
  resolve: {
    alias: [
      { find: /^gunnery$/, replacement: source("index.ts") },
      { find: /^gunnery\/core$/, replacement: source("core.ts") },
      { find: /^gunnery\/three$/, replacement: source("hosts/three.ts") },
      { find: /^gunnery\/bulletml$/, replacement: source("patterns/index.ts") },
    ],
  },
  test: { ...(mode === "core" ? CORE : whole()), silent: "passed-only", testTimeout: 60_000, hookTimeout: 120_000 },
}));
