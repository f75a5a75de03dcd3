import { createWorld, tileRaycast } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { idsOf, simulate, view } from "../support/running.ts";
import { body, hull, partDef, shot, sphere } from "../support/scenes.ts";

const HERE = [0, 0, 0];
const AHEAD = [0, 0, 1];
const red = { Team: { name: "red" } };
const named = (hits) => [hits ?? []].flat().map(({ entityId }) => entityId);

/** A row along +Z, listed out of order. Each hull has a round at rest beside it, which is on the same side. */
function row(options = {}) {
  const members = { C: [30, ["orc", "air"], {}], A: [10, ["orc"], red], B: [20, ["air"], {}] };
  const entities = Object.entries(members).flatMap(([id, [z, tags, team]]) => [
    [id, sphere({ at: [0, 0, z], tags, ...team })],
    [`${id}'s`, shot({ at: [0, 2, z], tags, owner: id })],
  ]);
  return createWorld({ Me: body(red), ...Object.fromEntries(entities) }, options);
}

const QUERIES = {
  raycast: (world, filter) => named(world.raycast(HERE, AHEAD, 99, filter)),
  raycastAll: (world, filter) => named(world.raycastAll(HERE, AHEAD, 99, filter)),
  overlap: (world, filter) => named(world.overlap(HERE, 99, filter)),
  nearest: (world, filter) => named(world.nearest(HERE, filter)),
  roundsNear: (world, filter) => idsOf(world.roundsNear(HERE, 99, filter)).map((id) => id[0]),
};

describe.each(Object.entries(QUERIES))("%s", (name, ask) => {
  const answer = (ids) => [...ids].slice(0, name === "raycast" || name === "nearest" ? 1 : 9);

  test.each([
    [{}, "ABC"],
    [{ ignore: ["A", "A's", "Nobody"] }, "BC"],
    [{ tags: ["air"] }, "BC"],
    [{ tags: ["air", "orc"] }, "C"],
    [{ excludedTags: ["orc", "elf"] }, "B"],
    [{ enemiesOf: "Me" }, "BC"],
    [{ limit: 2 }, "AB"],
    [{ limit: 0 }, ""],
    [{ tags: undefined, enemiesOf: undefined, limit: undefined, ignore: undefined }, "ABC"],
  ])("with %j finds %s", (filter, ids) => expect(ask(row(), filter)).toEqual(answer(ids)));

  test("takes entities as well as ids, and changes nothing", () => {
    const world = row();
    const hash = world.hash();
    const ignore = ["B", "B's"].map((id) => world.getEntity(id));
    expect([ask(world, { ignore, enemiesOf: world.getEntity("Me") }), world.hash()]).toEqual([["C"], hash]);
  });

  test.each([
    [{ tag: ["orc"] }, /"tags"/],
    [{ enemiesOf: "Mee" }, /"Mee".*"Me"/],
    [{ enemiesOf: ["Me", "A"] }, /enemiesOf/],
    [{ ignore: [7] }, /ignore/],
    [{ limit: 1.5 }, /limit/],
    [{ at: -1 }, /history/],
    [null, new RegExp(name)],
  ])("refuses %j", (filter, message) => expect(() => ask(row(), filter)).toThrow(message));

  if (name !== "roundsNear") {
    test("looks into the past with `at`", () => {
      const world = row({ history: 1 });
      simulate(world, 0.2);
      world.teleport("A", { x: 500 });
      world.removeEntity("B");
      simulate(world, 0.2);
      expect([ask(world, { at: 0.1 }), ask(world, { at: 0.1, tags: ["orc"] })]).toEqual([answer("ABC"), answer("AC")]);
      expect(ask(world, { at: world.time })).toEqual(["C"]);
    });
  }

  if (!name.startsWith("ray")) {
    test("takes maxDistance and a cone", () => {
      expect(ask(row(), { maxDistance: 25, ignore: ["A", "A's"] })).toEqual(["B"]);
      expect(ask(row(), { direction: [1, 0, 1], cone: 44 })).toEqual([]);
      expect(ask(row(), { direction: [1, 0, 1], cone: 47 })).toEqual(answer("ABC"));
      expect(() => ask(row(), { cone: 10 })).toThrow(/direction/);
    });

    test("a wall or the level hides what is behind it, unless it is ignored", () => {
      const filter = { lineOfSight: true, tags: ["air"] };
      const world = row();
      world.createEntity("Wall", body({ at: [0, 0, 15], Obstacle: {} }));
      expect([ask(world, filter), ask(world, { ...filter, ignore: "Wall" })]).toEqual([[], answer("BC")]);
      const raycast = tileRaycast({ columns: 1, rows: 1, tileSize: 2, origin: [-1, 24], isSolid: () => true });
      expect(ask(row({ raycast }), filter)).toEqual(["B"]);
    });
  }
});

