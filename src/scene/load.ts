import { Report } from "../schema/problems.ts";
import { type Draft, type Entry, readEntity } from "../world/draft.ts";
import type { Handle } from "../world/handle.ts";
import type { Input } from "../world/input.ts";
import { PoolComponent, poolMadeBy } from "../world/pool.ts";
import type { Simulation } from "../world/simulation.ts";
import { checkIds, checkReferences } from "./checks.ts";
import { readScene, type ScenePlan } from "./read.ts";

/** Makes all the entities and pools, so that none enters play before what it refers to exists. */
function createAll(sim: Simulation, entries: readonly Omit<Entry, "place">[]): Handle[] {
  sim.store.reserve(entries.reduce((total, entry) => total + 1 + (poolMadeBy(entry)?.size ?? 0), 0));
  return entries.map(({ id, draft }) => {
    const entity = sim.entities.create(id, draft);
    if (entity.sheet.has(PoolComponent)) sim.pools.add(entity);
    return entity;
  });
}

function enterAll(sim: Simulation, entities: readonly Handle[]): void {
  const entering = entities.filter((entity) => !entity.active && !entity.sheet.has(PoolComponent));
  for (const entity of entering) sim.entities.enter(entity.index);
  for (const entity of entering) sim.entities.arrive(entity);
}

/** Adds a scene to a world, whole or not at all. */
export function loadScene(sim: Simulation, scene: unknown): ScenePlan {
  const report = new Report(sim.isStrict);
  const plan = readScene(scene, sim, report);
  sim.accept(report);
  sim.act(() => loadChecked(sim, plan), sim.recorder && inputFor(plan, scene));
  return plan;
}

function inputFor({ entries, tables, state }: ScenePlan, scene: unknown): Input {
  if (state) return ["loadSave", typeof scene === "string" ? scene : JSON.stringify(scene)];
  return ["load", entries.map(({ id, draft }) => ({ id, draft })), tables];
}

export function loadChecked(sim: Simulation, plan: Pick<ScenePlan, "entries" | "tables" | "state">): void {
  sim.tables.add(plan.tables);
  const isFirst = sim.store.used === 0 && sim.time === 0 && !sim.isStepping;
  const entities = createAll(sim, plan.entries);
  plan.state?.restore(sim, plan.entries, entities, isFirst);
  enterAll(sim, entities);
}

export function loadEntity(sim: Simulation, id: string, json: unknown): Handle {
  const entries = sim.read((root) => {
    const place = root.about({ entity: id });
    const read = [{ id, draft: readEntity(json, sim.registry, place), place }];
    checkIds(read, sim);
    checkReferences(read, [], sim, false);
    return read;
  });
  return createChecked(sim, id, entries[0].draft);
}

export function createChecked(sim: Simulation, id: string, draft: Draft): Handle {
  return sim.act(() => {
    const entities = createAll(sim, [{ id, draft }]);
    enterAll(sim, entities);
    return entities[0];
  }, ["create", id, draft]);
}
