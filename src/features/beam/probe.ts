import { Present } from "../../flight/present.ts";
import { clamp } from "../../math/elementary.ts";
import { type Collider, type Contact, Segment } from "../../space/contact.ts";
import { LEG_LENGTH, LEG_REACH } from "../../space/layout.ts";
import { isSparedBy, TeamComponent } from "../../space/sides.ts";
import { type HitFilter, Sweep } from "../../space/sweep.ts";
import { Targets } from "../../space/targets.ts";
import type { Handle } from "../../world/handle.ts";
import { Motion } from "../../world/motion.ts";
import type { Simulation } from "../../world/simulation.ts";
import { carrierOf } from "../mount/mount.ts";
import { BeamComponent } from "./beam.ts";

/** The most that a target may move across a beam between two looks. */
const RESOLUTION = 0.05;
const MOST_LOOKS = 512;

/** Finds what a beam rests on at any instant of the step. */
export class BeamProbe implements HitFilter {
  readonly leavesFreely = false;
  readonly ray = new Segment();
  beam!: Handle;

  private readonly sim: Simulation;
  private readonly other = new Motion();

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  sift(entity: Handle, collider: Collider): Collider | undefined {
    const owner = carrierOf(this.beam);
    if (!entity.isAlive || carrierOf(entity) === owner) return undefined;
    return !collider.isWall && isSparedBy(entity, owner.sheet.find(TeamComponent)) ? undefined : collider;
  }

  /** Looks along the beam at `sim.instant`. */
  look(contact: Contact): void {
    this.place();
    contact.fraction = 2;
    contact.kind = "range";
    contact.entity = undefined;
    contact.part = 0;
    this.sim.use(Sweep).findFirst(this.ray, this, contact);
  }

  /** How many looks over the step let nothing slip across the beam unseen. */
  looksNeeded(): number {
    const { sim, other } = this;
    const targets = sim.use(Targets);
    const { from, delta } = this.ray;
    sim.instant = sim.dt / 2;
    const own = this.place();
    let fastest = 0;
    for (let target = 0; target < targets.count; target++) {
      const collider = this.sift(targets.entities[target], targets.colliders[target]);
      if (collider === undefined) continue;
      const { position, velocity, spin } = targets.motionOf(target, other);
      const reach = targets.legs[target * LEG_LENGTH + LEG_REACH];
      const distance = position.subtract(from).length();
      const speed =
        velocity.distanceTo(own.velocity) +
        own.spin.length() * (distance + collider.reach) +
        spin.length() * collider.reach;
      const gap = position.addScaled(delta, -clamp(position.dot(delta) / delta.dot(delta), 0, 1)).length();
      if (collider.isEndless || gap <= reach + speed * sim.dt) fastest = Math.max(fastest, speed);
    }
    return clamp(Math.ceil((fastest * sim.dt) / RESOLUTION), 1, MOST_LOOKS);
  }

  private place(): Motion {
    const { sim, ray, beam } = this;
    const motion = sim.use(Present).of(beam.index);
    ray.from.copy(motion.position);
    motion.forward(ray.delta).scale(beam.record(BeamComponent).range);
    ray.start = sim.instant;
    return motion;
  }
}
