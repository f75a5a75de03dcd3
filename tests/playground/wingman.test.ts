import { destroyShip } from "gunnery";
import { expect, test } from "vitest";
import { wingman } from "../../playground/games/wingman/index.ts";
import { forwardOf, positionOf, velocityOf } from "../../playground/shell/entities.ts";
import { length, minus, plus, scaled, unit } from "../../playground/shell/vector.ts";
import { heard, mouseAt, play, startPlaying } from "./playing.ts";

// Seen from behind a ship that faces +Z, right is −X.
test.each([
  [{ aimX: 1 }, "x", -1],
  [{ moveX: -1 }, "x", 1],
  [{ aimY: 1 }, "y", 1],
  [{ pointer: { ...mouseAt(0, 0), x: 0.5 } }, "x", -1],
  [{ pointer: { ...mouseAt(0, 0), y: -0.5 } }, "y", -1],
])("%j turns the nose along %s by %d", (input, axis, sign) => {
  const { session, controls, match } = startPlaying(wingman);
  Object.assign(controls, input);
  play(session, 0.7);
  expect(sign * forwardOf(match.player)[axis]).toBeGreaterThan(0.5);
});

test("boost speeds the ship up", () => {
  const { session, controls, match } = startPlaying(wingman);
  const cruise = length(velocityOf(match.player));
  controls.boost = true;
  play(session, 1);
  expect(length(velocityOf(match.player))).toBeGreaterThan(1.5 * cruise);
});

test("a round fired at the lead marker is on a collision course", () => {
  const { session, match } = startPlaying(wingman);
  play(session, 3);
  const { target, direction } = match.lead();
  const round = plus(velocityOf(match.player), scaled(direction, match.player.get("MachineGun").bulletSpeed));
  const closing = unit(minus(round, velocityOf(target)));
  const bearing = unit(minus(positionOf(target), positionOf(match.player)));
  expect(length(minus(closing, bearing))).toBeLessThan(1e-6);
});

test.each([
  ["Player", /shot down/],
  ["Freighter", /freighter/],
])("losing %s loses the match and silences the gun", (id, summary) => {
  const { session, controls, world } = startPlaying(wingman);
  controls.fire = true;
  play(session, 0.5);
  destroyShip(world, world.getEntity(id));
  const shots = heard(world, "weapon.fired");
  play(session, 1);
  expect(session.outcome).toEqual({ won: false, summary: expect.stringMatching(summary) });
  expect(shots.filter((shot) => shot.ownerId === "Player")).toEqual([]);
});

test("accuracy leaves out hits on wreckage, and the scoreboard keeps the end card's figure", () => {
  const { session, controls, match, world } = startPlaying(wingman);
  const [shots, hits] = [heard(world, "weapon.fired"), heard(world, "bullet.hit")];
  const wrecks = new Set();
  let onShips = 0;
  world.on("bullet.hit", ({ shooterId, targetId }) => {
    if (shooterId === "Player" && targetId.match(/^Raider\d$/) && !wrecks.has(targetId)) onShips++;
  });
  play(session, 240, () => {
    for (const { id } of world.getEntitiesByTag("dead")) wrecks.add(id);
    Object.assign(controls, match.autopilot());
    return session.phase !== "playing";
  });
  expect(hits.filter(({ shooterId }) => shooterId === "Player").length).toBeGreaterThan(onShips);
  const accuracy = `${Math.round((100 * onShips) / shots.filter(({ ownerId }) => ownerId === "Player").length)}%`;
  expect(session.outcome.summary).toContain(accuracy);

  destroyShip(
    world,
    world.getEntitiesByTag("freighter").findLast((car) => !car.hasTag("dead")),
  );
  play(session, 3);
  expect(session.readouts.Accuracy).toBe(accuracy);
  expect(session.outcome.summary).toContain(`${session.readouts.Cars[0]} of 5 cars`);
});
