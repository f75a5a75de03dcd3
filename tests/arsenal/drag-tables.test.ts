import { expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { position, velocity } from "../support/running.ts";
import { shot } from "../support/scenes.ts";
import { distance, length } from "../support/vectors.ts";
import { flyThrough } from "./air.ts";
import { atEveryRate } from "./range.ts";

atEveryRate((run) => {
  test.each([
    ["a G1 rifle bullet, down through the speed of sound", { model: "G1", bc: 0.365 }, [0, 5, 820], 3],
    [
      "a G7 bullet in thin, cold air and a crosswind",
      { model: "G7", bc: 0.22, densityRatio: 0.8, speedOfSound: 320, wind: [9, 0, 0] },
      [0, 9, 850],
      3,
    ],
    ["a round beyond the end of the table", { model: "G7", bc: 0.3 }, [2500, 0, 0], 2],
    ["a pellet fired straight up, and back down", { model: "G1", bc: 0.02 }, [0, 300, 0], 12],
    ["a round dropped from rest", { model: "G1", bc: 0.05 }, [0, 0, 0], 9],
  ])("%s flies as the formula says", (_, Ballistic, launch, seconds) => {
    const { world } = run({ R: shot({ velocity: launch, Ballistic }) }, seconds);
    const expected = flyThrough(Ballistic, launch, seconds, 6000);
    expect(distance(position(world, "R"), expected.at)).toBeLessThan(0.005);
    expect(distance(velocity(world, "R"), expected.velocity)).toBeLessThan(0.005);
  });

  test("in no air, a G7 round flies a parabola", () => {
    const Ballistic = { model: "G7", bc: 0.2, densityRatio: 0, gravity: [0, -10, 0] };
    expectNear(position(run({ R: shot({ velocity: [0, 30, 800], Ballistic }) }, 2).world, "R"), [0, 40, 1600], 1e-6);
  });

  test("a feather-light round settles at the speed where drag meets its weight", () => {
    // At so low a Mach number, G7's coefficient is 0.1198.
    const terminal = Math.sqrt((9.81 * 703.0696 * 0.001) / ((Math.PI / 8) * 1.225 * 0.1198));
    const { world } = run({ R: shot({ velocity: [900, 0, 0], Ballistic: { model: "G7", bc: 0.001 } }) }, 10);
    expectNear(length(velocity(world, "R")), terminal, 0.01);
  });
});
