import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { play, position, simulate, velocity, view } from "../support/running.ts";
import { body } from "../support/scenes.ts";
import { degreesBetween, noseOf, subtract, unit } from "../support/vectors.ts";
import { finalState } from "./scenery.ts";

const noseIn = (world) => noseOf(view(world, "R", "Transform6DOF"));
const prey = (at, options) => body({ at, tags: ["prey"], ...options });
const chaser = (props, options) => body({ Steering: { targetTag: "prey", ...props }, ...options });

describe.each([20, 240])("Steering at %i Hz", (hz) => {
  test("drives flat along its heading", () => {
    const R = body({ at: [0, 2, 0], facing: { yaw: 90 }, Steering: { speed: 6 } });
    expectNear(finalState({ R }, { hz }).at, [6, 2, 0]);
  });

  test.each([1, -0.5])("drives a circle with turn %f", (turn) => {
    const { world } = play({ R: body({ Steering: { speed: 6, turnRate: 90, turn } }) }, { hz });
    const angle = (turn * Math.PI) / 2;
    const radius = 6 / angle;
    expectNear(noseIn(world), [Math.sin(angle), 0, Math.cos(angle)], 1e-6);
    expectNear(position(world, "R"), [radius * (1 - Math.cos(angle)), 0, radius * Math.sin(angle)], 0.006);
  });

  test.each([1, -1])("turns toward prey on side %i the short way, no faster than turnRate", (side) => {
    const { world } = play({ R: chaser({ turnRate: 30 }), P: prey([9 * side, 0, -9]) }, { hz });
    expectNear(noseIn(world), [0.5 * side, 0, Math.sqrt(0.75)], 1e-6);
  });

  test("settles on the nearest prey, and stays level", () => {
    const { world } = play({ R: chaser({}), Far: prey([0, 0, 40]), Near: prey([-8, 5, 6]) }, { hz });
    expectNear(noseIn(world), [-0.8, 0, 0.6], 1e-6);
  });

  test("keeps its nose on prey that runs", () => {
    const scene = { R: chaser({ speed: 5 }), P: prey([20, 0, -20], { velocity: [0, 0, 3] }) };
    const { world } = play(scene, { seconds: 3, hz });
    const toward = unit(subtract(position(world, "P"), position(world, "R")));
    expect(degreesBetween(noseIn(world), toward)).toBeLessThan(1);
  });

  test("goes straight on when there is no living prey", () => {
    const scene = { R: chaser({ speed: 5 }), P: prey([9, 0, 0], { tags: ["prey", "dead"] }) };
    expectNear(finalState(scene, { hz }).at, [0, 0, 5]);
  });
});

test("Steering aims a Cannon that does not control its own rotation", () => {
  const R = body({ Steering: { turnRate: 90, turn: 1 }, Cannon: { controlRotation: false } });
  const { world, heard } = play({ R });
  world.emit("cannon.fire");
  expectNear(velocity(world, heard("cannon.fired")[0].bulletId), [18, 0, 0], 1e-6);
});

test("a dead biter chases no more", () => {
  const { world } = play({ R: chaser({ turnRate: 45 }), P: prey([0, 0, -9]) });
  const before = noseIn(world);
  world.getEntity("R").addTag("dead");
  simulate(world, 1);
  expectNear(noseIn(world), before);
});

test("a chase takes the same path at 20 Hz and at 240 Hz, within 0.1% of its length", () => {
  const scene = { R: chaser({ speed: 6, turnRate: 90 }), P: prey([20, 0, -20], { velocity: [0, 0, 4] }) };
  const [slow, fast] = [20, 240].map((hz) => finalState(scene, { seconds: 3, hz }).at);
  expectNear(slow, fast, 0.001 * 18);
});
