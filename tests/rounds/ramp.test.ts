import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { RampComponent } from "./ramp.ts";

const options = { plugins: [RampComponent], strict: true };
const ball = (z) => ({ components: { Transform6DOF: { z }, Health: { hp: 100, radius: 1 } } });
const SCENE = {
  Rounds: { components: { Pool: { size: 1 }, SpaceShooterBullet: {}, Pierce: { count: 2 }, Ramp: { gain: 10 } } },
  ...{ A: ball(10), B: ball(20), C: ball(30) },
};

test.each([
  ["a save", (world) => createWorld(JSON.stringify(world.serialize()), options)],
  [
    "a snapshot",
    (world) => {
      const other = createWorld(SCENE, options);
      other.restore(world.snapshot());
      return other;
    },
  ],
])("a round behaviour of one file keeps its state through %s, and starts afresh in a used slot", (_, carry) => {
  let world = createWorld(SCENE, options);
  for (let shot = 0; shot < 2; shot++) {
    world.fire("Rounds", { position: [0, 0, 0], velocity: [0, 0, 10] });
    world.update(1.5);
    world = carry(world);
    world.update(2);
  }
  expect(["A", "B", "C"].map((id) => 100 - world.getEntity(id).get("Health").hp)).toEqual([2, 22, 42]);
});
