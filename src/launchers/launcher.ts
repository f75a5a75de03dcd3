import { Agenda, type Timed } from "../math/heap.ts";
import { amount, boolean, type Field, number } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import type { Definition } from "../world/definition.ts";
import { DEAD, type Handle } from "../world/handle.ts";
import type { Pool } from "../world/pool.ts";
import type { Filter } from "../world/roster.ts";
import { type Simulation, STEP_EDGE } from "../world/simulation.ts";
import type { Shot } from "./launch.ts";

/** What aiming and previews need to know of any kind of launcher. */
export interface LauncherKind {
  readonly component: Definition;
  /** Where its shots come from. */
  poolOf(launcher: Handle): Pool | undefined;
  /** Fills in a shot fired at this instant, without spread. */
  aim(launcher: Handle, shot: Shot): void;
}

/** The props of a launcher that fires for as long as its trigger is held. */
export function triggerFields(fireRate: number): {
  fireRate: Field<number>;
  isFiring: Field<boolean>;
  cooldown: Field<number>;
} {
  return {
    fireRate: number({ default: fireRate, min: 0, max: LIMITS.shotsPerSecond, doc: "Shots a second while firing." }),
    isFiring: boolean({ doc: "The trigger." }),
    cooldown: amount(0, "Seconds until the next shot may leave."),
  };
}

interface Trigger {
  fireRate: number;
  isFiring: boolean;
  cooldown: number;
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
        turn.time += Math.min(1 / turn.record.fireRate, LIMITS.magnitude);
        this.schedule(turn);
      } else turn.record.cooldown = 0;
    }
  }

  private schedule(turn: Turn<T>): void {
    const { record, time } = turn;
    const { dt } = this.sim;
    if (record.isFiring && record.fireRate > 0 && time < dt - STEP_EDGE) this.agenda.push(turn);
    else record.cooldown = Math.max(0, time - dt); // an idle gun banks no shots
  }
}

/** The filter for the launchers of one kind that can fire. */
export const livingWith = (component: Definition): Filter => ({ required: [component], excludedTags: [DEAD] });

/** The launchers that a command reaches: the one that it names, or all. Those out of play answer nothing. */
export function addressed(sim: Simulation, filter: Filter, id: string | undefined): readonly Handle[] {
  const launchers = sim.matching(filter);
  return id === undefined ? launchers : launchers.filter((launcher) => launcher.id === id);
}
