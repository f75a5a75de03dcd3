import { amount, asState, boolean, type Field, number, type ValuesOf } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import type { Values } from "../schema/names.ts";
import type { Definition, FieldRule, Reading } from "../world/definition.ts";

export const LATENCY_FIELD = {
  /** Lag compensation: its shots meet hulls where they stood this many seconds ago, up to the world's history. */
  latency: amount(0),
};

/** The props that every launcher of rounds has for what one pull of the trigger sends. */
export const SALVO_FIELDS = {
  /** Rounds in each shot, each with its own spread. */
  pellets: number({ default: 1, min: 1, max: LIMITS.pellets, isWhole: true }),
  /** Spreads the pellets evenly over this many degrees about the launcher's up axis. 360 is a ring. */
  fan: number({ min: 0, max: 360 }),
  /** Shots in a burst. A gun finishes one that it has begun. */
  burst: number({ default: 1, min: 0, isWhole: true }),
  /** The least seconds from the last shot of a burst to the first of the next. */
  burstDelay: amount(0),
  ...LATENCY_FIELD,
};

/** The state of a launcher that has `isFiring`: a pull that no step has seen yet. */
export const PULL_STATE = {
  // Whether a trigger that is still held was latched depends on the frame rate, which a hash must not.
  isPulled: { ...boolean(), isUnhashed: ({ isFiring }: Values): boolean => isFiring === true },
};

export const SALVO_STATE = { burstShots: amount(0) };

/** The state that goes with `triggerFields` and `SALVO_FIELDS`. */
export const CADENCE_STATE = { ...SALVO_STATE, ...PULL_STATE };

export type SalvoProps = ValuesOf<typeof SALVO_FIELDS & typeof SALVO_STATE>;

/** Counts a shot toward its burst, and returns the least pause after it. */
export function countShot(salvo: SalvoProps): number {
  if (++salvo.burstShots < salvo.burst) return 0;
  salvo.burstShots = 0;
  return salvo.burstDelay;
}

/** Ends a burst that is held back, and returns how much longer than `interval` the wait after its last shot must be. */
export function cutBurst(salvo: SalvoProps, interval: number): number {
  if (salvo.burstShots === 0) return 0;
  salvo.burstShots = 0;
  return Math.max(0, salvo.burstDelay - interval);
}

/** The props of a launcher that fires for as long as its trigger is held. */
export function triggerFields(fireRate: number): {
  /** Shots a second while firing. */
  fireRate: Field<number>;
  /** The trigger. */
  isFiring: Field<boolean>;
  /** Seconds until the next shot may leave. */
  cooldown: Field<number>;
} {
  return {
    fireRate: number({ default: fireRate, min: 0, max: LIMITS.shotsPerSecond }),
    isFiring: boolean(),
    cooldown: asState(amount(0)),
  };
}

export type TriggerProps = SalvoProps & ValuesOf<ReturnType<typeof triggerFields>>;

/** The rule of a `fireRate`. The long wait that a slow rate began does not outlast the modifier that slowed it. */
export const fireRateRule = (component: () => Definition): FieldRule<number> => ({
  onModify(entity, fireRate, previous): void {
    const record: TriggerProps = entity.record(component());
    if (fireRate > previous) record.cooldown = Math.min(record.cooldown, Math.max(record.burstDelay, 1 / fireRate));
  },
});

/** No gun means a spread of 2 radians or more, but for π, which is all round. */
export function hintIfDegrees({ spread = 0 }: { spread?: number }, { place }: Reading): void {
  if (spread >= 2 && Math.abs(spread - Math.PI) > 0.01) place.field("spread").hint("is in radians; 1 degree is 0.0175");
}
