import type { Contact } from "../collision/contact.ts";
import { hpOf, partName, settle, wound } from "../damage/harm.ts";
import { settleFieldContact } from "../flight/field-contact.ts";
import type { Flyer } from "../flight/flyer.ts";
import { falloff } from "../flight/range.ts";
import { Vec3 } from "../math/vector.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { Pushes } from "./mass.ts";
import { glancesOff, RicochetComponent } from "./ricochet.ts";
import { type BulletEventMap, BulletEvents } from "./round.ts";

/** What happens when a round meets something. The flyer holds the round as it is at that instant. */
export class Impact {
  readonly pushes = new Pushes();
  private readonly sim: Simulation;
  private readonly flyer: Flyer;
  private readonly point = new Vec3();
  private readonly arrival = new Vec3();

  constructor(sim: Simulation, flyer: Flyer) {
    this.sim = sim;
    this.flyer = flyer;
  }

  /** Returns why the round ends, or nothing if it flies on. */
  resolve(contact: Contact): string | undefined {
    const { path } = this.flyer;
    if (contact.kind !== "hull" && contact.kind !== "wall") return settleFieldContact(this.sim, this.flyer, contact);
    const target = contact.entity as Handle;
    this.point.copy(path.position);
    this.arrival.copy(path.velocity);
    const outcome = this.rebound(contact);
    // Sliding along a surface is no blow.
    if (outcome === "slides") return undefined;

    this.pushes.add(target, path.index, this.arrival, outcome === "bounces" ? path.velocity : undefined);
    if (contact.kind === "hull") this.strike(target, contact);
    if (outcome === "bounces") this.announceRicochet(target, contact);
    else if (contact.kind === "wall") this.announceBlock(target, contact);
    if (contact.kind === "hull") settle(target, contact.part, this.sim.store.owners[path.index]);
    if (outcome === "bounces") return undefined;
    return contact.kind === "hull" ? "hit" : "blocked";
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
    const damage =
      sim.store.columns.damage[index] * (range ? falloff(range, point.distanceTo(origin), range.endDamage) : 1);
    wound(target, part, damage);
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

  private announceBlock(wall: Handle, contact: Contact): void {
    const { events } = this.sim;
    if (!events.isHeard(BulletEvents.BLOCKED)) return;
    events.raise(BulletEvents.BLOCKED, Object.assign(this.describe(contact), { obstacleId: wall.id }));
  }

  private announceRicochet(surface: Handle, contact: Contact): void {
    const { events, store } = this.sim;
    if (!events.isHeard(BulletEvents.RICOCHET)) return;
    const { index, velocity } = this.flyer.path;
    const event: BulletEventMap["bullet.ricochet"] = Object.assign(this.describe(contact), {
      surfaceId: surface.id,
      vx: velocity.x,
      vy: velocity.y,
      vz: velocity.z,
      bouncesLeft: store.columns.bounces[index],
    });
    if (contact.kind === "hull") event.part = partName(surface, contact.part);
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
