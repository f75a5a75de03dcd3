import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { findChromium } from "./scripts/find-chromium.mjs";

/** The simulation's own tests, for `npm run test:core`. They run on the source, so nothing need be built. */
const CORE =
  "tests/{aiming,arsenal,damage,effects,flight,history,kernel,launchers,math,replay,rounds,scene,space,world}/**";
const NEEDS_BUILD = ["tests/*/command-line.test.ts", "tests/arsenal/report.test.ts"];
const HEADLESS = "tests/{engines,patterns,playground,scenes,stress}/**";

function missing(): string[] {
  const exclude = findChromium() ? [] : ["tests/browser/**"];
  if (exclude.length > 0)
    console.warn("No Chromium found: tests/browser is left out. Install it, or set CHROMIUM to its path.");

  if (spawnSync("redis-server", ["--version"]).error) {
    exclude.push("tests/net/redis.test.ts");
    console.warn("No redis-server found: tests/net/redis.test.ts is left out. Install Redis to run it.");
  }
  return exclude;
}

/** Worlds share no state, and to load the source again for each file would take longer than these tests. */
const unisolated = (name: string, folders: string) => ({
  name,
  include: [`${folders}/*.test.ts`],
  exclude: NEEDS_BUILD,
  isolate: false,
  maxWorkers: "100%",
});

/** Tests that wait on clocks, sockets or a software GPU come after the rest, so as not to be starved by them. */
function projects(mode: string): object[] {
  if (mode === "core") return [unisolated("core", CORE)];
  const exclude = missing();
  const timed = "tests/{browser,net}/**";
  return [
    unisolated("core", CORE),
    unisolated("headless", HEADLESS),
    { name: "built", include: NEEDS_BUILD, maxWorkers: "100%" },
    {
      name: "edges",
      include: ["tests/**/*.test.ts"],
      exclude: [CORE, HEADLESS, timed, ...NEEDS_BUILD],
      maxWorkers: "100%",
    },
    { name: "timed", include: [`${timed}/*.test.ts`], exclude, maxWorkers: "50%", sequence: { groupOrder: 1 } },
  ];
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
  test: {
    projects: projects(mode).map((test) => ({ extends: true, test })),
    silent: "passed-only",
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
}));
