import { damageOf, Hit } from "../../damage/hit.ts";
import { hpOf, partName } from "../../damage/part-hp.ts";
import { isGated, makeReady, payForShot, waitToFire } from "../../launchers/fire-gates.ts";
import type { Launcher } from "../../launchers/launcher.ts";
import { draw } from "../../math/random.ts";
import { Contact } from "../../space/contact.ts";
import { Alarm } from "../../world/alarm.ts";
import { isSilenced, silentFrom } from "../../world/carriers.ts";
import type { Handle } from "../../world/handle.ts";
import type { Simulation } from "../../world/simulation.ts";
import { STEP_EDGE } from "../../world/timing.ts";
import { Burns, type Flame } from "./burns.ts";
import { BeamProbe, FINEST_SECONDS } from "./probe.ts";
import { type BeamEventMap, BeamEvents, type BeamProps } from "./props.ts";

/** Takes one beam through a pass, a stretch at a time. A stretch is spent on one part, or on none. */
export class Burner implements Flame {
  readonly id: string;
  readonly hit = new Hit("beam", () => this.announce());
  rate = 0;

  private readonly sim: Simulation;
  private readonly launcher: Launcher<BeamProps>;
  private readonly probe: BeamProbe;
  private readonly burns: Burns;
  private readonly alarm: Alarm;
  private readonly resting = new Contact();
  /** When the present stretch began, or NaN between stretches; and when its entity's life or the pass ends. */
  private start = Number.NaN;
  private end = 0;
  /** Whether anything counts its shots. */
  private countsShots = false;
  private hasRolled = false;
  /** Whether the pull that waits was made before this pass. One that a listener makes later is for the next. */
  private hasOldPull = false;

  constructor(launcher: Launcher<BeamProps>) {
    const { sim, id, life } = launcher.entity;
    this.id = id;
    this.sim = sim;
    this.launcher = launcher;
    this.probe = sim.use(BeamProbe);
    this.burns = sim.use(Burns);
    this.alarm = new Alarm(sim, () => this.goOn());
    this.alarm.rank = life;
  }

  begin(): void {
    const { sim, launcher, alarm } = this;
    const { entity, record: beam } = launcher;
    // A trigger that was held through the last step has made no new pull.
    if (beam.wasFiring) beam.isPulled = false;
    beam.wasFiring = beam.isFiring;
    this.hasOldPull = beam.isPulled;
    beam.length = 0;
    if (!entity.isAlive) beam.secondsOwed = 0;
    else if (beam.secondsOwed > 0 || launcher.isAskedAt(0)) {
      alarm.time = Math.max(0, sim.store.columns.since[entity.index] - sim.time);
      this.end = Math.min(sim.dt, silentFrom(entity));
      this.countsShots = isGated(entity) || launcher.modifiers.length > 0 || damageOf(entity.sheet).effects.length > 0;
      alarm.set();
    }
  }

  /** Drops a pull that it could not answer. */
  endPass(): void {
    if (this.hasOldPull) this.launcher.endPass();
    this.hasOldPull = false;
  }

  /** A part or a whole hull is gone, which may be what it rests on or what it rides. */
  noteLoss(lost: Handle): void {
    const { entity } = this.launcher;
    if (lost === this.resting.entity || !entity.isAlive || isSilenced(entity)) this.interrupt();
  }

  /** Ends the present stretch, if there is one, once the task that is running is over. */
  interrupt(): void {
    if (Number.isNaN(this.start)) return;
    this.alarm.time = this.sim.instant;
    this.alarm.set();
  }

  private goOn(): void {
    const { sim, launcher, alarm } = this;
    const { entity, record: beam } = launcher;
    this.endStretch();
    if (!entity.isAlive || isSilenced(entity)) beam.secondsOwed = beam.length = 0;
    else if (sim.instant < this.end - STEP_EDGE) {
      const wait = this.waitToBurn();
      if (wait === 0) this.beginStretch();
      else beam.length = 0;
      if (wait > 0) alarm.time = sim.instant + wait;
      if (wait === 0 || alarm.time < this.end - STEP_EDGE) alarm.set();
    }
  }

