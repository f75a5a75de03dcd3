import { aimPointOf } from "../../aiming/aim-point.ts";
import { Candidates } from "../../aiming/candidates.ts";
import { damageOf } from "../../damage/hit.ts";
import { grown } from "../../math/arrays.ts";
import { Vec3 } from "../../math/vector.ts";
import { RoundFilter } from "../../rounds/round-filter.ts";
import { type Collider, hullOf, NO_HULL } from "../../space/collider.ts";
import { sourceOfRound } from "../../space/sides.ts";
import { IN_PLAY, IS_DEAD } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import { Motion } from "../../world/motion.ts";
import type { Simulation } from "../../world/simulation.ts";
import type { Rudder } from "./guidance.ts";

/** In the `quarry` column: the round has lost what it followed. */
export const GONE = -1;

/** Whom one homing round may choose. */
class Quarries extends Candidates {
  /** That of the round's cone. */
  leastCosine = -1;
  private readonly sim: Simulation;
  private readonly roundFilter: RoundFilter;
  private readonly round = new Motion();
  private readonly other = new Motion();

  constructor(sim: Simulation) {
    super(sim);
    this.sim = sim;
    this.roundFilter = new RoundFilter(sim);
  }

  /** With no `named`, the nearest. */
  choose(round: number, tag: string, named: Handle | undefined): Handle | undefined {
    const { sim } = this;
    this.takeUp(sourceOfRound(sim, round), tag, damageOf(sim.store.sheets[round])).self = round;
    if (named) return named.index === round || this.refuse(named, NO_HULL, true) ? undefined : named;
    this.roundFilter.takeUp(round);
    return this.nearestTo(this.round.load(sim.store.columns, round).position);
  }

  /** It would circle for ever round a hull that it has pierced, so it takes only those that it can hit anywhere. */
  override sift(entity: Handle, collider: Collider): Collider | undefined {
    if (!this.isInCone(this.self, entity.index) || !super.sift(entity, collider)) return undefined;
    return this.roundFilter.sift(entity, collider) === collider ? collider : undefined;
  }

  isInCone(round: number, target: number): boolean {
    if (this.leastCosine <= -1) return true;
    const { columns } = this.sim.store;
    const { position, velocity } = this.round.load(columns, round);
    const offset = this.other.load(columns, target).position.subtract(position);
    return offset.dot(velocity) >= (this.leastCosine - 1e-15) * offset.length() * velocity.length();
  }
}

/** Which entity each homing round follows. A round holds a life, so it never follows a slot into its next. */
export class Seeker {
  private readonly sim: Simulation;
  private readonly quarries: Quarries;
  /** For each round, the index at which its quarry was last found. */
  private hints = new Int32Array(0);
  /** For each target, the last look in which it was found to be solid at its origin, as nearly all are. */
  private solidAt = new Int32Array(0);
  private look = 0;
  private readonly spot = new Vec3();
  private readonly pose = new Motion();

  constructor(sim: Simulation) {
    this.sim = sim;
    this.quarries = new Quarries(sim);
  }

  /** Call before the rounds are steered, since hulls may have changed. */
  lookAgain(): void {
    const { length } = this.sim.store.flags;
    this.look++;
    if (this.hints.length >= length) return;
    this.hints = grown(this.hints, length);
    this.solidAt = new Int32Array(length);
  }

  /** Keeps, drops or chooses a round's quarry, and returns its index, or -1. */
  follow(round: number, { props, leastCosine }: Rudder): number {
    const { quarry } = this.sim.store.extraColumns;
    if (quarry[round] > 0 && leastCosine <= -1) {
      const index = this.quarryOf(round);
      if (index >= 0) return index;
    }
    this.quarries.leastCosine = leastCosine;
    if (quarry[round] === 0) this.choose(round, props.targetTag, props.targetId);
    const index = this.quarryOf(round);
    if (index >= 0 && this.quarries.isInCone(round, index)) return index;
    if (quarry[round] === 0) return -1;
    quarry[round] = GONE;
    if (props.retarget) this.choose(round, props.targetTag, "");
    return this.quarryOf(round);
  }

  /** The index of what a round follows, or -1 if that is no longer alive. */
  quarryOf(round: number): number {
    const { columns, extraColumns, flags } = this.sim.store;
    const wanted = extraColumns.quarry[round];
    if (wanted <= 0) return -1;
    const index = columns.life[this.hints[round]] === wanted ? this.hints[round] : this.findAgain(round);
    if (index >= 0 && (flags[index] & (IN_PLAY | IS_DEAD)) === IN_PLAY) return index;
    extraColumns.quarry[round] = GONE;
    return -1;
  }

  /** Moves a point from a target's origin to where it can be hit. */
  moveToAimPoint(point: Vec3, target: number): void {
    if (this.solidAt[target] === this.look) return;
    const { sim, spot } = this;
    if (aimPointOf(sim.store.sheets[target].derive(hullOf, sim), spot).isZero()) this.solidAt[target] = this.look;
    else point.add(this.pose.load(sim.store.columns, target).orientation.rotate(spot));
  }

  /** Hints are not saved. */
  private findAgain(round: number): number {
    const { columns, extraColumns } = this.sim.store;
    this.hints[round] = columns.life.indexOf(extraColumns.quarry[round]);
    return this.hints[round];
  }

  private choose(round: number, tag: string, id: string): void {
    const { entities, store } = this.sim;
    const named = id === "" ? undefined : entities.find(id);
    const target = id === "" || named?.isAlive ? this.quarries.choose(round, tag, named) : undefined;
    if (target) {
      store.extraColumns.quarry[round] = target.life;
      this.hints[round] = target.index;
    } else if (id !== "") store.extraColumns.quarry[round] = GONE;
  }
}
