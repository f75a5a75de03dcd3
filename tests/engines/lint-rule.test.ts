import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, ROOT } from "../cli/support.ts";

const REFUSED = [
  "Math.sin(x);",
  "Math.hypot(x, 1);",
  "[x].map(Math.exp);",
  "Math.random();",
  "Math[x](1);",
  "const { cos } = Math;",
  "x ** 2;",
  "2 ** x;",
  "x **= 2;",
  "Date.now();",
  "performance.now();",
  "x.localeCompare(y);",
];
const ALLOWED = ["Math.sqrt(x) * Math.PI;", "Math.max(Math.abs(x), Math.floor(x));", "x *= 2 ** 32;"];

test("the linter keeps engine-dependent arithmetic out of the simulation, and only out of that", () => {
  const source = [...REFUSED, ...ALLOWED].join("\n");
  const copied = ["biome.json", "lint/same-bits.grit"].map((path) => [path, readFileSync(join(ROOT, path))]);
  const cwd = folderWith({ ...Object.fromEntries(copied), "src/flight/a.ts": source, "src/render/b.ts": source });
  const biome = join(ROOT, "node_modules/@biomejs/biome/bin/biome");
  const flags = ["--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(process.execPath, [biome, "lint", ...flags, "src"], { cwd, encoding: "utf8" });
  const found = [...stdout.matchAll(/title=plugin,file=.*?(\w+\.ts),line=(\d+).*may differ/g)];
  expect(found.map(([, file, line]) => `${file}:${line}`).sort()).toEqual(
    REFUSED.map((_, at) => `a.ts:${at + 1}`).sort(),
  );
});
