import type { WorldOptions } from "../../api/create-world.ts";
import type { Entity } from "../../api/types.ts";
import type { World } from "../../api/world.ts";
import type { PendingDamage } from "../../damage/hooks.ts";

/** What a player may send, by name. An axis runs from −1 to 1; a button is true or false. */
export type Controls = Readonly<Record<string, "axis" | "button">>;

export type Input<C extends Controls> = { -readonly [Name in keyof C]: C[Name] extends "axis" ? number : boolean };

/** The code of a game. The room and every client run the same, so it must give the same bits on each. */
export interface Rules<C extends Controls = Controls>
  extends Pick<WorldOptions, "plugins" | "raycast" | "staticLevel"> {
  readonly controls: C;
  /** Called before each step for each living ship that has a player. */
  control(ship: Entity, input: Input<C>, dt: number): void;
  /** A hook for `world.onDamage`, with the world to read. */
  onDamage?(damage: PendingDamage, world: World): void;
}
