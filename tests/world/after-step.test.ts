import { createWorld, openReplay, startRecording } from "gunnery";
import { expect, test } from "vitest";
import { simulate, view } from "../support/running.ts";
import { body, shooter, sphere } from "../support/scenes.ts";

const SCENE = {
  Gun: shooter({ gun: { isFiring: true } }),
  Target: sphere({ at: [0, 0, 20], hp: 1 }),
  Runner: body({ velocity: [0, 60, 0] }),
};

test.each(["serialize", "snapshot"])("%s throws inside a step, and says what to use", (method) => {
  const world = createWorld(SCENE);
  world.addSystem({ onUpdate: () => world[method]() });
  expect(() => world.update(0.1)).toThrow(`use world.afterStep(() => world.${method}())`);
});

test("a save made after the step of a death goes on exactly, though the frame has more steps", () => {
  const world = createWorld(SCENE);
  const saves = [];
  world.on("health.died", () => world.afterStep(() => saves.push(world.serialize())));
  for (let frame = 0; frame < 8; frame++) world.advance(0.25);
  expect(saves).toHaveLength(1);
  const loaded = createWorld(saves[0]);
  simulate(loaded, world.time - loaded.time);
  expect(loaded.hash()).toBe(world.hash());
});

test("between steps it calls at once, and one that defers itself runs once a step", () => {
  const world = createWorld();
  const times = [];
  const again = () => {
    times.push(world.time);
    world.afterStep(again);
  };
  world.afterStep(again);
  world.update(1);
  world.update(1);
  expect(times).toEqual([0, 1, 2]);
});

test("an error stops no other call, and is thrown by the step", () => {
  const world = createWorld(SCENE);
  world.addSystem({
    onUpdate() {
      world.afterStep(() => JSON.parse("{"));
      world.afterStep(() => {
        world.removeEntity("Runner");
        world.removeEntity("Target");
      });
    },
  });
  expect(() => world.update(0.01)).toThrow(SyntaxError);
  expect(world.getEntity("Target")).toBeUndefined();
});

test("it may restore, and a replay has what it did", () => {
  const world = createWorld(SCENE);
  const recording = startRecording(world);
  const checkpoint = world.snapshot();
  world.on("health.died", () =>
    world.afterStep(() => {
      world.restore(checkpoint);
      view(world, "Gun", "MachineGun").isFiring = false;
    }),
  );
  simulate(world, 1);
  const replay = openReplay(recording.toBytes());
  while (replay.next());
  expect([view(replay.world, "Target", "Health").hp, replay.mismatch]).toEqual([1, undefined]);
  expect(replay.world.time).toBeLessThan(0.99);
});
