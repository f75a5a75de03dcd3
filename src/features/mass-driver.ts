import { Present } from "../flight/present.ts";
import { DueShot } from "../launchers/due-shot.ts";
import { isGated, waitToFire } from "../launchers/fire-gates.ts";
import { addressed, type Launcher, LauncherKinds, launcherOf, livingWith } from "../launchers/launcher.ts";
import { countShot, cutBurst, hintIfDegrees, SALVO_FIELDS, SALVO_STATE } from "../launchers/props.ts";
import { fireSalvo } from "../launchers/salvo.ts";
import { Shot } from "../launchers/shot.ts";
import { atan2, cos, RADIANS_PER_DEGREE, sin } from "../math/elementary.ts";
import { Quat, turnFromUp } from "../math/quaternion.ts";
import { drawFraction, keyOf } from "../math/random.ts";
import { Vec3 } from "../math/vector.ts";
import { direction } from "../schema/compound.ts";
import { amount, asState, boolean, number, optional, text } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import { parentOf } from "../world/carriers.ts";
import { command, define, type RecordOf } from "../world/definition.ts";
import type { Extension } from "../world/extension.ts";
import { EMPLACED, MOUNTED } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { setOrientation, Transform6DOFComponent } from "../world/pose.ts";
import type { Filter } from "../world/roster.ts";
import { type CoreSystem, LAUNCH_PRIORITY } from "../world/system.ts";
import { STEP_EDGE } from "../world/timing.ts";

export const MassDriverEvents = Object.freeze({
  LAUNCHED: "massdriver.launched",
  JAMMED: "massdriver.jammed",
  FIRE: "massdriver.fire",
  SET_ACTIVE: "massdriver.active.set",
} as const);

export interface MassDriverEventMap {
  "massdriver.launched": {
    driverId: string;
    entityId: string;
    x: number;
    y: number;
    z: number;
    vx: number;
    vy: number;
    vz: number;
  };
  "massdriver.jammed": { driverId: string; pool: string };
  "massdriver.fire": { driverId?: string };
  "massdriver.active.set": { driverId?: string; active?: boolean };
}

const driverId = optional(text());

/** To be off its aim for less than this is a small correction. */
const CORRECTION_SECONDS = 0.5;

/** Launches pooled bodies on a timer, and turns its own +Y along the way that it fires. */
export const MassDriverComponent = define({
  name: "MassDriver",
  fields: {
    /** Where the bodies come from. */
    pool: text({ default: "rock" }),
    /** Seconds between shots. */
    interval: number({ default: 2.4, min: 1 / LIMITS.shotsPerSecond }),
    /** The launch speed. */
    speed: amount(10),
    /** Of any length; zero or NaN means +X. On a Mount, in the parent's frame. */
    direction: direction({ default: [1, 0, 0] }),
    /** How far along direction a body appears. */
    muzzleOffset: number({ default: 1.6 }),
    /** The half angle of the cone, in radians. */
    spread: number({ default: 0.015, min: 0, max: Math.PI }),
    /** Whether the timer runs. */
    active: boolean({ default: true }),
    /** Seconds to the first shot after it enters play or is switched on. */
    firstDelay: amount(0.6),
    /** Seeds the spread. */
    seed: asState(number({ default: 0x5eed })),
    ...SALVO_FIELDS,
  },
  // `graceLeft` is how much longer a Turret or a Gunner may keep it off without starting `firstDelay` again.
  state: { wait: amount(0), graceLeft: amount(0), shots: amount(0), ...SALVO_STATE },
  isStateful: true,
  takesFromPool: true,
  requires: [Transform6DOFComponent],
  events: MassDriverEvents,
  extensions: [asLauncher()],
  systems: (): CoreSystem[] => [MassDriverSystem],
  rules: {
    interval: {
      onWrite(entity, interval, previous): void {
        driverOf(entity).wait *= interval / previous;
      },
    },
    active: { onWrite: (entity, active, previous): void => restartIfSwitchedOn(entity, active, previous) },
    direction: { onWrite: (entity): void => turnBarrel(entity) },
  },
  commands: {
    [MassDriverEvents.FIRE]: command({ driverId }, (sim, payload): void => {
      for (const entity of addressed(sim, DRIVERS, payload.driverId)) if (entity.active) fire(entity);
    }),
    [MassDriverEvents.SET_ACTIVE]: command({ driverId, active: boolean({ default: true }) }, (sim, payload): void => {
      for (const entity of addressed(sim, DRIVERS, payload.driverId)) {
        setActive(entity, payload.active);
      }
    }),
  },
  onAttach: (entity): void => turnBarrel(entity),
  onEnter(sim, index): void {
    const driver = driverOf(sim.entities.handle(index));
    driver.wait = driver.firstDelay;
    driver.shots = driver.graceLeft = 0;
  },
  prepare: hintIfDegrees,
});

