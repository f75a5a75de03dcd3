import type { Collider } from "../collision/contact.ts";
import { ObstacleComponent, wallOf } from "../collision/obstacle.ts";
import type { Targets } from "../collision/targets.ts";
import { isNewDebris } from "../damage/debris.ts";
import { HealthComponent } from "../damage/health.ts";
import { hullOf } from "../damage/hull.ts";
import { DEAD } from "../world/handle.ts";
import type { Filter } from "../world/roster.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";

interface SolidKind {
  readonly filter: Filter;
  colliderOf(sheet: Sheet, sim: Simulation): Collider;
}

const HULLS: SolidKind = { filter: { required: [HealthComponent], excludedTags: [DEAD] }, colliderOf: hullOf };
export const WALLS: SolidKind = { filter: { required: [ObstacleComponent], excludedTags: [DEAD] }, colliderOf: wallOf };
/** All that stops a round or a ray. */
export const SOLIDS = [HULLS, WALLS];

/** Fills `targets` with all that can be hit in this step. */
export function gatherTargets(sim: Simulation, targets: Targets, haveRoundsMoved = false): void {
  targets.count = 0;
  targets.haveRoundsMoved = haveRoundsMoved;
  for (let kind = 0; kind < SOLIDS.length; kind++) {
    const { filter, colliderOf } = SOLIDS[kind];
    const entities = sim.matching(filter);
    for (let at = 0; at < entities.length; at++) {
      const collider = entities[at].sheet.derive(colliderOf, sim);
      if (collider.shapes.length > 0 && !isNewDebris(entities[at])) targets.add(entities[at], collider);
    }
  }
  targets.index();
}
