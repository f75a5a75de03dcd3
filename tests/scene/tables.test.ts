import { createWorld, openReplay, SceneLoader, startRecording } from "gunnery";
import { expect, test } from "vitest";
import { amount, bound } from "../../src/schema/field.ts";
import { define } from "../../src/world/definition.ts";
import { defineTable, entryOf, registerEntry } from "../../src/world/tables.ts";

const WINDS = defineTable({ name: "winds", entry: entryOf({ speed: amount(1), seconds: bound() }) });
const plugins = [define({ name: "Sail", fields: {}, tables: [WINDS] })];
const SCENE = { winds: { gale: { speed: 9 } }, Boat: { components: { Sail: {} } } };
const windsOf = (world) => Object.fromEntries(world.simulation.tables.of(WINDS));

test("a component's table is whole in saves, snapshots, hashes and replays", () => {
  const world = createWorld(SCENE, { plugins, strict: true });
  const [start, startHash, recording] = [world.snapshot(), world.hash(), startRecording(world)];
  SceneLoader.load(world, { winds: { breeze: {} } });
  registerEntry(world.simulation, WINDS, "gust", { seconds: 2 });
  const expected = {
    gale: { speed: 9, seconds: Number.POSITIVE_INFINITY },
    breeze: { speed: 1, seconds: Number.POSITIVE_INFINITY },
    gust: { speed: 1, seconds: 2 },
  };
  const restored = createWorld(SCENE, { plugins });
  restored.restore(world.snapshot());
  const loaded = createWorld(JSON.stringify(world.serialize()), { plugins });
  for (const copy of [restored, loaded, openReplay(recording.toBytes(), { plugins }).world]) {
    expect([windsOf(copy), copy.hash()]).toEqual([expected, world.hash()]);
  }
  expect(world.hash()).not.toBe(startHash);
  world.restore(start);
  expect(Object.keys(windsOf(world))).toEqual(["gale"]);
});

test("a wrong entry says where, and changes nothing", () => {
  const world = createWorld(SCENE, { plugins });
  const load = () => SceneLoader.load(world, { winds: { calm: {}, odd: { speed: -1 } } });
  expect(load).toThrow("winds.odd.speed: must be at least 0");
  expect(Object.keys(windsOf(world))).toEqual(["gale"]);
});
