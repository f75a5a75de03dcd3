import { MOUNTED } from "./flags.ts";
import type { Handle } from "./handle.ts";
import { expiryOf } from "./lifetime.ts";
import type { Motion } from "./motion.ts";

/** A longer chain of riders is taken for a loop. */
export const LONGEST_CHAIN = 16;

/** How entities with the trait MOUNTED ride others. */
export interface Rig {
  /** What it names as its parent, if that is in play. */
  linkOf(rider: Handle): Handle | undefined;
  ridersOf(parent: Handle): readonly Handle[];
  /** Turns a parent's motion into its rider's. */
  carry(motion: Motion, rider: Handle): Motion;
  /** Turns a rider on its parent, in degrees. */
  turnTo(rider: Handle, yaw: number, pitch?: number): void;
  /** Whether the place where it rides is still there. */
  isHeld(rider: Handle, parent: Handle): boolean;
}

export const isMounted = ({ sim, index }: Handle): boolean => (sim.store.flags[index] & MOUNTED) !== 0;

/** The entity at the top of a chain of riders; for one that rides nothing, itself. */
export function carrierOf(entity: Handle): Handle {
  let carrier = entity;
  for (let links = 0; links <= LONGEST_CHAIN; links++) {
    const parent = isMounted(carrier) ? entity.sim.rig?.linkOf(carrier) : undefined;
    if (parent === undefined) return carrier;
    carrier = parent;
  }
  return entity;
}

/** What an entity rides, if that exists. */
export function parentOf(entity: Handle): Handle | undefined {
  return carrierOf(entity) === entity ? undefined : entity.sim.rig?.linkOf(entity);
}

/** An entity, and all that rides it or its riders. */
export function withRiders(entity: Handle): Handle[] {
  const riders = entity.sim.rig?.ridersOf(entity).filter(parentOf) ?? [];
  return [entity, ...riders.flatMap(withRiders)];
}

/** Whether a rider has lost the part or the parent that it rides on. */
export function isSilenced(entity: Handle): boolean {
  if (!isMounted(entity)) return false;
  const parent = parentOf(entity);
  return !parent?.isAlive || !entity.sim.rig?.isHeld(entity, parent) || isSilenced(parent);
}

/** Seconds into the pass at which a weapon, or something that it rides, runs out its Lifetime. */
export function silentFrom(weapon: Handle): number {
  let first = Number.POSITIVE_INFINITY;
  for (let link: Handle | undefined = weapon; link; link = isMounted(link) ? parentOf(link) : undefined) {
    first = Math.min(first, expiryOf(link.sim, link.index));
  }
  return first;
}

/** An entity's motion as it was last posed. A rider's follows from its parent's, which may have been written since. */
export function loadPose(entity: Handle, out: Motion): Motion {
  const { rig, store } = entity.sim;
  const parent = isMounted(entity) ? parentOf(entity) : undefined;
  return parent && rig ? rig.carry(loadPose(parent, out), entity) : out.load(store.columns, entity.index);
}
