import { DamageStages, type Forecast } from "../damage/apply-damage.ts";
import { completeHp, HealthComponent, NO_HP } from "../damage/health.ts";
import type { Hit } from "../damage/hit.ts";
import { checkHp } from "../damage/part-defs.ts";
import { amount, asState, number } from "../schema/field.ts";
import { DEAD } from "../world/archetype.ts";
import { define, type RecordOf } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import type { CoreSystem } from "../world/system.ts";

export const ShieldEvents = Object.freeze({ HIT: "shield.hit", DOWN: "shield.down" } as const);

export interface ShieldEventMap {
  /** `damage` is what the shield took, and `hp` what it has left. */
  "shield.hit": { entityId: string; shooterId: string; damage: number; hp: number };
  "shield.down": { entityId: string; shooterId: string };
}

/** Takes damage first, and passes what it cannot hold on to the part that was hit. */
export const ShieldComponent = define({
  name: "Shield",
  fields: {
    /** Equal to maxHp if left out. */
    hp: asState(amount(0)),
    /** Equal to hp if left out. */
    maxHp: amount(0),
    /** The HP that it regains in a second. */
    regenPerSecond: amount(0),
    /** Seconds after a hit before it regenerates. */
    regenDelay: amount(0),
  },
  // The entity's age from which regeneration has yet to be counted.
  state: { regenFrom: number() },
  isStateful: true,
  requires: [HealthComponent],
  events: ShieldEvents,
  extensions: [DamageStages.add({ absorb, forecast, restore }, 6)],
  systems: (): CoreSystem[] => [ShieldSystem],
  rules: {
    hp: {
      guard: (entity, hp, place): void => checkHp(hp, entity.record(ShieldComponent).maxHp, place),
    },
    maxHp: {
      caps: "hp",
      onWrite(entity, maxHp): void {
        const shield = entity.record(ShieldComponent);
        shield.hp = Math.min(shield.hp, maxHp);
      },
    },
  },
  prepare(given, { base, place }): void {
    completeHp(given, base?.stored(ShieldComponent, "maxHp") as number | undefined, place);
  },
  onEnter(sim, index): void {
    const entity = sim.entities.handle(index);
    entity.record(ShieldComponent).regenFrom = entity.age;
  },
});

type Shield = RecordOf<typeof ShieldComponent>;

/** Brings a shield up to the moment at which its entity has a certain age. */
function regenerate(shield: Shield, age: number): void {
  if (age <= shield.regenFrom) return;
  shield.hp = Math.min(shield.maxHp, shield.hp + shield.regenPerSecond * (age - shield.regenFrom));
  shield.regenFrom = age;
}

/** What an entity's shield regains each second while a beam is on it. Any delay is started again all the time. */
function regenUnderFire(entity: Handle): number {
  const shield = entity.sheet.find(ShieldComponent);
  return shield?.regenDelay === 0 && shield.maxHp > 0 ? shield.regenPerSecond : 0;
}

function restore(entity: Handle): void {
  const shield = entity.record(ShieldComponent);
  shield.hp = shield.maxHp;
}

function forecast(entity: Handle, steady: Forecast): void {
  const shield = entity.record(ShieldComponent);
  regenerate(shield, entity.age);
  const net = Math.max(0, steady.rate - regenUnderFire(entity));
  const isUp = shield.hp > NO_HP;
  if (isUp) steady.seconds = Math.min(steady.seconds, shield.hp / net);
  steady.rate = isUp ? 0 : net;
}

function absorb(hit: Hit): void {
  const { target: entity, passing: damage, seconds } = hit;
  if (damage === 0) return;
  const shield = entity.record(ShieldComponent);
  const { age } = entity;
  regenerate(shield, age - seconds);
  const wasUp = shield.hp > NO_HP;
  const strength = shield.hp + regenUnderFire(entity) * seconds * hit.share;
  shield.regenFrom = Math.max(shield.regenFrom, age + shield.regenDelay);
  const taken = Math.min(strength, damage);
  if (taken === 0) return;
  shield.hp = strength - taken > NO_HP ? Math.min(shield.maxHp, strength - taken) : 0;
  hit.passing = damage - taken;
  hit.absorbed += taken;
  const { events } = entity.sim;
  const shooterId = hit.source.ownerId;
  if (events.isHeard(ShieldEvents.HIT)) {
    events.raise(ShieldEvents.HIT, { entityId: entity.id, shooterId, damage: taken, hp: shield.hp });
  }
  if (wasUp && shield.hp === 0) events.raise(ShieldEvents.DOWN, { entityId: entity.id, shooterId });
}

export const ShieldSystem: CoreSystem = {
  name: "Shield",
  priority: 48,
  query: { required: [ShieldComponent], excludedTags: [DEAD] },
  run(_sim, entities) {
    for (let at = 0; at < entities.length; at++) regenerate(entities[at].record(ShieldComponent), entities[at].age);
  },
};
