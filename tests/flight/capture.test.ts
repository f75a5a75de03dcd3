import { describe, expect, test } from "vitest";
import { isActive, play } from "../support/running.ts";
import { block, body, shot } from "../support/scenes.ts";
import { planet, RATES, rock } from "./scenery.ts";

const CAPTURED = "capture.entered";
const zone = (at, options) => body({ at, CaptureZone: { radius: 2 }, ...options });
const FAST = { velocity: [900, 0, 0] };

describe.each(RATES)("a CaptureZone at %i Hz", (hz) => {
  test.each([
    ["takes a body that brushes it inside one step", { Z: zone([100, 0, 2.498]) }, ["Z"]],
    ["lets a body by that passes clear", { Z: zone([100, 0, 2.502]) }, []],
    ["takes a body that starts inside", { Z: zone([-1, 0, 0]) }, ["Z"]],
    ["that comes first on the path wins", { Far: zone([110, 0, 0]), Near: zone([100, 0, 0]) }, ["Near"]],
    ["is met where it has moved to", { Z: zone([450, -100, 0], { velocity: [0, 200, 0] }) }, ["Z"]],
    ["is missed where it no longer is", { Z: zone([450, 0, 0], { velocity: [0, 200, 0] }) }, []],
    ["takes nothing as a blueprint", { Z: zone([100, 0, 0], { Pool: {} }) }, []],
  ])("%s", (_, zones, expected) => {
    const { world, heard } = play({ ...zones, R: rock(FAST) }, { hz });
    expect(heard(CAPTURED)).toMatchObject(expected.map((zoneId) => ({ zoneId, bodyId: "R" })));
    expect(isActive(world, "R")).toBe(expected.length === 0);
  });

  test.each([
    [100, 110, CAPTURED],
    [110, 100, "gravity.body.contact"],
  ])("at %i, with a planet at %i, gives only %s", (zoneX, planetX, event) => {
    const { log } = play({ Z: zone([zoneX, 0, 0]), P: planet({ at: [planetX, 0, 0] }), R: rock(FAST) }, { hz });
    expect(log).toMatchObject([{ event }]);
  });

  test("catches a body on its curve, far from the chord of the step", () => {
    const R = rock({ at: [10, 0, 0], velocity: [0, 0, 10 * Math.PI] });
    const scene = { P: planet({ mass: 1000 * Math.PI ** 2 }), Z: zone([0, 0, 10]), R };
    expect(play(scene, { hz }).heard(CAPTURED)).toHaveLength(1);
  });

  test("ends a round before it reaches the hull behind", () => {
    const scene = { Z: zone([100, 0, 0]), T: block({ at: [105, 0, 0] }), R: shot({ ...FAST, GravityBody: {} }) };
    const { heard } = play(scene, { hz });
    expect(heard("bullet.ended")).toMatchObject([{ reason: "captured" }]);
    expect(heard("bullet.hit")).toEqual([]);
  });
});
