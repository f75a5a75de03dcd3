import { LIMITS } from "../schema/limits.ts";
import { quote } from "../schema/problems.ts";
import type { DamageSource, Hit } from "./hit.ts";
import { partName } from "./part-hp.ts";

/** Damage that is about to land, after the target's Defense and before its shield. */
export interface PendingDamage {
  readonly targetId: string;
  readonly part: string;
  readonly shooterId: string;
  /** The launcher or hazard, or empty if there is none. */
  readonly weaponId: string;
  /** The round, or empty if there is none. */
  readonly bulletId: string;
  readonly source: DamageSource;
  readonly type: string;
  /** Set it to change the damage. Below 0 counts as 0. */
  amount: number;
  readonly isCritical: boolean;
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export type DamageHook = (damage: PendingDamage) => void;

/** The game's own say in what a hit deals. A hook's error waits, like a listener's, and leaves the amount as it was. */
export function askHooks(hit: Hit): number {
  const { target, source, point, round } = hit;
  const { sim } = target;
  let amount = hit.passing;
  const pending: PendingDamage = {
    targetId: target.id,
    part: partName(target, hit.part),
    shooterId: source.ownerId,
    weaponId: source.weaponId,
    bulletId: round < 0 ? "" : sim.entities.idOf(round),
    source: hit.kind,
    type: hit.props.type,
    amount,
    isCritical: hit.isCritical,
    x: point.x + 0,
    y: point.y + 0,
    z: point.z + 0,
  };
  sim.isInHook = true;
  for (const hook of sim.damageHooks.all) {
    if (hook.isRemoved) continue;
    sim.guard(() => {
      (hook.call as DamageHook)(pending);
      if (typeof pending.amount !== "number" || Number.isNaN(pending.amount)) {
        throw new TypeError(`An onDamage hook must set amount to a number, not ${quote(pending.amount)}.`);
      }
      amount = Math.max(0, Math.min(pending.amount, LIMITS.magnitude));
    });
    pending.amount = amount;
  }
  sim.isInHook = false;
  return amount;
}
