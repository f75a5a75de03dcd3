import { attachLoadout, createWorld, playerParts, refit, registerLoadout, resolveLoadout, SceneLoader } from "gunnery";
import { describe, expect, test } from "vitest";
import { hitsIn, play, simulate, view } from "../support/running.ts";
import { body, fighter, partDef, shot } from "../support/scenes.ts";

// name, center, halfExtents, maxHp, critical, meshSuffixes
const TABLES = {
  spaceplane: [
    ["cockpit", [0, 0.55, 0.9], [0.35, 0.3, 0.6], 4, true, ["-cockpit"]],
    ["lwing", [1.6, 0, -0.4], [1.1, 0.08, 0.8], 4, false, ["-lwing"]],
    ["rwing", [-1.6, 0, -0.4], [1.1, 0.08, 0.8], 4, false, ["-rwing"]],
    ["engines", [0, 0, -2.1], [0.9, 0.4, 0.5], 6, false, ["-lnacelle", "-rnacelle", "-tail"]],
    ["body", [0, 0, 0.4], [0.55, 0.45, 2], 10, true, ["-fuselage", "-nose"]],
  ],
  kilrathi: [
    ["cockpit", [0, 0.45, 1], [0.35, 0.25, 0.5], 2, true, ["-cockpit"]],
    ["lwing", [1.8, 0, 0.2], [1.3, 0.08, 1], 3, false, ["-lwing"]],
    ["rwing", [-1.8, 0, 0.2], [1.3, 0.08, 1], 3, false, ["-rwing"]],
    ["engines", [0, 0, -1.8], [0.8, 0.35, 0.5], 4, false, ["-engines"]],
    ["body", [0, 0, 0.2], [0.6, 0.4, 1.5], 6, true, ["-body"]],
  ],
  "freighter-head": [
    ["bridge", [0, 3.2, 3.5], [1.6, 1, 1.8], 20, true, ["-bridge"]],
    ["engineBlock", [0, 0, -5.5], [2.8, 2.4, 1.5], 30, true, ["-engineBlock"]],
    ["chassis", [0, 0, 1.5], [2.6, 2.4, 5.5], 50, true, ["-chassis"]],
  ],
  "freighter-car": [["cargo", [0, 0, 0], [2.6, 2.4, 5.75], 25, false, ["-cargo"]]],
};

const rowOf = (def) => [def.name, [...def.center], [...def.halfExtents], def.maxHp, def.critical, def.meshSuffixes];
const partNames = (world, id) => view(world, id, "Parts").defs.map(({ name }) => name);
const barOf = (world, id) => [view(world, id, "Health").hp, view(world, id, "Health").maxHp];
const RAFT = [partDef("deck", { maxHp: 7 })];

describe.each(Object.entries(TABLES))("%s", (loadout, rows) => {
  const total = rows.reduce((sum, row) => sum + row[3], 0);

  test("resolves to one shared table, frozen all the way down", () => {
    const table = resolveLoadout(loadout, false);
    expect(table.map(rowOf)).toEqual(rows);
    expect(resolveLoadout(loadout, false)).toBe(table);
    expect([table, table[0], table[0].center, table[0].meshSuffixes].every(Object.isFrozen)).toBe(true);
  });

  test("is a fresh copy with three times the HP for the player", () => {
    const tripled = rows.map((row) => row.with(3, 3 * row[3]));
    expect(resolveLoadout(loadout, true).map(rowOf)).toEqual(tripled);
    expect(playerParts(resolveLoadout(loadout, false)).map(rowOf)).toEqual(tripled);
    expect(resolveLoadout(loadout, true)).not.toBe(resolveLoadout(loadout, true));
  });

  test("mints Parts and Health as the scene loads, without an event", () => {
    const scene = { Foe: fighter({ loadout }), Hero: body({ ShipLoadout: { loadout, player: true } }) };
    const world = createWorld(scene);
    expect(view(world, "Foe", "Parts").defs.map(rowOf)).toEqual(rows);
    expect([barOf(world, "Foe"), barOf(world, "Hero")]).toEqual([
      [total, total],
      [3 * total, 3 * total],
    ]);
    expect(play(scene).log).toEqual([]);
  });
});

