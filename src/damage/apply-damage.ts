import { ExtensionPoint } from "../world/extension.ts";
import type { Handle } from "../world/handle.ts";
import { losePart } from "./death.ts";
import { NO_HP } from "./health.ts";
import { armorOf, hpOf, setHp } from "./part-hp.ts";

export type DamageSource = "round" | "beam" | "splash" | "command";

/** Damage on its way to one part. Whoever deals damage keeps one, and fills it in again each time. */
export class Hit {
  readonly source: DamageSource;
  /** Raises the weapon's own event, once HP is lowered and before anything is lost. */
  readonly announce: ((hit: Hit) => void) | undefined;
  target: Handle = undefined as never;
  part = 0;
  shooterId = "";
  /** What the weapon deals. Each stage leaves here what goes on to the next. */
  amount = 0;
  /** For a beam, the time over which it dealt that. It meets the armour once in each second. */
  seconds = 0;
  /** For a beam, its share of all that burned the target in that time. */
  share = 1;
  /** What reached the part, and the share of `amount` that the part had no HP left to take. */
  dealt = 0;
  unspent = 0;

  constructor(source: DamageSource, announce?: (hit: Hit) => void) {
    this.source = source;
    this.announce = announce;
  }
}

/** What a target does to damage before it reaches a part, such as a shield. */
export interface DamageStage {
  apply(hit: Hit): void;
  /** The target is being revived. */
  restore?(target: Handle): void;
  /** Says what `apply` will do to steady damage. */
  forecast?(target: Handle, forecast: Forecast): void;
}

export const DamageStages = new ExtensionPoint<DamageStage>();

/** Steady damage to one target, from the present instant on. */
export class Forecast {
  /** Each second, after the stages so far. */
  rate = 0;
  /** For how long that holds. */
  seconds = 0;
}

/** The stages, then the events, then what is lost. Nothing else lowers HP. Returns what reached the part. */
export function applyDamage(hit: Hit): number {
  const { target, part } = hit;
  const stages = DamageStages.of(target.sheet);
  const arriving = hit.amount;
  for (let at = 0; at < stages.length; at++) stages[at].apply(hit);
  hit.dealt = Math.max(0, hit.amount - armorOf(target, part) * (hit.source === "beam" ? hit.seconds : 1));
  const left = hpOf(target, part) - hit.dealt;
  hit.unspent = left < 0 ? -left / arriving : 0;
  setHp(target, part, left > NO_HP ? left : 0);
  hit.announce?.(hit);
  if (left <= NO_HP) losePart(target, part, hit.shooterId);
  return hit.dealt;
}
