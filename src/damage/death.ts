// Lost parts, debris and death.

import { Present } from "../flight/present.ts";
import type { Vec3 } from "../math/vector.ts";
import { Losses } from "../space/losses.ts";
import type { Handle } from "../world/handle.ts";
import type { Source } from "../world/source.ts";
import { placeOfPart, spawnDebris } from "./debris.ts";
import { HealthComponent, HealthEvents, kill } from "./health.ts";
import type { DamageSource } from "./hit.ts";
import { posedDef, posedDefs } from "./part-poses.ts";
import { PartsComponent, PartsEvents } from "./parts.ts";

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
  /** Raised for every hit, even one that does no harm. `damage` is what reached HP, and `ix, iy, iz` the impulse. */
  "health.damaged": {
    entityId: string;
    part: string;
    shooterId: string;
    weaponId: string;
    source: DamageSource;
    type: string;
    damage: number;
    isCritical: boolean;
    killed: boolean;
    x: number;
    y: number;
    z: number;
    ix: number;
    iy: number;
    iz: number;
  };
  /** `weaponId` and `type` are those of the last hit, or empty if no damage killed it. */
  "health.died": { entityId: string; killerId: string; weaponId: string; type: string };
}

/** Whether an entity dies with a part that has just run out of HP. */
export function isFatalLoss(entity: Handle, part: number): boolean {
  const parts = entity.sheet.find(PartsComponent);
  return !parts || parts.shared || parts.defs[part].critical || parts.hp.every((left) => left === 0);
}

/** What follows when a part has no HP left. */
export function losePart(entity: Handle, part: number, { ownerId: shooterId, weaponId }: Source, type: string): void {
  const parts = entity.sheet.find(PartsComponent);
  if (parts === undefined || parts.shared) {
    kill(entity, shooterId, weaponId, type);
    return;
  }
  const def = posedDef(parts, part);
  entity.sim.use(Losses).emit(entity, part);
  const place = placeOfPart(entity, def);
  const debrisId = (parts.debris && spawnDebris(entity, def)?.id) || "";
  entity.sim.events.raise<DamageEventMap["wingman.part.destroyed"]>(PartsEvents.DESTROYED, {
    ...{ entityId: entity.id, shooterId, part: def.name, ...place.toPoint() },
    ...{ meshSuffixes: def.meshSuffixes, debrisId },
  });
  if (def.critical) {
    destroy(entity, shooterId, def.name, weaponId, type);
    return;
  }
  explode(entity, "small", place);
  if (isFatalLoss(entity, part)) kill(entity, shooterId, weaponId, type);
}

function explode(entity: Handle, size: "small" | "large", place?: Vec3): void {
  const { position, velocity } = entity.sim.use(Present).of(entity.index);
  entity.sim.events.raise<DamageEventMap["wingman.explosion"]>(HealthEvents.EXPLOSION, {
    ...{ entityId: entity.id, ...(place ?? position).toPoint() },
    ...{ vx: velocity.x, vy: velocity.y, vz: velocity.z, size },
  });
}

/** A ship's whole death, or a character's quiet one. It does nothing to one that is already dead. */
export function destroy(entity: Handle, killerId: string, part: string, weaponId = "", type = ""): void {
  if (!entity.isAlive) return;
  const parts = entity.sheet.find(PartsComponent) ?? PartsComponent.defaults;
  const { hp, shared, debris } = parts;
  if (entity.sheet.has(HealthComponent)) entity.record(HealthComponent).hp = 0;
  if (!shared) {
    for (const [at, def] of posedDefs(parts).entries()) if (debris && hp[at] > 0) spawnDebris(entity, def);
    hp.fill(0);
    explode(entity, "large");
    entity.sim.events.raise(HealthEvents.SHIP_DESTROYED, { entityId: entity.id, killerId, part });
  }
  kill(entity, killerId, weaponId, type);
}
