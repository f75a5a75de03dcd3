import { Cadence, Turn } from "../../launchers/cadence.ts";
import {
  addressed,
  countShot,
  type LauncherKind,
  livingWith,
  SALVO_FIELDS,
  SALVO_STATE,
  triggerFields,
  triggerOf,
} from "../../launchers/launcher.ts";
import { Shot } from "../../launchers/shot.ts";
import { atan2, cos, cosDegrees, RADIANS_PER_DEGREE, sin, sinDegrees } from "../../math/elementary.ts";
import { draw, keyOf, SIGNED_UNIT } from "../../math/random.ts";
import { Vec3 } from "../../math/vector.ts";
import { amount, boolean, bound, number, optional, text } from "../../schema/field.ts";
import { command, define, type RecordOf } from "../../world/definition.ts";
import { EMPLACED } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import type { Pool } from "../../world/pool.ts";
import { Transform6DOFComponent } from "../../world/pose.ts";
import type { Filter } from "../../world/roster.ts";
import type { Sheet } from "../../world/sheet.ts";
import type { CoreSystem } from "../../world/system.ts";
import { BulletComponent } from "../bullet.ts";
import { MountComponent } from "../mount/mount.ts";
import { freeOrphanedPools, ownPoolOf } from "./own-pool.ts";

export const CannonEvents = Object.freeze({
  FIRE: "cannon.fire",
  TURN: "cannon.turn",
  FIRED: "cannon.fired",
  EMPTY: "cannon.empty",
} as const);

export interface CannonEventMap {
  "cannon.fire": { cannonId?: string };
  "cannon.turn": { cannonId?: string; steps: number };
  "cannon.fired": { cannonId: string; bulletId: string; sound: string };
  "cannon.empty": { cannonId: string };
}

const cannonId = optional(text());

/** Fires one round along its heading for each cannon.fire, taking back its oldest when all are in flight. */
export const CannonComponent = define({
  name: "Cannon",
  fields: {
    /** If left out, it has 20 Bullets of its own. */
    pool: text(),
    /** Its yaw, in degrees from 0 to 360; 90 faces +X. */
    rotation: number(),
    /** The degrees in one step of cannon.turn. */
    aimStep: amount(10),
    /** If false, it fires along the heading that its pose is given. */
    controlRotation: boolean({ default: true }),
    /** How far ahead a round appears. */
    muzzleOffset: number(),
    /** Passed on in cannon.fired. */
    sound: text(),
    /** Rounds left. Unlimited if left out. */
    ammo: bound({ isWhole: true }),
    /** If left out: the Bullet's speed, else that of the blueprint's velocity, else 18. */
    speed: optional(amount(0)),
    /** Each round is turned left or right by up to this many radians. */
    spread: amount(0),
    ...triggerFields(4),
    ...SALVO_FIELDS,
  },
  state: { shots: amount(0), ...SALVO_STATE },
  isStateful: true,
  takesFromPool: true,
  requires: [Transform6DOFComponent],
  rules: {
    rotation: { onWrite: (entity): void => face(entity) },
    controlRotation: { onWrite: (entity): void => face(entity) },
  },
  commands: {
    [CannonEvents.FIRE]: command({ cannonId }, (sim, payload): void => {
      for (const entity of addressed(sim, CANNONS, payload.cannonId)) if (entity.active) fireOnCommand(entity);
    }),
    [CannonEvents.TURN]: command(
      { cannonId, steps: number({ isWhole: true }) },
      (sim, payload): void => {
        for (const entity of addressed(sim, CANNONS, payload.cannonId)) turn(entity, payload.steps);
      },
      ["steps"],
    ),
  },
  onAttach: (entity): void => face(entity),
  onEnter: (sim, index): void => void poolOf(sim.entities.handle(index)),
});

type Cannon = RecordOf<typeof CannonComponent>;

const CANNONS: Filter = livingWith(CannonComponent);

function cannonOf(entity: Handle): Cannon {
  return entity.record(CannonComponent);
}

function poolOf(entity: Handle): Pool | undefined {
  const { pool } = cannonOf(entity);
  return pool === "" ? ownPoolOf(entity) : entity.sim.pools.named(pool);
}

/** Wraps `rotation`, and with `controlRotation` turns the pose to it. */
function face(entity: Handle): void {
  const cannon = cannonOf(entity);
  if (cannon.rotation < 0 || cannon.rotation >= 360) cannon.rotation = ((cannon.rotation % 360) + 360) % 360;
  if (!cannon.controlRotation) return;
  const mount = entity.sheet.find(MountComponent);
  if (mount) {
    mount.yaw = cannon.rotation;
    return;
  }
  const { qx, qy, qz, qw } = entity.sim.store.columns;
  qx[entity.index] = qz[entity.index] = 0;
  qy[entity.index] = sinDegrees(cannon.rotation / 2);
  qw[entity.index] = cosDegrees(cannon.rotation / 2);
}

