import { once } from "node:events";
import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openReplay } from "gunnery";
import { expect, test } from "vitest";
import { readTape, writeTape } from "../../src/replay/format.ts";
import { expectRefusal, folderWith, gunnery, startGunnery } from "../cli/support.ts";
import { block, body, shooter } from "../support/scenes.ts";

const SCENE = { Gun: shooter({ gun: { spread: 0.05 } }), Wall: block({ at: [0, 0, 20] }) };
const RUN = ["run", "scene.json", "--seconds", "2"];

function folderWithReplay(edit = () => {}) {
  const folder = folderWith({ "scene.json": SCENE });
  expect(gunnery([...RUN, "--record", "a.replay"], folder).status).toBe(0);
  const tape = readTape(readFileSync(join(folder, "a.replay")));
  edit(tape);
  writeFileSync(join(folder, "a.replay"), writeTape(tape));
  return folder;
}

test("a replay gives the events of its run, with the scene and its pattern's file gone", () => {
  const Boss = body({ Pattern: { file: "ring.xml" } });
  const ring = '<bulletml><action label="top"><fire><bullet/></fire></action></bulletml>';
  const [made, played] = [folderWith({ "scene.json": { ...SCENE, Boss }, "ring.xml": ring }), folderWith()];
  const run = gunnery([...RUN, "--seed", "7", "--hz", "30", "--events", "--record", join(played, "a.replay")], made);
  expect(run.stdout).toMatch(/pattern\.fired[\s\S]*bullet\.hit/);
  expect(readdirSync(played)).toEqual(["a.replay"]);
  expect(gunnery(["replay", "a.replay", "--events"], played)).toMatchObject({ status: 0, stdout: run.stdout });
  expect(gunnery(["replay", "a.replay"], played).stdout).toContain("matches its recording: 60 steps, 2 s.");
});

test("it names the first step that differs, and exits 1", () => {
  const folder = folderWithReplay((tape) => Object.assign(tape.steps[41], { seconds: 0.02 }));
  expectRefusal(gunnery(["replay", "a.replay"], folder), /a\.replay: step 42 of 120 differs/);
});

test("one from another version of the simulation plays with a warning", () => {
  const folder = folderWithReplay((tape) => Object.assign(tape, { simulation: 0 }));
  const { status, stdout, stderr } = gunnery(["replay", "a.replay", "--json"], folder);
  expect([status, JSON.parse(stdout).steps]).toEqual([0, 120]);
  expect(stderr).toMatch(/^a\.replay: warning: .*version 0 of the simulation/);
});

test("a file that is cut, corrupt, missing or no replay is refused by name", () => {
  const folder = folderWithReplay();
  const bytes = readFileSync(join(folder, "a.replay"));
  writeFileSync(join(folder, "cut"), bytes.subarray(0, 100));
  writeFileSync(join(folder, "bent"), bytes.with(200, bytes[200] ^ 1));
  expectRefusal(gunnery(["replay", "cut"], folder), /cut: This replay is cut short/);
  expectRefusal(gunnery(["replay", "bent"], folder), /bent: This replay is corrupt/);
  expectRefusal(gunnery(["replay", "scene.json"], folder), /scene\.json: This is not a Gunnery replay/);
  expectRefusal(gunnery(["replay", "none"], folder), /none: no such file/);
});

test("--record spares whatever is no replay", () => {
  const folder = folderWith({ "scene.json": SCENE, "bad.json": "{", "old.replay": "old", "folder/file": "" });
  for (const name of ["./scene.json", "bad.json", "old.replay"]) {
    expectRefusal(gunnery([...RUN, "--record", name], folder), /this file is not a replay/);
  }
  expectRefusal(gunnery([...RUN, "--record", "folder"], folder), /ordinary file/);
  expectRefusal(gunnery([...RUN, "--record", "none/a.replay"], folder), /none\/a\.replay: no such file/);
  expectRefusal(gunnery(["run", "bad.json", "--record", "old.replay"], folder), /bad\.json/);
  expect(readdirSync(folder).sort()).toEqual(["bad.json", "folder", "old.replay", "scene.json"]);
  expect(JSON.parse(readFileSync(join(folder, "scene.json"), "utf8"))).toEqual(SCENE);
  expect(readFileSync(join(folder, "old.replay"), "utf8")).toBe("old");
});

test("--record replaces an older replay", () => {
  const folder = folderWithReplay();
  expect(gunnery(["run", "scene.json", "--seconds", "1", "--record", "a.replay"], folder).status).toBe(0);
  expect(openReplay(readFileSync(join(folder, "a.replay"))).steps).toBe(60);
});

test("a recording is finished though the reader of the events has gone", async () => {
  const folder = folderWith({ "scene.json": SCENE });
  const child = startGunnery(["run", "scene.json", "--seconds", "200", "--events", "--record", "a.replay"], folder);
  child.stdout.destroy();
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(openReplay(readFileSync(join(folder, "a.replay"))).steps).toBe(12_000);
});

test("--record fills an empty file, through a link", () => {
  const folder = folderWith({ "scene.json": SCENE, "real.replay": "" });
  symlinkSync("real.replay", join(folder, "link"));
  gunnery([...RUN, "--record", "link"], folder);
  expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
  expect(openReplay(readFileSync(join(folder, "real.replay"))).steps).toBe(120);
});
