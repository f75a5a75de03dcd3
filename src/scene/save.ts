import { Numbering } from "../math/numbering.ts";
import type { Values } from "../schema/names.ts";
import { IN_PLAY, NAMED, TRAITS } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import type { Pool } from "../world/pool.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Source } from "../world/source.ts";
import { isBlank } from "../world/source.ts";
import { serializeComponent } from "../world/view.ts";
import { privateColumns, saveWorldStates } from "./inner-state.ts";
import { STATE_VERSION } from "./state.ts";

function entityJson(entity: Handle): Values {
  const { tags, records, foreign } = entity.sheet;
  const known = [...records.keys()].map((definition) => [
    definition.name,
    serializeComponent(entity, definition, true),
  ]);
  return { tags: [...tags], components: Object.fromEntries([...known, ...structuredClone([...foreign])]) };
}

/** The values that components keep to themselves. */
function privateJson({ records }: Sheet): Values {
  const entries = [...records].flatMap(([{ name, state }, record]) =>
    state ? [[name, Object.fromEntries(Object.keys(state).map((key) => [key, structuredClone(record[key])]))]] : [],
  );
  return Object.fromEntries(entries);
}

function lifeJson(
  { store }: Simulation,
  index: number,
  columns: readonly string[],
  sources: Numbering<Source>,
): Values {
  const row = columns.map((name) => store.column(name)[index]);
  const flags = store.flags[index] & ~(IN_PLAY | NAMED | TRAITS);
  const source = store.sources[index];
  return {
    ...(isBlank(source) ? {} : { source: sources.of(source) }),
    flags,
    row: row.map((value) => (Number.isFinite(value) ? value + 0 : null)),
  };
}

function poolJson(sim: Simulation, pool: Pool, sources: Numbering<Source>): Values {
  const usual = pool.blueprint.sheet.forSlots;
  const numbers = new Map<Sheet, number>();
  const sheets: Values[] = [];
  const slots = pool.indexes().map((index) => {
    const sheet = sim.store.sheets[index];
    if (sheet !== usual && !numbers.has(sheet)) {
      numbers.set(
        sheet,
        sheets.push({ entity: entityJson(sim.entities.handle(index)), private: privateJson(sheet) }) - 1,
      );
    }
    const life = {
      slot: pool.slotOf(index),

      ...lifeJson(sim, index, sim.store.columnNames, sources),
    };
    return sheet === usual ? life : { ...life, sheet: numbers.get(sheet) };
  });
  return { name: pool.name, cursor: pool.cursor, sheets, slots };
}

/** Loading does not keep the order in which entities were made. Blueprints all have life 0. */
const inLastingOrder = (a: Handle, b: Handle): number => a.life - b.life || (a.id < b.id ? -1 : 1);

/** The world as a scene, with `$state` last. `carry` is the time that `advance` has yet to step. */
export function saveScene(sim: Simulation, { name, hz, carry }: { name?: string; hz: number; carry: number }): Values {
  const entities = [...sim.entities.byId.values()];
  const sources = new Numbering<Source>(JSON.stringify);
  const entityColumns = privateColumns(sim);
  const tables = [...sim.registry.tables.values()]
    .filter((table) => sim.tables.of(table).size > 0)
    .map((table) => [table.name, Object.fromEntries(structuredClone([...sim.tables.of(table)]))]);
  return {
    ...(name === undefined ? {} : { name }),
    ...Object.fromEntries(tables.sort(([a], [b]) => (a < b ? -1 : 1))),
    entities: Object.fromEntries(entities.map((entity) => [entity.id, entityJson(entity)])),
    $state: {
      version: STATE_VERSION,
      origin: sim.origin,
      seed: sim.seed,
      time: sim.time + sim.poseInstant,
      hz,
      carry,
      nextLife: sim.entities.nextLife,
      entityColumns,
      slotColumns: [...sim.store.columnNames],
      entities: entities.toSorted(inLastingOrder).map(({ id, index, sheet }) => ({
        id,
        ...lifeJson(sim, index, entityColumns, sources),
        private: privateJson(sheet),
      })),
      pools: sim.pools.all.map((pool) => poolJson(sim, pool, sources)),
      sources: JSON.parse(JSON.stringify(sources.list)),
      annexes: saveWorldStates(sim, (numbers) => Array.from(numbers, (value) => value + 0)),
    },
  };
}
