import { createWorld, openReplay, startRecording } from "gunnery";
import { expect } from "vitest";
import { recordAll } from "./running.ts";

/**
 * Plays a scene, and expects a save and a snapshot from every few steps, and a replay of it all, to end as it does.
 * `play(world, step)` is the game's part of each step. Gives the log, so that a test can see that something happened.
 */
export function expectKept(scene, { steps = 60, every = 13, options = {}, play = () => {}, prepare = () => {} } = {}) {
  const open = (from) => {
    const world = createWorld(from, options);
    prepare(world);
    return world;
  };
  const finish = (world, first, before = () => {}) => {
    for (let step = first; step < steps; step++) {
      before(step);
      play(world, step);
      world.update(1 / 60);
    }
    return world.hash();
  };
  const world = open(scene);
  const recording = startRecording(world);
  const log = recordAll(world);
  const stops = [];
  const hash = finish(world, 0, (step) => {
    if (step % every === every - 1) stops.push([step, JSON.stringify(world.serialize()), world.snapshot()]);
  });
  const restored = open(scene);
  for (const [step, save, snapshot] of stops) {
    expect(finish(open(JSON.parse(save)), step), `a save at step ${step}`).toBe(hash);
    restored.restore(snapshot);
    expect(finish(restored, step), `a snapshot at step ${step}`).toBe(hash);
  }
  expectReplayed(recording, world);
  return (name) => log.filter(({ event }) => event === name);
}

export function expectReplayed(recording, world) {
  const replay = openReplay(recording.toBytes());
  while (replay.next());
  expect([replay.mismatch, replay.world.hash()]).toEqual([undefined, world.hash()]);
}
