// What the core needs to know of effects, which are a feature.

import type { Definition } from "./definition.ts";
import type { Handle } from "./handle.ts";
import type { Pool } from "./pool.ts";
import type { Sheet } from "./sheet.ts";

/** One of an entity's effects, as `world.effectsOf` gives it. */
export interface ActiveEffect {
  effect: string;
  stacks: number;
  /** Seconds; Infinity for one that lasts until it is removed. */
  remaining: number;
}

export interface WorldEffects {
  effectsOf(entity: Handle): ActiveEffect[];
  statOf(entity: Handle, path: string): number;
}

/** The prop itself holds `value`, which is what systems read. */
export interface ModifiedProp {
  base: unknown;
  readonly value: unknown;
}

/** An entity has this only while some effect reaches it. */
export interface EntityEffects {
  modified(definition: Definition, name: string): ModifiedProp | undefined;
  /** What its modifiers make of a share that its Defense takes off. */
  resistance(type: string, base: number): number;
  /** The factor that they put on damage of a type, if it has no Defense. */
  factor(type: string): number;
  /** No effect decides any longer whether the entity has this tag. */
  keepTag(tag: string): void;
  /** The entity has left play. */
  leave(instant: number): void;
  /** What changes the rounds that it launches, if anything does. */
  readonly rounds:
    | { sheetFor(pool: Pool): Sheet; load(pool: Pool, index: number, shot: { damage: number }): void }
    | undefined;
}
