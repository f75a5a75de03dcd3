import { Present } from "../flight/present.ts";
import { RADIANS_PER_DEGREE } from "../math/elementary.ts";
import { Quat } from "../math/quaternion.ts";
import { type Triple, Vec3 } from "../math/vector.ts";
import { RoundBehaviours } from "../rounds/behaviour.ts";
import { RoundPass } from "../rounds/pass.ts";
import { quote } from "../schema/problems.ts";
import { History } from "../space/history.ts";
import { CURVED, IN_BARREL, LAGGING, MOVES, ROUND, TRACER } from "../world/flags.ts";
import { Motion } from "../world/motion.ts";
import type { Pool } from "../world/pool.ts";
import type { WhenFull } from "../world/pools.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Source } from "../world/source.ts";
import { isGated, makeReady, payForShot } from "./fire-gates.ts";
import type { Launcher } from "./launcher.ts";
import { RecentShots } from "./recent-shots.ts";
import { announceShot, WeaponEvents } from "./weapon-events.ts";

/** One round on its way out of any launcher. */
export class Shot {
  /** The launcher as it is when the shot leaves. Read it before asking where anything else is. */
  pose = new Motion();
  /** Seconds into the step at which it is aimed. */
  instant = 0;
  hasSpread = false;
  /** Counted from 0 within its salvo. */
  pellet = 0;
  /** The launcher's centre. */
  readonly breech = new Vec3();
  readonly muzzle = new Vec3();
  readonly velocity = new Vec3();
  /** The part of that which comes from the launcher's own motion. */
  readonly carried = new Vec3();
  /** +Z is along the bore, and +Y is the launcher's up. */
  readonly orientation = new Quat();
  /** If false, the body faces as its blueprint does. */
  setsOrientation = false;
  /** NaN leaves the blueprint's. */
  damage = Number.NaN;
  latency = 0;
  /** Bits for a round's flags. */
  flags = 0;

  // What ShotModifiers set.
  /** Degrees by which it is tilted up, and toward the launcher's +X. */
  pitch = 0;
  yaw = 0;
  /** Added to the launcher's spread. */
  bloom = 0;
  /** On the muzzle speed. */
  speedFactor = 1;
  damageFactor = 1;

  private readonly sim: Simulation;
  private readonly knownOffset = new Vec3();
  private givenOffset: Triple | undefined = undefined;
  private readonly bore = new Vec3();
  private readonly present: Present;
  private readonly pass: RoundPass;
  private readonly recent: RecentShots;
  private readonly tilt = new Quat();

  constructor(sim: Simulation) {
    this.sim = sim;
    this.present = sim.use(Present);
    this.pass = sim.use(RoundPass);
    this.recent = sim.use(RecentShots);
  }

  /** Fills itself in along the bore of a launcher, as that points at `instant`. */
  aim<R>(launcher: Launcher<R>): void {
    const pose = this.present.aimAt(launcher.entity.index, this.instant);
    this.pose = pose;
    this.startAt(pose.position);
    this.orientation.copy(pose.orientation);
    this.flags = IN_BARREL;
    this.latency = launcher.record.latency ?? 0;
    launcher.kind.aim(this, launcher);
  }

  /** As `aim`, with what the components beside the launcher do to its shots. */
  aimAsFired<R>(launcher: Launcher<R>): void {
    const { modifiers } = launcher;
    if (modifiers.length === 0) this.aim(launcher);
    else this.aimModified(launcher as Launcher);
  }

  private aimModified(launcher: Launcher): void {
    const { modifiers } = launcher;
    this.pitch = this.yaw = 0;
    this.speedFactor = this.damageFactor = 1;
    for (let at = 0; at < modifiers.length; at++) modifiers[at].adjust?.(this, launcher);
    const { damageFactor, speedFactor } = this;
    this.aim(launcher);
    this.bloom = 0;
    this.damageFactor = damageFactor;
    if (speedFactor !== 1) this.velocity.subtract(this.carried).scale(speedFactor).add(this.carried);
    this.turn(this.pitch, this.yaw);
  }

  /** A prop as a vector, which is much quicker to read than a frozen array. Most guns in a battle share one. */
  offsetOf(given: Triple): Vec3 {
    if (given !== this.givenOffset) this.knownOffset.fromTriple(given);
    this.givenOffset = given;
    return this.knownOffset;
  }

