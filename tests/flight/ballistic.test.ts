import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { hitsIn, normalOf, play, pointOf, position, simulate, view } from "../support/running.ts";
import { block, body, shot, sphere } from "../support/scenes.ts";
import { add, scale, subtract } from "../support/vectors.ts";
import { ballisticState } from "./physics.ts";
import { finalState, floorAt, obstacle, RATES } from "./scenery.ts";

const START = { at: [1, 2, 3], velocity: [40, 55, -10] };

describe.each([1 / 6, 20, 240])("Ballistic at %f Hz", (hz) => {
  test.each([
    ["the default gravity", {}],
    ["gravity sideways", { gravity: [3, 0, -4] }],
    ["drag alone", { gravity: [0, 0, 0], drag: 0.7 }],
    ["gravity, drag and wind", { drag: 0.25, wind: [-8, 1, 6] }],
    ["wind, which does nothing without drag", { wind: [50, 0, 0] }],
    ["a drag so small that a naive formula cancels", { drag: 1e-7 }],
    ["a drag so large that a naive step explodes", { drag: 900, wind: [2, 0, 0] }],
  ])("follows the exact path under %s", (_, Ballistic) => {
    const expected = ballisticState(START, Ballistic, 6);
    for (const build of [shot, body]) {
      const { at, velocity } = finalState({ R: build({ ...START, Ballistic }) }, { seconds: 6, hz });
      expectNear([at, velocity], [expected.at, expected.velocity], 1e-3);
    }
  });
});

test("a wind that changes in flight acts from then on", () => {
  const { world } = play({ R: shot({ ...START, Ballistic: { drag: 0.5 } }) });
  view(world, "R", "Ballistic").wind = [0, 0, 30];
  simulate(world, 1);
  const halfway = ballisticState(START, { drag: 0.5 }, 1);
  expectNear(position(world, "R"), ballisticState(halfway, { drag: 0.5, wind: [0, 0, 30] }, 1).at, 1e-3);
});

describe.each([0.25, ...RATES])("an arc at %f Hz", (hz) => {
  // It peaks at (15, 11.25) after 1.5 s, and is back on the ground at x = 30 after 3 s.
  const lob = (options) => shot({ velocity: [10, 15, 0], Ballistic: { gravity: [0, -10, 0] }, ...options });
  const reasonIn = (scene) => play(scene, { seconds: 4, hz }).heard("bullet.ended")[0]?.reason;

  test.each([
    ["clears a wall 0.002 below its peak", obstacle({ at: [15, 0, 0], width: 0.01, depth: 5, height: 11.248 })],
    ["meets a wall 0.002 above it", obstacle({ at: [15, 0, 0], width: 0.01, depth: 5, height: 11.252 }), "blocked"],
    ["passes under a hull 0.002 above its peak", block({ at: [15, 12.252, 0] })],
    ["grazes a hull 0.002 below it", block({ at: [15, 12.248, 0] }), "hit"],
    ["flies over a hull that lies on its chord", block({ at: [15, -5, 0], half: [5, 6, 5] })],
  ])("%s", (_, Thing, reason) => expect(reasonIn({ Thing, R: lob() })).toBe(reason));

  test("lands at its range", () => {
    const { heard } = play({ Floor: floorAt(0), R: lob({ at: [0, 20, 0] }) }, { seconds: 8, hz });
    expectNear([heard("bullet.blocked")[0].at, pointOf(heard("bullet.blocked")[0])], [4, 40, 0, 0], 1e-3);
  });

  test("comes down on the roof of a hull that drives under it", () => {
    const T = block({ at: [30, -1, -60], velocity: [0, 0, 20] });
    const [hit] = hitsIn({ T, R: lob() }, { seconds: 4, hz });
    expectNear([hit.time, pointOf(hit), normalOf(hit)], [3, 30, 0, 0, 0, 1, 0], 1e-3);
  });

  test("cannot land after its Lifetime", () => {
    expect(reasonIn({ T: block({ at: [30, -1, 0] }), R: lob({ life: 2.99 }) })).toBe("expired");
  });

  test("of a body that is no round falls through walls and hulls", () => {
    const R = body({ Ballistic: { gravity: [0, -10, 0] } });
    const { at } = finalState({ R, Floor: floorAt(-5), T: block({ at: [0, -20, 0] }) }, { seconds: 4, hz });
    expectNear(at, [0, -80, 0], 1e-3);
  });

  test("of a target is swept as a curve too", () => {
    const T = sphere({ radius: 0.5, velocity: [10, 15, 0], Ballistic: { gravity: [0, -10, 0] } });
    const hits = hitsIn({ T, R: shot({ at: [15, 11.25, -150], velocity: [0, 0, 100] }) }, { seconds: 4, hz });
    expectNear(hits.map(pointOf), [15, 11.25, -0.5], 0.01);
  });
});

test("a small moving target set on any exact path is hit, at any step length", () => {
  const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
  const vector = (size) => fc.tuple(between(-size, size), between(-size, size), between(-size, size));
  const cases = fc.record({
    Ballistic: fc.record({ gravity: vector(10), drag: between(0, 0.5), wind: vector(10) }),
    aside: vector(30),
    drift: vector(5),
    time: between(0.2, 1.9),
    hz: fc.constantFrom(0.5, 3, 20, 60),
  });
  const property = fc.property(cases, ({ Ballistic, aside, drift, time, hz }) => {
    const start = { at: [0, 0, 0], velocity: add([100, 0, 0], aside) };
    const at = subtract(ballisticState(start, Ballistic, time).at, scale(drift, time));
    const scene = { R: shot({ ...start, Ballistic }), T: sphere({ at, velocity: drift, radius: 0.002 }) };
    expect(hitsIn(scene, { seconds: 2, hz })).toMatchObject([{ time: expect.closeTo(time, 3) }]);
  });
  fc.assert(property, { seed: 3, numRuns: 100 });
});
