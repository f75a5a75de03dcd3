import type { Vec3 } from "../math/vector.ts";
import { amount, boolean, type Field, number, type ValuesOf } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import type { Definition } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import type { Pool } from "../world/pool.ts";
import type { Filter } from "../world/roster.ts";
import { DEAD } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Shot } from "./shot.ts";

/** What aiming and previews need to know of any kind of launcher. */
export interface LauncherKind {
  readonly component: Definition;
  /** Whether its shots carry its own velocity. */
  readonly inheritsVelocity?: boolean;
  /** Where its shots come from. */
  poolOf(launcher: Handle): Pool | undefined;
  /** Fills in a shot fired at this instant, without spread. */
  aim(launcher: Handle, shot: Shot): void;
  /** The farthest that it is worth firing. */
  rangeOf?(launcher: Handle): number;
  /** Seconds until its next shot could leave. */
  waitOf(launcher: Handle): number;
  setTrigger(launcher: Handle, isPulled: boolean): void;
  /** Takes a heading, in its parent's frame or else the world's. Returns true if the pose need not be turned too. */
  point?(launcher: Handle, heading: Vec3): boolean;
}

/** The props that every launcher has for what one pull of the trigger sends. */
export const SALVO_FIELDS = {
  /** Rounds in each shot, each with its own spread. */
  pellets: number({ default: 1, min: 1, max: LIMITS.pellets, isWhole: true }),
  /** Shots in a burst. A gun finishes one that it has begun. */
  burst: number({ default: 1, min: 0, isWhole: true }),
  /** The least seconds from the last shot of a burst to the first of the next. */
  burstDelay: amount(0),
};

export const SALVO_STATE = { burstShots: amount(0) };

type Salvo = ValuesOf<typeof SALVO_FIELDS & typeof SALVO_STATE>;

/** Counts a shot toward its burst, and returns the least pause after it. */
export function countShot(salvo: Salvo): number {
  if (++salvo.burstShots < salvo.burst) return 0;
  salvo.burstShots = 0;
  return salvo.burstDelay;
}

/** The props of a launcher that fires for as long as its trigger is held. */
export function triggerFields(fireRate: number): {
  /** Shots a second while firing. */
  fireRate: Field<number>;
  /** The trigger. */
  isFiring: Field<boolean>;
  /** Seconds until the next shot may leave. */
  cooldown: Field<number>;
  /** Its rounds meet hulls where they stood this many seconds ago, up to the world's history. */
  latency: Field<number>;
} {
  return {
    fireRate: number({ default: fireRate, min: 0, max: LIMITS.shotsPerSecond }),
    isFiring: boolean(),
    cooldown: amount(0),
    latency: amount(0),
  };
}

export type Trigger = Salvo & ValuesOf<ReturnType<typeof triggerFields>>;

/** The part of a LauncherKind that all with those props share. */
export function triggerOf(component: Definition): Pick<LauncherKind, "component" | "waitOf" | "setTrigger"> {
  return {
    component,
    waitOf: (launcher) => launcher.record(component).cooldown,
    setTrigger(launcher, isPulled) {
      launcher.record(component).isFiring = isPulled;
    },
  };
}

/** The filter for the launchers of one kind that can fire. */
export const livingWith = (component: Definition): Filter => ({ required: [component], excludedTags: [DEAD] });

/** The launchers that a command reaches: the one that it names, or all. Those out of play answer nothing. */
export function addressed(sim: Simulation, filter: Filter, id: string | undefined): readonly Handle[] {
  const launchers = sim.matching(filter);
  return id === undefined ? launchers : launchers.filter((launcher) => launcher.id === id);
}
