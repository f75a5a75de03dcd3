import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { hitsIn, isActive, play, pointOf, view } from "../support/running.ts";
import { block, body, shooter, shot, shotPool } from "../support/scenes.ts";
import { finalState, RATES, wallAtX } from "./scenery.ts";

const ranged = (Range, options) => shot({ velocity: [100, 0, 0], damage: 10, Range, ...options });
const faceAt = (x) => block({ at: [x + 1, 0, 0] });

describe.each(RATES)("Range at %i Hz", (hz) => {
  const rect = [-10, -20, 30, 40];

  test.each([
    ["past maxX", { rect }, { velocity: [70, 0, 7] }, [30, 0, 3]],
    ["past minX", { rect }, { velocity: [-70, 0, 7] }, [-10, 0, 1]],
    ["past maxZ", { rect }, { velocity: [7, 0, 70] }, [4, 0, 40]],
    ["past minZ, however high", { rect }, { velocity: [0, 700, -70] }, [0, 200, -20]],
    ["at once, outside its rect", { rect }, { at: [50, 0, 0] }, [50, 0, 0]],
    ["a radius from its launch point", { radius: 35 }, { at: [9, 9, 9], velocity: [20, 30, 60] }, [19, 24, 39]],
    ["at the radius, where that is nearer", { rect, radius: 25 }, {}, [25, 0, 0]],
    ["at the rect, where that is nearer", { rect, radius: 35 }, {}, [30, 0, 0]],
    ["on its curve", { radius: 5 }, { velocity: [6, 0, 0], Ballistic: { gravity: [0, -32, 0] } }, [3, -4, 0]],
    [
      "though it would curve back in",
      { rect },
      { velocity: [160, 0, 0], Ballistic: { gravity: [-320, 0, 0] } },
      [30, 0, 0],
    ],
  ])("ends a round %s", (_, Range, options, where) => {
    const ended = play({ R: ranged(Range, options) }, { hz }).heard("bullet.ended");
    expect(ended).toMatchObject([{ reason: "range" }]);
    expectNear(pointOf(ended[0]), where, 2e-3);
  });

  test("measures from the launch point, not along a path that bounces", () => {
    const { heard } = play({ R: ranged({ radius: 30 }, { Ricochet: {} }), Wall: wallAtX(20) }, { hz });
    expectNear(heard("bullet.ended").map(pointOf), [-30, 0, 0], 1e-3);
  });

  test("measures each life of a slot from its own muzzle", () => {
    const Gun = shooter({ velocity: [0, 0, 10], gun: { fireRate: 1, muzzle: [0, 0, 2] } });
    const { heard } = play({ Gun, Bullets: shotPool({ size: 1 }, { Range: { radius: 50 } }) }, { seconds: 3, hz });
    expectNear(heard("bullet.ended").map(pointOf), [0, 0, 52, 0, 0, 62, 0, 0, 72], 1e-3);
  });

  test.each([
    [20, [10]],
    [40, [10]],
    [50, [8]],
    [79, [2.2]],
    [80.01, []],
  ])("leaves a hit at %f the damage %j", (x, damages) => {
    const R = ranged({ radius: 80, falloffStart: 0.5, endDamage: 0.2 });
    const hits = hitsIn({ R, T: faceAt(x) }, { hz });
    expectNear(
      hits.map(({ damage, partHp }) => [damage, partHp]),
      damages.map((damage) => [damage, 1000 - damage]),
      1e-3,
    );
  });

  test.each([
    [0.8, 0.8],
    [0.25, 0.8 * 0.7],
  ])("with falloffStart %f has faded an opacity of 0.8 to %f half way out", (falloffStart, opacity) => {
    const R = ranged({ radius: 200, falloffStart, endOpacity: 0.1 }, { Renderable: { opacity: 0.8 } });
    expectNear(view(play({ R }, { hz }).world, "R", "Renderable").opacity, opacity, 1e-6);
  });

  // Past falloffStart, dx/dt = v · (1 − k · x) with k = (1 − endSpeed) / (the width of the band).
  test.each([
    { falloffStart: 0, endSpeed: 0.2 },
    { falloffStart: 0.25, endSpeed: 0.5 },
    { falloffStart: 0.25, endSpeed: 0 },
    { falloffStart: 0.1, endSpeed: 1.5 },
  ])("from $falloffStart of the way takes the speed toward $endSpeed exponentially", (props) => {
    const start = 200 * props.falloffStart;
    const k = (1 - props.endSpeed) / (200 - start);
    const factor = Math.exp(-k * (100 - start));
    const { at, velocity } = finalState({ R: ranged({ radius: 200, ...props }) }, { hz });
    expectNear([at, velocity], [start + (1 - factor) / k, 0, 0, 100 * factor, 0, 0], 0.01);
  });

  test("makes a slowed round hit later", () => {
    const [hit] = hitsIn({ R: ranged({ radius: 100, endSpeed: 0 }), T: faceAt(50) }, { hz });
    expectNear(hit.time, Math.LN2, 1e-3);
  });

  test("removes a body that is no round", () => {
    const { world } = play({ R: body({ velocity: [10, 0, 0], Range: { radius: 15 } }) }, { hz });
    expect(isActive(world, "R")).toBe(true);
    world.update(1);
    expect(isActive(world, "R")).toBe(false);
  });
});

test("a Range with only its radius neither fades, slows nor weakens", () => {
  const scene = { R: ranged({ radius: 120 }, { Renderable: { opacity: 0.5 } }), T: faceAt(110) };
  const { world, heard } = play(scene);
  expect(view(world, "R", "Renderable").opacity).toBe(0.5);
  world.update(1);
  expect(heard("bullet.hit")).toMatchObject([{ damage: 10, time: expect.closeTo(1.1, 6) }]);
});
