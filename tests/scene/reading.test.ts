import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { idsOf, play, view } from "../support/running.ts";
import { block, body, shooter } from "../support/scenes.ts";

const STRICT = { strict: true };
const Ship = { tags: ["red"], components: { MachineGun: { fireRate: 2.5, isFiring: true, muzzle: [0, -1, 3] } } };
const TEXT = JSON.stringify({ Ship }, null, 2);

test.each([
  ["a map of entities", { Ship }],
  ["a named scene", { name: "Patrol", entities: { Ship } }],
  ["a map with a $schema", { $schema: "./scene.schema.json", Ship }],
  ["a named scene with a $schema", { $schema: "./scene.schema.json", name: "Patrol", entities: { Ship } }],
  ["JSON text", TEXT],
  ["comments", `/* top */ ${TEXT.replace("2.5,", "2.5, // slow /* on purpose")} // end`],
  ["trailing commas", TEXT.replace(/([^,[{\s])\n/g, "$1,\n")],
  ["a byte-order mark", `\uFEFF${TEXT}`],
  ["CRLF line ends", `// top\n${TEXT}`.replaceAll("\n", "\r\n")],
  ["CR line ends", `// top\n${TEXT}`.replaceAll("\n", "\r")],
  ["names in any case", TEXT.replace("MachineGun", "MACHINEGUN").replace("fireRate", "firerate")],
  ["numbers and booleans in quotes", TEXT.replace(/2\.5|true|-1/g, '"$&"')],
  ["a vector as an object", TEXT.replace(/"muzzle": \[[^\]]*\]/, '"muzzle": { "x": 0, "y": -1, "z": 3 }')],
])("reads %s", (_, scene) => {
  const world = createWorld(scene, STRICT);
  expect(idsOf(world.query({ tags: ["red"] }))).toEqual(["Ship"]);
  expect(view(world, "Ship", "MachineGun").serialize()).toMatchObject(Ship.components.MachineGun);
});

test('"false" in quotes is false', () => {
  expect(play({ Ship: shooter({ gun: { isFiring: "false" } }) }).log).toEqual([]);
});

test("choices, loadouts and the fields of a part are read in any case", () => {
  const world = createWorld(
    {
      Ship: body({ ShipLoadout: { loadout: "KILRATHI" }, Renderable: { shape: "Tracer" } }),
      Hut: body({ Parts: { defs: [{ NAME: "Roof", Center: [0, 0, 0], halfextents: [1, 1, 1], MaxHP: "6" }] } }),
    },
    STRICT,
  );
  expect([
    view(world, "Ship", "Health").hp,
    view(world, "Ship", "Renderable").shape,
    view(world, "Hut", "Parts").hp("Roof"),
  ]).toEqual([18, "tracer", 6]);
});

test("an entity needs neither tags nor components", () => {
  expect(idsOf(createWorld({ A: {}, B: { tags: ["x"] } }, STRICT).query({}))).toEqual(["A", "B"]);
});

describe("an id is only text", () => {
  const IDS = [
    "__proto__",
    "constructor",
    "<b>",
    "战机",
    "Ωμέγα",
    "🚀",
    "a // b",
    'say "hi"',
    "name",
    "entities",
    "loadouts",
    "7",
    "Ship-0",
  ];
  test.each(IDS)("%s fires, is hit and is saved", (id) => {
    const entity = block({ MachineGun: { isFiring: true, fireRate: 1, spread: 0 } });
    const Rival = shooter({ at: [0, 0, 50], facing: { yaw: 180 }, gun: { fireRate: 1 } });
    const { world, heard } = play(JSON.stringify({ [id]: entity, Rival }), STRICT);
    expect(heard("weapon.fired").map(({ ownerId }) => ownerId)).toContain(id);
    expect(heard("bullet.hit")).toMatchObject([{ targetId: id }]);
    expect(view(createWorld(JSON.stringify(world.serialize())), id, "Parts").totalHp()).toBe(999);
  });

  test("so ids that differ in case are two entities", () => {
    expect(idsOf(createWorld({ ship: {}, Ship: {} }).query({}))).toEqual(["ship", "Ship"]);
  });

  test("and Object's own names are nobody's", () => {
    expect(["__proto__", "toString"].map((id) => createWorld({}).getEntity(id))).toEqual([undefined, undefined]);
  });
});

describe("looks are only data", () => {
  const PRIMITIVES = ["box", "sphere", "cylinder", "capsule", "ground", "torus", "disc", "plane"];
  const SHAPES = [...PRIMITIVES, "bullet", "tracer", "spaceplane", "kilrathi", "freighter-head", "freighter-car"];

  test.each(SHAPES)("Renderable %s", (shape) => {
    const Renderable = {
      shape,
      sx: 1,
      sy: 2,
      sz: 3,
      r: 0.1,
      g: 0.2,
      b: 0.3,
      opacity: 0.4,
      glow: true,
      model: "ship.glb",
    };
    expect(view(createWorld({ A: body({ Renderable }) }, STRICT), "A", "Renderable").serialize()).toEqual(Renderable);
  });

  test.each(PRIMITIVES)("MeshPrimitive %s, which stops no round", (primitive) => {
    const MeshPrimitive = {
      primitive,
      width: 9,
      height: 8,
      depth: 7,
      diameter: 6,
      diameterTop: 0,
      diameterBottom: 4,
      segments: 12,
    };
    const { world, heard } = play({ A: body({ at: [0, 0, 20], MeshPrimitive }), Ship: shooter() }, STRICT);
    expect(view(world, "A", "MeshPrimitive").serialize()).toMatchObject(MeshPrimitive);
    expect(heard("bullet.ended")).toEqual([]);
  });
});
