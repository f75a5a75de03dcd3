import { cadenceSystem } from "../../launchers/cadence.ts";
import {
  addressed,
  type Launcher,
  LauncherKinds,
  launcherOf,
  livingWith,
  roundSheetOf,
} from "../../launchers/launcher.ts";
import {
  CADENCE_STATE,
  countShot,
  fireRateRule,
  hintIfDegrees,
  SALVO_FIELDS,
  triggerFields,
} from "../../launchers/props.ts";
import { fireSalvo } from "../../launchers/salvo.ts";
import { Shot } from "../../launchers/shot.ts";
import { atan2, cos, cosDegrees, RADIANS_PER_DEGREE, sin, sinDegrees } from "../../math/elementary.ts";
import { draw, keyOf, SIGNED_UNIT } from "../../math/random.ts";
import { Vec3 } from "../../math/vector.ts";
import { amount, asState, boolean, bound, number, optional, text } from "../../schema/field.ts";
import { quote } from "../../schema/problems.ts";
import { isMounted } from "../../world/carriers.ts";
import { command, type Definition, define, type RecordOf } from "../../world/definition.ts";
import type { Extension } from "../../world/extension.ts";
import { EMPLACED, KINEMATIC, MOUNTED } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import type { Pool } from "../../world/pool.ts";
import { Transform6DOFComponent } from "../../world/pose.ts";
import type { Filter } from "../../world/roster.ts";
import type { CoreSystem } from "../../world/system.ts";
import { BulletComponent } from "../bullet.ts";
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
    rotation: asState(number()),
    /** The degrees in one step of cannon.turn. */
    aimStep: amount(10),
    /** If false, it fires along the heading that its pose is given. */
    controlRotation: boolean({ default: true }),
    /** How far ahead a round appears. */
    muzzleOffset: number(),
    /** Passed on in cannon.fired. */
    sound: text(),
    /** Rounds left. Unlimited if left out. */
    ammo: asState(bound({ isWhole: true })),
    /** If left out: the Bullet's speed, else that of the blueprint's velocity, else 18. */
    speed: optional(amount(0)),
    /** Each round is turned left or right by up to this many radians. */
    spread: amount(0),
    ...triggerFields(4),
    ...SALVO_FIELDS,
  },
  state: { shots: amount(0), ...CADENCE_STATE },
  // Whether the game has ever said how it is aimed.
  rebuilt: { isAimed: false },
  isStateful: true,
  takesFromPool: true,
  requires: [Transform6DOFComponent],
  events: CannonEvents,
  extensions: [asLauncher()],
  systems: (): CoreSystem[] => [CannonSystem],
  rules: {
    fireRate: fireRateRule((): Definition => CannonComponent),
    speed: { implied: (entity): number => roundSpeedOf(launcherOf(entity, CannonComponent)) },
    rotation: { onWrite: (entity): void => reaim(entity) },
    controlRotation: { onWrite: (entity): void => reaim(entity) },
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
  onAttach: (entity, { rotation, controlRotation }): void =>
    (rotation ?? controlRotation) === undefined ? face(entity) : reaim(entity),
  onEnter: (sim, index): void => void poolOf(sim.entities.handle(index)),
  prepare: hintIfDegrees,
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
  if (entity.sheet.traits & MOUNTED) {
    entity.sim.rig?.turnTo(entity, cannon.rotation);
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
  reaim(entity);
}

function reaim(entity: Handle): void {
  cannonOf(entity).isAimed = true;
  face(entity);
}

/** A game that turns the entity, and never the Cannon, expects it to fire the way that it faces. */
function hintIfTurnedBack(entity: Handle): void {
  const { isAimed, controlRotation } = cannonOf(entity);
  if (isAimed || !controlRotation || !(entity.sheet.traits & KINEMATIC) || isMounted(entity)) return;
  if (entity.column("qy") === 0) return;
  const name = entity.sim.pools.containing(entity.index)?.name ?? entity.id;
  entity.sim.hint(`${quote(name)} Cannon: ignores how its entity is turned; give it controlRotation: false`);
  cannonOf(entity).isAimed = true;
}

function roundSpeedOf(launcher: Launcher<Cannon>): number {
  const { pool } = launcher;
  const blueprint = pool?.blueprint;
  const speed = roundSheetOf(launcher)?.find(BulletComponent)?.speed;
  if (speed !== undefined || !blueprint) return speed ?? 0;
  const velocity = new Vec3().set(blueprint.column("vx"), blueprint.column("vy"), blueprint.column("vz"));
  return velocity.length() || BulletComponent.defaults.speed;
}

function aim(shot: Shot, cannon: Launcher<Cannon>): void {
  const { controlRotation, rotation, muzzleOffset, spread } = cannon.record;
  const heading = shot.pose.forward(shot.velocity);
  if (controlRotation && !isMounted(cannon.entity)) heading.set(sinDegrees(rotation), 0, cosDegrees(rotation));
  shot.muzzle.addScaled(heading, muzzleOffset);
  shot.velocity.scale(cannon.record.speed ?? roundSpeedOf(cannon));
  shot.flags |= EMPLACED;
  if (shot.hasSpread && spread + shot.bloom > 0) scatter(shot, cannon);
}

/** The spread is flat, about the cannon's own up, so that a flat game's rounds stay on its plane. */
function scatter({ orientation, velocity, bloom }: Shot, { entity, record }: Launcher<Cannon>): void {
  const angle = draw(keyOf(`${entity.sim.seed}/${entity.id}`), record.shots) * SIGNED_UNIT * (record.spread + bloom);
  const speed = velocity.length();
  orientation.rotate(velocity.set(sin(angle) * speed, 0, cos(angle) * speed));
}

/** A dry click counts as a shot, so a held trigger clicks at its rate. */
function misfires({ entity, record }: Launcher<Cannon>): boolean {
  if (record.ammo === 0) entity.sim.events.raise(CannonEvents.EMPTY, { cannonId: entity.id });
  return record.ammo === 0;
}

function onLaunch({ entity, record }: Launcher<Cannon>, round: number, shot: Shot): void {
  const { events, entities } = entity.sim;
  if (shot.pellet === 0) record.ammo--;
  record.shots++;
  if (!events.isHeard(CannonEvents.FIRED)) return;
  events.raise(CannonEvents.FIRED, { cannonId: entity.id, bulletId: entities.idOf(round), sound: record.sound });
}

function point({ record }: Launcher<Cannon>, { x, z }: Vec3): boolean {
  // Its own control of its rotation would hold the barrel level.
  record.controlRotation = false;
  record.rotation = atan2(x, z) / RADIANS_PER_DEGREE;
  return false;
}

/** The first shot leaves at once, and the rest of a burst at the fire rate. */
function fireOnCommand(entity: Handle): void {
  const cannon = cannonOf(entity);
  // A cannon that is only ever fired by command may have no rate of its own. One whose rate a modifier took is stunned.
  const isStunned = cannon.fireRate === 0 && entity.stored(CannonComponent, "fireRate") !== 0;
  if (isStunned || cannon.burstShots > 0 || !fireSalvo(launcherOf(entity, CannonComponent), entity.sim.use(Shot)))
    return;
  if (cannon.burst <= 1 || cannon.fireRate === 0) return;
  countShot(cannon);
  cannon.cooldown = 1 / cannon.fireRate;
}

function asLauncher(): Extension {
  return LauncherKinds.add(
    {
      aim,
      misfires,
      isEmpty: ({ record }) => record.ammo === 0,
      onLaunch,
      point,
      poolOf: ({ entity }) => poolOf(entity),
    },
    2,
  );
}

export const CannonSystem: CoreSystem = cadenceSystem(CannonComponent, (sim, cannons) => {
  freeOrphanedPools(sim);
  for (let at = 0; at < cannons.length; at++) {
    hintIfTurnedBack(cannons[at]);
    face(cannons[at]);
  }
});