  /** Answers a pull and pays for a shot, where it must. Returns the seconds until it can burn. */
  private waitToBurn(): number {
    const { launcher, sim } = this;
    const { entity, record: beam } = launcher;
    const isHeld = beam.isFiring && !launcher.mode;
    const isAsked = beam.secondsOwed === 0 && launcher.isAskedAt(sim.instant);
    if (beam.range === 0 || !(isAsked || beam.secondsOwed > 0)) return Number.POSITIVE_INFINITY;

    const mustPay = this.countsShots && beam.secondsPaid <= STEP_EDGE;
    if (mustPay && !makeReady(entity)) return Math.max(waitToFire(entity), FINEST_SECONDS);
    if (isAsked) {
      const probe = this.probe.takeUp(launcher);
      if (launcher.mode) probe.aim();
      beam.power = launcher.mode ? probe.shot.damageFactor : 1;
      beam.secondsOwed = isHeld ? 0 : beam.shotSeconds;
      launcher.spendPull();
      this.hasOldPull = false;
    }
    if (mustPay) {
      payForShot(entity);
      beam.secondsPaid = beam.shotSeconds;
      beam.shots++;
    }
    return 0;
  }

  private beginStretch(): void {
    const { sim, launcher, resting, hit } = this;
    const { entity, record: beam } = launcher;
    const probe = this.probe.takeUp(launcher);
    resting.copy(probe.look());
    this.start = sim.instant;
    this.hasRolled = false;
    if (resting.kind === "hull") {
      hit.dealtBy(sim, entity.index).seed = draw(hit.seed, beam.shots);
      hit.source = probe.filter.source;
      hit.target = resting.entity as Handle;
      hit.part = resting.part;
      hit.point.copy(probe.ray.from).addScaled(probe.ray.delta, resting.fraction);
      this.rate = beam.damagePerSecond * beam.power;
    }
    const paid = this.countsShots ? beam.secondsPaid : Number.POSITIVE_INFINITY;
    const limit = this.start + Math.min(paid, beam.secondsOwed || Number.POSITIVE_INFINITY);
    probe.findChange(resting, limit < this.end - STEP_EDGE ? limit : this.end);
    this.alarm.time = probe.instant;
    beam.length = beam.range * Math.min(1, probe.contact.fraction);
    if (resting.kind === "hull") this.burns.add(this);
  }

  /** Effects are rolled as each shot's burning ends, which no length of step can shift. */
  takeRoll(): boolean {
    if (this.hasRolled) return false;
    this.hasRolled = this.endsShot();
    return this.hasRolled;
  }

  private endsShot(): boolean {
    return this.countsShots && this.sim.instant - this.start >= this.launcher.record.secondsPaid - STEP_EDGE;
  }

  private endStretch(): void {
    if (Number.isNaN(this.start)) return;
    const { record: beam } = this.launcher;
    const seconds = this.sim.instant - this.start;
    const endsShot = this.endsShot();
    if (this.resting.kind === "hull") this.burns.remove(this);
    this.start = Number.NaN;
    beam.secondsPaid = endsShot ? 0 : Math.max(0, beam.secondsPaid - seconds);
    beam.secondsOwed = beam.secondsOwed - seconds > STEP_EDGE ? beam.secondsOwed - seconds : 0;
    if (endsShot && this.launcher.entity.active) this.launcher.afterShot();
  }

  private announce(): void {
    const { events } = this.sim;
    if (!events.isHeard(BeamEvents.HIT)) return;
    const { target, part, source, dealt, seconds, point } = this.hit;
    const { normal } = this.resting;
    events.raise<BeamEventMap["beam.hit"]>(BeamEvents.HIT, {
      beamId: this.id,
      shooterId: source.ownerId,
      targetId: target.id,
      part: partName(target, part),
      partHp: hpOf(target, part),
      damage: dealt,
      seconds,
      x: point.x,
      y: point.y,
      z: point.z,
      nx: normal.x,
      ny: normal.y,
      nz: normal.z,
    });
  }
}
