import { Present } from "../flight/present.ts";
import { addressed, type LauncherKind, livingWith, SALVO_FIELDS, SALVO_STATE } from "../launchers/launcher.ts";
import { Shot } from "../launchers/shot.ts";
import { atan2, cos, RADIANS_PER_DEGREE, sin } from "../math/elementary.ts";
import { Quat } from "../math/quaternion.ts";
import { drawFraction, keyOf } from "../math/random.ts";
import { Vec3 } from "../math/vector.ts";
import { direction } from "../schema/compound.ts";
import { amount, boolean, number, optional, text } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import { command, define, type RecordOf } from "../world/definition.ts";
import { EMPLACED } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { setOrientation, Transform6DOFComponent } from "../world/pose.ts";
import type { Filter } from "../world/roster.ts";
import { MountComponent, parentOf } from "./mount/mount.ts";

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
    seed: number({ default: 0x5eed }),
    ...SALVO_FIELDS,
  },
  state: { wait: amount(0), shots: amount(0), ...SALVO_STATE },
  isStateful: true,
  takesFromPool: true,
  requires: [Transform6DOFComponent],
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
    driver.shots = 0;
  },
});

type Driver = RecordOf<typeof MassDriverComponent>;

export const DRIVERS: Filter = livingWith(MassDriverComponent);

export function driverOf(entity: Handle): Driver {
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
function waitOf(entity: Handle): number {
  const { active, wait, firstDelay } = driverOf(entity);
  return active ? wait : Math.max(wait, firstDelay);
}

function setTrigger(entity: Handle, isPulled: boolean): void {
  const wait = waitOf(entity);
  setActive(entity, isPulled);
  if (isPulled) driverOf(entity).wait = wait;
}

/** A driver's unit direction, and the turn that lays +Y along it. */
class Barrel {
  readonly axis = new Vec3();
  readonly orientation = new Quat();

  of(entity: Handle): this {
    if (this.axis.fromTriple(driverOf(entity).direction).normalize().isZero()) this.axis.x = 1;
    const parent = parentOf(entity);
    if (parent) entity.sim.use(Present).of(parent.index).orientation.rotate(this.axis);
    this.orientation.fromUp(this.axis);
    return this;
  }
}

export function turnBarrel(entity: Handle): void {
  const { axis, orientation } = entity.sim.use(Barrel).of(entity);
  setOrientation(entity, orientation);
  const mount = entity.sheet.find(MountComponent);
  if (!mount) return;
  // Pitching the nose a quarter turn below the direction lays +Y along it.
  const { x, y, z } = axis.fromTriple(driverOf(entity).direction);
  mount.yaw = atan2(x, z) / RADIANS_PER_DEGREE;
  mount.pitch = atan2(y, Math.sqrt(x * x + z * z)) / RADIANS_PER_DEGREE - 90;
}

function aim(entity: Handle, shot: Shot): void {
  const { muzzleOffset, speed } = driverOf(entity);
  const { axis } = entity.sim.use(Barrel).of(entity);
  shot.aimFrom(entity);
  shot.muzzle.addScaled(axis, muzzleOffset);
  shot.velocity.copy(axis).scale(speed);
  shot.setsOrientation = false;
  shot.flags |= EMPLACED;
}

/** Even over the cone's solid angle, which means even in the height of its cap. */
function scatter(entity: Handle, velocity: Vec3): void {
  const { seed, shots, spread, speed } = driverOf(entity);
  const key = keyOf(String(seed));
  const drop = 2 * sin(spread / 2) * sin(spread / 2) * drawFraction(key, 2 * shots);
  const outward = Math.sqrt(drop * (2 - drop));
  const around = 2 * Math.PI * drawFraction(key, 2 * shots + 1);
  velocity.set(outward * cos(around), 1 - drop, outward * sin(around)).scale(speed);
  entity.sim.use(Barrel).of(entity).orientation.rotate(velocity);
}

export function fire(entity: Handle): void {
  const { sim, id } = entity;
  const driver = driverOf(entity);
  const pool = sim.pools.named(driver.pool);
  if (!pool) {
    sim.events.raise(MassDriverEvents.JAMMED, { driverId: id, pool: driver.pool });
    return;
  }
  const shot = sim.use(Shot);
  for (let pellet = 0; pellet < driver.pellets && entity.active; pellet++) {
    aim(entity, shot);
    if (driver.spread > 0) scatter(entity, shot.velocity);
    shot.isPaidFor = pellet > 0;
    const body = shot.launch(entity, pool, "recycle");
    if (body < 0) return;
    driver.shots++;
    if (!sim.events.isHeard(MassDriverEvents.LAUNCHED)) continue;
    const { x: vx, y: vy, z: vz } = shot.velocity;
    const event = { driverId: id, entityId: sim.entities.idOf(body), ...shot.muzzle.toPoint(), vx, vy, vz };
    sim.events.raise<MassDriverEventMap["massdriver.launched"]>(MassDriverEvents.LAUNCHED, event);
  }
}

export const MASS_DRIVER: LauncherKind = {
  component: MassDriverComponent,
  poolOf: (entity) => entity.sim.pools.named(driverOf(entity).pool),
  aim,
  waitOf,
  setTrigger,
  point(entity, heading) {
    driverOf(entity).direction = Object.freeze(heading.toTriple());
    return true;
  },
};
