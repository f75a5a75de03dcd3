import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { isActive, play, simulate, view } from "../support/running.ts";
import { body, shot } from "../support/scenes.ts";

describe.each([
  ["a bare entity", (options) => ({ components: options })],
  ["a body", body],
  ["a round", shot],
])("the Lifetime of %s", (_, build) => {
  const lasting = (remaining, more) => build({ Lifetime: { remaining }, ...more });

  test("counts down, and can be wound up again", () => {
    const { world } = play({ A: lasting(1.5) });
    expectNear(view(world, "A", "Lifetime").remaining, 0.5);
    view(world, "A", "Lifetime").remaining = 3;
    simulate(world, 2.9);
    expect(isActive(world, "A")).toBe(true);
    simulate(world, 0.2);
    expect(world.getEntity("A")).toBeUndefined();
  });

  test.each([1, 10, 144])("ending just as a step ends belongs to the next, at %i Hz", (hz) => {
    const { world } = play({ Exact: lasting(1), Sooner: lasting(1 - 1e-7) }, { hz });
    expect([isActive(world, "Exact"), isActive(world, "Sooner")]).toEqual([true, false]);
    world.update(1 / hz);
    expect(isActive(world, "Exact")).toBe(false);
  });

  test("runs from acquire, and parks its slot", () => {
    const world = createWorld({ P: lasting(1, { Pool: {} }) });
    world.update(5);
    const slot = world.acquire("P");
    world.update(0.9);
    expect(slot.active).toBe(true);
    world.update(0.2);
    expect(world.getEntity("P-0").active).toBe(false);
  });

  test("stops when it is removed", () => {
    const world = createWorld({ A: lasting(1) });
    world.getEntity("A").remove("Lifetime");
    world.update(60);
    expect(isActive(world, "A")).toBe(true);
  });
});
