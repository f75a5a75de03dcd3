import { DEBRIS, HealthComponent } from "../damage/health.ts";
import { hullOf } from "../damage/hull.ts";
import { PLAYER, TeamComponent } from "../damage/team.ts";
import { CannonComponent, muzzleSpeedOf } from "../launchers/cannon.ts";
import { MachineGunComponent } from "../launchers/machine-gun.ts";
import { Vec3 } from "../math/vector.ts";
import { DEAD, type Handle } from "../world/handle.ts";
import { Motion } from "../world/motion.ts";
import { Transform6DOFComponent } from "../world/pose.ts";
import type { Filter } from "../world/roster.ts";
import type { Simulation } from "../world/simulation.ts";
import { interceptTime } from "./intercept.ts";

const COMBATANTS: Filter = { required: [HealthComponent], excludedTags: [DEAD, DEBRIS] };

/** What one entity sees of its enemies: who they are, and where to point to hit them. */
export class Sights {
  /** The entity that is looking. */
  readonly own = new Motion();
  /** The unit direction that `lead` found. */
  readonly direction = new Vec3();

  private readonly sim: Simulation;
  private readonly tagged = new Map<string, Filter>();
  private readonly other = new Motion();
  private readonly muzzle = new Vec3();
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
    if (targetTag === "") return this.sim.matching(COMBATANTS);
    if (!this.tagged.has(targetTag)) {
      this.tagged.set(targetTag, { required: [Transform6DOFComponent], tags: [targetTag], excludedTags: [DEAD] });
    }
    return this.sim.matching(this.tagged.get(targetTag) as Filter);
  }

  /** A tag decides, or else teams do. For one with no team, it is the player against everyone else. */
  isEnemy(other: Handle): boolean {
    const { viewer } = this;
    if (other === viewer) return false;
    if (this.targetTag !== "") return true;
    if (other.sheet.derive(hullOf, this.sim).shapes.length === 0) return false;
    const ours = viewer.sheet.find(TeamComponent);
    const theirs = other.sheet.find(TeamComponent);
    return ours && theirs ? ours.name !== theirs.name : !ours && viewer.hasTag(PLAYER) !== other.hasTag(PLAYER);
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

  /** Sets `direction` for the viewer's gun and returns how far the round must fly; NaN if it cannot get there. */
  lead(target: Handle): number {
    const { viewer, own } = this;
    const { position, velocity } = this.other.load(this.sim.store.columns, target.index);
    const gun = viewer.sheet.find(MachineGunComponent);
    const speed = gun?.bulletSpeed ?? (viewer.sheet.has(CannonComponent) ? muzzleSpeedOf(viewer) : 0);
    position.subtract(own.position);
    if (gun) {
      // Only the muzzle's offset across the bore changes where to point; what is along the bore is swept too.
      position.subtract(own.orientation.rotate(this.muzzle.set(gun.muzzle[0], gun.muzzle[1], 0)));
      velocity.subtract(own.velocity);
    }
    const time = speed > 0 ? interceptTime(position, velocity, speed) : Number.NaN;
    if (time >= 0) this.direction.copy(position).addScaled(velocity, time).normalize();
    return speed * time;
  }
}
