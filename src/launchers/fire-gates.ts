// What may hold any launcher back: its mount, its magazine and its heat.

import { PartsComponent } from "../damage/parts.ts";
import { addHeat, HeatComponent, unlock, waitToCool } from "../features/heat.ts";
import { finishReload, MagazineComponent, spendRound, waitForRound } from "../features/magazine.ts";
import { MountComponent, parentOf } from "../features/mount/mount.ts";
import type { Handle } from "../world/handle.ts";
import { STEP_EDGE } from "../world/timing.ts";

/** Whether a mounted weapon has lost the part or the parent that it rides on. */
export function isSilenced(weapon: Handle): boolean {
  const mount = weapon.sheet.find(MountComponent);
  if (mount === undefined) return false;
  const parent = parentOf(weapon);
  if (!parent?.isAlive) return true;
  const { defs, hp } = parent.sheet.find(PartsComponent) ?? PartsComponent.defaults;
  for (let part = 0; part < defs.length; part++) if (hp[part] === 0 && defs[part].name === mount.part) return true;
  return isSilenced(parent);
}

/** Seconds from the present instant until a weapon may fire: 0 or less if it may now, Infinity if never. */
export function waitToFire(weapon: Handle): number {
  if (isSilenced(weapon)) return Number.POSITIVE_INFINITY;
  const magazine = weapon.sheet.find(MagazineComponent);
  const gauge = weapon.sheet.find(HeatComponent);
  return Math.max(magazine ? waitForRound(weapon, magazine) : 0, gauge ? waitToCool(weapon, gauge) : 0);
}

/** Returns whether a weapon may fire at this instant, and if so ends the reload or the lock that it was waiting on. */
export function makeReady(weapon: Handle): boolean {
  if (waitToFire(weapon) > STEP_EDGE) return false;
  const magazine = weapon.sheet.find(MagazineComponent);
  const gauge = weapon.sheet.find(HeatComponent);
  if (magazine?.isReloading) finishReload(weapon, magazine);
  if (gauge?.isOverheated) unlock(weapon, gauge);
  return waitToFire(weapon) <= 0;
}

export function payForShot(weapon: Handle): void {
  const magazine = weapon.sheet.find(MagazineComponent);
  const gauge = weapon.sheet.find(HeatComponent);
  if (magazine) spendRound(weapon, magazine);
  if (gauge) addHeat(weapon, gauge);
}
