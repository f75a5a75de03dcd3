import { cos, cosDegrees, RADIANS_PER_DEGREE, sin } from "../../math/elementary.ts";
import { interceptTime } from "../../math/intercept.ts";
import { Vec3 } from "../../math/vector.ts";
import { hullOf } from "../../space/collider.ts";
import { FRESH } from "../../world/flags.ts";
import type { Simulation } from "../../world/simulation.ts";
import { OpenTurns } from "./open-turns.ts";
import type { HomingProps } from "./props.ts";
import { ProximityFuse } from "./proximity-fuse.ts";
import { Seeker } from "./seeker.ts";

/** A round runs on until its target is this much clear of its turning circle, so that the turn surely reaches it. */
const CIRCLE_MARGIN = 1.2;

/** What a sheet's Homing allows in one span of time. */
export class Rudder {
  readonly props: HomingProps;
  readonly rate: number;
  readonly fuseRadius: number;
  /** That of its cone. */
  readonly leastCosine: number;
  /** False for a round whose whole flight takes an instant. */
  readonly hasTime: boolean;
  span = -1;
  cosine = 1;
  sine = 0;

  constructor(props: HomingProps, hasTime: boolean) {
    this.hasTime = hasTime;
    this.props = props;
    this.rate = props.turnRate * RADIANS_PER_DEGREE;
    this.fuseRadius = props.fuseRadius;
    this.leastCosine = props.cone < 180 ? cosDegrees(props.cone) : -1;
  }

  solve(): void {
    const angle = Math.min(Math.PI, this.rate * this.span);
    this.cosine = cos(angle);
    this.sine = sin(angle);
  }
}

/**
 * A homing round flies each step along the chord of its turn, like any straight round, and is given the rest of the
 * turn afterward. That makes its path the same, to second order, at any rate.
 */
export class Guidance {
  private readonly sim: Simulation;
  private readonly seeker: Seeker;
  private readonly fuse: ProximityFuse;
  private readonly turns: OpenTurns;
  private readonly offset = new Vec3();
  private readonly targetVelocity = new Vec3();

  constructor(sim: Simulation) {
    this.sim = sim;
    this.seeker = sim.use(Seeker);
    this.fuse = sim.use(ProximityFuse);
    this.turns = sim.use(OpenTurns);
  }

  steer(round: number, rudder: Rudder): void {
    const target = this.seeker.follow(round, rudder);
    if (target < 0) return;
    const { sim, offset, targetVelocity } = this;
    const { columns, flags, sheets } = sim.store;
    const { x, y, z, vx, vy, vz } = columns;
    const start = flags[round] & FRESH ? Math.max(0, columns.since[round] - sim.time) : 0;

    if (rudder.span !== sim.dt - start) {
      rudder.span = sim.dt - start;
      rudder.solve();
    }
    targetVelocity.x = vx[target];
    targetVelocity.y = vy[target];
    targetVelocity.z = vz[target];
    offset.x = x[target] + vx[target] * start - x[round];
    offset.y = y[target] + vy[target] * start - y[round];
    offset.z = z[target] + vz[target] * start - z[round];
    const speed = Math.sqrt(vx[round] * vx[round] + vy[round] * vy[round] + vz[round] * vz[round]);
    const at = this.turns.open(round);
    if (rudder.fuseRadius > 0) {
      const reach = rudder.fuseRadius + sheets[target].derive(hullOf, sim).reach + columns.radius[round];
      if (offset.length() < reach + 2 * (speed + targetVelocity.length()) * sim.dt + 1) this.fuse.arm(round, target);
    }
    if (speed === 0) return;
    this.seeker.moveToAimPoint(offset, target);

    // With no lead to be had, it chases the target itself.
    const time = interceptTime(offset, targetVelocity, speed);
    if (time > 0) offset.addScaled(targetVelocity, time);
    const inverseSpeed = 1 / speed;
    const noseX = vx[round] * inverseSpeed;
    const noseY = vy[round] * inverseSpeed;
    const noseZ = vz[round] * inverseSpeed;
    const ahead = offset.x * noseX + offset.y * noseY + offset.z * noseZ;
    let sideX = offset.x - noseX * ahead;
    let sideY = offset.y - noseY * ahead;
    let sideZ = offset.z - noseZ * ahead;
    let aside = Math.sqrt(sideX * sideX + sideY * sideY + sideZ * sideZ);
    const squaredDistance = ahead * ahead + aside * aside;
    if (ahead < 0 && squaredDistance * rudder.rate < 2 * CIRCLE_MARGIN * speed * aside) return;
    const isDeadOn = aside <= 1e-12 * Math.abs(ahead);
    if (isDeadOn && ahead >= 0) return;
    const inverseDistance = 1 / Math.sqrt(squaredDistance);
    const arrives = ahead * inverseDistance >= rudder.cosine;
    const cosine = arrives ? ahead * inverseDistance : rudder.cosine;
    const sine = arrives ? aside * inverseDistance : rudder.sine;
    if (isDeadOn) {
      // Dead astern, any side will do; a level turn keeps a flat game's round on its plane.
      sideX = noseX === 0 && noseZ === 0 ? 1 : noseZ;
      sideY = 0;
      sideZ = -noseX;
      aside = Math.sqrt(sideX * sideX + sideZ * sideZ);
    }
    const along = (cosine - 1) * speed;
    const across = (sine * speed) / aside;
    const changeX = noseX * along + sideX * across;
    const changeY = noseY * along + sideY * across;
    const changeZ = noseZ * along + sideZ * across;

    // A turn that is done early leaves more of the step to be flown on the new heading.
    const turning = arrives && rudder.cosine < 1 ? Math.sqrt(Math.max(0, 1 - cosine) / (1 - rudder.cosine)) : 1;
    const share = 1 - turning / 2;
    const stretch = ((1 - cosine) * turning) / 6;
    const { rows } = this.turns;
    rows[at] = changeX - (changeX * share + (vx[round] + changeX * share) * stretch);
    rows[at + 1] = changeY - (changeY * share + (vy[round] + changeY * share) * stretch);
    rows[at + 2] = changeZ - (changeZ * share + (vz[round] + changeZ * share) * stretch);
    vx[round] += changeX - rows[at];
    vy[round] += changeY - rows[at + 1];
    vz[round] += changeZ - rows[at + 2];
  }
}
