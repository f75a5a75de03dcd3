// Lost parts, debris and death.

import { Present } from "../flight/present.ts";
import type { Vec3 } from "../math/vector.ts";
import { Losses } from "../space/losses.ts";
import type { Handle } from "../world/handle.ts";
import { placeOfPart, spawnDebris } from "./debris.ts";
import { HealthComponent, HealthEvents, kill } from "./health.ts";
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
  "health.died": { entityId: string; killerId: string };
}

/** What follows when a part has no HP left. */
export function losePart(entity: Handle, part: number, shooterId: string): void {
  const parts = entity.sheet.find(PartsComponent);
  if (parts === undefined) {
    kill(entity, shooterId);
    return;
  }
  const { defs, hp } = parts;
  const def = defs[part];
  entity.sim.use(Losses).emit(entity, part);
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