type Driver = RecordOf<typeof MassDriverComponent>;

const DRIVERS: Filter = livingWith(MassDriverComponent);

function driverOf(entity: Handle): Driver {
  return entity.record(MassDriverComponent);
}

function restartIfSwitchedOn(entity: Handle, isActive: boolean, wasActive: boolean): void {
  if (!isActive || wasActive) return;
  const driver = driverOf(entity);
  driver.wait = driver.firstDelay;
  driver.burstShots = 0;
}

function setActive(entity: Handle, isActive: boolean): void {
  restartIfSwitchedOn(entity, isActive, driverOf(entity).active);
  driverOf(entity).active = isActive;
}

/** A Turret or a Gunner that loses its target and finds it again gains no shots by that. */
function waitOf({ record }: Launcher<Driver>): number {
  const { active, wait, firstDelay, graceLeft } = record;
  return active || graceLeft > 0 ? wait : Math.max(wait, firstDelay);
}

function setTrigger(driver: Launcher<Driver>, isPulled: boolean): void {
  const wait = waitOf(driver);
  setActive(driver.entity, isPulled);
  if (!isPulled) return;
  driver.record.wait = wait;
  driver.record.graceLeft = CORRECTION_SECONDS;
}

/** A driver's unit direction, and the turn that lays +Y along it. */
class Barrel {
  readonly axis = new Vec3();
  readonly orientation = new Quat();
  /** The turn that lays +Z along it, with +Y as near to its parent's up as can be. Fans and recoil go by this. */
  readonly sight = new Quat();
  private readonly ownSight = new Quat();

  of(entity: Handle, instant = entity.sim.instant): this {
    if (this.axis.fromTriple(driverOf(entity).direction).normalize().isZero()) this.axis.x = 1;
    const parent = parentOf(entity);
    this.sight.copy(this.ownSight.fromForward(this.axis));
    if (parent) {
      const { orientation } = entity.sim.use(Present).aimAt(parent.index, instant);
      orientation.rotate(this.axis);
      this.sight.copy(orientation).multiply(this.ownSight);
    }
    turnFromUp(this.axis, this.orientation);
    return this;
  }
}

function turnBarrel(entity: Handle): void {
  const { axis, orientation } = entity.sim.use(Barrel).of(entity);
  setOrientation(entity, orientation);
  if (!(entity.sheet.traits & MOUNTED)) return;
  // Pitching the nose a quarter turn below the direction lays +Y along it.
  const { x, y, z } = axis.fromTriple(driverOf(entity).direction);
  const pitch = atan2(y, Math.sqrt(x * x + z * z)) / RADIANS_PER_DEGREE - 90;
  entity.sim.rig?.turnTo(entity, atan2(x, z) / RADIANS_PER_DEGREE, pitch);
}

