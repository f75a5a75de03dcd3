// Rules that every other test would pass without. Each scene runs for one long step.
import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { hitsIn, motionOf, play, record } from "../support/running.ts";
import { block, body, hull, partDef, shooter, shot, sphere } from "../support/scenes.ts";

const ONE_STEP = { hz: 1 };
const partsHit = (scene) => hitsIn(scene, ONE_STEP).map(({ part }) => part);

test.each([
  [0.3, 1],
  [0.7, 0],
])("a target launched at %d s takes %i hits from a round that passes at 0.5 s", (firstDelay, hits) => {
  const scene = {
    rock: sphere({ Pool: {} }),
    Driver: body({ at: [0, 0, 50], MassDriver: { firstDelay, speed: 0, muzzleOffset: 0 } }),
    R: shot({ velocity: [0, 0, 100] }),
  };
  expect(partsHit(scene)).toHaveLength(hits);
});

test.each([
  [0.3, 0],
  [0.7, 1],
])("a target that expires at %d s takes %i hits from a round that passes at 0.5 s", (remaining, hits) => {
  const scene = { T: block({ at: [0, 0, 50], Lifetime: { remaining } }), R: shot({ velocity: [0, 0, 100] }) };
  expect(partsHit(scene)).toHaveLength(hits);
});

test("what has expired no longer blocks a barrel", () => {
  const T = block({ at: [0, 0, 1.5], half: [5, 5, 0.1], Lifetime: { remaining: 0.25 } });
  expect(partsHit({ T, A: shooter({ gun: { fireRate: 2 } }) })).toHaveLength(1);
});

test("a spinning wall bats a round away at twice the speed of its surface", () => {
  const Bat = body({ spin: [0, 1, 0], Obstacle: { halfWidth: 9, halfDepth: 0.01, halfHeight: 1 } });
  const { heard } = play({ Bat, R: shot({ at: [0, 0, 4], Ricochet: {} }) }, { seconds: 2, hz: 0.5 });
  expectNear(motionOf(heard("bullet.ricochet")[0]), [8, 0, 0], 0.05);
});

test.each([
  ["the shell that it would enter", [0, 1.5, 0], ["shell", "core"]],
  ["the core that it would be led to", [0, 0, 0], ["core", "shell"]],
])("a round is swept again if an earlier one takes off %s", (_, [x, y], wanted) => {
  const defs = [partDef("core", { half: [0.5, 0.5, 0.5], maxHp: 1 }), partDef("shell", { half: [2, 2, 2], maxHp: 1 })];
  const First = shot({ at: [x, y, -10], velocity: [0, 0, 100] });
  const hits = hitsIn({ T: hull(defs), First, Second: shot({ at: [0, 0, -50], velocity: [0, 0, 100] }) }, ONE_STEP);
  expect(hits.map(({ part }) => part)).toEqual(wanted);
  expectNear(hits[1].z, wanted[1] === "core" ? -0.5 : -2);
});

test("a cannon that stands in a wall fires out of it, where a machine gun does not", () => {
  const blocked = (gun) => {
    const world = createWorld({ Wall: body({ Obstacle: {} }), Gun: body(gun) });
    const blocks = record(world, "bullet.blocked");
    world.update(0.1);
    return blocks.length;
  };
  expect(blocked({ Cannon: { isFiring: true, muzzleOffset: 2.5 } })).toBe(0);
  expect(blocked({ MachineGun: { isFiring: true } })).toBe(1);
});

test("debris cannot be hit in the step that shed it, even if a turret has that step cut into passes", () => {
  const [First, Second] = [-10, -50].map((z) => shot({ at: [0, 0, z], velocity: [0, 0, 100] }));
  expect(partsHit({ T: block({ half: [5, 5, 5], maxHp: 1 }), First, Second, Watcher: body({ Turret: {} }) })).toEqual([
    "block",
  ]);
});
