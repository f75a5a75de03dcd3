import { draw, drawFraction, keyOf } from "../math/random.ts";
import { Vec3 } from "../math/vector.ts";
import { ExtensionPoint } from "../world/extension.ts";
import type { Handle } from "../world/handle.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import { NO_SOURCE, type Source } from "../world/source.ts";

export type DamageSource = "round" | "beam" | "splash" | "hazard" | "effect" | "command";

/** What sort of damage something deals. */
export interface DamageProps {
  readonly type: string;
  readonly critChance: number;
  readonly critMultiplier: number;
  readonly knockback: number;
  readonly effects: readonly (string | { readonly effect: string; readonly chance: number })[];
  readonly ignoreTags: readonly string[];
}

export const PLAIN_DAMAGE: DamageProps = Object.freeze({
  type: "kinetic",
  critChance: 0,
  critMultiplier: 2,
  knockback: 0,
  effects: Object.freeze([]),
  ignoreTags: Object.freeze([]),
});

/** A component that says what sort of damage its round, beam or hazard deals. */
export interface DamageDealer {
  propsOf(sheet: Sheet): DamageProps;
  seedOf(sim: Simulation, index: number): number;
}

export const DamageDealers = new ExtensionPoint<DamageDealer>();

export const damageOf = (sheet: Sheet): DamageProps => DamageDealers.of(sheet)[0]?.propsOf(sheet) ?? PLAIN_DAMAGE;

/** Whether such damage passes through a hull, for one of its tags. */
export function ignores({ ignoreTags }: DamageProps, target: Handle): boolean {
  for (let at = 0; at < ignoreTags.length; at++) if (target.hasTag(ignoreTags[at])) return true;
  return false;
}

/** Damage on its way to one part. It may be filled in again, but never while `applyDamage` is still at work on it. */
export class Hit {
  readonly kind: DamageSource;
  /** Rounds, blasts and hazards strike: they alone can be critical, knock back, and meet a target's grace. */
  readonly isStrike: boolean;
  /** Raises the weapon's own event, once HP is lowered and before anything is lost. */
  readonly announce: ((hit: Hit) => void) | undefined;

  // What the dealer fills in. `applyDamage` changes none of it.
  source: Source = NO_SOURCE;
  props = PLAIN_DAMAGE;
  /** A whole number that decides its chances, together with the world's seed and the target. */
  seed = 0;
  /** The index of the round behind it, or -1. */
  round = -1;
  target: Handle = undefined as never;
  part = 0;
  /** After range, falloff and piercing. */
  amount = 0;
  readonly point = new Vec3();
  /** The way that it knocks, of any length, and the share of the knockback that falloff leaves. */
  readonly direction = new Vec3();
  falloff = 1;
  rollsEffects = true;
  /** It goes on from a hit that has just landed on this hull, so it meets no grace and starts no effect again. */
  isFollowUp = false;
  /** For a beam, the time over which it dealt `amount`. It meets the armour once in each second. */
  seconds = 0;
  /** For a beam, its share of all that burned the target in that time. */
  share = 1;

  // What came of it.
  /** The target was in grace, so nothing reached it. */
  isSpared = false;
  isCritical = false;
  /** What each stage leaves for the next. */
  passing = 0;
  /** What a shield took, and what reached HP. */
  absorbed = 0;
  dealt = 0;
  /** The share of `amount` that the part had no HP left to take. */
  unspent = 0;
  readonly impulse = new Vec3();

  constructor(kind: DamageSource, announce?: (hit: Hit) => void) {
    this.kind = kind;
    this.isStrike = kind === "round" || kind === "splash" || kind === "hazard";
    this.announce = announce;
  }

  /** Takes `props` and `seed` from the round, beam or hazard at an index. */
  dealtBy(sim: Simulation, index: number): this {
    const sheet = sim.store.sheets[index];
    const dealers = DamageDealers.of(sheet);
    this.props = dealers.length > 0 ? dealers[0].propsOf(sheet) : PLAIN_DAMAGE;
    this.seed = dealers.length > 0 ? dealers[0].seedOf(sim, index) : 0;
    return this;
  }

  /** Whether the nth of its chances comes up. A blast that goes on to another part keeps its luck. */
  rolls(chance: number, nth: number): boolean {
    if (chance === 0 || chance >= 1) return chance > 0;
    const { target } = this;
    const key = draw(draw(keyOf(target.id), this.seed), target.sim.use(Luck).key);
    return drawFraction(draw(key, this.kind === "round" ? this.part : 0), nth) < chance;
  }
}

/** The world's seed as a key. */
export class Luck {
  private readonly sim: Simulation;
  private seed = Number.NaN;
  private known = 0;

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  get key(): number {
    if (this.seed !== this.sim.seed) this.known = keyOf(`${this.sim.seed}`);
    this.seed = this.sim.seed;
    return this.known;
  }
}
