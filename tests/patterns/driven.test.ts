import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { bulletmlWith } from "../../src/patterns/index.ts";
import { expectNear } from "../support/assertions.ts";
import { record, simulate, velocity } from "../support/running.ts";
import { sphere } from "../support/scenes.ts";
import { direction, fire, pattern, plugins, repeat, stage, top, wait } from "./support.ts";

const STRAIGHT_AHEAD = pattern(top(repeat(999, fire(direction(0, "relative")), wait(6))));

test.each([
  ["bulletml", plugins],
  ["bulletmlWith", [bulletmlWith({})]],
])("under %s, a Gunner runs a pattern only while an enemy is in its cone", (_, plugins) => {
  const others = { Foe: sphere({ at: [50, 0, 0], tags: ["foe"] }) };
  const world = createWorld(stage(STRAIGHT_AHEAD, { emitter: { Gunner: { targetTag: "foe" } }, others }), { plugins });
  const fired = record(world, "pattern.fired");
  simulate(world, 1);
  expect(fired).toHaveLength(0);
  world.teleport("Foe", { x: 0, z: 500 });
  simulate(world, 1);
  expect(fired).toHaveLength(10);
  world.removeEntity("Foe");
  simulate(world, 1);
  expect(fired).toHaveLength(10);
});

test("a Turret turns an emitter onto its target, and then starts the pattern", () => {
  const emitter = { Turret: { targetTag: "foe", turnRate: 90 } };
  const others = { Foe: sphere({ at: [500, 0, 0], tags: ["foe"] }) };
  const world = createWorld(stage(STRAIGHT_AHEAD, { props: { isFiring: false }, emitter, others }), { plugins });
  const fired = record(world, "pattern.fired");
  simulate(world, 0.95);
  expect(fired).toHaveLength(0);
  simulate(world, 0.1);
  expectNear(
    fired.map(({ bulletId }) => velocity(world, bulletId)),
    [60, 0, 0],
    1e-6,
  );
});
