import { boolean, type Field, readText } from "../schema/field.ts";
import { isObject, matchName } from "../schema/names.ts";
import { define } from "../world/definition.ts";
import { applyDraft, Draft } from "../world/draft.ts";
import { TARGET } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { Transform6DOFComponent } from "../world/pose.ts";
import type { Simulation } from "../world/simulation.ts";
import type { CoreSystem } from "../world/system.ts";
import { defineTable } from "../world/tables.ts";
import { LOADOUT_TABLES, type ShipLoadoutName } from "./loadout-tables.ts";
import type { PartDef } from "./part-defs.ts";
import { partTable } from "./part-defs.ts";
import { PartsComponent } from "./parts.ts";

const BUILT_IN = Object.keys(LOADOUT_TABLES) as ShipLoadoutName[];
const NO_PARTS: readonly PartDef[] = Object.freeze([]);
const PLAYER_TOUGHNESS = 3;

/** A copy of a table with three times the HP in every part. */
export function playerParts(defs: readonly PartDef[]): PartDef[] {
  return defs.map((def) => ({
    ...def,
    maxHp: def.maxHp * PLAYER_TOUGHNESS,
    ...(def.hp === undefined ? {} : { hp: def.hp * PLAYER_TOUGHNESS }),
  }));
}

/** A built-in table: the shared, frozen one, or the player's tougher copy. An unknown name gives an empty table. */
export function resolveLoadout(name: string, player = false): readonly PartDef[] {
  const known = matchName(String(name), BUILT_IN);
  const defs = known ? LOADOUT_TABLES[known] : NO_PARTS;
  return player ? playerParts(defs) : defs;
}

/** Tables of parts for ShipLoadout, by name. One with a built-in table's name replaces it. */
export const LOADOUTS = defineTable({
  name: "loadouts",
  entry: {
    ...partTable,
    read: (raw, place) => partTable.read(isObject(raw) && "defs" in raw ? raw.defs : raw, place),
  } as typeof partTable,
});

export const loadoutNames = (sim: Simulation): string[] => [...sim.tables.of(LOADOUTS).keys(), ...BUILT_IN];

export function findLoadout(sim: Simulation, name: string): readonly PartDef[] {
  return sim.tables.of(LOADOUTS).get(matchName(name, loadoutNames(sim)) ?? name) ?? resolveLoadout(name);
}

const loadoutName: Field<string, ShipLoadoutName | (string & {})> = {
  kind: "text",
  default: "spaceplane",
  choices: BUILT_IN,
  schema: { anyOf: [{ enum: BUILT_IN }, { type: "string" }] },
  read(raw, place) {
    const name = readText(raw, place);
    return name && (matchName(name, BUILT_IN) ?? name);
  },
};

/** Gives a ship the whole hull that its ShipLoadout names, in place of any that it has. */
export function fitHull(entity: Handle): void {
  const { loadout, player } = entity.record(ShipLoadoutComponent);
  const table = findLoadout(entity.sim, loadout);
  const defs = player ? Object.freeze(playerParts(table).map((def) => Object.freeze(def))) : table;
  applyDraft(entity, Draft.of(PartsComponent, { defs, shared: false }));
}

export function fitHullOnce(entity: Handle): void {
  if (!entity.sheet.has(PartsComponent)) fitHull(entity);
}

/** Gives a ship Parts and Health from a named table as it enters play, unless it already has Parts. */
export const ShipLoadoutComponent = define({
  name: "ShipLoadout",
  fields: {
    /** A built-in table of parts, or one from the scene's loadouts. */
    loadout: loadoutName,
    /** Triples the HP of every part. */
    player: boolean(),
  },
  requires: [Transform6DOFComponent],
  traits: TARGET,
  tables: [LOADOUTS],
  systems: (): CoreSystem[] => [ShipLoadoutSystem],
  onEnter: (sim, index): void => fitHullOnce(sim.entities.handle(index)),
});

/** A hull is fitted the moment that its ship enters play, so this has nothing left to do in a step. */
export const ShipLoadoutSystem: CoreSystem = {
  name: "ShipLoadout",
  priority: 95,
  query: { required: [ShipLoadoutComponent] },
};
