import { launchersOf } from "../../launchers/launcher.ts";
import { quote } from "../../schema/problems.ts";
import { withRiders } from "../../world/carriers.ts";
import type { Handle } from "../../world/handle.ts";
import type { ActiveEffect } from "../../world/modified.ts";
import { bearerOf } from "./bearer.ts";
import { findProp, memberOf } from "./paths.ts";
import { numberOf } from "./stats.ts";

export function effectsOf(entity: Handle): ActiveEffect[] {
  const now = entity.sim.time + entity.sim.instant;
  return (bearerOf(entity)?.running ?? []).map(({ effect, stacks, endsAt }) => ({
    effect: effect.name,
    stacks,
    remaining: Math.max(0, endsAt - now),
  }));
}

export function statOf(entity: Handle, path: string): number {
  const prop = typeof path === "string" ? findProp(entity.sim.registry, path) : "must be text";
  if (typeof prop === "string") throw new Error(`statOf ${quote(path)}: ${prop}`);
  const { definition, name, key, isOfRounds } = prop;
  const owner = isOfRounds ? blueprintOf(entity) : entity;
  if (key === undefined && !owner.sheet.has(definition)) {
    throw new Error(`${quote(owner.id)} has no ${definition.name}.`);
  }
  const value =
    key === undefined
      ? numberOf(owner, prop, owner.current(definition, name))
      : memberOf(owner.sheet.find(definition), prop);
  if (value === undefined)
    throw new Error(`${quote(owner.id)} leaves out ${definition.name}.${name}, so it has no number.`);
  const isWritten = key === undefined && !isOfRounds;
  return (isWritten ? undefined : bearerOf(entity)?.totals?.get(prop.path)?.applyTo(value)) ?? value;
}

function blueprintOf(entity: Handle): Handle {
  const pool = withRiders(entity)
    .flatMap(launchersOf)
    .find((launcher) => launcher.pool)?.pool;
  if (!pool) throw new Error(`${quote(entity.id)} launches no rounds.`);
  return pool.blueprint;
}
