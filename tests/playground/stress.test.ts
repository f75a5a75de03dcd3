import { expect, test } from "vitest";
import { Samples } from "../../playground/stress/samples.ts";
import { Swarm } from "../../playground/stress/swarm.ts";

test("the swarm takes one step however long the frame, holds its number of rounds, and stays together", () => {
  const swarm = new Swarm({ ships: 8, rounds: 256, kernel: true });
  for (let frame = 0; frame < 1800; frame++) swarm.advance(0.2);
  expect(swarm.world.time).toBeCloseTo(30);
  expect(Math.abs(swarm.inFlight - 256)).toBeLessThan(16);
  for (const ship of swarm.ships) {
    const { x, y, z } = ship.get("Transform6DOF");
    expect(Math.max(...[x, y, z].map(Math.abs))).toBeLessThan(101);
  }
});

test("samples tell of the last hundred values alone", () => {
  const samples = new Samples();
  for (let value = 150; value > 0; value--) samples.add(value);
  expect([samples.median, samples.mean, samples.most]).toEqual([51, 50.5, 100]);
});
