import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** The built command, as users get it; `npm test` builds first. */
const BIN = join(ROOT, "dist", "cli.js");

/** A folder that lasts for one test. A value that is neither text nor bytes is written as JSON. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "gunnery-cli-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
  }
  return folder;
}

export function gunnery(args, cwd = ROOT) {
  return spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: "utf8", timeout: 50_000 });
}

export function runScene(scene, ...flags) {
  return gunnery(["run", "scene.json", ...flags], folderWith({ "scene.json": scene }));
}

/** Starts the command, and ends it with the test. */
export function startGunnery(args, cwd = ROOT) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd });
  onTestFinished(() => void child.kill());
  return child;
}

/** Starts `gunnery play`, and gives the address that it prints. */
export async function startPlaying(args, cwd) {
  const { stdout } = startGunnery(["play", "--no-open", ...args], cwd);
  const [line] = await once(createInterface({ input: stdout }), "line");
  return new URL(line);
}

export function expectRefusal({ status, stdout, stderr }, message) {
  expect(stdout + stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(status).toBe(1);
}

/** The rows of the report's table whose first title is `title`, each as an object keyed by the titles. */
export function tableIn(report, title) {
  const block = report.split("\n\n").find((text) => text.startsWith(`${title} `));
  if (!block) return [];
  const [titles, ...rows] = block
    .trimEnd()
    .split("\n")
    .map((line) => line.split(/ {2,}/));
  return rows.map((cells) => Object.fromEntries(cells.map((cell, column) => [titles[column], cell])));
}
