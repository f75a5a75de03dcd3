import { IN_PLAY } from "./flags.ts";
import type { Pool } from "./pool.ts";
import type { Roster } from "./roster.ts";
import type { Simulation } from "./simulation.ts";

/** The indexes of all in play that have a trait. Unlike a roster it needs no handles, so it suits crowds and rounds. */
export class Population {
  indexes: Int32Array = new Int32Array(0);
  private readonly sim: Simulation;
  private readonly trait: number;
  private readonly named: Roster;

  constructor(sim: Simulation, trait: number) {
    this.sim = sim;
    this.trait = trait;
    this.named = sim.entities.roster({ traits: trait, excludesSlots: true });
  }

  /** Fills `indexes` and returns their count: named entities by age, then each pool's slots by number. */
  list(): number {
    const { entities } = this.named;
    const pools = this.sim.pools.all;
    let room = entities.length;
    for (let at = 0; at < pools.length; at++) if (pools[at].traits & this.trait) room += pools[at].inPlay;
    if (this.indexes.length < room) this.indexes = new Int32Array(2 * room);
    let count = 0;
    for (; count < entities.length; count++) this.indexes[count] = entities[count].index;
    for (let at = 0; count < room && at < pools.length; at++) {
      if (pools[at].traits & this.trait) count = this.listSlots(pools[at], count);
    }
    return count;
  }

  private listSlots({ blocks }: Pool, first: number): number {
    const { indexes } = this;
    const { flags } = this.sim.store;
    const wanted = IN_PLAY | this.trait;
    let count = first;
    for (let at = 0; at < blocks.length; at++) {
      const { start, end, inPlay } = blocks[at];
      if (inPlay === 0) continue;
      for (let index = start; index < end; index++) if ((flags[index] & wanted) === wanted) indexes[count++] = index;
    }
    return count;
  }
}
