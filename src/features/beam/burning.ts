import { armorOf, hpOf, partName, settle, wound } from "../../damage/death.ts";
import { isSilenced, makeReady, payForShot, waitToFire } from "../../launchers/fire-gates.ts";
import { Vec3 } from "../../math/vector.ts";
import { gatherTargets } from "../../rounds/solids.ts";
import { Contact } from "../../space/contact.ts";
import { GATED } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import type { Filter } from "../../world/roster.ts";
import type { Simulation } from "../../world/simulation.ts";
import { type CoreSystem, reactingWhile } from "../../world/system.ts";
import { STEP_EDGE } from "../../world/timing.ts";
import { carrierOf } from "../mount/mount.ts";
import { regenUnderFire, secondsShielded } from "../shield.ts";
import { BeamComponent, type BeamEventMap, BeamEvents } from "./beam.ts";
import { BeamProbe } from "./probe.ts";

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
    let hasTargets = false;
    for (let at = 0; at < entities.length; at++) {
      const beam = entities[at].record(BeamComponent);
      beam.length = 0;
      if (!beam.isFiring || beam.range === 0 || !entities[at].isAlive) continue;
      if (!hasTargets) gatherTargets(this.sim, true);
      hasTargets = true;
      this.fire(entities[at]);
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
    const damage = wound(target, part, beam.record(BeamComponent).damagePerSecond * seconds, shooterId, seconds);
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
    settle(target, part, shooterId);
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