test("defaults to a plain spaceplane, even on an entity tagged player", () => {
  const world = createWorld({ Ship: { tags: ["player"], components: { ShipLoadout: {} } } });
  expect(view(world, "Ship", "ShipLoadout").serialize()).toEqual({ loadout: "spaceplane", player: false });
  expect(barOf(world, "Ship")).toEqual([28, 28]);
});

test("an unknown loadout warns, and has no parts and no HP", () => {
  const world = createWorld({ Ship: fighter({ loadout: "kilrati" }) });
  expect(world.warnings).toEqual([expect.stringContaining("kilrathi")]);
  expect([partNames(world, "Ship"), barOf(world, "Ship")]).toEqual([[], [0, 0]]);
});

test.each(["constructor", "__proto__", ""])("%j resolves to the empty table", (name) => {
  expect([resolveLoadout(name, false), resolveLoadout(name, true)]).toEqual([[], []]);
});

test.each([
  ["spawned", (world) => world.createEntity("New", fighter())],
  ["acquired", (world) => world.acquire("Wing")],
  [
    "loaded",
    (world) => {
      SceneLoader.load(world, { New: fighter() });
      return world.getEntity("New");
    },
  ],
  [
    "given the component",
    (world) => {
      world.getEntity("Bare").add("ShipLoadout", { loadout: "kilrathi" });
      return world.getEntity("Bare");
    },
  ],
])("a ship %s in a running world is fitted at once", (_, enter) => {
  const { world } = play({ Wing: fighter({ Pool: {} }), Bare: body() });
  expect(barOf(world, enter(world).id)).toEqual([18, 18]);
});

describe("attaching happens once", () => {
  test("Parts in the scene win over the loadout", () => {
    expect(partNames(createWorld({ Ship: fighter({ Parts: { defs: RAFT } }) }), "Ship")).toEqual(["deck"]);
  });

  test("edits, a second attach and a save all leave a damaged hull alone, until refit", () => {
    const { world } = play({ Ship: fighter(), Round: shot() });
    Object.assign(view(world, "Ship", "ShipLoadout"), { loadout: "freighter-car", player: true });
    attachLoadout(world, world.getEntity("Ship"));
    simulate(world, 0.1);
    expect(barOf(world, "Ship")).toEqual([17, 18]);
    expect(barOf(createWorld(world.serialize()), "Ship")).toEqual([17, 18]);
    refit(world, world.getEntity("Ship"));
    expect([partNames(world, "Ship"), barOf(world, "Ship")]).toEqual([["cargo"], [75, 75]]);
  });

  test("a refitted hull is hit at its new size", () => {
    const { world, heard } = play({ Ship: fighter(), Round: shot({ at: [0, 0, 5] }) });
    view(world, "Ship", "ShipLoadout").loadout = "freighter-car";
    refit(world, world.getEntity("Ship"));
    simulate(world, 0.1);
    expect(heard("bullet.hit")).toMatchObject([{ part: "cargo" }]);
  });
});

describe("more loadouts", () => {
  test("come from a scene's loadouts", () => {
    const scene = { loadouts: { raft: RAFT }, entities: { Ship: fighter({ loadout: "raft" }), Round: shot() } };
    expect(hitsIn(scene, { strict: true })).toMatchObject([{ part: "deck", partHp: 6 }]);
  });

  test("come from registerLoadout, for that world and its saves only", () => {
    const world = createWorld({});
    registerLoadout(world, "raft", RAFT);
    const namesIn = (host) => partNames(host, host.createEntity("Ship", fighter({ loadout: "raft" })).id);
    expect([createWorld(world.serialize()), world, createWorld({})].map(namesIn)).toEqual([["deck"], ["deck"], []]);
  });

  test("are checked", () => {
    expect(() => registerLoadout(createWorld({}), "raft", [partDef("deck", { maxHp: -1 })])).toThrow(/maxHp/);
  });
});
