import { carrierOf } from "../features/mount/mount.ts";
import { clamp } from "../math/elementary.ts";
import type { Handle } from "../world/handle.ts";

export const WeaponEvents = Object.freeze({
  FIRED: "weapon.fired",
  RELOAD: "weapon.reload",
  EMPTY: "weapon.empty",
  RELOADED: "weapon.reloaded",
  OVERHEATED: "weapon.overheated",
  COOLED: "weapon.cooled",
} as const);

/** The owner is the ship that carries the launcher, or the launcher itself. */
interface WeaponEvent {
  launcherId: string;
  ownerId: string;
}

export interface WeaponEventMap {
  "weapon.fired": WeaponEvent & { bulletId: string };
  /** Either id may name a weapon, or a ship for all that it carries. With neither, every weapon reloads. */
  "weapon.reload": { launcherId?: string; entityId?: string };
  "weapon.empty": WeaponEvent;
  "weapon.reloaded": WeaponEvent;
  "weapon.overheated": WeaponEvent;
  "weapon.cooled": WeaponEvent;
}

/** Raises a weapon's event. One that is only now noticed is dated back to when it fell due, within this step. */
export function announce(weapon: Handle, name: keyof WeaponEventMap, secondsAgo = 0): void {
  const { sim } = weapon;
  if (!sim.events.isHeard(name)) return;
  const now = sim.instant;
  sim.instant -= clamp(secondsAgo, 0, now);
  sim.events.raise(name, { launcherId: weapon.id, ownerId: carrierOf(weapon).id });
  sim.instant = now;
}
