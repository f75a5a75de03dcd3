import { DEBRIS, HealthComponent } from "../damage/health.ts";
import { Vec3 } from "../math/vector.ts";
import { hullOf } from "../space/collider.ts";
import { isEnemy, mayChoose, sourceOf } from "../space/sides.ts";
import { DEAD } from "../world/archetype.ts";
import type { Handle } from "../world/handle.ts";
import { Motion } from "../world/motion.ts";
import type { Filter } from "../world/roster.ts";
import type { Simulation } from "../world/simulation.ts";
import { livingTagged } from "../world/tagged.ts";

const COMBATANTS: Filter = { required: [HealthComponent], excludedTags: [DEAD, DEBRIS] };

/** What one entity sees of its enemies: who they are, and where. */
export class Sights {
  /** The entity that is looking. */
  readonly own = new Motion();
  /** The unit direction that `pointAt` found. */
  readonly direction = new Vec3();

  private readonly sim: Simulation;
  private readonly other = new Motion();
  private viewer!: Handle;
  private targetTag = "";

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** Returns those who may be enemies; `isEnemy` decides. */
  lookFrom(viewer: Handle, targetTag: string): readonly Handle[] {
    this.viewer = viewer;
    this.targetTag = targetTag;
    this.own.load(this.sim.store.columns, viewer.index);
    return targetTag === "" ? this.sim.matching(COMBATANTS) : livingTagged(this.sim, targetTag);
  }

  /** A tag decides, or else teams do. For one with no team, it is the player against everyone else. */
  isEnemy(other: Handle): boolean {
    const source = sourceOf(this.viewer);
    if (this.targetTag !== "") return mayChoose(source, other);
    return other.sheet.derive(hullOf, this.sim).shapes.length > 0 && isEnemy(source, other);
  }

  nearestEnemy(viewer: Handle, targetTag: string): Handle | undefined {
    const others = this.lookFrom(viewer, targetTag);
    const { x, y, z } = this.sim.store.columns;
    const { position } = this.own;
    let nearest: Handle | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (let at = 0; at < others.length; at++) {
      const { index } = others[at];
      const distance = position.distanceTo(this.other.position.set(x[index], y[index], z[index]));
      if (distance >= least || !this.isEnemy(others[at])) continue;
      nearest = others[at];
      least = distance;
    }
    return nearest;
  }

  /** Sets `direction` straight at an entity, and returns the distance. */
  pointAt(target: Handle): number {
    const { position } = this.other.load(this.sim.store.columns, target.index);
    this.direction.copy(position).subtract(this.own.position).normalize();
    return position.distanceTo(this.own.position);
  }
}
