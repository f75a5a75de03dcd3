// A save's `$state`: what scene JSON cannot hold. It is checked like any other input.

import { amount, number, optional, readGiven, text, type ValuesOf } from "../schema/field.ts";
import { adviceToImport, isObject, type Values } from "../schema/names.ts";
import { type Place, quote } from "../schema/problems.ts";
import { listOf, reader, recordOf } from "../schema/records.ts";
import type { Definition, WorldState } from "../world/definition.ts";
import { readEntity } from "../world/draft.ts";
import type { Registry } from "../world/registry.ts";
import { sourceField } from "../world/source.ts";
import { HZ } from "./inner-state.ts";
import { SavedState } from "./saved-state.ts";
import { SAVE_UPGRADES, upgrade } from "./upgrades.ts";

export const STATE_VERSION = 2;

const count = number({ min: 0, max: Number.MAX_SAFE_INTEGER, isWhole: true });
const columns = listOf(text());
/** There may be a million of these, so they are checked in one go. Null stands for the blank value. */
const row = reader((raw, place) =>
  Array.isArray(raw) && raw.every((value) => value === null || Number.isFinite(value))
    ? (raw as (number | null)[])
    : place.error("must be a list of numbers"),
);

function stateFields(registry: Registry) {
  const privateValues = reader((raw, place) => {
    const known = Object.entries(isObject(raw) ? raw : {}).flatMap(([name, values]): [Definition, Values][] => {
      const definition = registry.find(name);
      return definition?.state ? [[definition, readGiven(definition.state, values, place.field(name))]] : [];
    });
    return known;
  });
  const annexes = reader((raw, place) =>
    Object.entries(isObject(raw) ? raw : {}).flatMap(([name, saved]): [WorldState, unknown][] => {
      const worldState = registry.worldStates.get(name);
      if (!worldState && name === "$history") place.field(name).warn(`is ignored${adviceToImport("HistoryPlugin")}`);
      return worldState ? [[worldState, worldState.field.read(saved, place.field(name))]] : [];
    }),
  );
  const sheet = recordOf({
    entity: reader((raw, place) => {
      place.report.isModified = true;
      const draft = readEntity(raw, registry, place);
      place.report.isModified = false;
      return draft;
    }),
    private: privateValues,
  });
  const slot = recordOf(
    { slot: count, owner: text(), source: optional(count), flags: count, row, sheet: optional(count) },
    ["owner", "source", "sheet"],
  );
  return {
    version: count,
    origin: text(),
    seed: number(),
    time: amount(0),
    hz: HZ,
    carry: amount(0),
    nextLife: count,
    entityColumns: columns,
    slotColumns: columns,
    entities: listOf(
      recordOf({ id: text(), source: optional(count), flags: count, row, private: privateValues }, ["source"]),
    ),
    sources: listOf(sourceField),
    pools: listOf(recordOf({ name: text(), cursor: count, sheets: listOf(sheet), slots: listOf(slot) })),
    annexes,
  };
}

export type State = ValuesOf<ReturnType<typeof stateFields>>;

export function readState(raw: unknown, registry: Registry, place: Place): SavedState | undefined {
  const state = { ...(raw as Values) };
  const { version } = state;
  if (upgrade(state, version, SAVE_UPGRADES))
    return new SavedState(
      recordOf(stateFields(registry), ["origin", "hz", "sources"]).read(state, place) as State,
      place,
    );
  return place
    .field("version")
    .error(`is ${quote(version)}, but this Gunnery opens saves of versions 1 to ${STATE_VERSION}`);
}
