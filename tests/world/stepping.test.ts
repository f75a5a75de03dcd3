import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { play, position } from "../support/running.ts";
import { body, shooter } from "../support/scenes.ts";

const drifting = (options) => createWorld({ Ship: body({ velocity: [10, 0, 0] }) }, options);

describe("update", () => {
  test.each([0, 1e-6, 0.37, 60])("takes exactly one step of %s s", (dt) => {
    const world = drifting();
    const steps = [];
    world.addSystem({ name: "watch", onUpdate: (_, seconds) => steps.push(seconds) });
    world.update(dt);
    expect(steps).toEqual([dt]);
    expectNear([world.time, position(world, "Ship")], [dt, [10 * dt, 0, 0]]);
  });

  test.each([-0.001, 60.001, Number.NaN, Number.POSITIVE_INFINITY, undefined, null, "0.1"])(
    "refuses %s and changes nothing",
    (dt) => {
      const { world } = play({ Ship: shooter() });
      const before = world.serialize();
      expect(() => world.update(dt)).toThrow(/60/);
      expect(world.serialize()).toEqual(before);
    },
  );

  test("of no length holds no instant, so nothing falls due", () => {
    const { world, log } = play({ Ship: shooter() }, { seconds: 0 });
    world.update(0);
    expect(log).toEqual([]);
  });

  test("cannot be called from inside a step", () => {
    const world = createWorld({ Ship: shooter() });
    world.on("weapon.fired", () => world.update(0.01));
    expect(() => world.update(0.1)).toThrow();
    expect(world.time).toBe(0.1);
  });
});

describe("advance", () => {
  test("takes whole steps and shows the rest as alpha", () => {
    const world = drifting({ hz: 20 });
    const frames = [0.02, 0.02, 0.02, 0.115].map((seconds) => [world.advance(seconds), world.alpha, world.time]);
    expectNear(frames, [
      [0, 0.4, 0],
      [0, 0.8, 0],
      [1, 0.2, 0.05],
      [2, 0.5, 0.15],
    ]);
    expectNear(position(world, "Ship"), [1.5, 0, 0]);
  });

  test("at its own rate, 60 Hz by default, takes one step in every frame", () => {
    const world = drifting();
    expect(world.hz).toBe(60);
    expect(new Set(Array.from({ length: 2000 }, () => world.advance(1 / 60)))).toEqual(new Set([1]));
  });

  test.each([30, 75, 144])("ten seconds of frames at %i a second are 600 steps", (rate) => {
    const world = drifting();
    for (let frame = 0; frame < 10 * rate; frame++) world.advance(1 / rate);
    expectNear(world.time, 10);
  });

  test("makes up at most 0.25 s, and forgets the rest", () => {
    const world = drifting({ hz: 100 });
    expect([world.advance(3600), world.advance(0)]).toEqual([25, 0]);
  });

  test("stands still while paused, though update still steps", () => {
    const world = drifting({ hz: 10 });
    world.paused = true;
    expect(world.advance(0.2)).toBe(0);
    world.update(0.5);
    world.paused = false;
    expect(world.advance(0.1)).toBe(1);
    expectNear(world.time, 0.6);
  });

  test.each([
    [0, 0],
    [0.5, 3],
    [2, 12],
  ])("with a timeScale of %f makes %i steps of a tenth of a second", (timeScale, steps) => {
    const world = drifting();
    world.timeScale = timeScale;
    expect(world.advance(0.1)).toBe(steps);
    expectNear(world.time, steps / 60);
  });

  test.each([Number.NaN, -1, undefined])("refuses a frame or a timeScale of %s, and goes on working", (wrong) => {
    const world = drifting();
    expect(() => world.advance(wrong)).toThrow();
    expect(() => {
      world.timeScale = wrong;
    }).toThrow(/timeScale/);
    expect(world.advance(0.1)).toBe(6);
  });

  test.each([0, -60, Number.NaN])("a world refuses an hz of %s", (hz) => {
    expect(() => drifting({ hz })).toThrow(/hz/);
  });
});
