import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { play, velocity } from "../support/running.ts";
import { shooter, shotPool } from "../support/scenes.ts";
import { length } from "../support/vectors.ts";

const sprayer = (gun, options) => shooter({ gun: { spread: 0.2, fireRate: 20, ...gun }, ...options });

function shotsOf(id, scene, options) {
  const { world, heard } = play({ Bullets: shotPool({ size: 2000 }), ...scene }, options);
  return heard("weapon.fired")
    .filter(({ ownerId }) => ownerId === id)
    .map(({ bulletId }) => velocity(world, bulletId));
}

test("tilts evenly within ±spread on the ship's own x and y, and keeps the speed", () => {
  const shots = shotsOf("A", { A: sprayer({ fireRate: 2000 }, { facing: { yaw: 90 } }) });
  expectNear(shots.map(length), Array(2000).fill(480));
  const cells = Array(16).fill(0);
  const band = (tilt) => Math.floor((tilt + 0.2) / 0.1);
  for (const [ahead, up, right] of shots) {
    expect(Math.max(Math.abs(up), Math.abs(right)) / ahead).toBeLessThanOrEqual(0.2);
    cells[4 * band(up / ahead) + band(right / ahead)]++;
  }
  // 125 shots a cell are expected, with a standard deviation of 11.
  expectNear(cells, Array(16).fill(125), 45);
});

describe("a gun's shots", () => {
  const usual = () => shotsOf("A", { A: sprayer() }, { seed: 7 });

  test.each([
    ["in a second run", () => shotsOf("A", { A: sprayer() }, { seed: 7 })],
    ["at another step length", () => shotsOf("A", { A: sprayer() }, { seed: 7, hz: 3 })],
    ["among other guns", () => shotsOf("A", { Before: sprayer(), A: sprayer(), After: sprayer() }, { seed: 7 })],
  ])("are the same %s", (_, shots) => {
    expect(shots()).toHaveLength(20);
    expect(shots()).toEqual(usual());
  });

  test.each([
    ["the world's seed", () => shotsOf("A", { A: sprayer() }, { seed: 8 })],
    ["its id", () => shotsOf("B", { B: sprayer() }, { seed: 7 })],
    ["its own seed", () => shotsOf("A", { A: sprayer({ seed: 12_345 }) }, { seed: 7 })],
  ])("change with %s", (_, shots) => {
    expect(shots()).toHaveLength(20);
    expect(shots()).not.toContainEqual(usual()[0]);
  });
});
