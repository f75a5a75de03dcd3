import { amount, number } from "../schema/field.ts";
import { define, type RecordOf } from "../world/definition.ts";
import { DEAD, type Handle } from "../world/handle.ts";
import type { CoreSystem } from "../world/simulation.ts";
import { completeHp, HealthComponent, NO_HP } from "./health.ts";

export const ShieldEvents = Object.freeze({ HIT: "shield.hit", DOWN: "shield.down" } as const);

export interface ShieldEventMap {
  /** `damage` is what the shield took, and `hp` what it has left. */
  "shield.hit": { entityId: string; shooterId: string; damage: number; hp: number };
  "shield.down": { entityId: string; shooterId: string };
}

export const ShieldComponent = define({
  name: "Shield",
  doc: "Takes damage first, and passes what it cannot hold on to the part that was hit.",
  fields: {
    hp: amount(0, "Equal to maxHp if left out."),
    maxHp: amount(0, "Equal to hp if left out."),
    regenPerSecond: amount(0),
    regenDelay: amount(0, "Seconds after a hit before it regenerates."),
  },
  // The entity's age from which regeneration has yet to be counted.
  state: { regenFrom: number() },
  isStateful: true,
  requires: [HealthComponent],
  rules: {
    hp: {
      guard(entity, hp, place): void {
        const { maxHp } = entity.record(ShieldComponent);
        if (hp > maxHp) place.error(`must be at most maxHp, ${maxHp}, not ${hp}`);
      },
    },
    maxHp: {
      onWrite(entity, maxHp): void {
        const shield = entity.record(ShieldComponent);
        shield.hp = Math.min(shield.hp, maxHp);
      },
    },
  },
  prepare(given, { base, place }): void {
    completeHp(given, base?.sheet.find(ShieldComponent)?.maxHp, place);
  },
  onEnter(sim, index): void {
    const entity = sim.entities.handle(index);
    entity.record(ShieldComponent).regenFrom = entity.age;
  },
});

type Shield = RecordOf<typeof ShieldComponent>;

/** Brings a shield up to the present instant. */
function regenerate(entity: Handle, shield: Shield): void {
  const seconds = entity.age - shield.regenFrom;
  if (seconds <= 0) return;
  shield.hp = Math.min(shield.maxHp, shield.hp + shield.regenPerSecond * seconds);
  shield.regenFrom += seconds;
}

/** Returns the damage that gets past an entity's shield, if it has one. */
export function absorb(entity: Handle, damage: number, shooterId: string): number {
  const shield = entity.sheet.find(ShieldComponent);
  if (shield === undefined || damage === 0) return damage;
  regenerate(entity, shield);
  shield.regenFrom = Math.max(shield.regenFrom, entity.age + shield.regenDelay);
  const taken = Math.min(shield.hp, damage);
  if (taken === 0) return damage;
  shield.hp = shield.hp - taken > NO_HP ? shield.hp - taken : 0;
  const { events } = entity.sim;
  events.raise(ShieldEvents.HIT, { entityId: entity.id, shooterId, damage: taken, hp: shield.hp });
  if (shield.hp === 0) events.raise(ShieldEvents.DOWN, { entityId: entity.id, shooterId });
  return damage - taken;
}

export const ShieldSystem: CoreSystem = {
  name: "Shield",
  priority: 48,
  query: { required: [ShieldComponent], excludedTags: [DEAD] },
  run(_sim, entities) {
    for (let at = 0; at < entities.length; at++) regenerate(entities[at], entities[at].record(ShieldComponent));
  },
};
