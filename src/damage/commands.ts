// The game's own damage, healing and revival.

import { Present } from "../flight/present.ts";
import { amount, bound, optional, text } from "../schema/field.ts";
import type { Values } from "../schema/names.ts";
import { DEAD } from "../world/archetype.ts";
import { type Command, command } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { makeSource, NO_SOURCE } from "../world/source.ts";
import { applyDamage, DamageStages } from "./apply-damage.ts";
import { HealthComponent, HealthEvents } from "./health.ts";
import { Hit, PLAIN_DAMAGE } from "./hit.ts";
import { hpOf, setHp } from "./part-hp.ts";
import { type Parts, PartsComponent, partIndex } from "./parts.ts";

export interface HealthCommandMap {
  /**
   * With no `part`, the last critical part in the table takes it, or else the last that is left; on a character, the
   * part whose multiplier is nearest to 1. `type` is "kinetic" if left out.
   */
  "health.damage": { entityId: string; damage: number; part?: string; shooterId?: string; type?: string };
  /** With no `amount` it heals fully. `damage` is another name for it. A lost part stays lost. */
  "health.heal": { entityId: string; amount?: number; damage?: number; part?: string };
}

function livingTarget(sim: Simulation, id: string): Handle | undefined {
  const entity = sim.entities.find(id);
  return entity?.isAlive && entity.sheet.has(HealthComponent) ? entity : undefined;
}

function maxHpOf(entity: Handle, part: number): number {
  const parts = entity.sheet.find(PartsComponent);
  return parts === undefined || parts.shared ? entity.record(HealthComponent).maxHp : parts.defs[part].maxHp;
}

/** The living parts that a command means, those that matter most first. Throws if it names an unknown one. */
function partsMeant(entity: Handle, name: string | undefined): number[] {
  const parts = entity.sheet.find(PartsComponent);
  const meant = name === undefined || !parts ? byImportance(parts) : [partIndex(entity, name)];
  return meant.filter((part) => hpOf(entity, part) > 0);
}

function byImportance(parts: Parts | undefined): number[] {
  if (!parts) return [0];
  const { defs, shared } = parts;
  // Damage that names no part should be no head shot.
  const oddity = (part: number): number => (shared ? Math.abs((defs[part].multiplier ?? 1) - 1) : 0);
  return [...defs.keys()].sort(
    (a, b) => oddity(a) - oddity(b) || Number(defs[b].critical) - Number(defs[a].critical) || b - a,
  );
}

/** Aims a hit that comes from no direction, such as a command or a burn. Returns false if no part is left to take it. */
export function aimAtWhole(hit: Hit, target: Handle, partName?: string): boolean {
  const part = target.sheet.has(PartsComponent) ? partsMeant(target, partName).at(0) : 0;
  if (part === undefined || !(hpOf(target, part) > 0)) return false;
  hit.target = target;
  hit.part = part;
  hit.point.copy(target.sim.use(Present).of(target.index).position);
  return true;
}

function check(sim: Simulation, { entityId, part }: Values): void {
  const entity = livingTarget(sim, entityId as string);
  if (entity) partsMeant(entity, part as string | undefined);
}

const address = { entityId: text(), part: optional(text()), shooterId: text() };

const damage = command(
  { ...address, damage: amount(0), type: text({ default: PLAIN_DAMAGE.type }) },
  (sim, { entityId, part, damage, shooterId, type }) => {
    const entity = livingTarget(sim, entityId);
    const hit = new Hit("command");
    if (!entity || !aimAtWhole(hit, entity, part)) return;
    hit.source = shooterId === "" ? NO_SOURCE : makeSource({ ownerId: shooterId });
    if (type !== PLAIN_DAMAGE.type) hit.props = { ...PLAIN_DAMAGE, type };
    hit.amount = damage;
    applyDamage(hit);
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
  const health = sheet.find(HealthComponent);
  const parts = health?.isMirror ? entity.record(PartsComponent).defs.length : health ? 1 : 0;
  for (let part = 0; part < parts; part++) setHp(entity, part, maxHpOf(entity, part));
  for (const stage of DamageStages.of(sheet)) stage.restore?.(entity);
  entity.untag(DEAD);
}