  /** Turns it about the muzzle, by degrees in its own frame. */
  turn(pitch: number, yaw: number): void {
    if (pitch === 0 && yaw === 0) return;
    const { orientation, velocity, carried } = this;
    orientation.unrotate(velocity.subtract(carried));
    orientation.multiply(this.tilt.fromEuler(-pitch * RADIANS_PER_DEGREE, yaw * RADIANS_PER_DEGREE, 0));
    orientation.rotate(velocity).add(carried);
  }

  /** Clears itself, for a round that appears at a place with no barrel behind it. */
  startAt(place: Vec3): void {
    this.breech.copy(place);
    this.muzzle.copy(place);
    this.carried.x = this.carried.y = this.carried.z = 0;
    this.setsOrientation = true;
    this.damage = Number.NaN;
    this.damageFactor = 1;
    this.latency = this.flags = 0;
  }

  /** A slot for it, or -1 if the pool gave nothing. */
  take(pool: Pool, whenFull: WhenFull, isPosed = false): number {
    const index = this.sim.pools.take(pool, whenFull, isPosed);
    if (index < 0 && !pool.hasSkipped) {
      pool.hasSkipped = true;
      this.sim.hint(
        `A shot was skipped, because the pool ${quote(pool.name)} is full. Raise its size, or end its rounds sooner.`,
      );
    }
    return index;
  }

  /** Returns the index of what was launched, or -1 if the launcher may not fire or the pool gave nothing. */
  launch<R>(launcher: Launcher<R>, pool: Pool, whenFull: WhenFull): number {
    const { entity, source } = launcher;
    // The further pellets of a shot are already paid for.
    const mustPay = isGated(entity) && this.pellet === 0;
    if (mustPay && !makeReady(entity)) return -1;
    const index = this.take(pool, whenFull, this.setsOrientation);
    if (index < 0) return index;

    entity.effects?.rounds?.load(pool, index, this);
    this.release(index, source);
    if (this.sim.instant > this.sim.poseInstant) this.recent.note(entity, index);
    if (mustPay && entity.active) payForShot(entity);
    return index;
  }

  /** Puts into play, as this shot, a slot that has been taken. */
  release(index: number, source: Source): void {
    this.releaseQuietly(index, source);
    if (this.sim.events.isHeard(WeaponEvents.FIRED)) announceShot(this.sim, index, source);
  }

  /** The same for what no weapon fires. */
  releaseQuietly(index: number, source: Source): void {
    const { sim, muzzle, orientation } = this;
    const { columns } = sim.store;
    columns.x[index] = muzzle.x;
    columns.y[index] = muzzle.y;
    columns.z[index] = muzzle.z;
    if (this.setsOrientation) {
      columns.qx[index] = orientation.x;
      columns.qy[index] = orientation.y;
      columns.qz[index] = orientation.z;
      columns.qw[index] = orientation.w;
    }
    sim.store.setSource(index, source);
    sim.entities.enter(index);
    this.send(index);
  }

  /** Tells a round's behaviours of its launch, with this `velocity` and `carried`. */
  tellBehaviours(index: number): void {
    const behaviours = RoundBehaviours.of(this.sim.store.sheets[index]);
    for (let at = 0; at < behaviours.length; at++)
      behaviours[at].onLaunch?.(this.sim, index, this.bore.copy(this.velocity).subtract(this.carried));
  }

  private send(index: number): void {
    const { velocity, breech } = this;
    const { columns, flags } = this.sim.store;
    if (!(flags[index] & MOVES)) return;
    columns.vx[index] = velocity.x;
    columns.vy[index] = velocity.y;
    columns.vz[index] = velocity.z;
    if (flags[index] & CURVED) this.tellBehaviours(index);
    if (!(flags[index] & ROUND)) return;
    columns.fromX[index] = breech.x;
    columns.fromY[index] = breech.y;
    columns.fromZ[index] = breech.z;
    if (!Number.isNaN(this.damage)) columns.damage[index] = this.damage;
    columns.damage[index] *= this.damageFactor;
    flags[index] |= this.flags;
    if (this.flags & TRACER) this.sim.pools.containing(index)?.noteTraits(TRACER);
    this.pass.join(index);
    if (this.latency > 0) {
      columns.latency[index] = Math.min(this.latency, this.sim.use(History).seconds);
      if (columns.latency[index] > 0) flags[index] |= LAGGING;
    }
  }
}
