import type { Definition } from "../../world/definition.ts";
import type { Handle } from "../../world/handle.ts";
import type { EntityEffects } from "../../world/modified.ts";
import { DefenseComponent } from "../defense.ts";
import type { Effects } from "./lifecycle.ts";
import { RoundModifiers } from "./rounds.ts";
import type { RunningEffect } from "./running.ts";
import { matchStats, type Stat } from "./stats.ts";
import type { Total } from "./total.ts";

const NONE: readonly never[] = [];

export const bearerOf = (entity: Handle): Bearer | undefined => entity.effects as Bearer | undefined;

/** All that effects do to one entity: its own effects, and the modifiers that reach it from what it rides. */
export class Bearer implements EntityEffects {
  readonly entity: Handle;
  /** In the order that they started. */
  readonly running: RunningEffect[] = [];
  /** The tags that it has only because of its effects. */
  lentTags: readonly string[] = NONE;
  stats: readonly Stat[] = NONE;
  totals: ReadonlyMap<string, Total> | undefined = undefined;
  rounds: RoundModifiers | undefined = undefined;
  /** Its place in its world's list. */
  place = -1;
  private resistances: readonly Total[] = NONE;

  private readonly keeper: Pick<Effects, "dismiss">;

  constructor(entity: Handle, keeper: Pick<Effects, "dismiss">) {
    this.keeper = keeper;
    this.entity = entity;
  }

  find(name: string): RunningEffect | undefined {
    const { running } = this;
    for (let at = 0; at < running.length; at++) if (running[at].effect.name === name) return running[at];
    return undefined;
  }

  modified(definition: Definition, name: string): Stat | undefined {
    const { stats } = this;
    for (let at = 0; at < stats.length; at++) {
      if (stats[at].prop.name === name && stats[at].prop.definition === definition) return stats[at];
    }
    return undefined;
  }

  resistance(type: string, base: number): number {
    const { resistances } = this;
    for (let at = 0; at < resistances.length; at++) {
      if (resistances[at].prop.key === type) return resistances[at].applyTo(base);
    }
    return base;
  }

  /** A Defense asks for `resistance` itself. */
  factor(type: string): number {
    return this.resistances.length === 0 || this.entity.sheet.has(DefenseComponent) ? 1 : 1 - this.resistance(type, 0);
  }

  keepTag(tag: string): void {
    if (this.lentTags.includes(tag)) this.lentTags = this.lentTags.filter((lent) => lent !== tag);
  }

  leave(instant: number): void {
    this.keeper.dismiss(this, instant);
  }

  givesTag(tag: string): boolean {
    const { running } = this;
    for (let at = 0; at < running.length; at++) if (running[at].effect.entry.tags.includes(tag)) return true;
    return false;
  }

  lendTags(tags: readonly string[]): void {
    const { entity } = this;
    for (let at = 0; at < tags.length; at++) {
      const tag = tags[at];
      if (entity.hasTag(tag)) continue;
      entity.tag(tag);
      this.lentTags = [...this.lentTags, tag];
    }
  }

  /** Takes back the tags that no effect gives any longer. */
  reclaimTags(): void {
    const { lentTags } = this;
    for (let at = 0; at < lentTags.length; at++) if (!this.givesTag(lentTags[at])) this.entity.untag(lentTags[at]);
  }

  /** Takes on new totals, and returns the stats that have to be written. */
  retotal(totals: ReadonlyMap<string, Total>): Stat[] {
    const all = [...totals.values()];
    const ofRounds = all.filter(({ prop }) => prop.isOfRounds);
    const { kept, ended } = matchStats(this.entity, this.stats, all);
    this.totals = all.length > 0 ? totals : undefined;
    this.stats = kept;
    this.resistances = all.filter(
      ({ prop }) => !prop.isOfRounds && prop.field === DefenseComponent.fields.resist.member,
    );
    this.rounds = ofRounds.length > 0 ? new RoundModifiers(ofRounds) : undefined;
    return [...ended, ...kept];
  }
}
