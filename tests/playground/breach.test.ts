import { expect, test } from "vitest";
import { game } from "../../playground/games/breach/index.ts";
import { DOOR_Z } from "../../playground/games/breach/level.ts";
import { WEAPONS } from "../../playground/games/breach/player.ts";
import { IDLE } from "../../playground/shell/controls.ts";
import { Session } from "../../playground/shell/session.ts";
import { heard, play, startPlaying } from "./playing.ts";

/** The player, alone with the guard behind the door, stands before it with a weapon and aims at that height on him. */
function atTheDoor(weapon: string, height: number) {
  const playing = startPlaying(game);
  const { session, match, world } = playing;
  for (const { id } of match.enemies) if (id !== "Doorman") world.emit("health.damage", { entityId: id, damage: 9999 });
  const { feet } = match.guards.find(({ post }) => post.id === "Doorman");
  match.player.body.position.set(feet.x, 0, feet.z - 5);
  match.player.pitch = (Math.atan((height - 1.65) / 5) * 180) / Math.PI;
  session.choose(WEAPONS.indexOf(weapon));
  play(session, 0.5);
  return { ...playing, hits: heard(world, "health.damaged"), blocks: heard(world, "bullet.blocked") };
}

test("the attract mode kills with each of the six weapons", () => {
  const session = new Session(game, () => IDLE);
  const deaths = heard(session.match.world, "health.died");
  play(session, 90, () => session.outcome !== undefined);
  expect(deaths.map(({ weaponId }) => weaponId)).toEqual(expect.arrayContaining([...WEAPONS]));
});

test.each([
  ["head", 1.7, 3],
  ["chest", 1.25, 1],
])("the pistol fires once for a pull, through the door and into the %s", (part, height, multiplier) => {
  const { session, controls, hits } = atTheDoor("Pistol", height);
  controls.fire = true;
  play(session, 1);
  // A tenth of wood, at a hardness of 4, takes 0.4 of its power of 1.
  expect(hits).toMatchObject([{ entityId: "Doorman", part, damage: expect.closeTo(35 * 0.6 * multiplier, 0) }]);
});

test("the door stops pellets and the player, until the guard behind it is down", () => {
  const { session, controls, match, world, hits, blocks } = atTheDoor("Shotgun", 1.25);
  Object.assign(controls, { fire: true, moveY: 1 });
  play(session, 2);
  expect(hits).toEqual([]);
  expect(blocks).toMatchObject(Array(10).fill({ obstacleId: "door", material: "wood" }));
  expect(match.player.eye.z).toBeLessThan(DOOR_Z);
  // Or the match would be won before the door had moved.
  world.revive("Sentry");
  world.emit("health.damage", { entityId: "Doorman", damage: 100 });
  play(session, 2);
  expect(match.player.eye.z).toBeGreaterThan(DOOR_Z + 1);
});

test("a drawn bow that is put away shoots nothing", () => {
  const { session, controls, world } = atTheDoor("Bow", 1.25);
  const shots = heard(world, "weapon.fired");
  controls.fire = true;
  play(session, 1);
  controls.fire = false;
  session.choose(0);
  play(session, 1);
  expect(shots).toEqual([]);
});
