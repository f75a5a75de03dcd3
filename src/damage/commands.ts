// The game's own damage, healing and revival.

import { amount, bound, optional, text } from "../schema/field.ts";
import type { Values } from "../schema/names.ts";
import { DEAD } from "../world/archetype.ts";
import { type Command, command } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { applyDamage, DamageStages, Hit } from "./apply-damage.ts";
import { HealthComponent, HealthEvents } from "./health.ts";
import { hpOf, setHp } from "./part-hp.ts";
import { PartsComponent, partIndex } from "./parts.ts";

export interface HealthCommandMap {
  /** With no `part`, the last critical part in the table takes it, or else the last that is left. */
  "health.damage": { entityId: string; damage: number; part?: string; shooterId?: string };
  /** With no `amount` it heals fully. `damage` is another name for it. A lost part stays lost. */
  "health.heal": { entityId: string; amount?: number; damage?: number; part?: string };
}

function livingTarget(sim: Simulation, id: string): Handle | undefined {
  const entity = sim.entities.find(id);
  return entity?.isAlive && entity.sheet.has(HealthComponent) ? entity : undefined;
}

const maxHpOf = (entity: Handle, part: number): number =>
  entity.sheet.find(PartsComponent)?.defs[part].maxHp ?? entity.record(HealthComponent).maxHp;

/** The living parts that a command means, those that matter most first. Throws if it names an unknown one. */
function partsMeant(entity: Handle, name: string | undefined): number[] {
  const defs = entity.sheet.find(PartsComponent)?.defs;
  const byImportance = (a: number, b: number): number =>
    Number(defs?.[b].critical) - Number(defs?.[a].critical) || b - a;
  const meant = !defs ? [0] : name === undefined ? [...defs.keys()].sort(byImportance) : [partIndex(entity, name)];
  return meant.filter((part) => hpOf(entity, part) > 0);
}

function check(sim: Simulation, { entityId, part }: Values): void {
  const entity = livingTarget(sim, entityId as string);
  if (entity) partsMeant(entity, part as string | undefined);
}

const address = { entityId: text(), part: optional(text()), shooterId: text() };

const damage = command(
  { ...address, damage: amount(0) },
  (sim, { entityId, part: name, damage, shooterId }) => {
    const entity = livingTarget(sim, entityId);
    const part = entity && partsMeant(entity, name).at(0);
    if (!entity || part === undefined) return;
    applyDamage(Object.assign(new Hit("command"), { target: entity, part, shooterId, amount: damage }));
  },
  ["entityId", "damage"],
);

const heal = command(
  { ...address, amount: bound(), damage: bound() },
  (sim, payload) => {
    const entity = livingTarget(sim, payload.entityId);
    if (!entity) return;
    let left = Math.min(payload.amount, payload.damage);
    for (const part of partsMeant(entity, payload.part)) {
      const before = hpOf(entity, part);
      setHp(entity, part, Math.min(maxHpOf(entity, part), before + left));
      left = Math.max(0, left - (hpOf(entity, part) - before));
    }
  },
  ["entityId"],
);

export const HEALTH_COMMANDS: Record<string, Command> = {
  [HealthEvents.DAMAGE]: { ...damage, check },
  [HealthEvents.HEAL]: { ...heal, check },
};

/** Restores every part and the shield, and brings a dead entity back. */
export function revive(entity: Handle): void {
  const sheet = entity.editSheet();
  const parts = sheet.find(PartsComponent)?.defs.length ?? (sheet.has(HealthComponent) ? 1 : 0);
  for (let part = 0; part < parts; part++) setHp(entity, part, maxHpOf(entity, part));
  for (const stage of DamageStages.of(sheet)) stage.restore?.(entity);
  entity.untag(DEAD);
}
