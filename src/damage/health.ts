import { amount, asState } from "../schema/field.ts";
import type { Place } from "../schema/problems.ts";
import { type Collider, Hulls } from "../space/collider.ts";
import { Losses, WHOLE_HULL } from "../space/losses.ts";
import { DEAD } from "../world/archetype.ts";
import { define } from "../world/definition.ts";
import { ROUND, SOLID, TARGET } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { Transform6DOFComponent } from "../world/pose.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import { sphereWith } from "./hull.ts";
import { checkHp } from "./part-defs.ts";

/** The tag of wreckage, and the name of its pool and of its one part. */
export const DEBRIS = "debris";

/** Ten hits of 0.1 must finish a part of 1 HP, though in binary they sum to a hair less. */
export const NO_HP = 1e-9;

export const HP_IS_IGNORED = "the HP in Health is ignored, since it is the sum of the parts' own";

export const HealthEvents = Object.freeze({
  DAMAGE: "health.damage",
  HEAL: "health.heal",
  DAMAGED: "health.damaged",
  DIED: "health.died",
  EXPLOSION: "wingman.explosion",
  SHIP_DESTROYED: "wingman.ship.destroyed",
} as const);

/** Every death passes here, once. A pooled sphere or character is parked and a round is spent; anything else stays, tagged dead. */
export function kill(entity: Handle, killerId: string, weaponId = "", type = ""): void {
  const { sim } = entity;
  if (sim.events.isHeard(HealthEvents.DIED) && !entity.hasTag(DEBRIS)) {
    sim.events.raise(HealthEvents.DIED, { entityId: entity.id, killerId, weaponId, type });
  }
  const isParked = entity.sheet.isSlot && !entity.sheet.find(HealthComponent)?.isMirror;
  if (isParked || sim.store.flags[entity.index] & ROUND) sim.entities.remove(entity.index, "removed");
  else entity.tag(DEAD);
  sim.use(Losses).emit(entity, WHOLE_HULL);
}

/** A hull's Health only mirrors its parts, so a write to it is undone. */
function afterWrite(name: "hp" | "maxHp", entity: Handle, previous: number): void {
  const health = entity.record(HealthComponent);
  if (health.isMirror) {
    health[name] = previous;
    return;
  }
  health.hp = Math.min(health.hp, health.maxHp);
  if (health.hp === 0 && previous > 0 && entity.active && !entity.hasTag(DEAD)) kill(entity, "");
}

/** Where only one of hp and maxHp is given, the other follows from it. */
export function completeHp(given: { hp?: number; maxHp?: number }, formerMax: number | undefined, place: Place): void {
  if (given.hp === undefined && given.maxHp === undefined) return;
  given.maxHp ??= Math.max(given.hp ?? 0, formerMax ?? 0);
  given.hp ??= given.maxHp;
  checkHp(given.hp, given.maxHp, place.field("hp"));
}

function sphereOf(sheet: Sheet, sim: Simulation): Collider {
  const { hp, radius } = sheet.find(HealthComponent) as { hp: number; radius: number };
  return sphereWith(sim, hp > 0 ? radius : 0, sheet.tags.has(DEBRIS));
}

/** Hit points. Beside Parts it holds their sum, or a character's whole HP. Alone, with a radius, it is a sphere that can be shot. */
export const HealthComponent = define({
  name: "Health",
  otherNames: ["SpaceShooterHealth"],
  fields: {
    /** Equal to maxHp if left out. */
    hp: asState(amount(1)),
    /** Equal to hp if left out. */
    maxHp: amount(1),
    /** Of the sphere that can be shot. */
    radius: amount(0),
  },
  rebuilt: { isMirror: false },
  isStateful: true,
  requires: [Transform6DOFComponent],
  traits: TARGET | SOLID,
  events: HealthEvents,
  extensions: [Hulls.add(sphereOf, 1)],
  rules: {
    hp: {
      guard(entity, hp, place): void {
        const { maxHp, isMirror } = entity.record(HealthComponent);
        if (!isMirror) checkHp(hp, maxHp, place);
      },
      onWrite: (entity, _, previous): void => afterWrite("hp", entity, previous),
    },
    maxHp: {
      caps: "hp",
      isWorkedOut: (entity): boolean => entity.record(HealthComponent).isMirror,
      onWrite: (entity, _, previous): void => afterWrite("maxHp", entity, previous),
    },
  },
  prepare(given, { base, place }): void {
    const existing: { isMirror: boolean; hp: number } | undefined = base?.sheet.find(HealthComponent);
    if (existing?.isMirror) {
      if ((given.hp ?? given.maxHp ?? existing.hp) !== existing.hp) place.hint(HP_IS_IGNORED);
      delete given.hp;
      delete given.maxHp;
    }
    completeHp(given, base?.stored(HealthComponent, "maxHp") as number | undefined, place);
  },
});
