// Rules that every other test would pass without.
import { createWorld, destroyShip, spawnDebrisHitbox } from "gunnery";
import { expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { hitsIn, play, simulate, view } from "../support/running.ts";
import { block, body, fighter, hull, partDef, shot, sphere } from "../support/scenes.ts";

const hurt = (world, damage, part) => world.emit("health.damage", { entityId: "T", damage, part });
const blast = (z) => shot({ at: [0, 0, z], velocity: [0, 0, 100], Splash: { radius: 10, damage: 50 } });

test("ten wounds of 0.1 finish 1 HP, though in binary they sum to less", () => {
  const world = createWorld({ T: sphere({ hp: 1 }) });
  for (let wounds = 0; wounds < 10; wounds++) hurt(world, 0.1);
  expect([view(world, "T", "Health").hp, world.getEntity("T").hasTag("dead")]).toEqual([0, true]);
});

test("a pooled ship stays as a wreck, where a pooled sphere is parked", () => {
  const world = createWorld({ Ships: fighter({ Pool: {} }), Drones: sphere({ Pool: {} }) });
  const [ship, drone] = [world.acquire("Ships"), world.acquire("Drones")];
  for (const victim of [ship, drone]) destroyShip(world, victim);
  expect([ship.active, ship.hasTag("dead"), drone.active]).toEqual([true, true, false]);
});

test("a hit of no damage does not hold back a shield's regeneration", () => {
  const world = createWorld({ T: block({ Shield: { hp: 0, maxHp: 9, regenPerSecond: 1, regenDelay: 5 } }) });
  hurt(world, 0);
  simulate(world, 2);
  expectNear(view(world, "T", "Shield").hp, 2);
});

test("an amount of healing is shared among the parts, not given to each", () => {
  const world = createWorld({ T: hull([partDef("a", { maxHp: 10, hp: 7 }), partDef("b", { maxHp: 10, hp: 7 })]) });
  world.emit("health.heal", { entityId: "T", amount: 4 });
  expect(view(world, "T", "Parts").totalHp()).toBe(18);
});

test("debris has half its part's HP, rounded up however small the fraction", () => {
  const world = createWorld({ T: block({ maxHp: 4.2 }) });
  expect(spawnDebrisHitbox(world, "T", "block").get("Health").hp).toBe(3);
});

test("a round passes through what its owner carries, but not what another does", () => {
  const pod = (parent, z) => sphere({ Mount: { parent, offset: [0, 0, z] } });
  const R = shot({ owner: "A", velocity: [0, 0, 100] });
  const hits = hitsIn({ A: body(), B: body(), Ours: pod("A", 5), Theirs: pod("B", 10), R });
  expect(hits.map(({ targetId }) => targetId)).toEqual(["Theirs"]);
});

test("a blast leaves alone what died earlier in the same step", () => {
  const scene = {
    Wall: body({ Obstacle: {} }),
    T: sphere({ at: [4, 0, -2], hp: 1 }),
    First: blast(-3),
    Second: blast(-6),
  };
  const { heard } = play(scene, { hz: 1 });
  expect([heard("splash.burst").length, heard("splash.hit").length, heard("health.died").length]).toEqual([2, 1, 1]);
});
