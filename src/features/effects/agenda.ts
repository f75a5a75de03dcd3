import { grown } from "../../math/arrays.ts";
import type { Simulation } from "../../world/simulation.ts";
import { REACTION_TIME, STEP_EDGE } from "../../world/timing.ts";
import type { RunningEffect } from "./running.ts";

/** The most endings in one REACTION_TIME that each get a pass of their own. More would cost a crowd too much. */
const MOST_CUTS = 4;

/** When each running effect next needs attention. The times lie side by side, so a step reads little else. */
export class Agenda {
  private readonly sim: Simulation;
  private readonly entries: RunningEffect[] = [];
  private dueAt = new Float64Array(16);
  /** For one with modifiers, its end. Otherwise Infinity. */
  private changesAt = new Float64Array(16);
  /** No change comes sooner than this. */
  private earliestChange = Number.POSITIVE_INFINITY;

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** Call whenever its times have changed. */
  note(running: RunningEffect): void {
    if (running.place < 0) running.place = this.entries.push(running) - 1;
    const { place, effect, endsAt } = running;
    if (place === this.dueAt.length) {
      this.dueAt = grown(this.dueAt, 2 * place);
      this.changesAt = grown(this.changesAt, 2 * place);
    }
    this.dueAt[place] = running.dueAt;
    this.changesAt[place] = effect.modifiers.length > 0 ? endsAt : Number.POSITIVE_INFINITY;
    this.earliestChange = Math.min(this.earliestChange, this.changesAt[place]);
    // Until bodies have moved, the timeline is that of the launchers.
    if (this.sim.timeline.isRunning && this.sim.poseInstant > 0) this.scheduleIfDue(running);
  }

  remove(running: RunningEffect): void {
    const { entries, dueAt, changesAt } = this;
    const last = entries.pop() as RunningEffect;
    if (last !== running) {
      last.place = running.place;
      entries[last.place] = last;
      dueAt[last.place] = dueAt[entries.length];
      changesAt[last.place] = changesAt[entries.length];
    }
    running.place = -1;
  }

  clear(): void {
    this.entries.length = 0;
  }

  /** Puts on the timeline all that falls in this pass. */
  scheduleDue(): void {
    const { entries, dueAt } = this;
    const end = this.sim.time + this.sim.dt;
    for (let at = 0; at < entries.length; at++) if (dueAt[at] < end) this.scheduleIfDue(entries[at]);
  }

  private scheduleIfDue(running: RunningEffect): void {
    const { time, dt, instant, timeline } = this.sim;
    const due = Math.max(timeline.isRunning ? instant : 0, this.dueAt[running.place] - time);
    if (running.isScheduled || due >= dt - STEP_EDGE) return;
    running.isScheduled = true;
    running.time = due;
    running.rank = rankOf(running);
    timeline.schedule(running);
  }

  /** Those with modifiers that end within some seconds of the pass's start, soonest first. */
  changesWithin(seconds: number): readonly RunningEffect[] {
    const { entries, changesAt } = this;
    const end = this.sim.time + seconds;
    if (this.earliestChange > end) return NONE;
    const found: RunningEffect[] = [];
    let earliest = Number.POSITIVE_INFINITY;
    for (let at = 0; at < entries.length; at++) {
      if (changesAt[at] < earliest) earliest = changesAt[at];
      if (changesAt[at] <= end) found.push(entries[at]);
    }
    this.earliestChange = earliest;
    return found.sort((a, b) => a.endsAt - b.endsAt || rankOf(a) - rankOf(b));
  }

  /** Seconds to the next ending that should fall between passes. A short step is cut only for the sake of shots. */
  nextCut(): number {
    const { time, stepLength, stepLeft } = this.sim;
    const changes = this.changesWithin(Math.min(stepLeft, REACTION_TIME));
    if (changes.length === 0) return Number.POSITIVE_INFINITY;
    const cuts = changes
      .filter(({ effect, endsAt }) => endsAt - time > STEP_EDGE && (effect.changesShots || stepLength > REACTION_TIME))
      .map(({ endsAt }) => endsAt - time)
      .filter((cut, at, all) => at === 0 || cut - all[at - 1] > STEP_EDGE);
    return cuts.length > 0 && cuts.length <= MOST_CUTS ? cuts[0] : Number.POSITIVE_INFINITY;
  }
}

const NONE: readonly RunningEffect[] = [];

/** Ties go to the older entity, and on one entity to the older effect. */
function rankOf(running: RunningEffect): number {
  const { entity, running: all } = running.bearer;
  return entity.life + 1 - 1 / (all.indexOf(running) + 2);
}
