import { expect, test } from "vitest";
import { isActive, play, simulate, view } from "../support/running.ts";
import { body, shooter, shot, shotPool } from "../support/scenes.ts";
import { quaternionOf, radians } from "../support/vectors.ts";

const gunship = (tags, options) => shooter({ gun: { fireRate: 0.1 }, tags, ...options });

/** Fires one round along +Z, turns "Ship" by `degrees`, and gives the reasons for which rounds then ended. */
function endingsAfterTurn(scene, degrees) {
  const { world, heard } = play(scene, { seconds: 0.5 });
  view(world, "Ship", "Transform6DOF").q = quaternionOf([0, radians(degrees), 0]);
  simulate(world, 0.5);
  return heard("bullet.ended").map(({ reason }) => reason);
}

test.each([
  [0, []],
  [85, []],
  [95, ["culled"]],
  [180, ["culled"]],
])("the player's tracer after a turn of %i°: %j", (degrees, endings) => {
  expect(endingsAfterTurn({ Ship: gunship(["player"]) }, degrees)).toEqual(endings);
});

test("a tracer that the player overtakes is culled", () => {
  const { world, heard } = play({ Ship: gunship(["player"]) }, { seconds: 0.5 });
  view(world, "Ship", "Velocity6DOF").vz = 960;
  simulate(world, 0.4);
  expect(isActive(world, "bullet-0")).toBe(true);
  simulate(world, 0.2);
  expect(heard("bullet.ended")).toMatchObject([{ bulletId: "bullet-0", reason: "culled" }]);
});

test("a fast player's fresh tracers are ahead of it, however long the step", () => {
  const Ship = shooter({ tags: ["player"], velocity: [0, 0, 2000] });
  const { heard } = play({ Ship }, { seconds: 2, hz: 1 });
  expect(heard("weapon.fired")).toHaveLength(18);
  expect(heard("bullet.ended")).toEqual([]);
});

test.each([
  ["an enemy's, behind it", { Ship: gunship(["enemy"]) }],
  ["an enemy's, behind the player", { Ship: body({ tags: ["player"] }), Enemy: gunship([]) }],
  ["one placed by hand", { Ship: body({ tags: ["player"] }), Round: shot({ owner: "Ship", velocity: [0, 0, 9] }) }],
  [
    "one with cullBehindPlayer off",
    { Ship: gunship(["player"]), Bullets: shotPool({}, { SpaceShooterBullet: { cullBehindPlayer: false } }) },
  ],
])("spares %s", (_, scene) => {
  expect(endingsAfterTurn(scene, 180)).toEqual([]);
});

test("each of two players culls only its own", () => {
  expect(endingsAfterTurn({ Friend: gunship(["player"]), Ship: gunship(["player"]) }, 180)).toEqual(["culled"]);
});
