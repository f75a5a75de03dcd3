import { createWorld, destroyShip, spawnDebrisHitbox } from "gunnery";
import { expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { isActive, play, position, simulate, velocity, view } from "../support/running.ts";
import { fighter, hull, partDef, shot } from "../support/scenes.ts";
import { add, dot, noseOf, scale, subtract } from "../support/vectors.ts";

const POD = partDef("pod", { center: [6, 0, 0], half: [0.5, 2, 1], maxHp: 5 });

/** A world in which a ship of one part has just become "debris-0". */
function wreck(ship = {}, options = {}) {
  const played = play({ Ship: hull([POD], ship) }, { seconds: 0, ...options });
  destroyShip(played.world, played.world.getEntity("Ship"));
  return played;
}

test("is a sphere of the part's largest half extent, with half its HP rounded up", () => {
  const { world } = wreck();
  expect(view(world, "debris-0", "Health").serialize()).toEqual({ hp: 3, maxHp: 3, radius: 2 });
  expect(view(world, "debris-0", "Debris").serialize()).toEqual({ entityId: "Ship", part: "pod" });
  expect(world.getEntity("debris-0").hasTag("debris")).toBe(true);
});

test("starts at the part's centre, turned like the ship", () => {
  const { world } = wreck({ at: [10, 20, 30], facing: { yaw: 90 } });
  expectNear(
    [position(world, "debris-0"), noseOf(view(world, "debris-0", "Transform6DOF"))],
    [
      [10, 20, 24],
      [1, 0, 0],
    ],
  );
});

test("takes the velocity of its point of the ship", () => {
  const kick = velocity(wreck().world, "debris-0");
  const { world } = wreck({ velocity: [0, 70, 0], spin: [0, 2, 0] });
  expectNear(subtract(velocity(world, "debris-0"), kick), [0, 70, -12]);
});

test("is kicked outward, in a way that the seed decides", () => {
  const kickOf = (seed) => velocity(wreck({}, { seed }).world, "debris-0");
  const kicks = Array.from({ length: 30 }, (_, seed) => kickOf(seed));
  expect(kicks.filter((kick) => dot(kick, POD.center) <= 0)).toEqual([]);
  expect(new Set(kicks.map(String)).size).toBe(30);
  expect(kickOf(3)).toEqual(kicks[3]);
});

test("drifts for 20 s and is parked", () => {
  const { world } = wreck();
  const drift = velocity(world, "debris-0");
  simulate(world, 19.9, 10);
  expectNear(position(world, "debris-0"), add(POD.center, scale(drift, 19.9)));
  simulate(world, 0.2, 10);
  expect(world.getEntity("debris-0").active).toBe(false);
});

test("shed inside a step flies the rest of it", () => {
  const Round = shot({ at: [6, 12, 0], velocity: [100, -40, 0], damage: 5 });
  const { world } = play({ Ship: hull([POD], { velocity: [100, 0, 0] }), Round }, { hz: 1 });
  expectNear(position(world, "debris-0"), add([31, 0, 0], scale(velocity(world, "debris-0"), 0.75)));
});

test("can be hit from the next step on, not in its own", () => {
  const scene = {
    Ship: hull([POD]),
    First: shot({ at: [6, 0, 0], damage: 5 }),
    Second: shot({ at: [6, 0, 0], damage: 5 }),
  };
  const { world, heard } = play(scene, { seconds: 0.001, hz: 1000 });
  expect(heard("bullet.hit")).toHaveLength(1);
  world.update(0.001);
  expect(heard("bullet.hit")[1]).toMatchObject({ targetId: "debris-0", part: "debris", partHp: 0 });
});

test("shot to nothing is parked, with no death to score and no more debris", () => {
  const { world, heard } = wreck();
  world.createEntity("Round", shot({ at: [6, 0, 0], damage: 3 }));
  simulate(world, 0.1);
  expect([isActive(world, "debris-0"), world.getEntitiesByTag("debris")]).toEqual([false, []]);
  expect(heard("health.died")).toMatchObject([{ entityId: "Ship" }]);
});

test("spawnDebrisHitbox sheds a piece and leaves the part as it was", () => {
  const world = createWorld({ Ship: hull([POD]) });
  const piece = spawnDebrisHitbox(world, world.getEntity("Ship"), "pod");
  expect([piece.hasTag("debris"), position(world, piece.id), piece.get("Health").hp]).toEqual([true, POD.center, 3]);
  expect(view(world, "Ship", "Parts").hp("pod")).toBe(5);
});

test("a massacre never runs out of it: the newest wreck has all its pieces", () => {
  const world = createWorld({});
  for (let ship = 0; ship < 400; ship++) destroyShip(world, world.createEntity(`S${ship}`, fighter()));
  expect(world.getEntitiesByTag("debris").filter((piece) => piece.get("Debris").entityId === "S399")).toHaveLength(5);
});
