import fc from "fast-check";
import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { PLUGINS } from "../engines/battles.ts";
import { forAll } from "../support/arbitraries.ts";
import { startBattle } from "./deeds.ts";
import { anyBattle, follow, scriptOf } from "./scripts.ts";

const RUNS = Number(process.env.RUNS ?? 25);
const saveOf = (world) => JSON.stringify(world.serialize(), null, 1);
const before = fc.nat(20).chain(scriptOf);

test("after a restore at any step, here or in a world with another past, the same things follow", () => {
  forAll(fc.tuple(anyBattle, before, scriptOf(12), scriptOf(8)), RUNS, ([battle, past, future, otherPast]) => {
    const world = startBattle(battle);
    follow(world, past);
    const [snapshot, hash, save] = [world.snapshot(), world.hash(), saveOf(world)];
    const story = follow(world, future);
    const end = saveOf(world);

    const other = startBattle(battle, { seed: 4 });
    follow(other, otherPast);
    for (const target of [world, other]) {
      target.restore(snapshot);
      expect(saveOf(target)).toEqual(save);
      expect(target.hash()).toBe(hash);
      expect(Buffer.compare(target.snapshot(), snapshot)).toBe(0);
      expect(follow(target, future)).toEqual(story);
      expect(saveOf(target)).toEqual(end);
    }
  });
});

test("a save loaded at any step has the same hash, and the same things follow", () => {
  forAll(fc.tuple(anyBattle, before, scriptOf(12)), RUNS, ([battle, past, future]) => {
    const world = startBattle(battle);
    follow(world, past);
    const copy = createWorld(saveOf(world), { plugins: PLUGINS });
    expect(copy.hash()).toBe(world.hash());
    expect(follow(copy, future)).toEqual(follow(world, future));
  });
});

test("taking hashes and snapshots changes nothing", () => {
  forAll(fc.tuple(anyBattle, scriptOf(15)), 5, ([battle, script]) => {
    const [watched, plain] = [startBattle(battle), startBattle(battle)];
    watched.addSystem({ priority: 65, onUpdate: () => [watched.afterStep(() => watched.snapshot()), watched.hash()] });
    expect(follow(watched, script)).toEqual(follow(plain, script));
  });
});