function aim(shot: Shot, { entity, record }: Launcher<Driver>): void {
  const { muzzleOffset, speed } = record;
  const spread = Math.min(Math.PI, record.spread + shot.bloom);
  const { axis, orientation, sight } = entity.sim.use(Barrel).of(entity, shot.instant);
  shot.muzzle.addScaled(axis, muzzleOffset);
  shot.velocity.copy(axis).scale(speed);
  shot.orientation.copy(sight);
  shot.setsOrientation = false;
  shot.flags |= EMPLACED;
  if (shot.hasSpread && spread > 0) orientation.rotate(scatter(record, spread, shot.velocity));
}

/** Even over the cone's solid angle, which means even in the height of its cap. */
function scatter({ seed, shots, speed }: Driver, spread: number, velocity: Vec3): Vec3 {
  const key = keyOf(String(seed));
  const drop = 2 * sin(spread / 2) * sin(spread / 2) * drawFraction(key, 2 * shots);
  const outward = Math.sqrt(drop * (2 - drop));
  const around = 2 * Math.PI * drawFraction(key, 2 * shots + 1);
  return velocity.set(outward * cos(around), 1 - drop, outward * sin(around)).scale(speed);
}

function misfires({ entity, record, pool }: Launcher<Driver>): boolean {
  if (!pool) entity.sim.events.raise(MassDriverEvents.JAMMED, { driverId: entity.id, pool: record.pool });
  return !pool;
}

function onLaunch({ entity, record }: Launcher<Driver>, body: number, shot: Shot): void {
  const { events, entities } = entity.sim;
  record.shots++;
  if (!events.isHeard(MassDriverEvents.LAUNCHED)) return;
  const { x: vx, y: vy, z: vz } = shot.velocity;
  const event = { driverId: entity.id, entityId: entities.idOf(body), ...shot.muzzle.toPoint(), vx, vy, vz };
  events.raise<MassDriverEventMap["massdriver.launched"]>(MassDriverEvents.LAUNCHED, event);
}

function point({ record }: Launcher<Driver>, heading: Vec3): boolean {
  record.direction = Object.freeze(heading.toTriple());
  return true;
}

function fire(entity: Handle): void {
  fireSalvo(launcherOf(entity, MassDriverComponent), entity.sim.use(Shot));
}

class TimedShot extends DueShot<Driver> {
  /** After a step longer than the interval, a whole interval follows. */
  protected fire(): void {
    const { dt, instant, stepLength, stepLeft } = this.sim;
    const driver = this.launcher.record;
    const pause = Math.max(driver.interval, countShot(driver));
    driver.wait = stepLength > pause + STEP_EDGE ? stepLeft + pause : Math.max(0, instant + pause - dt);
    fireSalvo(this.launcher, this.shot);
  }
}

function runTimer(entity: Handle): void {
  const { dt, timeline } = entity.sim;
  const driver = driverOf(entity);
  turnBarrel(entity);
  driver.graceLeft = Math.max(0, driver.graceLeft - dt);
  const ready = isGated(entity) ? waitToFire(entity) : 0;
  if (ready > driver.wait + STEP_EDGE) driver.wait += cutBurst(driver, driver.interval);
  const due = Math.max(driver.wait, ready);
  driver.wait = Math.max(0, driver.wait - dt);
  if (!driver.active || due >= dt - STEP_EDGE) return;
  const shot = new TimedShot(launcherOf(entity, MassDriverComponent));
  shot.time = due;
  timeline.schedule(shot);
}

function asLauncher(): Extension {
  return LauncherKinds.add({
    aim,
    misfires,
    onLaunch,
    waitOf,
    setTrigger,
    point,
    trigger: "active",
    pull: ({ entity }) => fire(entity),
  });
}

export const MassDriverSystem: CoreSystem = {
  name: "MassDriver",
  priority: LAUNCH_PRIORITY,
  query: DRIVERS,
  run(_sim, entities) {
    for (let at = 0; at < entities.length; at++) runTimer(entities[at]);
  },
};