function turn(entity: Handle, steps: number): void {
  const cannon = cannonOf(entity);
  if (!cannon.controlRotation) return;
  cannon.rotation += steps * cannon.aimStep;
  face(entity);
}

function muzzleSpeedOf(entity: Handle): number {
  const blueprint = poolOf(entity)?.blueprint;
  const speed = cannonOf(entity).speed ?? blueprint?.sheet.find(BulletComponent)?.speed;
  if (speed !== undefined || !blueprint) return speed ?? 0;
  const velocity = new Vec3().set(blueprint.column("vx"), blueprint.column("vy"), blueprint.column("vz"));
  return velocity.length() || BulletComponent.defaults.speed;
}

function aim(entity: Handle, shot: Shot): void {
  const { controlRotation, rotation, muzzleOffset } = cannonOf(entity);
  const heading = shot.aimFrom(entity).forward(shot.velocity);
  if (controlRotation && !entity.sheet.has(MountComponent)) heading.set(sinDegrees(rotation), 0, cosDegrees(rotation));
  shot.muzzle.addScaled(heading, muzzleOffset);
  shot.velocity.scale(muzzleSpeedOf(entity));
  shot.latency = cannonOf(entity).latency;
  shot.flags |= EMPLACED;
}

/** Returns false if the pool gave nothing. A dry click counts as a shot, so a held trigger clicks at its rate. */
function fire(entity: Handle): boolean {
  const { sim, id } = entity;
  const cannon = cannonOf(entity);
  if (cannon.ammo === 0) {
    sim.events.raise(CannonEvents.EMPTY, { cannonId: id });
    return true;
  }
  const pool = poolOf(entity);
  if (!pool) return false;
  const shot = sim.use(Shot);
  for (let pellet = 0; pellet < cannon.pellets; pellet++) {
    aim(entity, shot);
    if (cannon.spread > 0) scatter(entity, shot);
    shot.isPaidFor = pellet > 0;
    const round = shot.launch(entity, pool, "recycle");
    if (round < 0) return pellet > 0;
    if (pellet === 0) cannon.ammo--;
    cannon.shots++;
    if (!sim.events.isHeard(CannonEvents.FIRED)) continue;
    sim.events.raise(CannonEvents.FIRED, { cannonId: id, bulletId: sim.entities.idOf(round), sound: cannon.sound });
  }
  return true;
}

/** The fan is flat, about the cannon's own up, so that a flat game's rounds stay on its plane. */
function scatter(entity: Handle, { orientation, velocity }: Shot): void {
  const { shots, spread } = cannonOf(entity);
  const angle = draw(keyOf(`${entity.sim.seed}/${entity.id}`), shots) * SIGNED_UNIT * spread;
  const speed = velocity.length();
  orientation.rotate(velocity.set(sin(angle) * speed, 0, cos(angle) * speed));
}

/** The first shot leaves at once, and the rest of a burst at the fire rate. */
function fireOnCommand(entity: Handle): void {
  const cannon = cannonOf(entity);
  if (cannon.burstShots > 0 || !fire(entity) || cannon.burst <= 1 || cannon.fireRate === 0) return;
  countShot(cannon);
  cannon.cooldown = 1 / cannon.fireRate;
}

const turnOf = (sheet: Sheet): Turn<Cannon> => new Turn(sheet.find(CannonComponent) as Cannon);

class Cannons extends Cadence<Turn<Cannon>> {
  protected fire({ entity }: Turn<Cannon>): boolean {
    return fire(entity);
  }
}

export const CANNON: LauncherKind = {
  ...triggerOf(CannonComponent),
  poolOf,
  aim,
  point(entity, { x, z }) {
    // Its own control of its rotation would hold the barrel level.
    cannonOf(entity).controlRotation = false;
    cannonOf(entity).rotation = atan2(x, z) / RADIANS_PER_DEGREE;
    return false;
  },
};

export const CannonSystem: CoreSystem = {
  name: "Cannon",
  priority: 77,
  query: CANNONS,
  run(sim, cannons) {
    freeOrphanedPools(sim);
    for (let at = 0; at < cannons.length; at++) face(cannons[at]);
    if (cannons.length > 0) sim.use(Cannons).run(cannons, turnOf);
  },
};
