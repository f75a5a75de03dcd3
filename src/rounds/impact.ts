import { hpOf, partName, settle, wound } from "../damage/death.ts";
import { Pushes } from "../features/mass.ts";
import { passThrough, passWreckage } from "../features/pierce.ts";
import { falloff } from "../features/range.ts";
import { glancesOff, RicochetComponent } from "../features/ricochet.ts";
import { Blasts } from "../features/splash/splash.ts";
import { settleFieldContact } from "../flight/field-contact.ts";
import type { Flyer } from "../flight/flyer.ts";
import { Vec3 } from "../math/vector.ts";
import type { Contact } from "../space/contact.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { type BulletEventMap, BulletEvents } from "./round.ts";

/** What happens when a round meets something. The flyer holds the round as it is at that instant. */
export class Impact {
  readonly pushes = new Pushes();
  private readonly sim: Simulation;
  private readonly flyer: Flyer;
  private readonly blasts: Blasts;
  private readonly point = new Vec3();
  private readonly arrival = new Vec3();

  constructor(sim: Simulation, flyer: Flyer) {
    this.sim = sim;
    this.flyer = flyer;
    this.blasts = new Blasts(sim);
  }

  /** Returns why the round ends, or nothing if it flies on. */
  resolve(contact: Contact): string | undefined {
    const { sim, flyer, point } = this;
    const { index, position, velocity } = flyer.path;
    const { kind } = contact;
    point.copy(position);
    this.arrival.copy(velocity);
    if (kind === "hull" || kind === "wall" || kind === "level") return this.meetSurface(contact);
    const reason = kind === "fuse" ? "fused" : settleFieldContact(sim, flyer, contact);
    if (reason === "fused" || reason === "contact") this.blasts.burst(index, point, undefined);
    return reason;
  }

  private meetSurface(contact: Contact): string | undefined {
    const { sim } = this;
    const { index, velocity } = this.flyer.path;
    const victim = contact.kind === "hull" ? contact.entity : undefined;
    const outcome = this.rebound(contact);
    // Sliding along a surface is no blow.
    if (outcome === "slides") return undefined;

    if (victim) this.strike(victim, contact);
    if (outcome === "bounces") this.announceRicochet(contact);
    else if (!victim) this.announceBlock(contact);
    const pierces = outcome === "stops" && victim !== undefined && passThrough(sim, index, victim, contact.part);
    if (contact.entity && !pierces) {
      this.pushes.add(contact.entity, index, this.arrival, outcome === "bounces" ? velocity : undefined);
    }
    const { nextLife } = sim.entities;
    if (victim) settle(victim, contact.part, sim.store.owners[index]);
    if (pierces) passWreckage(sim, index, nextLife);
    this.blasts.burst(index, this.point, victim);
    if (outcome === "bounces" || pierces) return undefined;
    return victim ? "hit" : "blocked";
  }

  private rebound(contact: Contact): "stops" | "bounces" | "slides" {
    const { sim, flyer } = this;
    const { index, velocity } = flyer.path;
    const { bounces, since } = sim.store.columns;
    const ricochet = bounces[index] > 0 ? sim.store.sheets[index].find(RicochetComponent) : undefined;
    if (ricochet === undefined || !glancesOff(ricochet, velocity, contact)) return "stops";
    if (!flyer.bounce(contact, ricochet.restitution)) return "slides";
    bounces[index]--;
    since[index] = sim.time + sim.instant;
    return "bounces";
  }

  private strike(target: Handle, { part, normal }: Contact): void {
    const { sim, point } = this;
    const { index, model, origin } = this.flyer.path;
    const { range } = model;
    const force =
      sim.store.columns.damage[index] * (range ? falloff(range, point.distanceTo(origin), range.endDamage) : 1);
    const damage = wound(target, part, force, sim.store.owners[index]);
    if (!sim.events.isHeard(BulletEvents.HIT)) return;
    sim.events.raise<BulletEventMap["bullet.hit"]>(BulletEvents.HIT, {
      shooterId: sim.store.owners[index],
      targetId: target.id,
      bulletId: sim.entities.idOf(index),
      part: partName(target, part),
      partHp: hpOf(target, part),
      damage,
      time: sim.time + sim.instant,
      x: point.x,
      y: point.y,
      z: point.z,
      nx: normal.x,
      ny: normal.y,
      nz: normal.z,
    });
  }

  private announceBlock(contact: Contact): void {
    const { events } = this.sim;
    if (!events.isHeard(BulletEvents.BLOCKED)) return;
    events.raise(BulletEvents.BLOCKED, Object.assign(this.describe(contact), { obstacleId: contact.surfaceId }));
  }

  private announceRicochet(contact: Contact): void {
    const { events, store } = this.sim;
    if (!events.isHeard(BulletEvents.RICOCHET)) return;
    const { index, velocity } = this.flyer.path;
    const event: BulletEventMap["bullet.ricochet"] = Object.assign(this.describe(contact), {
      surfaceId: contact.surfaceId,
      vx: velocity.x,
      vy: velocity.y,
      vz: velocity.z,
      bouncesLeft: store.columns.bounces[index],
    });
    if (contact.entity && contact.kind === "hull") event.part = partName(contact.entity, contact.part);
    events.raise(BulletEvents.RICOCHET, event);
  }

  private describe({ normal }: Contact): Omit<BulletEventMap["bullet.blocked"], "obstacleId"> {
    const { x, y, z } = this.point;
    return {
      bulletId: this.sim.entities.idOf(this.flyer.path.index),
      x,
      y,
      z,
      nx: normal.x,
      ny: normal.y,
      nz: normal.z,
    };
  }
}
