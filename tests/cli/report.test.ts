import { expect, test } from "vitest";
import { blueprint, body, hull, partDef, shooter, shotPool, sphere } from "../support/scenes.ts";
import { runScene, tableIn } from "./support.ts";

const reportOn = (scene, seconds) => runScene(scene, "--strict", "--seconds", String(seconds)).stdout;
const slowGun = (options = {}) => shooter({ gun: { fireRate: 2, bulletSpeed: 100 }, ...options });
/** Sends a rock along +X from the origin at 10 u/s, once a second from the start. */
const chute = (props = {}) =>
  body({ MassDriver: { interval: 1, firstDelay: 0, speed: 10, muzzleOffset: 0, spread: 0, ...props } });
const rocks = () => blueprint({ name: "rock", size: 4 }, { GravityBody: { radius: 0 } });

test("a gunfight: shots, hits, accuracy, kills and the winner", () => {
  // Of eight shots, the first three hit; the third lands at 1 + (23 − 2.5) / 100 s.
  const report = reportOn({ Gun: slowGun({ tags: ["player"] }), Drone: sphere({ at: [0, 0, 24.1], hp: 3 }) }, 4);
  expect(report).toMatch(/^scene.json: 4 s in 240 steps. Won by the player.\n/);
  expect(tableIn(report, "Shooter")).toEqual([
    { Shooter: "Gun", Shots: "8", Hits: "3", Accuracy: "37.5%", Kills: "1" },
  ]);
  expect(tableIn(report, "Target")).toEqual([{ Target: "Drone", HP: "dead", "Hits taken": "3" }]);
  expect(tableIn(report, "Killed")).toEqual([{ Killed: "Drone", By: "Gun", At: "1.21 s" }]);
  expect(report).toContain("Rounds ended: 3 hit.\nStill in play: 5 from bullet.");
});

test("names lost parts, and counts wreckage as neither a target nor a hit", () => {
  const defs = [partDef("fin", { half: [30, 30, 1], maxHp: 2 }), partDef("keel", { center: [0, 90, 0], maxHp: 7 })];
  const report = reportOn({ Gun: slowGun(), Ship: hull(defs, { at: [0, 0, 50] }) }, 3);
  expect(tableIn(report, "Target")).toEqual([{ Target: "Ship", HP: "7/9", "Hits taken": "2", "Parts lost": "fin" }]);
  expect(tableIn(report, "Shooter")[0].Hits).toBe("2");
  expect(report).toContain("Rounds ended: 3 hit.");
});

test("a round that hurts two targets is one hit, so accuracy stays within 100%", () => {
  const scene = {
    Bullets: shotPool({}, { Ricochet: { bounces: 1, offHulls: true } }),
    Gun: shooter({ gun: { fireRate: 0.1 } }),
    Ahead: hull([partDef("plate")], { at: [0, 0, 20] }),
    Behind: hull([partDef("plate")], { at: [0, 0, -20] }),
  };
  const report = reportOn(scene, 1);
  expect(tableIn(report, "Target").map((row) => row["Hits taken"])).toEqual(["1", "1"]);
  expect(tableIn(report, "Shooter")).toMatchObject([{ Shots: "1", Hits: "1", Accuracy: "100.0%" }]);
});

test("a chute with nothing to hit has shots and a pool, but no accuracy", () => {
  const report = reportOn({ Rocks: rocks(), Chute: chute() }, 6);
  expect(tableIn(report, "Shooter")).toEqual([{ Shooter: "Chute", Shots: "6" }]);
  expect(report).toContain("Still in play: 4 from rock.");
  expect(report).not.toMatch(/Target|Killed|Won/);
});

test.each([
  ["captures", { CaptureZone: { radius: 1 } }],
  ["contacts", { GravityMass: { mass: 1e-6, radius: 1 } }],
  ["swallowed", { GravityMass: { mass: 1e-6, radius: 1, absorbs: true } }],
])("golf: %s", (what, components) => {
  const report = reportOn({ Rocks: rocks(), Chute: chute(), Goal: body({ at: [6, 0, 0], ...components }) }, 3);
  expect(tableIn(report, "Where")).toEqual([{ Where: "Goal", What: what, Count: "3", "First at": "0.50 s" }]);
});

test("walls: ricochets and blocks, in the order that they began", () => {
  const scene = {
    Bullets: shotPool({}, { Ricochet: { bounces: 1 } }),
    Gun: slowGun(),
    Back: body({ at: [0, 0, -8.5], Obstacle: {} }),
    Front: body({ at: [0, 0, 13.5], Obstacle: {} }),
  };
  expect(tableIn(reportOn(scene, 2), "Where")).toEqual([
    { Where: "Front", What: "ricochets", Count: "4", "First at": "0.10 s" },
    { Where: "Back", What: "blocks", Count: "4", "First at": "0.30 s" },
  ]);
});

test("a jammed driver explains why nothing was fired", () => {
  const report = runScene({ Chute: chute({ pool: "missing" }) }, "--seconds", "2").stdout;
  expect(report).toContain("Nothing was fired.");
  expect(tableIn(report, "Where")).toMatchObject([{ Where: "Chute", What: "jams (no such pool)", Count: "2" }]);
});

test("a long table is cut at twenty rows, and says so", () => {
  const crowd = Object.fromEntries(Array.from({ length: 23 }, (_, index) => [`Ball${index}`, sphere()]));
  const rows = tableIn(reportOn(crowd, 0), "Target");
  expect(rows).toHaveLength(21);
  expect(rows.at(-1)).toEqual({ Target: "and 3 more" });
});

test("columns line up under ids whose characters are two cells wide", () => {
  const report = reportOn({ 戦闘機隊: sphere({ hp: 1 }), Fighters: sphere({ hp: 1 }) }, 0);
  expect(report).toContain("戦闘機隊  1/1");
  expect(report).toContain("Fighters  1/1");
});
