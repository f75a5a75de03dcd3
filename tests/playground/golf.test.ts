import { describe, expect, test } from "vitest";
import { HOLES, TEE } from "../../playground/games/golf/holes.ts";
import { golf } from "../../playground/games/golf/index.ts";
import { GolfMatch, ROCKS_A_HOLE } from "../../playground/games/golf/match.ts";
import { positionOf } from "../../playground/shell/entities.ts";
import { Session } from "../../playground/shell/session.ts";
import { distance, minus, yawOf } from "../../playground/shell/vector.ts";
import { heard, mouseAt, play, startPlaying } from "./playing.ts";

function playHole(hole) {
  const session = new Session({ ...golf, createMatch: (seed) => new GolfMatch(seed, [hole]) }, () =>
    expect.unreachable(),
  );
  play(session, 60, () => session.outcome !== undefined);
  return session.outcome;
}

describe.each(HOLES)("$name", (hole) => {
  test("can be sunk with the controls", () => expect(playHole(hole)?.won).toBe(true));

  test("is not sunk by aiming straight at the cup", () => {
    const yaw = yawOf(minus({ ...hole.cup, y: 0 }, { x: TEE.x, y: 0, z: 0 }));
    expect(playHole({ ...hole, solution: { z: 0, yaw, speed: 10 } })?.won).toBe(false);
  });
});

test("a rock follows the preview", () => {
  const { session, controls, match, world } = startPlaying(golf);
  controls.aimY = 1;
  play(session, 1.2);
  controls.aimY = 0;
  match.chute.get("MassDriver").spread = 0;
  const path = match.preview();
  const launched = heard(world, "massdriver.launched");
  controls.fire = true;
  play(session, 3);
  expect(distance(positionOf(world.getEntity(launched[0].entityId)), path[180])).toBeLessThan(0.2);
  expect(path[180].z).toBeLessThan(-5);
});

test("nothing leaves before GO, the dial changes the interval as it runs, and a second press stops it", () => {
  const { session, controls, world } = startPlaying(golf);
  const times = [];
  world.on("massdriver.launched", () => times.push(world.eventTime));
  play(session, 2);
  expect(times).toEqual([]);
  controls.fire = true;
  play(session, 1.5);
  Object.assign(controls, { fire: false, dial: 1 });
  play(session, 1);
  controls.dial = 0;
  play(session, 1);
  expect(times.at(-1) - times.at(-2)).toBeLessThan((times[1] - times[0]) / 2);

  const count = times.length;
  controls.fire = true;
  play(session, 3);
  expect([times.length, count < ROCKS_A_HOLE]).toEqual([count, true]);
});

test("the mouse slides the chute along the tee, and aims it at the cursor", () => {
  const { session, controls, match } = startPlaying(golf);
  for (const pointer of [mouseAt(TEE.x, 0, true), mouseAt(0, 8, true), mouseAt(0, 8), mouseAt(TEE.x + 10, -2, true)]) {
    controls.pointer = pointer;
    play(session, 0.1);
  }
  expect(positionOf(match.chute)).toEqual({ x: TEE.x, y: 0, z: 8 });
  const [x, , z] = match.chute.get("MassDriver").direction;
  expect([x, z]).toEqual([expect.closeTo(Math.SQRT1_2), expect.closeTo(-Math.SQRT1_2)]);
});
