import { expect, test } from "vitest";
import { runScene, tableIn } from "../cli/support.ts";
import { body, sphere } from "../support/scenes.ts";
import { beam, LAUNCHERS, rounds } from "./range.ts";

const reportOn = (scene) => runScene(scene, "--strict", "--seconds", "2").stdout;

test("a beam is reported by its time on target and its damage", () => {
  const report = reportOn({ Laser: beam(), Drone: sphere({ at: [0, 0, 20], hp: 15 }) });
  expect(report).toMatch(/^Laser +0 +0 +1\.50 s +15 +1$/m);
  expect(tableIn(report, "Target")).toMatchObject([{ Target: "Drone", HP: "dead", "Damage taken": "15" }]);
});

test("a blast that hurts two targets is one hit", () => {
  const report = reportOn({
    Rounds: rounds({ Splash: { radius: 10, damage: 10 } }),
    Gun: body(LAUNCHERS.Cannon({ rate: 1 })),
    Wall: body({ at: [0, 0, 21], Obstacle: {} }),
    Near: sphere({ at: [3, 0, 20] }),
    Far: sphere({ at: [-7, 0, 20] }),
  });
  expect(tableIn(report, "Shooter")).toMatchObject([{ Shots: "2", Hits: "2", Accuracy: "100.0%", Damage: "24" }]);
  expect(tableIn(report, "Target").map((row) => [row["Hits taken"], row["Damage taken"]])).toEqual([
    ["2", "16"],
    ["2", "8"],
  ]);
});

test("a turret keeps no side in the battle once its ship is dead", () => {
  const Ship = sphere({ at: [0, 0, 20], hp: 1, Team: { name: "red" } });
  const Turret = beam({}, { Mount: { parent: "Ship" }, Turret: {}, Gunner: {} });
  expect(reportOn({ Ship, Turret, Laser: beam({}, { Turret: {}, Team: { name: "blue" } }) })).toContain("Won by blue.");
});
