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

/** One shot, at the start, from "Gun" along +Z. */
const oneShot = (round, more = {}) => ({
  Bullets: shotPool({}, round),
  Gun: shooter({ gun: { fireRate: 0.01, bulletSpeed: 100 }, tags: ["player"] }),
  ...more,
});
const dummy = (x, z, components = {}) => body({ at: [x, 0, z], Health: { hp: 100, radius: 1 }, ...components });
const BURN = { burn: { seconds: 1, tickSeconds: 0.25, damagePerTick: 2 } };

test.each([
  ["a blast on the hull that was struck", { Splash: { radius: 4, innerRadius: 3, damage: 10 } }, 10, [1]],
  ["a Hitscan round and its jumps", { Hitscan: {}, Chain: { jumps: 2, radius: 9, damageKept: 2 } }, 7, [1, 1, 1]],
  ["a burn", { Damage: { effects: ["burn"] } }, 9, [1]],
])("%s: one shot, one hit and all of the damage", (_name, round, damage, hitsTaken) => {
  const entities = oneShot(round, { A: dummy(0, 20), B: dummy(7, 20), C: dummy(14, 20) });
  const report = reportOn({ effects: BURN, entities }, 3);
  expect(tableIn(report, "Shooter")).toMatchObject([{ Shots: "1", Hits: "1", Damage: `${damage}` }]);
  const hurt = tableIn(report, "Target").filter((row) => row.HP !== "100/100");
  expect(hurt.map((row) => Number(row["Hits taken"]))).toEqual(hitsTaken);
  for (const row of hurt) expect(Number(row["Damage taken"])).toBe(100 - Number.parseInt(row.HP, 10));
});

test("a shell that hits only with the fire that its bomblets leave is one hit", () => {
  const scene = oneShot(
    { Fuse: { seconds: 0.1 }, Submunition: { pool: "Bomblets", count: 2, fan: 2, speed: 10 } },
    {
      Bomblets: blueprint(
        { size: 2 },
        { SpaceShooterBullet: {}, Fuse: { seconds: 0.1 }, Submunition: { pool: "Fires" } },
      ),
      Fires: blueprint(
        { size: 2 },
        { Hazard: { radius: 9, damage: 3, rehitSeconds: 1 }, Lifetime: { remaining: 1.5 } },
      ),
      A: dummy(6, 13),
    },
  );
  const report = reportOn(scene, 3);
  expect(tableIn(report, "Shooter")).toMatchObject([{ Shots: "1", Hits: "1", Accuracy: "100.0%", Damage: "12" }]);
  expect(tableIn(report, "Target")).toMatchObject([{ HP: "88/100", "Hits taken": "4" }]);
});

test("what a blast passes on from a lost part is counted once", () => {
  const defs = [partDef("fin", { maxHp: 2 }), partDef("keel", { center: [3, 0, 0], maxHp: 50 })];
  const scene = oneShot(
    { Fuse: { seconds: 0.1 }, Splash: { radius: 20, innerRadius: 19, damage: 10 } },
    { Ship: hull(defs, { at: [5, 0, 12] }) },
  );
  expect(tableIn(reportOn(scene, 1), "Target")).toMatchObject([
    { HP: "42/52", "Hits taken": "1", "Damage taken": "10" },
  ]);
});

test("a shot that was due just after its launcher died is no shot", () => {
  const scene = {
    Gun: shooter({ gun: { fireRate: 100 }, tags: ["player"], Health: { hp: 1, radius: 1 } }),
    Killer: body({ at: [3, 0, 0], Velocity6DOF: { vx: -400 }, SpaceShooterBullet: {} }),
  };
  const report = reportOn(scene, 0.1);
  expect(tableIn(report, "Shooter")).toMatchObject([{ Shooter: "Gun", Shots: "1" }]);
  expect(report).not.toContain("removed");
});

const US = { Team: { name: "us" } };
const THEM = { Team: { name: "them" } };
const tower = (components = {}) => body({ MachineGun: { spread: 0 }, Turret: {}, ...US, ...components });

test.each([
  [
    /Tower never fired\. At 2\.00 s:\n {2}.*wall.*"Creep"/,
    { Tower: tower(), Wall: body({ at: [0, 0, 9], Obstacle: { halfWidth: 9 } }), Creep: dummy(0, 20, THEM) },
  ],
  [/Gun never hit\..*\n.*"Mate" is not an enemy/, { Gun: slowGun({ ...US }), Mate: dummy(0, 20, US) }],
  [/Gun never hit\. Check its aim/, { Gun: slowGun({ ...US }), Creep: dummy(20, 0, THEM) }],
  [/Gun never fired\. Check that its trigger/, { Gun: body({ MachineGun: {}, ...US }), Creep: dummy(0, 20, THEM) }],
  [
    /Tower did no damage\..*\n.*resists/,
    { Tower: tower(), Creep: dummy(0, 20, { ...THEM, Defense: { resist: { kinetic: 1 } } }) },
  ],
])("explains a launcher that achieved nothing: %s", (expected, scene) => {
  expect(reportOn(scene, 2)).toMatch(expected);
});

test("says nothing of a gun and a beam that did their work", () => {
  const scene = { Tower: tower(), Ray: body({ Beam: {}, Turret: {}, ...US }), Creep: dummy(0, 20, THEM) };
  expect(reportOn(scene, 2)).not.toMatch(/never|no damage/);
});
