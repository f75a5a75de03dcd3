import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { play, position, simulate, velocity } from "../support/running.ts";
import { block, shot, sphere } from "../support/scenes.ts";
import { add, scale } from "../support/vectors.ts";
import { RATES } from "./scenery.ts";

const weighing = (mass) => ({ Mass: { mass } });
const slug = (options) => shot({ at: [-10, 0, 0], velocity: [100, 0, 0], ...weighing(2), ...options });

describe.each(RATES)("Mass at %i Hz", (hz) => {
  const recoilIn = (scene) => velocity(play(scene, { hz }).world, "T");

  test.each([
    ["a hull", { R: slug(), T: block(weighing(50)) }, [4, 0, 0]],
    ["a sphere, along the round's path", { R: slug({ at: [-10, 0, 0.8] }), T: sphere(weighing(50)) }, [4, 0, 0]],
    [
      "a target that keeps its own drift",
      { R: slug(), T: block({ velocity: [0, 0, 1], ...weighing(1e4) }) },
      [0.02, 0, 1],
    ],
    [
      "a target hit twice, by the sum",
      { A: slug(), B: slug({ at: [0, 10, 0], velocity: [0, -100, 0], ...weighing(1) }), T: block(weighing(1e4)) },
      [0.02, -0.01, 0],
    ],
    ["nothing if the target has none", { R: slug(), T: block() }, [0, 0, 0]],
    ["nothing if the round has none", { R: shot({ velocity: [100, 0, 0] }), T: block(weighing(50)) }, [0, 0, 0]],
  ])("deflects %s", (_, scene, expected) => expectNear(recoilIn(scene), expected, 1e-3));

  test("hands over the momentum that drag has left", () => {
    // Under drag alone a round loses `drag` of speed for each unit that it flies.
    const R = slug({ Ballistic: { gravity: [0, 0, 0], drag: 5 } });
    expectNear(recoilIn({ R, T: block(weighing(50)) }), [((100 - 5 * 9) * 2) / 50, 0, 0], 0.005);
  });

  test("conserves momentum through a ricochet off the hull", () => {
    const R = slug({ at: [-10, 0, -1.8], velocity: [100, 0, 20], Ricochet: { offHulls: true, restitution: 0.5 } });
    const { world, heard } = play({ R, T: block(weighing(50)) }, { hz });
    expect(heard("bullet.ricochet")).toHaveLength(1);
    expectNear(add(scale(velocity(world, "R"), 2), scale(velocity(world, "T"), 50)), [200, 0, 40], 1e-6);
  });
});

test("a deflected target moves from the next step on", () => {
  const { world } = play({ R: slug(), T: block(weighing(50)) }, { hz: 1 });
  expectNear(position(world, "T"), [0, 0, 0]);
  simulate(world, 1);
  expectNear(position(world, "T"), [4, 0, 0]);
});

test("a target placed with no velocity is deflected too", () => {
  const T = { components: { Health: { hp: 9, radius: 1 }, ...weighing(50) } };
  expectNear(position(play({ R: slug(), T }, { seconds: 2, hz: 1 }).world, "T"), [4, 0, 0]);
});
