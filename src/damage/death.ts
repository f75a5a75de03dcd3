// The one path from damage to lost parts, debris and death.

import { absorb } from "../features/shield.ts";
import { Present } from "../flight/present.ts";
import type { Vec3 } from "../math/vector.ts";
import { Losses } from "../space/losses.ts";
import type { Handle } from "../world/handle.ts";
import { placeOfPart, spawnDebris } from "./debris.ts";
import { DEBRIS, HealthComponent, HealthEvents, kill, NO_HP } from "./health.ts";
import { mirrorParts, PartsComponent, PartsEvents } from "./parts.ts";

export interface DamageEventMap {
  /** The place is the part's centre. */
  "wingman.part.destroyed": {
    entityId: string;
    shooterId: string;
    part: string;
    x: number;
    y: number;
    z: number;
    meshSuffixes: readonly string[];
    debrisId: string;
  };
  "wingman.explosion": {
    entityId: string;
    x: number;
    y: number;
    z: number;
    vx: number;
    vy: number;
    vz: number;
    size: "small" | "large";
  };
  /** `part` is the critical part that was lost, or empty if the game destroyed the ship. */
  "wingman.ship.destroyed": { entityId: string; killerId: string; part: string };
  "health.died": { entityId: string; killerId: string };
}

/** A part is a place in the table; a sphere has the one part 0. */
export function hpOf(entity: Handle, part: number): number {
  return entity.sheet.find(PartsComponent)?.hp[part] ?? entity.record(HealthComponent).hp;
}

export function partName(entity: Handle, part: number): string {
  return entity.sheet.find(PartsComponent)?.defs[part].name ?? (entity.hasTag(DEBRIS) ? DEBRIS : "body");
}

export const armorOf = (entity: Handle, part: number): number =>
  entity.sheet.find(PartsComponent)?.defs[part].armor ?? 0;

/**
 * Deals damage to a living part, through shield and armour, and returns how much reached it. A beam's is spread over
 * `seconds`, and meets the armour once in each. Report the hit, then call `settle`, so that events come in the order
 * of cause.
 */
export function wound(entity: Handle, part: number, damage: number, shooterId: string, seconds?: number): number {
  const unshielded = absorb(entity, damage, shooterId, seconds ?? 0);
  const dealt = Math.max(0, unshielded - armorOf(entity, part) * (seconds ?? 1));
  const left = hpOf(entity, part) - dealt;
  setHp(entity, part, left > NO_HP ? left : 0);
  return dealt;
}

export function setHp(entity: Handle, part: number, hp: number): void {
  const parts = entity.sheet.find(PartsComponent);
  if (parts) {
    parts.hp[part] = hp;
    mirrorParts(entity);
  } else entity.record(HealthComponent).hp = hp;
}

/** What follows if a wound took the last of a part's HP. */
export function settle(entity: Handle, part: number, shooterId: string): void {
  const parts = entity.sheet.find(PartsComponent);
  if ((parts ? parts.hp[part] : entity.record(HealthComponent).hp) > 0) return;
  if (parts) losePart(entity, part, shooterId);
  else kill(entity, shooterId);
}

function losePart(entity: Handle, part: number, shooterId: string): void {
  const { defs, hp } = entity.record(PartsComponent);
  const def = defs[part];
  entity.sim.use(Losses).witness?.noteLoss(entity, part);
  const place = placeOfPart(entity, def);
  const debrisId = spawnDebris(entity, def)?.id ?? "";
  entity.sim.events.raise<DamageEventMap["wingman.part.destroyed"]>(PartsEvents.DESTROYED, {
    ...{ entityId: entity.id, shooterId, part: def.name, ...place.toPoint() },
    ...{ meshSuffixes: def.meshSuffixes, debrisId },
  });
  if (def.critical) {
    destroy(entity, shooterId, def.name);
    return;
  }
  explode(entity, "small", place);
  if (hp.every((left) => left === 0)) kill(entity, shooterId);
}

function explode(entity: Handle, size: "small" | "large", place?: Vec3): void {
  const { position, velocity } = entity.sim.use(Present).of(entity.index);
  entity.sim.events.raise<DamageEventMap["wingman.explosion"]>(HealthEvents.EXPLOSION, {
    ...{ entityId: entity.id, ...(place ?? position).toPoint() },
    ...{ vx: velocity.x, vy: velocity.y, vz: velocity.z, size },
  });
}

/** A ship's whole death. It does nothing to one that is already dead. */
export function destroy(entity: Handle, killerId: string, part: string): void {
  if (!entity.isAlive) return;
  const { defs, hp } = entity.sheet.find(PartsComponent) ?? PartsComponent.defaults;
  for (const [at, def] of defs.entries()) if (hp[at] > 0) spawnDebris(entity, def);
  hp.fill(0);
  if (entity.sheet.has(HealthComponent)) entity.record(HealthComponent).hp = 0;
  explode(entity, "large");
  entity.sim.events.raise(HealthEvents.SHIP_DESTROYED, { entityId: entity.id, killerId, part });
  kill(entity, killerId);
}
