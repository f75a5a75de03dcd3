import { applyDamage } from "../../damage/apply-damage.ts";
import { Hit } from "../../damage/hit.ts";
import { armorOf, hpOf, partName } from "../../damage/part-hp.ts";
import { Present } from "../../flight/present.ts";
import { makeReady, payForShot, waitToFire } from "../../launchers/fire-gates.ts";
import { LauncherKinds, LINE_OF_SIGHT } from "../../launchers/launcher.ts";
import { clamp } from "../../math/elementary.ts";
import { Vec3 } from "../../math/vector.ts";
import { amount, asState, boolean, number } from "../../schema/field.ts";
import { Contact, Segment } from "../../space/contact.ts";
import { HitFilter } from "../../space/hit-filter.ts";
import { LEG_LENGTH, LEG_REACH } from "../../space/layout.ts";
import { sourceOf } from "../../space/sides.ts";
import { Space } from "../../space/space.ts";
import { Sweep } from "../../space/sweep.ts";
import { Targets } from "../../space/targets.ts";
import { carrierOf, isSilenced } from "../../world/carriers.ts";
import { define } from "../../world/definition.ts";
import { GATED } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import { Motion } from "../../world/motion.ts";
import { Transform6DOFComponent } from "../../world/pose.ts";
import type { Filter } from "../../world/roster.ts";
import type { Simulation } from "../../world/simulation.ts";
import { type CoreSystem, reactingWhile } from "../../world/system.ts";
import { STEP_EDGE } from "../../world/timing.ts";
import { regenUnderFire, secondsShielded } from "../shield.ts";

export const BeamEvents = Object.freeze({ HIT: "beam.hit" } as const);

export interface BeamEventMap {
  /** One for each stretch of a step that a beam spends on a part. The place is where that stretch began. */
  "beam.hit": {
    beamId: string;
    shooterId: string;
    targetId: string;
    part: string;
    partHp: number;
    damage: number;
    seconds: number;
    x: number;
    y: number;
    z: number;
    nx: number;
    ny: number;
    nz: number;
  };
}

/** A continuous ray along its entity's forward, which burns the first thing in its way. */
export const BeamComponent = define({
  name: "Beam",
  fields: {
    /** Less the armor of the part that it burns. */
    damagePerSecond: amount(1),
    /** How far it reaches. */
    range: amount(100),
    /** The trigger. */
    isFiring: boolean(),
    /** A Magazine or Heat counts this much burning as one shot. */
    shotSeconds: number({ default: 0.1, min: 1e-4 }),
    /** How far it reached as the last step ended, for drawing; 0 while it is off. */
    length: asState(amount(0)),
  },
  // Burning that has been paid for and not yet done.
  state: { secondsPaid: amount(0) },
  isStateful: true,
  requires: [Transform6DOFComponent],
  events: BeamEvents,
  extensions: [LauncherKinds.add({ ...LINE_OF_SIGHT }, 3)],
  systems: (): CoreSystem[] => [BeamSystem],
});

/** The most that a target may move across a beam between two looks. */
const RESOLUTION = 0.05;
const MOST_LOOKS = 512;

/** Finds what a beam rests on at any instant of the step. */
export class BeamProbe extends HitFilter {
  readonly ray = new Segment();
  beam!: Handle;

  private readonly sim: Simulation;
  private readonly other = new Motion();

  constructor(sim: Simulation) {
    super();
    this.sim = sim;
  }

