// The pool that a cannon has to itself if it names none.

import { RenderableComponent } from "../../looks/renderable.ts";
import { Draft } from "../../world/draft.ts";
import type { Handle } from "../../world/handle.ts";
import { type Pool, PoolComponent } from "../../world/pool.ts";
import type { Sheet } from "../../world/sheet.ts";
import type { Simulation } from "../../world/simulation.ts";
import { BulletComponent } from "../bullet.ts";

/** After a cannon's id, the role of its pool. */
const OWN_POOL = ".bullet";

function claimOn(blueprint: Sheet): { cannonId?: string } {
  const { role } = blueprint.find(PoolComponent) ?? PoolComponent.defaults;
  return role.endsWith(OWN_POOL) ? { cannonId: role.slice(0, -OWN_POOL.length) } : {};
}

/** Deletes the pools of cannons that have been deleted, once their last rounds have ended. */
export function freeOrphanedPools(sim: Simulation): void {
  const pools = sim.pools.all;
  for (let at = 0; at < pools.length; at++) {
    const { blueprint, inPlay } = pools[at];
    const id = inPlay === 0 ? blueprint.sheet.derive(claimOn, sim).cannonId : undefined;
    if (id !== undefined && !sim.entities.find(id)) sim.entities.remove(blueprint.index, "removed");
  }
}

function ownBullets(): Draft {
  const draft = Draft.of(PoolComponent, { size: 20 })
    .with(BulletComponent)
    .with(RenderableComponent, { shape: "sphere", sx: 0.6, sy: 0.6, sz: 0.6, r: 1, g: 0.8, b: 0.3, glow: true });
  draft.tags.push("bullet");
  return draft;
}

export const ownPoolOf = ({ sim, id }: Handle): Pool => sim.pools.own(id + OWN_POOL, ownBullets);
