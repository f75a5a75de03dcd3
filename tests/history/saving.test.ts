import { createWorld, openReplay, SceneLoader, startRecording } from "gunnery";
import { expect, test } from "vitest";
import { refusalOf } from "../support/assertions.ts";
import { record, simulate } from "../support/running.ts";
import { fighter, shotPool, sphere } from "../support/scenes.ts";

const SCENE = {
  Rounds: shotPool({ size: 2 }),
  Runner: sphere({ at: [-10, 0, 51], velocity: [40, 0, 0] }),
  Wreck: fighter({ at: [30, 0, 20] }),
};

/** The runner crossed the line of fire at 0.25 s and the wreck died at 0.3 s. A round is about to hit the runner. */
function midFlight(world = createWorld(SCENE, { history: 0.5 })) {
  world.fire("Rounds", { position: [0, 0, 0], velocity: [0, 0, 100], latency: 0.25 });
  world.emit("health.damage", { entityId: "Wreck", damage: 1 });
  simulate(world, 0.3);
  world.emit("health.damage", { entityId: "Wreck", damage: 99 });
  simulate(world, 0.15);
  return world;
}

const COPIES = {
  "a save": (world) => createWorld(JSON.stringify(world.serialize())),
  "a snapshot, in a world that kept no history": (world) => restored(world, {}),
  "a snapshot, in a world that kept a longer one": (world) => restored(world, { history: 3 }),
  "a replay that starts there": (world) => openReplay(startRecording(world).toBytes()).world,
};

function restored(world, options) {
  const other = createWorld(SCENE, options);
  simulate(other, 1);
  other.restore(world.snapshot());
  return other;
}

test.each(Object.keys(COPIES))("the past, and a late round in flight, come through %s", (name) => {
  const world = midFlight();
  const copy = COPIES[name](world);
  expect(copy.hash()).toBe(world.hash());
  const wreck = copy.raycast([30, 0, 0], [0, 0, 1], 100, { at: 0.2 });
  expect(wreck).toMatchObject({ entityId: "Wreck", part: "engines", z: expect.closeTo(17.7) });
  const hits = record(copy, "bullet.hit");
  for (const each of [world, copy]) simulate(each, 0.2);
  expect(hits).toMatchObject([{ targetId: "Runner", time: expect.closeTo(0.5), z: expect.closeTo(50) }]);
  expect(copy.hash()).toBe(world.hash());
});

test("a restore forgets the future that it undoes", () => {
  const world = midFlight();
  const snapshot = world.snapshot();
  world.teleport("Runner", { x: 100 });
  simulate(world, 0.3);
  world.restore(snapshot);
  simulate(world, 0.3);
  const runnerIsAt = (x) => world.raycast([x, 0, 40], [0, 0, 1], 100, { at: 0.6 }) !== null;
  expect([runnerIsAt(14), runnerIsAt(106)]).toEqual([true, false]);
});

test("a replay with history matches its recording, and scrubs", () => {
  const world = createWorld(SCENE, { history: 0.5 });
  const recording = startRecording(world);
  simulate(midFlight(world), 0.5);
  const replay = openReplay(recording.toBytes());
  replay.seek(replay.steps);
  replay.seek(replay.stepAt(0.45));
  const hits = record(replay.world, "bullet.hit");
  while (replay.next());
  expect([replay.mismatch, replay.world.hash()]).toEqual([undefined, world.hash()]);
  expect(hits).toMatchObject([{ targetId: "Runner" }]);
});

test("a save that is added to a running world brings no past", () => {
  const world = createWorld({}, { history: 1 });
  simulate(world, 0.45);
  SceneLoader.load(world, midFlight().serialize());
  simulate(world, 0.1);
  expect(world.raycast([0, 0, 0], [0, 0, 1], 100, { at: 0.25 })).toBeNull();
});

test.each([
  ["cut", (history) => history.numbers.pop()],
  ["without a hull", (history) => history.hulls.pop()],
  ["without a table", (history) => history.tables.pop()],
  ["with a negative count", (history) => history.numbers.splice(2, 1, -1)],
])("a save whose history is %s is refused", (_, damage) => {
  const save = midFlight().serialize();
  damage(save.$state.annexes.$history);
  expect(refusalOf(save).message).toMatch(/\$history.*do not fit/);
});