  /** Looks along the beam at `sim.instant`. */
  look(contact: Contact): void {
    this.source = sourceOf(this.beam);
    this.place();
    contact.fraction = 2;
    contact.kind = "other";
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
    this.source = sourceOf(this.beam);
    const own = this.place();
    let fastest = 0;
    for (let target = 0; target < targets.grid.rows; target++) {
      other.seconds = sim.instant;
      const solids = sim.use(Space).present;
      const collider = solids.poseOf(target, other) ? solids.sift(target, this) : undefined;
      if (collider === undefined) continue;
      const { position, velocity, spin } = other;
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

const BEAMS: Filter = { required: [BeamComponent] };
/** How closely the instant is found at which a beam passes from one thing to another. */
const FINEST_SECONDS = 1e-7;

/** Cuts a beam's step into stretches, each spent on one part, and deals each stretch its share of the damage. */
class Beams {
  private readonly sim: Simulation;
  private readonly probe: BeamProbe;
  private readonly resting = new Contact();
  private readonly later = new Contact();
  private readonly point = new Vec3();
  private stride = 0;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.probe = new BeamProbe(sim);
  }

  run(entities: readonly Handle[]): void {
    for (let at = 0; at < entities.length; at++) {
      const beam = entities[at].record(BeamComponent);
      beam.length = 0;
      if (!beam.isFiring || beam.range === 0 || !entities[at].isAlive) continue;
      const targets = this.sim.use(Targets);
      targets.sweep();
      targets.isSweeping = true;
      this.fire(entities[at]);
      targets.isSweeping = false;
    }
  }

  private fire(entity: Handle): void {
    const { sim, probe } = this;
    const beam = entity.record(BeamComponent);
    const isRationed = (sim.store.flags[entity.index] & GATED) !== 0;
    probe.beam = entity;
    this.stride = sim.dt / probe.looksNeeded();
    const { since, remaining } = sim.store.columns;
    sim.instant = Math.max(0, since[entity.index] - sim.time);
    const end = Math.min(sim.dt, sim.instant + remaining[entity.index]);
    while (sim.instant < end - STEP_EDGE) {
      if (isRationed && !this.pay(entity, end)) return;
      const start = sim.instant;
      this.burnUntil(isRationed ? Math.min(end, start + beam.secondsPaid) : end);
      beam.secondsPaid = Math.max(0, beam.secondsPaid - (sim.instant - start));
    }
    probe.look(this.resting);
    beam.length = beam.range * Math.min(1, this.resting.fraction);
  }

  /** Moves on to when the beam can next burn. Returns false if that is not before `end`. */
  private pay(entity: Handle, end: number): boolean {
    const { sim } = this;
    const beam = entity.record(BeamComponent);
    if (beam.secondsPaid > STEP_EDGE) return !isSilenced(entity);
    const ready = sim.instant + Math.max(0, waitToFire(entity));
    if (ready >= end - STEP_EDGE) return false;
    sim.instant = ready;
    if (!makeReady(entity)) return false;
    payForShot(entity);
    beam.secondsPaid = beam.shotSeconds;
    return true;
  }

  /** Burns one stretch, and leaves `sim.instant` at its end. */
  private burnUntil(limit: number): void {
    const { sim, probe, resting } = this;
    const start = sim.instant;
    probe.look(resting);
    this.point.copy(probe.ray.from).addScaled(probe.ray.delta, resting.fraction);
    const target = resting.kind === "hull" ? resting.entity : undefined;
    const end = target ? Math.min(limit, start + Math.max(FINEST_SECONDS, this.secondsToBurn(target))) : limit;
    sim.instant = this.firstChange(start, end);
    if (target) this.burn(target, sim.instant - start);
  }

  /** Until the shield is down, or else until the part is gone. */
  private secondsToBurn(target: Handle): number {
    const { damagePerSecond } = this.probe.beam.record(BeamComponent);
    const shielded = secondsShielded(target, damagePerSecond);
    if (shielded > 0) return shielded;
    const { part } = this.resting;
    return hpOf(target, part) / Math.max(0, damagePerSecond - regenUnderFire(target) - armorOf(target, part));
  }

  private firstChange(start: number, end: number): number {
    let same = start;
    let other = Math.min(end, start + this.stride);
    while (this.isSameAt(other)) {
      if (other === end) return end;
      same = other;
      other = Math.min(end, other + this.stride);
    }
    while (other - same > FINEST_SECONDS) {
      const middle = (same + other) / 2;
      if (this.isSameAt(middle)) same = middle;
      else other = middle;
    }
    return other;
  }

  private isSameAt(instant: number): boolean {
    const { resting, later } = this;
    this.sim.instant = instant;
    this.probe.look(later);
    if (resting.kind !== "hull") return later.kind !== "hull";
    return later.kind === "hull" && later.entity === resting.entity && later.part === resting.part;
  }

  private burn(target: Handle, seconds: number): void {
    const { beam } = this.probe;
    const { part, normal } = this.resting;
    const { events } = this.sim;
    const shooterId = carrierOf(beam).id;
    const announce = ({ dealt: damage }: Hit): void => {
      if (events.isHeard(BeamEvents.HIT)) {
        events.raise<BeamEventMap["beam.hit"]>(BeamEvents.HIT, {
          beamId: beam.id,
          shooterId,
          targetId: target.id,
          part: partName(target, part),
          partHp: hpOf(target, part),
          damage,
          seconds,
          ...this.point.toPoint(),
          nx: normal.x,
          ny: normal.y,
          nz: normal.z,
        });
      }
    };
    applyDamage(
      Object.assign(new Hit("beam", announce), {
        target,
        part,
        source: sourceOf(beam),
        seconds,
        amount: beam.record(BeamComponent).damagePerSecond * seconds,
      }),
    );
  }
}

export const BeamSystem: CoreSystem = {
  name: "Beam",
  priority: 50,
  query: BEAMS,
  nextBreak: reactingWhile(BEAMS),
  run(sim, entities) {
    if (sim.dt > 0 && entities.length > 0) sim.use(Beams).run(entities);
  },
};
