import { isNewDebris } from "../damage/debris.ts";
import { HealthComponent } from "../damage/health.ts";
import { hullOf } from "../damage/hull.ts";
import type { Collider } from "../space/contact.ts";
import { ObstacleComponent, wallOf } from "../space/obstacle.ts";
import { Targets } from "../space/targets.ts";
import { DEAD } from "../world/archetype.ts";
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

/** Keeps the list of targets true, and lists them again only when that may be needed. */
class Solids {
  private readonly sim: Simulation;
  private readonly targets: Targets;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.targets = sim.use(Targets);
  }

  gather(haveRoundsMoved: boolean): void {
    const { targets } = this;
    this.list();
    targets.haveRoundsMoved = haveRoundsMoved;
    targets.index();
  }

  private list(): void {
    const { targets, sim } = this;
    targets.clear();

    for (let kind = 0; kind < 2; kind++) {
      const entities = sim.matching(SOLIDS[kind].filter);
      const colliders = entities.map(({ sheet }) => sheet.derive(SOLIDS[kind].colliderOf, sim));
      for (let at = 0; at < entities.length; at++) {
        if (!isNewDebris(entities[at]) && colliders[at].shapes.length > 0) targets.add(entities[at], colliders[at]);
      }
    }
  }
}

/** Fills the world's Targets with all that can be hit in this step. */
export function gatherTargets(sim: Simulation, haveRoundsMoved = false): void {
  sim.use(Solids).gather(haveRoundsMoved);
}
