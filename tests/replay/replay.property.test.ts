import fc from "fast-check";
import { openReplay, startRecording } from "gunnery";
import { expect, test } from "vitest";
import { bulletml } from "../../src/patterns/index.ts";
import { between, forAll, several } from "../support/arbitraries.ts";
import { perform, startBattle } from "./deeds.ts";
import { anyBattle, follow, scriptOf } from "./scripts.ts";

const RUNS = Number(process.env.RUNS ?? 20);

/** The game's own level: a wall across z = 12 that now and then is not there, as no replay could guess. */
function flickeringWall() {
  let questions = 0;
  return (from, to) => {
    const fraction = (12 - from.z) / (to.z - from.z);
    return fraction > 0 && fraction <= 1 && ++questions % 3 > 0 ? { fraction, normal: [0, 0, -1], id: "wall" } : null;
  };
}

function engineEvents(world) {
  const lines = [];
  world.on("*", (payload, name) => {
    if (/^(bullet|wingman|shield|splash|pattern)\./.test(name)) lines.push(`${name} ${JSON.stringify(payload)}`);
  });
  return lines;
}

/** Plays a game that acts between frames, from listeners, and from systems at several points of the step. */
function playGame(world, frames, deeds, priorities) {
  let steps = 0;
  const waiting = [...deeds];
  const act = () => waiting.length > 0 && perform(world, ...waiting.pop());
  let calls = 0;
  const sometimes = () => ++calls % 5 === 0 && act();
  for (const priority of priorities) world.addSystem({ priority, onUpdate: sometimes });
  for (const name of ["bullet.hit", "weapon.fired", "bullet.ended"]) world.on(name, sometimes);
  world.addSystem({ priority: -99, onUpdate: () => steps++ });
  for (const [deed, pick, seconds] of frames) {
    perform(world, deed, pick);
    if (pick % 2 === 0) world.update(seconds);
    else world.advance(seconds);
  }
  act();
  return steps;
}

const game = fc.record({
  battle: anyBattle,
  past: fc.nat(6).chain(scriptOf),
  frames: scriptOf(16),
  deeds: scriptOf(30),
  priorities: several(3, between(0, 110)),
  hasLevel: fc.boolean(),
});

test("whatever a game does, and whenever, its replay plays the same without the game's code", () => {
  forAll(game, RUNS, ({ battle, past, frames, deeds, priorities, hasLevel }) => {
    const world = startBattle(battle, { raycast: hasLevel ? flickeringWall() : undefined });
    follow(world, past);
    const recording = startRecording(world);
    const story = engineEvents(world);
    const steps = playGame(world, frames, deeds, priorities);

    const replay = openReplay(recording.toBytes(), { plugins: [bulletml] });
    const retold = engineEvents(replay.world);
    while (replay.next());
    expect(replay.mismatch).toBeUndefined();
    expect(replay.step).toBe(steps);
    // A listener's own doings are heard at once in the game, but only after the whole batch in a replay.
    expect(retold.toSorted()).toEqual(story.toSorted());
    expect(replay.world.hash()).toBe(world.hash());
  });
});

test("seeking to any step, in any order, gives what playing up to it gives", () => {
  forAll(fc.tuple(game, several(8, between(0, 1))), RUNS / 4, ([{ battle, frames, deeds, priorities }, stops]) => {
    const world = startBattle(battle, { raycast: flickeringWall(), hz: 120 });
    const recording = startRecording(world, { hashEvery: 50 });
    playGame(world, frames, deeds, priorities);

    const [played, scrubbed] = [0, 1].map(() => openReplay(recording.toBytes(), { plugins: [bulletml] }));
    const hashes = [played.world.hash()];
    while (played.next()) hashes.push(played.world.hash());
    for (const stop of [...stops, 1, 0]) {
      const step = Math.round(stop * scrubbed.steps);
      scrubbed.seek(step);
      expect([scrubbed.step, scrubbed.world.hash()]).toEqual([step, hashes[step]]);
    }
    expect(scrubbed.mismatch).toBeUndefined();
  });
});
