import { aimPointOf } from "../../damage/hull.ts";
import { Vec3 } from "../../math/vector.ts";
import { hullOf } from "../../space/collider.ts";
import { mayChoose, sourceOfRound } from "../../space/sides.ts";
import { IN_PLAY, IS_DEAD } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import { Motion } from "../../world/motion.ts";
import type { Simulation } from "../../world/simulation.ts";
import { livingTagged } from "../../world/tagged.ts";
import type { HomingProps } from "./props.ts";

/** In the `quarry` column: the round follows nothing any more. */
export const GONE = -1;

/** Which entity each homing round follows. A round holds a life, so it never follows a slot into its next. */
export class Seeker {
  private readonly sim: Simulation;
  /** For each round, the index at which its quarry was last found. */
  private hints = new Int32Array(0);
  /** For each target, the last look in which it was found to be solid at its origin, as nearly all are. */
  private solidAt = new Int32Array(0);
  private look = 0;
  private readonly spot = new Vec3();
  private readonly pose = new Motion();

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** The index of a round's quarry, or -1. */
  quarryOf(round: number, props: HomingProps): number {
    const { columns, extraColumns, flags } = this.sim.store;
    const wanted = extraColumns.quarry[round];
    if (wanted === GONE) return -1;
    const hint = round < this.hints.length ? this.hints[round] : 0;
    const index = wanted > 0 && columns.life[hint] === wanted ? hint : this.search(round, props);
    if (index < 0 || (flags[index] & (IN_PLAY | IS_DEAD)) === IN_PLAY) return index;
    extraColumns.quarry[round] = GONE;
    return -1;
  }

  /** Call when hulls may have changed. */
  lookAgain(): void {
    this.look++;
  }

  /** Moves a point from a target's origin to where it can be hit. */
  moveToAimPoint(point: Vec3, target: number): void {
    if (this.solidAt[target] === this.look) return;
    const { sim, spot } = this;
    if (aimPointOf(sim.store.sheets[target].derive(hullOf, sim), spot).isZero()) this.solidAt[target] = this.look;
    else point.add(this.pose.load(sim.store.columns, target).orientation.rotate(spot));
  }

  private search(round: number, props: HomingProps): number {
    const { columns, extraColumns, flags } = this.sim.store;
    const wanted = extraColumns.quarry[round];
    const index = wanted > 0 ? columns.life.indexOf(wanted) : (this.choose(round, props)?.index ?? -1);
    if (index >= 0) extraColumns.quarry[round] = columns.life[index];
    else if (wanted > 0) extraColumns.quarry[round] = GONE;
    if (this.hints.length < flags.length) {
      this.hints = new Int32Array(flags.length);
      this.solidAt = new Int32Array(flags.length);
    }
    this.hints[round] = Math.max(0, index);
    return index;
  }

  private choose(round: number, { targetId, targetTag }: HomingProps): Handle | undefined {
    const { sim } = this;

    if (targetId !== "") {
      const named = sim.entities.find(targetId);
      if (named?.active) return named;
      sim.store.extraColumns.quarry[round] = GONE;
      return undefined;
    }
    if (targetTag === "") return undefined;
    const candidates = livingTagged(sim, targetTag);
    const { x, y, z } = sim.store.columns;
    let nearest: Handle | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (let at = 0; at < candidates.length; at++) {
      const { index } = candidates[at];
      const dx = x[index] - x[round];
      const dy = y[index] - y[round];
      const dz = z[index] - z[round];
      const squared = dx * dx + dy * dy + dz * dz;
      if (squared >= least || index === round || !mayChoose(sourceOfRound(sim, round), candidates[at])) continue;
      nearest = candidates[at];
      least = squared;
    }
    return nearest;
  }
}
