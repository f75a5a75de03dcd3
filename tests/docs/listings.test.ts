// The manual's scenes, commands and quotations.
import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { createWorld, LIMITS } from "gunnery";
import { afterAll, expect, test } from "vitest";
import { bulletml } from "../../src/patterns/index.ts";
import { BLOCKS, examplesIn, ROOT, read } from "./blocks.ts";

const folder = mkdtempSync(join(tmpdir(), "gunnery-docs-"));
cpSync(join(ROOT, "scenes"), join(folder, "scenes"), { recursive: true });
afterAll(() => rmSync(folder, { recursive: true }));

const gunnery = (line: string) =>
  promisify(execFile)("sh", ["-c", `"$0" "$1" ${line}`, process.execPath, join(ROOT, "dist/cli.js")], { cwd: folder });

/** A block is a scene, one entity's components, or the props of Parts. */
function sceneOf(json) {
  if ("entities" in json || Object.values(json).some((entity) => entity.components)) return json;
  return { Example: { components: "defs" in json ? { Parts: json } : json } };
}

test("no block has a fence that nothing checks", () => {
  const known = ["ts", "js", "json", "sh", "text", "d.ts", ""];
  expect(BLOCKS.filter(({ language, from }) => !from && !known.includes(language))).toEqual([]);
});

test.each(examplesIn("json"))("$where loads strictly, and runs", ({ text }) => {
  const world = createWorld(sceneOf(JSON.parse(text)), { strict: true, plugins: [bulletml] });
  expect(world.query().length + world.pools.length).toBeGreaterThan(0);
  while (world.time < 2) world.advance(0.25);
});

test.each(BLOCKS.filter(({ from }) => from))("$where quotes $from", ({ from, text }) => {
  const unindented = (lines: string) => lines.replace(/^ +/gm, "");
  expect(unindented(read(from))).toContain(unindented(text));
});

const commandsOf = (text: string) =>
  [...text.matchAll(/^(?:npx )?gunnery ((?:run|lab|check|replay) [^|#\n]*)$/gm)].map(([, line]) => line);

test.each(examplesIn("sh").filter(({ text }) => commandsOf(text).length > 0))("$where succeeds", async ({ text }) => {
  for (const line of commandsOf(text)) await expect(gunnery(line)).resolves.toBeDefined();
});

test.each(examplesIn("text").filter(({ text }) => /^\$ gunnery (run|lab) /.test(text)))(
  "$where is what the command prints",
  async ({ text }) => {
    const [prompt, ...lines] = text.split("\n");
    expect((await gunnery(prompt.replace("$ gunnery ", ""))).stdout.trimEnd()).toBe(lines.join("\n"));
  },
);

test("the gun of the tuning guide kills its bandit", async () => {
  writeFileSync(
    join(folder, "range.json"),
    examplesIn("json").find(({ where }) => where.startsWith("docs/guns.md")).text,
  );
  expect(JSON.parse((await gunnery("run range.json --seed 2 --json")).stdout).entities.Bandit.dead).toBe(true);
});

test("the table of limits is LIMITS", () => {
  const rows = [...read("docs/formats.md").matchAll(/^\| `(\w+)` +\| ([\d,e]+) +\|/gm)];
  expect(Object.fromEntries(rows.map(([, name, most]) => [name, Number(most.replaceAll(",", ""))]))).toEqual(LIMITS);
});
