// Seeds for chances. Lives and slots depend on the scene's order and the step's length, so a seed comes from neither.

import { draw, keyOf } from "../../math/random.ts";
import { number } from "../../schema/field.ts";
import { listOf, recordOf } from "../../schema/records.ts";
import type { WorldState } from "../../world/definition.ts";
import type { Simulation } from "../../world/simulation.ts";

const TICKS_PER_SECOND = 2 ** 20;
/** Keeps round times, which rounding error puts a hair to either side, away from the edges between ticks. */
export const TICK_OFFSET = 0.381966;
const MOST_IDLE_KEYS = 4096;

const tickOf = (sim: Simulation): number => Math.floor((sim.time + sim.instant) * TICKS_PER_SECOND + TICK_OFFSET);

/** How many seeds each sender has taken at its latest instant, so that the pellets of one shot each have their own. */
class Seeds {
  readonly taken = new Map<number, { tick: number; count: number }>();
  latest = 0;
}

/** The key of whoever sent the entity at an index. */
export function senderOf(sim: Simulation, index: number): number {
  const { weaponId, ownerId } = sim.store.sources[index];
  const pool = sim.pools.containing(index);
  return pool ? draw(keyOf(pool.name), keyOf(weaponId || ownerId)) : keyOf(sim.entities.idOf(index));
}

/** A seed for what is sent now. `key` is the `keyOf` of whatever names the sender. */
export function takeSeed(sim: Simulation, key: number): number {
  const seeds = sim.use(Seeds);
  const tick = tickOf(sim);
  if (seeds.taken.size > MOST_IDLE_KEYS && tick > seeds.latest) seeds.taken.clear();
  seeds.latest = Math.max(seeds.latest, tick);
  let taken = seeds.taken.get(key);
  if (taken === undefined) {
    taken = { tick, count: 0 };
    seeds.taken.set(key, taken);
  }
  taken.count = taken.tick === tick ? taken.count + 1 : 1;
  taken.tick = tick;
  return draw(draw(draw(key, tick | 0), Math.floor(tick / 2 ** 32)), taken.count);
}

const whole = number({ isWhole: true });

/** Only the counts of the present instant can still matter. */
export const SEEDS_STATE: WorldState<{ counts: { key: number; count: number }[] }> = {
  field: recordOf({ counts: listOf(recordOf({ key: whole, count: whole })) }),
  save(sim) {
    const now = tickOf(sim);
    const counts = [...sim.use(Seeds).taken].flatMap(([key, { tick, count }]) => (tick === now ? { key, count } : []));
    return counts.length > 0 ? { counts: counts.sort((a, b) => a.key - b.key) } : undefined;
  },
  restore(sim, { counts }) {
    const seeds = sim.use(Seeds);
    seeds.latest = tickOf(sim);
    for (const { key, count } of counts) seeds.taken.set(key, { tick: seeds.latest, count });
  },
  clear(sim) {
    sim.use(Seeds).taken.clear();
  },
};
