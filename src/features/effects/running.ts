import { makeSource, NO_SOURCE, type Source } from "../../world/source.ts";
import { Task } from "../../world/timeline.ts";
import { STEP_EDGE } from "../../world/timing.ts";
import type { Bearer } from "./bearer.ts";
import type { Effects } from "./lifecycle.ts";
import type { Effect } from "./table.ts";

/** A tick needs only the names of who is behind it. */
export const sourceFromIds = (ownerId: string, weaponId = ""): Source =>
  ownerId === "" && weaponId === "" ? NO_SOURCE : makeSource({ ownerId, weaponId });

/** One effect on one entity. On the timeline it stands for its next tick, or its end. */
export class RunningEffect extends Task {
  readonly bearer: Bearer;
  effect: Effect;
  stacks = 0;
  /** Whoever applied it last. */
  source = NO_SOURCE;
  // World times.
  endsAt = Number.POSITIVE_INFINITY;
  beatFrom: number;
  /** Since `beatFrom`. Counting them, rather than adding up their intervals, keeps rounding from building up. */
  ticks = 0;
  /** Its place on the agenda; -1 once it has ended. */
  place = -1;
  isScheduled = false;
  private readonly effects: Effects;

  constructor(effects: Effects, bearer: Bearer, effect: Effect, now: number) {
    super();
    this.effects = effects;
    this.bearer = bearer;
    this.effect = effect;
    this.beatFrom = now;
  }

  /** Infinity if it has no tick left. One that only rounding puts past the end still counts. */
  get nextTickAt(): number {
    const { damagePerTick, tickSeconds } = this.effect.entry;
    const at = this.beatFrom + (this.ticks + 1) * tickSeconds;
    return damagePerTick > 0 && at <= this.endsAt + STEP_EDGE ? at : Number.POSITIVE_INFINITY;
  }

  get dueAt(): number {
    return Math.min(this.nextTickAt, this.endsAt);
  }

  run(): void {
    this.isScheduled = false;
    this.effects.settle(this);
  }
}
