import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { refusalOf } from "../support/assertions.ts";
import { recordAll, simulate, view } from "../support/running.ts";
import { sphere } from "../support/scenes.ts";
import { fire, MEDLEY, pattern, plugins, stage, top } from "./support.ts";

const INTERRUPTIONS = {
  nothing: () => {},
  "the emitter's removal": (world) => world.removeEntity("Boss"),
  "a new pattern": (world) => {
    Object.assign(view(world, "Boss", "Pattern"), { bulletml: pattern(top(fire())), loop: true, rank: 1 });
  },
};

function midRun(hz, interrupt = INTERRUPTIONS.nothing) {
  const others = { Player: sphere({ at: [10, 0, 60], radius: 8, tags: ["player"] }) };
  const world = createWorld(stage(MEDLEY, { others, shots: { Pool: { size: 60 }, Bullet: { lifetime: 1 } } }), {
    plugins,
    seed: 3,
  });
  simulate(world, 1.3, hz);
  interrupt(world);
  return world;
}

function future(world, hz) {
  const log = recordAll(world);
  simulate(world, 2, hz);
  expect(log.some(({ event }) => event === "pattern.fired")).toBe(true);
  return { log: [...log], save: world.serialize(), hash: world.hash() };
}

const cases = Object.keys(INTERRUPTIONS).flatMap((name) => [7, 144].map((hz) => [name, hz]));

test.each(cases)("a save after %s goes on exactly, at %d Hz", (name, hz) => {
  const original = midRun(hz, INTERRUPTIONS[name]);
  const copy = createWorld(JSON.stringify(original.serialize()), { plugins, strict: true });
  expect(copy.hash()).toBe(original.hash());
  expect(future(copy, hz)).toEqual(future(original, hz));
});

test.each(cases)("a snapshot after %s brings back the same future, at %d Hz", (name, hz) => {
  const world = midRun(hz, INTERRUPTIONS[name]);
  const snapshot = world.snapshot();
  const first = future(world, hz);
  world.restore(snapshot);
  expect(future(world, hz)).toEqual(first);
});

test.each([
  [({ programs }) => Object.assign(programs[0], { xml: pattern(top(fire())) }), /pattern was edited/],
  [({ bullets }) => bullets[0].thread.pop(), /does not fit/],
  [({ bullets }) => bullets[0].thread.splice(2, 1, 1e6), /does not fit/],
  [({ bullets }) => Object.assign(bullets[0], { run: 5 }), /does not fit/],
  [({ runs }) => Object.assign(runs[0], { tops: "none" }), /must be a list/],
])("a damaged save is refused: %#", (damage, message) => {
  const save = midRun(60).serialize();
  damage(save.$state.annexes.Pattern);
  expect(refusalOf(save, { plugins }).message).toMatch(message);
});
