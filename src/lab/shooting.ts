import { partName } from "../damage/part-hp.ts";
import { HazardTouches } from "../features/hazard/sweep.ts";
import { Splits } from "../features/submunition.ts";
import type { World } from "../index.ts";
import { STEP_EDGE } from "../world/timing.ts";
import { onHarm } from "./harm.ts";

export interface ShootingRecord {
  shots: number;
  /** Shots that reached a target, by themselves, their blast, their Hazard or their submunitions. Each counts once. */
  hits: number;
  /** What reached targets' parts, past shields and armour. */
  damage: number;
  beamSeconds: number;
}

interface Weapon {
  launcherId: string;
  ownerId: string;
}

/** What one pull sent out, with all that came out of that. */
interface FiredShot {
  record: ShootingRecord;
  ownerId: string;
  time: number;
  hasHit: boolean;
}

export const emptyRecord = (): ShootingRecord => ({ shots: 0, hits: 0, damage: 0, beamSeconds: 0 });

/** Counts shots, hits and damage from a world's events, under the name that `nameOf` gives to each weapon. */
export class Shooting {
  readonly records = new Map<string, ShootingRecord>();
  /** Shots that were announced and then taken back, as their launcher turned out to be lost. They count nowhere else. */
  voided = 0;
  /** By the id of the round, or of its submunition. */
  readonly #shots = new Map<string, FiredShot>();

  constructor(world: World, nameOf: (weapon: Weapon) => string) {
    world.on("weapon.fired", (shot) => {
      const record = this.recordOf(nameOf(shot));
      record.shots++;
      this.#shots.set(shot.bulletId, { record, ownerId: shot.ownerId, time: world.eventTime, hasHit: false });
    });
    world.on("bullet.ended", ({ bulletId, reason }) => {
      const shot = reason === "removed" ? this.#shots.get(bulletId) : undefined;
      if (!shot || shot.hasHit || Math.abs(world.eventTime - shot.time) > STEP_EDGE) return;
      this.#shots.delete(bulletId);
      shot.record.shots--;
      this.voided++;
    });
    onHarm(world, ({ entityId, shooterId, weaponId, damage }) => {
      const launcherId = weaponId || shooterId;
      if (launcherId === "" || entityId === shooterId) return;
      this.recordOf(nameOf({ launcherId, ownerId: shooterId })).damage += damage;
    });
    world.on("beam.hit", ({ beamId, shooterId, part, seconds }) => {
      if (part !== "debris") this.recordOf(nameOf({ launcherId: beamId, ownerId: shooterId })).beamSeconds += seconds;
    });
    this.#countHits(world);
  }

  #countHits(world: World): void {
    const sim = world.simulation;
    const shots = this.#shots;
    const score = (bulletId: string, shooterId: string, targetId: string, part: string): void => {
      const shot = shots.get(bulletId);
      if (shot?.ownerId !== shooterId || shot.hasHit || targetId === shooterId || part === "debris") return;
      shot.hasHit = true;
      shot.record.hits++;
    };
    for (const name of ["bullet.hit", "splash.hit"] as const) {
      world.on(name, ({ bulletId, shooterId, targetId, part }) => score(bulletId, shooterId, targetId, part));
    }
    // No event tells of these two. They wait in the events' queue, so as to be heard after the shot that they follow.
    sim.use(HazardTouches).add(({ id }, { source, target, part }) => {
      sim.events.enqueue(score.bind(undefined, id, source.ownerId, target.id, partName(target, part)));
    });
    sim.use(Splits).add((child, parentId) => {
      const childId = sim.entities.idOf(child);
      sim.events.enqueue(() => {
        const shot = shots.get(parentId);
        if (shot) shots.set(childId, shot);
        else shots.delete(childId);
      });
    });
  }

  recordOf(name: string): ShootingRecord {
    const record = this.records.get(name) ?? emptyRecord();
    this.records.set(name, record);
    return record;
  }
}
