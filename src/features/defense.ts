import { DamageStages } from "../damage/apply-damage.ts";
import { HealthComponent } from "../damage/health.ts";
import type { Hit } from "../damage/hit.ts";
import { amount, type Field, number, readNumber } from "../schema/field.ts";
import { isObject } from "../schema/names.ts";
import { quote } from "../schema/problems.ts";
import { define } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import { STEP_EDGE } from "../world/timing.ts";

type Resistances = Readonly<Record<string, number>>;

const SHARE = { max: 1 };

const resistances: Field<Resistances> = {
  kind: "data",
  member: number(SHARE),
  default: Object.freeze({}),
  schema: { type: "object", additionalProperties: { type: "number", maximum: SHARE.max } },
  read(raw, place) {
    if (!isObject(raw)) return place.error(`must be a share for each type, such as { "fire": 0.5 }, not ${quote(raw)}`);
    const shares = Object.entries(raw).map(([type, share]) => [type, readNumber(share, place.field(type), SHARE)]);
    return Object.freeze(Object.fromEntries(shares));
  },
};

/** Resistance to types of damage, and a moment of safety after each hurt. */
export const DefenseComponent = define({
  name: "Defense",
  fields: {
    /** The share taken off, by type: 1 is immune, and −1 doubles the damage. */
    resist: resistances,
    /** After a round, blast or hazard has hurt it, it is safe from all three for this long. */
    graceSeconds: amount(0),
  },
  // The entity's age at which its grace ends.
  columns: { graceUntil: "private" },
  requires: [HealthComponent],
  extensions: [DamageStages.add({ spares: isInGrace, factor, landed: beginGrace, restore: endGrace }, 4)],
});

function factor(target: Handle, type: string): number {
  const { resist } = target.record(DefenseComponent);
  const share = Object.hasOwn(resist, type) ? resist[type] : 0;
  return 1 - (target.effects?.resistance(type, share) ?? share);
}

function isInGrace({ target }: Hit): boolean {
  const until = target.column("graceUntil");
  return until > 0 && target.age < until - STEP_EDGE;
}

function beginGrace({ target, isStrike, dealt, absorbed }: Hit): void {
  const { graceSeconds } = target.record(DefenseComponent);
  if (!isStrike || graceSeconds === 0 || dealt + absorbed === 0) return;
  target.sim.store.column("graceUntil")[target.index] = target.age + graceSeconds;
}

function endGrace(target: Handle): void {
  target.setColumn("graceUntil", 0);
}
