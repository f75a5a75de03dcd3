import { clamp } from "../math/elementary.ts";
import { carrierOf } from "../world/carriers.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Source } from "../world/source.ts";

export const WeaponEvents = Object.freeze({
  FIRE: "weapon.fire",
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
  /** One pull of a launcher's trigger. With no id, of every launcher's. */
  "weapon.fire": { launcherId?: string };
  "weapon.fired": WeaponEvent & { bulletId: string };
  /** Either id may name a weapon, or a ship for all that it carries. With neither, every weapon reloads. */
  "weapon.reload": { launcherId?: string; entityId?: string };
  "weapon.empty": WeaponEvent;
  "weapon.reloaded": WeaponEvent;
  "weapon.overheated": WeaponEvent;
  "weapon.cooled": WeaponEvent;
}

/** Raises a weapon's event. One that is only now noticed is dated back to when it fell due, within this step. */
export function announce(weapon: Handle, name: keyof WeaponEventMap, dueAt = weapon.sim.instant): void {
  const { events, instant } = weapon.sim;
  if (!events.isHeard(name)) return;
  events.raise(name, { launcherId: weapon.id, ownerId: carrierOf(weapon).id }, clamp(dueAt, 0, instant));
}

export function announceShot(sim: Simulation, round: number, { weaponId, ownerId }: Source, instant?: number): void {
  const event = { launcherId: weaponId || ownerId, ownerId, bulletId: sim.entities.idOf(round) };
  sim.events.raise(WeaponEvents.FIRED, event, instant);
}

/** They are typed here so that `world.on` knows them without importing `gunnery/bulletml`. */
export interface PatternEventMap {
  /** A bullet that another bullet fires still names the emitter that they both came from. */
  "pattern.fired": { emitterId: string; bulletId: string };
  /** The top actions are over. The bullets go on. */
  "pattern.ended": { emitterId: string };
}
