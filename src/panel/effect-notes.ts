// What effects do to the picked entity. Its controls show and write the base values.

import type { Entity } from "../api/types.ts";
import type { World } from "../api/world.ts";
import { bearerOf } from "../features/effects/bearer.ts";
import type { Component } from "../world/definition.ts";
import { formatNumber } from "./controls.ts";

const ROUND_PREFIX = "round.";

/** A line for each modified path that passes a test, with the value that counts. */
function modifiedLines(world: World, entity: Entity, passes: (path: string) => boolean): [string, string][] {
  const handle = world.handleOf(entity.id);
  const paths = [...((handle && bearerOf(handle)?.totals?.keys()) ?? [])].filter(passes);
  return paths.flatMap((path): [string, string][] => {
    try {
      return [[path, formatNumber(world.statOf(entity.id, path))]];
    } catch {
      // A modifier may name a component that is on what the entity carries, or on nothing.
      return [];
    }
  });
}

/** What counts in place of a prop's base, or nothing if no modifier changes it. */
export function describeModified(world: World, entity: Entity, component: Component, prop: string): string {
  const whole = `${component.name}.${prop}`;
  const values = modifiedLines(world, entity, (path) => path === whole || path.startsWith(`${whole}.`)).map(
    ([path, value]) => `${path.slice(whole.length + 1)} ${value}`.trim(),
  );
  return values.length > 0 ? `With effects: ${values.join(", ")}` : "";
}

/** Its running effects, and what modifiers make of the rounds that it launches. */
export function describeEffects(world: World, entity: Entity | undefined): string {
  if (!entity?.active || !world.handleOf(entity.id)?.effects) return "";
  const running = world.effectsOf(entity.id).map(({ effect, stacks, remaining }) => {
    const left = Number.isFinite(remaining) ? `, ${remaining.toFixed(1)} s left` : "";
    return `Effect: ${effect}${stacks > 1 ? ` ×${stacks}` : ""}${left}`;
  });
  const ofRounds = modifiedLines(world, entity, (path) => path.startsWith(ROUND_PREFIX));
  return [...running, ...ofRounds.map(([path, value]) => `${path}: ${value}`)].join("\n");
}
