import { applyDamage } from "../damage/apply-damage.ts";
import { Hit } from "../damage/hit.ts";
import { hpOf, partName } from "../damage/part-hp.ts";
import type { ContactHandler, Flyer } from "../flight/flyer.ts";
import { Vec3 } from "../math/vector.ts";
import { Contact } from "../space/contact.ts";
import type { Handle } from "../world/handle.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import { type RoundBehaviour, RoundBehaviours } from "./behaviour.ts";
import { type BulletEventMap, BulletEvents } from "./round.ts";

/** What becomes of a round that meets a surface. One that slides along it deals no damage. */
export type Outcome = "stops" | "bounces" | "slides" | "passes";

const NOTHING = Object.assign(new Contact(), { kind: "other" });

/** A round at a contact, as its behaviours see it. The flyer holds the round as it is at that instant. */
export class Impact {
  readonly sim: Simulation;
  readonly flyer: Flyer;
  round = 0;
  sheet: Sheet = undefined as never;
  contact = new Contact();
  /** Where its centre was, and its velocity, as it arrived. */
  readonly point = new Vec3();
  readonly arrival = new Vec3();
  /** The hull that it struck, if any. */
  victim: Handle | undefined = undefined;
  damage = 0;
  /** The share of its damage and knockback that distance has left it. */
  falloff = 1;
  outcome: Outcome = "stops";
  /** The first life that began after it arrived. */
  firstNewLife = 0;
  /** Its hit on the victim: `amount` is its own damage, and the rest is what came of that. Stale with no victim. */
  readonly hit = new Hit("round", () => this.announceHit());

  constructor(sim: Simulation, flyer: Flyer) {
    this.sim = sim;
    this.flyer = flyer;
  }

  /** Returns why the round must `end`, or nothing if it flies on. */
  resolve(contact: Contact): string | undefined {
    this.arrive(contact);
    if (contact.kind === "other") return (contact.owner as ContactHandler).settle(this.flyer, contact);
    return this.meetSurface(RoundBehaviours.of(this.sheet));
  }

  /** Ends the round where it last arrived. */
  end(reason: string): void {
    const behaviours = RoundBehaviours.of(this.sheet);
    for (let at = 0; at < behaviours.length; at++) behaviours[at].onEnd?.(this, reason);
    this.sim.entities.remove(this.round, reason);
    for (let at = 0; at < behaviours.length; at++) behaviours[at].afterEnd?.(this, reason);
  }

  /** Ends the flyer's round, whose time has run out. */
  expire(): void {
    this.arrive(NOTHING);
    const behaviours = RoundBehaviours.of(this.sheet);
    let reason: string | undefined;
    for (let at = 0; at < behaviours.length; at++) reason ??= behaviours[at].expiry?.(this.sim, this.round);
    this.end(reason ?? "expired");
  }

  private arrive(contact: Contact): void {
    const { sim } = this;
    const { index, position, velocity } = this.flyer.path;
    this.round = index;
    this.sheet = sim.store.sheets[index];
    this.contact = contact;
    this.point.copy(position);
    this.arrival.copy(velocity);
    this.victim = contact.kind === "hull" ? contact.entity : undefined;
    this.damage = sim.store.columns.damage[index];
    this.falloff = 1;
    this.outcome = "stops";
    this.firstNewLife = sim.entities.nextLife;
  }

  /** What the events of a contact have in common. */
  describe(): Omit<BulletEventMap["bullet.blocked"], "obstacleId"> {
    const { x, y, z } = this.point;
    const { normal, material } = this.contact;
    const event = { bulletId: this.sim.entities.idOf(this.round), x, y, z, nx: normal.x, ny: normal.y, nz: normal.z };
    return material ? Object.assign(event, { material }) : event;
  }

  private meetSurface(behaviours: readonly RoundBehaviour[]): string | undefined {
    const { hit, victim } = this;
    for (let at = 0; at < behaviours.length; at++) behaviours[at].onContact?.(this);
    if (this.outcome === "slides") return undefined;
    if (victim) {
      hit.dealtBy(this.sim, this.round);
      hit.source = this.sim.store.sources[this.round];
      hit.round = this.round;
      hit.target = victim;
      hit.part = this.contact.part;
      hit.amount = this.damage;
      hit.falloff = this.falloff;
      hit.point.copy(this.point);
      hit.direction.copy(this.arrival);
      applyDamage(hit);
    } else if (this.outcome === "stops") this.announceBlock();
    for (let at = 0; at < behaviours.length; at++) behaviours[at].afterContact?.(this);
    if (this.outcome !== "stops") return undefined;
    return victim ? "hit" : "blocked";
  }

  private announceHit(): void {
    const { sim, point } = this;
    if (!sim.events.isHeard(BulletEvents.HIT)) return;
    const { target, part, source, dealt } = this.hit;
    const { normal } = this.contact;
    sim.events.raise<BulletEventMap["bullet.hit"]>(BulletEvents.HIT, {
      shooterId: source.ownerId,
      weaponId: source.weaponId,
      pool: sim.pools.containing(this.round)?.name ?? "",
      targetId: target.id,
      bulletId: sim.entities.idOf(this.round),
      part: partName(target, part),
      partHp: hpOf(target, part),
      damage: dealt,
      time: sim.time + sim.instant,
      x: point.x,
      y: point.y,
      z: point.z,
      nx: normal.x,
      ny: normal.y,
      nz: normal.z,
    });
  }

  private announceBlock(): void {
    const { events } = this.sim;
    if (!events.isHeard(BulletEvents.BLOCKED)) return;
    events.raise(BulletEvents.BLOCKED, Object.assign(this.describe(), { obstacleId: this.contact.surfaceId }));
  }
}
