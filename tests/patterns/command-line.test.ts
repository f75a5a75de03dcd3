import { join } from "node:path";
import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { sceneToShow } from "../../src/cli/scene-file.ts";
import { bulletmlWith } from "../../src/patterns/index.ts";
import { expectRefusal, folderWith, gunnery } from "../cli/support.ts";
import { record, simulate } from "../support/running.ts";
import { body } from "../support/scenes.ts";
import { fire, labelled, pattern, ref, repeat, top, wait } from "./support.ts";

const GOOD = pattern(top(repeat(99, fire(), wait(6))));
const BAD = pattern(top("\n\n ", ref("action", "absent")));
const using = (...files) => Object.fromEntries(files.map((file, at) => [`E${at}`, body({ Pattern: { file } })]));
const FILES = {
  "game/good.json": using("shots/good.xml"),
  "game/bad.json": using("shots/bad.xml", "shots/bad.xml", "none.xml"),
  "game/shots/good.xml": GOOD,
  "game/shots/bad.xml": BAD,
  "wild.xml": pattern(top(ref("action", "top"))),
};

test.each(["game/good.json", "game/shots/good.xml"])("run plays %s", (path) => {
  const { stdout } = gunnery(["run", path, "--seconds", "1", "--json"], folderWith(FILES));
  expect(JSON.parse(stdout).events["pattern.fired"]).toBe(10);
});

test("a bare pattern loops, unless it is a single volley", () => {
  const folder = folderWith({
    "volley.xml": pattern(top(repeat(3, fire()))),
    "paced.xml": pattern(top(fire(), wait(40))),
  });
  const shotsOf = (path) => JSON.parse(gunnery(["run", path, "--seconds", "1", "--json"], folder).stdout).events;
  expect(["volley.xml", "paced.xml"].map((path) => shotsOf(path)["pattern.fired"])).toEqual([3, 2]);
});

test("check gives each fault once, in the file where it lies", () => {
  const result = gunnery(["check", "game/good.json", "game/shots/good.xml", "game/bad.json"], folderWith(FILES));
  expectRefusal(
    result,
    /^game\/shots\/bad.xml:3:2: no <action> has the label "absent"\ngame\/bad.json:1:\d+: .*"none.xml": no such file/,
  );
  expect(result.stderr).toMatch("3 files: 2 errors");
});

test.each(["check", "run"])("%s refuses a bare pattern by line and column", (command) => {
  expectRefusal(gunnery([command, "game/shots/bad.xml"], folderWith(FILES)), /^game\/shots\/bad.xml:3:2: no <action>/);
});

test("run names a runaway", () => {
  expectRefusal(gunnery(["run", "wild.xml"], folderWith(FILES)), /wild.xml:1:11: "top" runs 100000 commands/);
});

test("the shipped scene is clean under --strict, and its target is hit", () => {
  const { stdout } = gunnery(["run", "scenes/patterns/garden.json", "--strict", "--json"]);
  expect(JSON.parse(stdout).events["bullet.hit"]).toBeGreaterThan(0);
  expect(gunnery(["check", "--strict", "scenes/patterns/pinwheel.xml"]).status).toBe(0);
});

test.each(["game/good.json", "game/shots/good.xml"])("a page gets all that it needs to show %s", async (path) => {
  const { text, patterns } = await sceneToShow(join(folderWith(FILES), path));
  const world = createWorld(text, { plugins: [bulletmlWith(patterns)], strict: true });
  const fired = record(world, "pattern.fired");
  simulate(world, 1);
  expect(fired).toHaveLength(10);
});

test("a page gets the faults of a broken file, and not its text", async () => {
  const { patterns, patternPaths, faults } = await sceneToShow(join(folderWith(FILES), "game/bad.json"));
  expect([patterns, patternPaths.length, faults.length]).toEqual([{}, 2, 2]);
});

const TWO_LABELS = pattern(
  top(ref("action", "炎"), wait(600)),
  labelled("action", "炎", fire(), fire()),
  labelled("action", "幕", fire()),
);
// In Shift_JIS, neither label has a byte that UTF-8 can read.
const inShiftJis = (text) => Buffer.from(text.replaceAll("炎", "\x89\x8a").replaceAll("幕", "\x96\x8b"), "latin1");

test.each([
  ["Shift_JIS that says so", inShiftJis(`<?xml version="1.0" encoding="Shift_JIS"?>${TWO_LABELS}`)],
  ["UTF-16", Buffer.from(`\uFEFF${TWO_LABELS}`, "utf16le")],
  ["UTF-8 that says nothing", TWO_LABELS],
])("a file in %s keeps its Japanese labels apart", (_, bytes) => {
  const { stdout } = gunnery(["run", "p.xml", "--seconds", "1", "--json"], folderWith({ "p.xml": bytes }));
  expect(JSON.parse(stdout).events["pattern.fired"]).toBe(2);
});

test("labels that cannot be told apart in an undeclared encoding are refused", () => {
  expectRefusal(
    gunnery(["check", "p.xml"], folderWith({ "p.xml": inShiftJis(TWO_LABELS) })),
    /save the file again as UTF-8/,
  );
});
