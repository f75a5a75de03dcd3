// Names that a game is free to make up, but that look like a slip for one that exists.

import { suggestForSlip } from "../schema/names.ts";
import { quote } from "../schema/problems.ts";
import { type Pool, PoolComponent } from "../world/pool.ts";
import type { Simulation } from "../world/simulation.ts";

/** How many names are remembered, for a game that makes up new ones without end. */
const MOST_SEEN = 1000;

/** Looks at each name once, since the same call may come every frame. */
class Seen {
  private readonly events = new Set<string>();
  private readonly pools = new Set<string>();

  isNew(kind: "events" | "pools", name: string): boolean {
    const seen = this[kind];
    return seen.size < MOST_SEEN && seen.size < seen.add(name).size;
  }
}

export function checkEventName(sim: Simulation, name: string): void {
  if (typeof name !== "string") throw new TypeError(`An event's name must be text, not ${quote(name)}.`);
  const { eventNames } = sim.registry;
  const advice = !eventNames.has(name) && sim.use(Seen).isNew("events", name) && suggestForSlip(name, eventNames);
  if (advice) sim.hint(`Gunnery has no event named ${quote(name)}${advice}`);
}

/** The pool that a game asks for by name, if there is one. */
export function findPool(sim: Simulation, name: string): Pool | undefined {
  const pool = sim.pools.named(name);
  if (pool || !sim.use(Seen).isNew("pools", name)) return pool;
  const names = sim.pools.all.filter(({ isOwn }) => !isOwn).map((other) => other.name);
  const byBlueprint = sim.entities.byId.get(name)?.sheet.find(PoolComponent)?.name;
  const advice = byBlueprint ? `; that blueprint's pool is ${quote(byBlueprint)}` : suggestForSlip(String(name), names);
  if (advice) sim.hint(`No pool is named ${quote(name)}${advice}`);
  return undefined;
}
