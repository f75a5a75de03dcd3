// Against the built package, since a worker thread cannot run TypeScript.
import { expect, test } from "vitest";
import { runLab } from "../../dist/lab.js";
import { body, sphere } from "../support/scenes.ts";
import { duel } from "./duel.ts";

test("the faster gun wins as its tenth round lands, and equal guns leave nobody", async () => {
  const runs = [];
  const vary = { "Blue.machinegun.FIRERATE": [2, 4, 5] };
  const { cases } = await runLab(duel(), { runs: 2, seed: 7, jobs: 1, vary, onRun: (run) => runs.push(run) });
  expect(cases.map(({ sides, draws }) => [sides.blue.wins, sides.red.wins, draws])).toEqual([
    [0, 2, 0],
    [0, 0, 2],
    [2, 0, 0],
  ]);
  // The rounds land at 9 / 4 + 0.11 s and at 9 / 5 + 0.11 s: in steps 142 and 115.
  expect(cases.map(({ seconds }) => seconds?.p50)).toEqual([142 / 60, undefined, 115 / 60]);
  expect(cases[2].weapons.Blue).toEqual({ shots: 10, accuracy: 1, damagePerSecond: expect.closeTo(10 / (115 / 60)) });
  expect(runs.map(({ seed, outcome }) => `${seed} ${outcome}`).join()).toBe(
    "7 won,8 won,7 wipeout,8 wipeout,7 won,8 won",
  );
});

test("each weapon of a ship has its own row, and a beam has no accuracy", async () => {
  const mounted = (weapon) => body({ Mount: { parent: "Ship" }, ...weapon });
  const scene = {
    Ship: sphere({ Team: { name: "blue" } }),
    Gun: mounted({ MachineGun: { isFiring: true, spread: 0, fireRate: 2, bulletDamage: 3 } }),
    Laser: mounted({ Beam: { isFiring: true, damagePerSecond: 5 } }),
    Drone: sphere({ at: [0, 0, 20], Team: { name: "red" } }),
  };
  const [{ weapons, draws }] = (await runLab(scene, { runs: 1, seconds: 2 })).cases;
  expect(draws).toBe(1);
  expect(weapons).toEqual({
    Gun: { shots: 4, accuracy: 1, damagePerSecond: expect.closeTo(6) },
    Laser: { shots: 0, accuracy: null, damagePerSecond: expect.closeTo(5) },
  });
});

test("a scene with one side is warned of once", async () => {
  const warnings = [];
  await runLab({ Ball: sphere() }, { runs: 3, seconds: 0.1, jobs: 1, onWarning: (text) => warnings.push(text) });
  expect(warnings).toEqual([expect.stringContaining("never had two sides")]);
});

test.each([
  [{ vary: { "Blue.fireRate": [1] } }, 'did you mean "Blue.MachineGun.fireRate"'],
  [{ vary: { "red.Helth.hp": [1] } }, 'did you mean "Red.Health.hp"'],
  [{ vary: { "Red.Health.hp": [1, -1] } }, /Red\.Health\.hp=-1.*at least 0/],
  [{ vary: { "Red.Health.hp": [1], "Red.health.hp": [2] } }, "varied twice"],
  [{ vary: { "Red.Health.hp": [] } }, "needs a list"],
  [{ runs: 0 }, /runs.*at least 1/],
  [{ run: 5 }, 'did you mean "runs"'],
  [{ plugins: ["absent.js"] }, "absent.js: there is no such file"],
])("%j is refused", (options, message) => expect(runLab(duel(), options)).rejects.toThrow(message));

test("a signal stops it in the middle of a battle", async () => {
  const lab = runLab({ Ball: sphere() }, { seconds: 1e9, jobs: 1, signal: AbortSignal.timeout(300) });
  await expect(lab).rejects.toMatchObject({ name: "TimeoutError" });
});
