import { isNewDebris } from "../damage/debris.ts";
import { HealthComponent } from "../damage/health.ts";
import { hullOf } from "../damage/hull.ts";
import type { Collider } from "../space/contact.ts";
import { ObstacleComponent, wallOf } from "../space/obstacle.ts";
import { Targets } from "../space/targets.ts";
import { DerivedList } from "../world/derived-list.ts";
import type { Filter } from "../world/roster.ts";
import { DEAD, type Sheet } from "../world/sheet.ts";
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
  private readonly lists = SOLIDS.map(() => new DerivedList<Collider>());
  /** Whether the list depends on more than the rosters and sheets. */
  private isFleeting = true;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.targets = sim.use(Targets);
  }

  gather(haveRoundsMoved: boolean): void {
    const { sim, targets, lists } = this;
    let isStale = this.isFleeting || targets.trails.size > 0;
    for (let kind = 0; kind < SOLIDS.length; kind++) {
      if (lists[kind].update(sim, sim.matching(SOLIDS[kind].filter), SOLIDS[kind].colliderOf)) isStale = true;
    }
    if (isStale) this.list();
    targets.haveRoundsMoved = haveRoundsMoved;
    targets.index();
  }

  private list(): void {
    const { targets, lists } = this;
    targets.clear();
    this.isFleeting = targets.trails.size > 0;
    for (let kind = 0; kind < lists.length; kind++) {
      const { entities, values: colliders } = lists[kind];
      for (let at = 0; at < entities.length; at++) {
        if (isNewDebris(entities[at])) this.isFleeting = true;
        else if (colliders[at].shapes.length > 0) targets.add(entities[at], colliders[at]);
      }
    }
  }
}

/** Fills the world's Targets with all that can be hit in this step. */
export function gatherTargets(sim: Simulation, haveRoundsMoved = false): void {
  sim.use(Solids).gather(haveRoundsMoved);
}
