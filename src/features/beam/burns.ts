import { applyDamage, DamageStages, Forecast, scaleOf } from "../../damage/apply-damage.ts";
import type { Hit } from "../../damage/hit.ts";
import { armorOf, hpOf } from "../../damage/part-hp.ts";
import { PartsComponent } from "../../damage/parts.ts";
import { Alarm } from "../../world/alarm.ts";
import type { Handle } from "../../world/handle.ts";
import type { Simulation } from "../../world/simulation.ts";
import { FINEST_SECONDS } from "./probe.ts";

/** A beam that rests on a part. */
export interface Flame {
  readonly id: string;
  /** Filled in, but for its amount and its seconds. */
  readonly hit: Hit;
  /** Damage a second. */
  readonly rate: number;
  /** Whether its effects are to be rolled now. It says so once in each shot. */
  takeRoll(): boolean;
}

/** Each time that a hook makes a forecast wrong, the next stretch must be this much longer, so that they end. */
const PATIENCE = 1.3;

/** All the beams on one hull. They are dealt together, so that a shield meets their sum and a kill has its true instant. */
class Burn {
  target: Handle = undefined as never;
  readonly flames: Flame[] = [];
  private readonly sim: Simulation;
  private readonly alarm: Alarm;
  private readonly steady = new Forecast();
  /** The instant up to which they have been dealt. */
  private dealtTo = 0;
  private shortest = FINEST_SECONDS;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.alarm = new Alarm(sim, () => {
      if (sim.instant > this.dealtTo) this.shortest *= PATIENCE;
      this.deal();
      this.forecast();
    });
  }

  begin(target: Handle): void {
    this.target = target;
    // A hull that burns may have a beam of its own, whose rank is its life.
    this.alarm.rank = target.life + 0.25;
    this.dealtTo = this.sim.instant;
    this.shortest = FINEST_SECONDS;
  }

  deal(): void {
    const { flames } = this;
    const seconds = this.sim.instant - this.dealtTo;
    if (seconds <= 0) return;
    this.dealtTo = this.sim.instant;
    const total = this.totalRate();
    for (let at = 0; at < flames.length; at++) {
      const { hit, rate } = flames[at];
      if (!stands(hit)) continue;
      hit.amount = rate * seconds;
      hit.seconds = seconds;
      hit.share = total > 0 ? (rate * scaleOf(hit)) / total : 0;
      hit.rollsEffects = flames[at].takeRoll();
      applyDamage(hit);
    }
  }

  /** Forecasts again once the hit that is now landing is over. */
  forecastSoon(): void {
    this.alarm.time = this.sim.instant;
    this.alarm.set();
  }

  /** Sets the alarm for when the shield goes down or a part is lost, if that is in this pass. */
  forecast(): void {
    const { flames, target, steady, alarm, sim } = this;
    alarm.clear();
    const total = this.totalRate();
    if (total === 0) return;
    const stages = DamageStages.of(target.sheet);
    steady.rate = total;
    steady.seconds = Number.POSITIVE_INFINITY;
    for (let at = 0; at < stages.length; at++) stages[at].forecast?.(target, steady);

    const isShared = target.sheet.find(PartsComponent)?.shared === true;
    for (let at = 0; at < flames.length; at++) {
      const { part } = flames[at].hit;
      let loss = 0;
      for (let other = 0; other < flames.length; other++) {
        const { hit, rate } = flames[other];
        if (!isShared && hit.part !== part) continue;
        loss += Math.max(0, (rate * scaleOf(hit) * steady.rate) / total - armorOf(target, hit.part));
      }
      if (stands(flames[at].hit)) steady.seconds = Math.min(steady.seconds, hpOf(target, part) / loss);
    }
    alarm.time = sim.instant + Math.max(this.shortest, steady.seconds);
    if (alarm.time < sim.dt) alarm.set();
  }

  private totalRate(): number {
    const { flames } = this;
    let total = 0;
    for (let at = 0; at < flames.length; at++)
      if (stands(flames[at].hit)) total += flames[at].rate * scaleOf(flames[at].hit);
    return total;
  }
}

const stands = ({ target, part }: Hit): boolean => target.isAlive && hpOf(target, part) > 0;

/** The hulls that beams now rest on. */
export class Burns {
  private readonly sim: Simulation;
  /** By the target's index. */
  private readonly burns: (Burn | undefined)[] = [];
  private readonly spare: Burn[] = [];

  constructor(sim: Simulation) {
    this.sim = sim;
    // Any other damage must find the HP that the beams have left by its instant.
    sim.beforeDamage.add(({ target, kind }) => {
      const burn = kind === "beam" ? undefined : this.find(target);
      burn?.deal();
      burn?.forecastSoon();
    });
  }

  add(flame: Flame): void {
    const { target } = flame.hit;
    let burn = this.find(target);
    if (burn === undefined) {
      burn = this.spare.pop() ?? new Burn(this.sim);
      burn.begin(target);
      while (this.burns.length <= target.index) this.burns.push(undefined);
      this.burns[target.index] = burn;
    }
    burn.deal();
    // By id, so that the order of a scene does not decide who makes a kill.
    const { flames } = burn;
    let at = flames.length;
    for (; at > 0 && flames[at - 1].id > flame.id; at--) flames[at] = flames[at - 1];
    flames[at] = flame;
    burn.forecast();
  }

  remove(flame: Flame): void {
    const burn = this.find(flame.hit.target);
    if (burn === undefined) return;
    const { flames } = burn;
    burn.deal();
    for (let at = flames.indexOf(flame); at < flames.length - 1; at++) flames[at] = flames[at + 1];
    flames.pop();
    burn.forecast();
    if (flames.length > 0) return;
    this.burns[burn.target.index] = undefined;
    this.spare.push(burn);
  }

  private find(target: Handle): Burn | undefined {
    const burn = target.index < this.burns.length ? this.burns[target.index] : undefined;
    return burn?.target === target ? burn : undefined;
  }
}
