import { Agenda, type Timed } from "../math/heap.ts";
import type { Vec3 } from "../math/vector.ts";
import type { ValuesOf } from "../schema/field.ts";
import { amount, boolean, type Field, number } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import type { Definition } from "../world/definition.ts";
import { RATIONED } from "../world/flags.ts";
import { DEAD, type Handle } from "../world/handle.ts";
import type { Pool } from "../world/pool.ts";
import type { Filter } from "../world/roster.ts";
import { type Simulation, STEP_EDGE } from "../world/simulation.ts";
import type { Shot } from "./launch.ts";
import { waitToFire } from "./rations.ts";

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
  pellets: number({
    default: 1,
    min: 1,
    max: LIMITS.pellets,
    isWhole: true,
    doc: "Rounds in each shot, each with its own spread.",
  }),
  burst: number({ default: 1, min: 0, isWhole: true, doc: "Shots in a burst. A gun finishes one that it has begun." }),
  burstDelay: amount(0, "The least seconds from the last shot of a burst to the first of the next."),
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
  fireRate: Field<number>;
  isFiring: Field<boolean>;
  cooldown: Field<number>;
  latency: Field<number>;
} {
  return {
    fireRate: number({ default: fireRate, min: 0, max: LIMITS.shotsPerSecond, doc: "Shots a second while firing." }),
    isFiring: boolean({ doc: "The trigger." }),
    cooldown: amount(0, "Seconds until the next shot may leave."),
    latency: amount(0, "Its rounds meet hulls where they stood this many seconds ago, up to the world's history."),
  };
}

type Trigger = Salvo & ValuesOf<ReturnType<typeof triggerFields>>;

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

/** A launcher's next shot. */
export class Turn<T extends Trigger> implements Timed {
  time = 0;
  rank = 0;
  entity!: Handle;
  record!: T;
}

/** Fires every shot that falls due in a step, each at its own instant, and in time order across launchers. */
export abstract class Cadence<T extends Trigger> {
  protected readonly sim: Simulation;
  private readonly agenda = new Agenda<Turn<T>>();
  private readonly turns: Turn<T>[] = [];

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** Returns false if the launcher has nothing to fire from; it then tries again in the next step. */
  protected abstract fire(launcher: Handle, record: T): boolean;

  run(launchers: readonly Handle[], component: Definition): void {
    const { sim, agenda, turns } = this;
    while (turns.length < launchers.length) turns.push(new Turn());
    for (let at = 0; at < launchers.length; at++) {
      const turn = turns[at];
      turn.entity = launchers[at];
      turn.record = launchers[at].record(component);
      turn.time = turn.record.cooldown;
      turn.rank = at;
      this.schedule(turn);
    }
    while (agenda.size > 0) {
      const turn = agenda.pop();
      sim.instant = turn.time;
      if (turn.entity.active && this.fire(turn.entity, turn.record)) {
        turn.time += Math.max(countShot(turn.record), Math.min(1 / turn.record.fireRate, LIMITS.magnitude));
        this.schedule(turn);
      } else turn.record.cooldown = 0;
    }
  }

  private schedule(turn: Turn<T>): void {
    const { sim } = this;
    const { record, time } = turn;
    if (sim.store.flags[turn.entity.index] & RATIONED) this.holdBack(turn);
    const isPulled = (record.isFiring || record.burstShots > 0) && record.fireRate > 0;
    if (isPulled && turn.time < sim.dt - STEP_EDGE) this.agenda.push(turn);
    else record.cooldown = Math.max(0, time - sim.dt); // an idle gun banks no shots
  }

  private holdBack(turn: Turn<T>): void {
    const ready = this.sim.instant + waitToFire(turn.entity);
    if (ready <= turn.time + STEP_EDGE) return;
    turn.time = ready;
    turn.record.burstShots = 0;
  }
}

/** The filter for the launchers of one kind that can fire. */
export const livingWith = (component: Definition): Filter => ({ required: [component], excludedTags: [DEAD] });

/** The launchers that a command reaches: the one that it names, or all. Those out of play answer nothing. */
export function addressed(sim: Simulation, filter: Filter, id: string | undefined): readonly Handle[] {
  const launchers = sim.matching(filter);
  return id === undefined ? launchers : launchers.filter((launcher) => launcher.id === id);
}
