// The tutorial's game, headless.
import { expect, test } from "vitest";
import { ARRIVALS } from "../../examples/towers/creeps.js";
import { createGame, PRICE } from "../../examples/towers/game.js";
import { record } from "../support/running.ts";

const DEFENCE = [
  ["beam", -8, -4],
  ["mortar", 0, 0],
  ["missiles", -6, 4],
  ["beam", 6, 6],
  ["missiles", 4, 0],
  ["mortar", -2, -4],
  ["beam", 14, -4],
  ["missiles", 0, 4],
  ["beam", -8, 6],
];

/** Builds each tower as soon as there is gold for it. */
function play(game, plan) {
  const waiting = [...plan];
  while (!game.outcome() && game.world.time < 200) {
    if (waiting.length > 0 && game.build(...waiting[0])) waiting.shift();
    game.world.advance(0.25);
  }
  return plan.length - waiting.length;
}

test("with no towers, the tenth creep ends the game when it has walked the road", () => {
  const game = createGame();
  play(game, []);
  const roadLength = 17 + 20 + 22 + 18 + 19;
  expect(game.outcome()).toBe("lost");
  expect(Math.abs(game.world.time - (ARRIVALS[9].time + roadLength / 5))).toBeLessThan(0.4);
});

test("the first three towers alone lose", () => {
  const game = createGame();
  play(game, DEFENCE.slice(0, 3));
  expect(game.outcome()).toBe("lost");
});

test("spending the bounties wins, every kind of tower kills, and the gold adds up", () => {
  const game = createGame();
  const deaths = record(game.world, "health.died");
  const built = play(game, DEFENCE);
  expect(game.outcome()).toBe("won");
  expect(deaths.length + 10 - game.score.lives).toBe(ARRIVALS.length);

  const killers = deaths.map(({ killerId }) => game.world.getEntity(killerId));
  for (const weapon of ["MassDriver", "Beam", "MachineGun"])
    expect(killers.some((tower) => tower.has(weapon))).toBe(true);

  const bounties = deaths.reduce((sum, { entityId }) => sum + (entityId.startsWith("Drones") ? 8 : 4), 0);
  expect(game.score.gold).toBe(3 * PRICE + bounties - built * PRICE);
});

test("a tower costs nothing where one already stands", () => {
  const { build, score } = createGame();
  build("beam", 0, 0);
  expect(build("mortar", 0, 0)).toBeUndefined();
  expect(score.gold).toBe(2 * PRICE);
});
