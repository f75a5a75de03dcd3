import type { World } from "../index.ts";

export interface ShootingRecord {
  shots: number;
  /** Rounds that hurt a target, directly or by splash, each counted once however many it went on to hurt. */
  hits: number;
  /** What reached targets' parts, past shields and armour. */
  damage: number;
  beamSeconds: number;
}

interface Weapon {
  launcherId: string;
  ownerId: string;
}

export const emptyRecord = (): ShootingRecord => ({ shots: 0, hits: 0, damage: 0, beamSeconds: 0 });

/** Counts shots, hits and damage from a world's events, under the name that `nameOf` gives to each weapon. */
export class Shooting {
  readonly records = new Map<string, ShootingRecord>();

  constructor(world: World, nameOf: (weapon: Weapon) => string) {
    const rounds = new Map<string, { record: ShootingRecord; ownerId: string; hasHit: boolean }>();
    world.on("weapon.fired", (shot) => {
      const record = this.recordOf(nameOf(shot));
      record.shots++;
      rounds.set(shot.bulletId, { record, ownerId: shot.ownerId, hasHit: false });
    });
    for (const name of ["bullet.hit", "splash.hit"] as const) {
      world.on(name, ({ bulletId, shooterId, part, damage }) => {
        if (part === "debris") return;
        const round = rounds.get(bulletId);
        if (round?.ownerId === shooterId) {
          round.record.hits += Number(!round.hasHit);
          round.record.damage += damage;
          round.hasHit = true;
        } else if (shooterId) {
          // No launcher fired it: a scene placed it, or a game's own system did.
          this.recordOf(nameOf({ launcherId: shooterId, ownerId: shooterId })).damage += damage;
        }
      });
    }
    world.on("beam.hit", ({ beamId, shooterId, part, damage, seconds }) => {
      if (part === "debris") return;
      const record = this.recordOf(nameOf({ launcherId: beamId, ownerId: shooterId }));
      record.damage += damage;
      record.beamSeconds += seconds;
    });
  }

  recordOf(name: string): ShootingRecord {
    const record = this.records.get(name) ?? emptyRecord();
    this.records.set(name, record);
    return record;
  }
}