test("overlap measures to the nearest living part, and ties go to the older", () => {
  const defs = [partDef("far", { center: [0, 0, 9] }), partDef("near", { center: [4, 5, 0], maxHp: 1 })];
  const balls = { Z: sphere({ at: [0, 0, -6] }), A: sphere({ at: [0, -6, 0] }), In: sphere({ radius: 3 }) };
  const world = createWorld({ Ship: body({ Parts: { defs, debris: false } }), ...balls });
  expect(world.overlap(HERE, 5).map(Object.values)).toEqual([
    ["In", "body", 0],
    ["Ship", "near", 5],
    ["Z", "body", 5],
    ["A", "body", 5],
  ]);
  world.emit("health.damage", { entityId: "Ship", part: "near", damage: 1 });
  world.emit("health.damage", { entityId: "Z", damage: 1000 });
  expect(world.overlap(HERE, 9).slice(1)).toMatchObject([{ entityId: "A" }, { part: "far", distance: 8 }]);
});

test("raycastAll gives the first part of each hull and ends with the wall, and a radius widens it", () => {
  const world = createWorld({
    Behind: sphere({ at: [0, 0, 40] }),
    Wall: body({ at: [0, 0, 30], Obstacle: { material: "brick" } }),
    Ship: hull([partDef("tail", { center: [0, 0, 3] }), partDef("nose")], { at: [0, 0, 20] }),
    Aside: sphere({ at: [1.2, 0, 10] }),
  });
  const all = world.raycastAll(HERE, AHEAD, undefined, { radius: 0.5 });
  expect(all).toMatchObject([{ entityId: "Aside" }, { part: "nose" }, { entityId: "Wall", material: "brick" }]);
  expectNear(
    all.map(({ distance }) => distance),
    [9.1, 18.5, 28.5],
    1e-6,
  );
});

test("a mounted hull is found where its parent was just written", () => {
  const Pod = sphere({ Mount: { parent: "Arm", offset: [0, 0, 5] } });
  const Arm = body({ Mount: { parent: "Ships-0", offset: [0, 0, 5] } });
  const world = createWorld({ Ships: body({ Pool: { size: 1 }, Kinematic: {} }), Arm, Pod }, { onWarning() {} });
  const ship = world.acquire("Ships");
  world.update(0.1);
  expect(named(world.overlap([0, 0, 10], 0))).toEqual(["Pod"]);
  Object.assign(ship.get("Transform6DOF"), { x: 500, yaw: 90 });
  expect(named(world.overlap([510, 0, 0], 0))).toEqual(["Pod"]);
  world.writePoses("Ships", [-70, 0, 180], "xzYaw");
  expectNear(world.raycast([-70, 0, 0], [0, 0, -1]).distance, 9, 1e-6);
});

test("a hook sees hulls at the instant of the hit, and a listener as the step leaves them", () => {
  const scene = {
    R: shot({ velocity: [0, 0, 100], Pierce: {} }),
    T: sphere({ at: [0, 0, 31] }),
    Runner: sphere({ at: [10, 0, 0], velocity: [10, 0, 0] }),
  };
  const [world, untouched] = [createWorld(scene), createWorld(scene)];
  const seen = [];
  const look = () => void seen.push(world.nearest(HERE).distance, world.raycast(HERE, [1, 0, 0], 99).distance);
  world.onDamage(look);
  world.on("bullet.hit", look);
  for (const each of [world, untouched]) each.update(1);
  expectNear(seen, [12, 12, 19, 19]);
  expect([world.hash(), view(world, "T", "Health").hp]).toEqual([untouched.hash(), 999]);
});
