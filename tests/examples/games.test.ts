// The examples' rules, headless. tests/browser/examples.test.ts plays their pages.
import { Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { createGame } from "../../examples/canvas/game.js";
import { createCrates } from "../../examples/crates/game.js";

import { record } from "../support/running.ts";

function run(game, seconds, eachFrame = () => {}) {
  for (let frame = 0; frame < seconds * 90; frame++) {
    eachFrame();
    game.frame(1 / 90);
  }
}

describe("the crates", () => {
  const topHeight = ({ crates }) => [...crates.values()].at(-1).translation().y;

  test("stand until a round knocks the top one off", () => {
    const game = createCrates();
    run(game, 1);
    expect(topHeight(game)).toBeCloseTo(3.5, 1);
    game.shoot([0, 3.7, 10], new Vector3(0, 0, -1));
    run(game, 3);
    expect(topHeight(game)).toBeLessThan(1);
  });

  test("can be hit off the floor", () => {
    const game = createCrates();
    const [bounces, hits] = ["bullet.ricochet", "bullet.hit"].map((name) => record(game.world, name));
    run(game, 0.1);
    game.shoot([0.4, 2, 10], new Vector3(0, -2, -5).normalize());
    run(game, 0.5);
    expect([bounces.length, hits.length]).toEqual([1, 1]);
  });
});

describe("the canvas game", () => {
  test("is lost by standing still, and won by aiming", () => {
    const idle = createGame();
    run(idle, 10);
    expect(idle.score.kills).toBe(0);
    expect(idle.score.bites).toBeGreaterThan(3);

    const game = createGame();
    run(game, 10, () => {
      const pose = game.world.getEntitiesByTag("biter")[0]?.get("Transform6DOF");
      game.aim(pose?.x ?? 0, pose?.z ?? 1, pose !== undefined);
    });
    expect(game.score.kills).toBeGreaterThan(9);
    expect(game.score.bites).toBe(0);
  });

  test("keeps rounds inside its ring", () => {
    const game = createGame();
    const ends = record(game.world, "bullet.blocked");
    game.aim(-1, 0.1, true);
    run(game, 3);
    expect(ends.length).toBeGreaterThan(3);
    for (const { x, z } of ends) expect(Math.hypot(x, z)).toBeCloseTo(13.85, 6);
  });
});
