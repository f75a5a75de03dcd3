import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { skirmish, storyOf } from "../support/battles.ts";
import { recordAll, simulate } from "../support/running.ts";

test("two worlds stepped in turn tell the story that each tells alone", () => {
  const seeds = [1, 2];
  const alone = seeds.map((seed) => storyOf(createWorld(skirmish(), { seed }), 4));
  const worlds = seeds.map((seed) => createWorld(skirmish(), { seed }));
  const logs = worlds.map(recordAll);
  for (let step = 0; step < 240; step++) for (const world of worlds) world.update(1 / 60);
  expect(logs).toEqual(alone);
  expect(alone[0]).not.toEqual(alone[1]);
});

test("a world may be stepped from another's listener", () => {
  const [outer, inner] = [createWorld(skirmish()), createWorld(skirmish(), { seed: 9 })];
  outer.on("*", () => inner.update(1 / 60));
  expect(storyOf(outer, 4)).toEqual(storyOf(createWorld(skirmish()), 4));
  expect(inner.time).toBeGreaterThan(1);
});

test("listening, looking and saving change nothing", () => {
  const [watched, unwatched] = [createWorld(skirmish()), createWorld(skirmish())];
  watched.on("*", () => watched.query({}).map((entity) => entity.get("Transform6DOF").serialize()));
  for (let second = 0; second < 4; second++) {
    watched.serialize();
    simulate(watched, 1);
  }
  simulate(unwatched, 4);
  expect(watched.serialize()).toEqual(unwatched.serialize());
});

test("a world leaves its scene object as it was", () => {
  const scene = skirmish();
  simulate(createWorld(scene), 4);
  expect(scene).toEqual(skirmish());
});
