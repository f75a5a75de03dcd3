import type { Handle } from "../world/handle.ts";
import { DEBRIS, HealthComponent } from "./health.ts";
import { mirrorParts, PartsComponent } from "./parts.ts";

/** A part is a place in the table; a sphere has the one part 0. Each part of a character has all of its HP. */
export function hpOf(entity: Handle, part: number): number {
  const parts = entity.sheet.find(PartsComponent);
  return parts === undefined || parts.shared ? entity.record(HealthComponent).hp : parts.hp[part];
}

export function partName(entity: Handle, part: number): string {
  return entity.sheet.find(PartsComponent)?.defs[part].name ?? (entity.hasTag(DEBRIS) ? DEBRIS : "body");
}

export const armorOf = (entity: Handle, part: number): number =>
  entity.sheet.find(PartsComponent)?.defs[part].armor ?? 0;

export function setHp(entity: Handle, part: number, hp: number): void {
  const parts = entity.sheet.find(PartsComponent);
  if (parts && !parts.shared) {
    parts.hp[part] = hp;
    mirrorParts(entity);
  } else entity.record(HealthComponent).hp = hp;
}
