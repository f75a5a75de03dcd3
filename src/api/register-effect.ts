import { EFFECTS, type EffectInput } from "../features/effects/table.ts";
import { registerEntry } from "../world/tables.ts";
import type { World } from "./world.ts";

/** Adds an effect to one world, or replaces the one of that name. */
export function registerEffect(world: World, name: string, def: EffectInput): void {
  registerEntry(world.simulation, EFFECTS, name, def);
}
