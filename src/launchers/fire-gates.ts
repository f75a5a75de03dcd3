import { isSilenced } from "../world/carriers.ts";
import { ExtensionPoint } from "../world/extension.ts";
import { GATED } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { STEP_EDGE } from "../world/timing.ts";

/** What may hold any launcher back, such as a magazine. Its component needs the trait GATED. */
export interface FireGate {
  /** Seconds from an instant of the step until it lets a shot through: 0 or less if it does then. */
  waitAt(weapon: Handle, instant: number): number;
  /** Why it holds a shot back, given that it does. */
  reason(weapon: Handle): string;
  /** Its wait is over, and a shot is about to leave. */
  open(weapon: Handle): void;
  /** A shot has left. */
  pay(weapon: Handle): void;
}

export const FireGates = new ExtensionPoint<FireGate>();

export const isGated = ({ sim, index }: Handle): boolean => (sim.store.flags[index] & GATED) !== 0;

/** Seconds from an instant until a weapon may fire: 0 if it may then, and Infinity if never. */
export function waitToFire(weapon: Handle, instant = weapon.sim.instant): number {
  if (isSilenced(weapon)) return Number.POSITIVE_INFINITY;
  const gates = FireGates.of(weapon.sheet);
  let wait = 0;
  for (let at = 0; at < gates.length; at++) wait = Math.max(wait, gates[at].waitAt(weapon, instant));
  return wait;
}

/** Why its gates hold a weapon back now, such as "reloading", "empty" or "overheated". */
export function whyHeld(weapon: Handle): string[] {
  return FireGates.of(weapon.sheet)
    .filter((gate) => gate.waitAt(weapon, weapon.sim.instant) > STEP_EDGE)
    .map((gate) => gate.reason(weapon));
}

/** Returns whether a weapon may fire at this instant, and if so ends the reload or the lock that it was waiting on. */
export function makeReady(weapon: Handle): boolean {
  if (waitToFire(weapon) > STEP_EDGE) return false;
  const gates = FireGates.of(weapon.sheet);
  for (let at = 0; at < gates.length; at++) gates[at].open(weapon);
  return waitToFire(weapon) <= 0;
}

export function payForShot(weapon: Handle): void {
  const gates = FireGates.of(weapon.sheet);
  for (let at = 0; at < gates.length; at++) gates[at].pay(weapon);
}
