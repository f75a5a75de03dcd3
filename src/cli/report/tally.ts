import type { World } from "../../index.ts";
import { onHarm } from "../../lab/harm.ts";
import { Shooting } from "../../lab/shooting.ts";

export interface Death {
  time: number;
  entityId: string;
  killerId?: string | null;
}

/** One kind of thing that happened at one entity, such as rounds glancing off a wall. */
export interface Incident {
  entityId: string;
  what: string;
  count: number;
  firstTime: number;
}

export function increment(counts: Map<string, number>, key: string, by = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + by);
}

function entryOf<Value>(map: Map<string, Value>, key: string, initial: Value): Value {
  if (!map.has(key)) map.set(key, initial);
  return map.get(key) ?? initial;
}

/** Counts what a battle report tells, from a world's events. */
export class Tally {
  readonly shooting: Shooting;
  readonly hitsTaken = new Map<string, number>();
  readonly damageTaken = new Map<string, number>();
  /** Whether anything but a round's own hit hurt a target, which a count of hits does not measure. */
  hasIndirectDamage = false;
  readonly partsLost = new Map<string, string[]>();
  readonly deaths: Death[] = [];
  readonly incidents = new Map<string, Incident>();
  readonly roundEndings = new Map<string, number>();

  constructor(world: World) {
    this.shooting = new Shooting(world, ({ ownerId }) => ownerId);
    world.on("bullet.ended", ({ reason }) => increment(this.roundEndings, reason));
    this.#countDamage(world);
    this.#countIncidents(world);
  }

  #countDamage(world: World): void {
    onHarm(world, ({ entityId, source, damage, isHit }) => {
      increment(this.damageTaken, entityId, damage);
      this.hasIndirectDamage ||= source !== "round";
      if (isHit) increment(this.hitsTaken, entityId);
    });
    world.on("bullet.chained", () => {
      this.hasIndirectDamage = true;
    });
    world.on("wingman.part.destroyed", ({ entityId, part }) => entryOf(this.partsLost, entityId, []).push(part));
    world.on("health.died", ({ entityId, killerId }) => {
      this.deaths.push({ time: world.eventTime, entityId, killerId });
      if (killerId) this.shooting.recordOf(killerId);
      if (world.getEntity(entityId)?.active) return;
      // The slot's next life starts with a clean record.
      this.hitsTaken.delete(entityId);
      this.damageTaken.delete(entityId);
      this.partsLost.delete(entityId);
    });
  }

  #countIncidents(world: World): void {
    const note = (entityId: string, what: string): void => {
      const first = { entityId, what, count: 0, firstTime: world.eventTime };
      entryOf(this.incidents, `${what}:${entityId}`, first).count++;
    };
    world.on("capture.entered", ({ zoneId }) => note(zoneId, "captures"));
    world.on("gravity.body.contact", ({ massId, swallowed }) => note(massId, swallowed ? "swallowed" : "contacts"));
    world.on("bullet.blocked", ({ obstacleId }) => note(obstacleId, "blocks"));
    world.on("bullet.penetrated", ({ obstacleId }) => note(obstacleId, "penetrations"));
    world.on("bullet.ricochet", ({ surfaceId }) => note(surfaceId, "ricochets"));
    world.on("massdriver.jammed", ({ driverId }) => note(driverId, "jams (no such pool)"));
    world.on("cannon.empty", ({ cannonId }) => note(cannonId, "out of ammunition"));
    world.on("weapon.reloaded", ({ launcherId }) => note(launcherId, "reloads"));
    world.on("weapon.overheated", ({ launcherId }) => note(launcherId, "overheats"));
    world.on("shield.down", ({ entityId }) => note(entityId, "shield down"));
  }
}
