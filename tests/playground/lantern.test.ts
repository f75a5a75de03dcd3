import { describe, expect, test } from "vitest";
import { CARDS, topRankOf } from "../../playground/games/lantern/armoury.ts";
import { SIDE } from "../../playground/games/lantern/graveyard.ts";
import { LanternMatch } from "../../playground/games/lantern/match.ts";
import { heard, play, startPlaying } from "./playing.ts";

/** A match with no waves and no kegs, whose wand is taken away unless it is wanted. */
function quietMatch(hasWand = false) {
  const playing = startPlaying({ createMatch: (seed) => new LanternMatch(seed) });
  const { world, match } = playing;
  match.waves.step = () => {};
  for (const keg of world.getEntitiesByTag("keg")) world.removeEntity(keg);
  if (!hasWand) world.removeEntity("wand");
  return playing;
}

const beside = (x: number, z = 0) => ({ x: SIDE / 2 + x, z: SIDE / 2 + z });

describe("upgrades", () => {
  test.each(Object.keys(CARDS).filter((name) => CARDS[name].weapon))("%s does more damage at its top rank", (name) => {
    const [first, top] = [1, topRankOf(name)].map((rank) => {
      const { session, match, world } = quietMatch(name === "wand");
      const hits = heard(world, "health.damaged");
      while (match.armoury.rankOf(name) < rank) match.armoury.take(name);
      for (let nth = 0; nth < 60; nth++)
        match.horde.spawn("Slimes", beside(140 * Math.cos(nth), 140 * Math.sin(nth)), 1e3);
      play(session, 3);
      return hits.reduce((sum, { type, damage }) => sum + (type === CARDS[name].type ? damage : 0), 0);
    });
    expect(first).toBeGreaterThan(0);
    expect(top).toBeGreaterThan(1.5 * first);
  });

  test("the deal runs out at four weapons and every top rank, with no warning", () => {
    const { session, match, world } = quietMatch(true);
    const deal = () => match.armoury.deal(() => 0.5);
    while (deal().length > 0) match.armoury.take(deal()[0]);
    match.horde.spawn("Pumpkins", beside(100), 10);
    play(session, 2);
    expect(match.armoury.weapons).toHaveLength(4);
    for (const [name, rank] of match.armoury.ranks) expect(rank).toBe(topRankOf(name));
    expect([match.hero.maxHp, world.warnings]).toEqual([220, []]);
  });

  test("a new level stops the world until a card is taken", () => {
    const { session, match, world, controls } = quietMatch();
    match.loot.drop("gem", beside(20), 12);
    play(session, 1);
    const { time } = world;
    const { cards } = match.offer;
    controls.moveX = 1;
    play(session, 1);
    expect([match.level, world.time, match.offer.marked]).toEqual([2, time, 1]);
    const taken = heard(world, "hero.upgraded");
    controls.fire = true;
    play(session, 0.1);
    expect([taken, world.paused]).toEqual([[{ upgrade: cards[1] }], false]);
  });
});

test("walkers from all over the map find their way round the walls", () => {
  const { session, match, world } = quietMatch();
  world.onDamage((hit) => Object.assign(hit, { amount: 0 }));
  for (let nth = 0; nth < 40; nth++) {
    const spot = beside(700 * Math.cos(nth), 700 * Math.sin(nth));
    if (match.yard.isOpen(spot.x, spot.z)) match.horde.spawn("Skulls", spot, 1);
  }
  const { enemies } = match.horde.breeds.Skulls;
  play(session, 25, () => enemies.some(({ x, z }) => !match.yard.isOpen(x, z)));
  expect(enemies.length).toBeGreaterThan(25);
  expect(world.overlap([SIDE / 2, 0, SIDE / 2], 100, { tags: ["enemy"] })).toHaveLength(enemies.length);
});

test("a crowd bites one at a time, and a dash passes through it", () => {
  const [standing, dashing] = [false, true].map((fire) => {
    const { session, match, controls } = quietMatch();
    for (const z of [-8, 0, 8]) match.horde.spawn("Slimes", beside(25, z), 1);
    Object.assign(controls, { moveX: 1, fire });
    play(session, 0.45);
    return match.hero.hp;
  });
  expect([standing, dashing]).toEqual([92, 100]);
});

test("one keg sets off the next, which kills enemies and spares the hero", () => {
  const { match, world } = quietMatch();
  const [far] = [-140, -70, 0].map((x) => world.acquire("Kegs", beside(x)));
  match.horde.spawn("Skulls", beside(60), 1);
  world.emit("health.damage", { entityId: far.id, damage: 10 });
  expect([match.kills, match.hero.hp, world.getEntitiesByTag("keg")]).toEqual([1, 100, []]);
});

test.each([
  ["Pumpkins", 7],
  ["Boss", 15],
])("%s fire rings of curses", (breed, inARing) => {
  const { session, match, world } = quietMatch(true);
  const shots = heard(world, "weapon.fired");
  match.horde.spawn(breed, beside(0, 130), 1);
  play(session, 1);
  expect(shots.filter(({ launcherId }) => launcherId !== "wand")).toHaveLength(inARing);
  expect(world.roundsNear([SIDE / 2, 0, SIDE / 2], 400, { enemiesOf: "Hero" }).length).toBeGreaterThan(inARing / 2);
});
