import { RenderableComponent } from "../looks/renderable.ts";
import { draw, keyOf, SIGNED_UNIT } from "../math/random.ts";
import { isBounded } from "../rounds/behaviour.ts";
import { SpaceShooterBulletComponent } from "../rounds/space-shooter-bullet.ts";
import { vector } from "../schema/compound.ts";
import { amount, asState, number, optional, text } from "../schema/field.ts";
import type { Values } from "../schema/names.ts";
import { carrierOf, isMounted } from "../world/carriers.ts";
import { type Definition, define, type RecordOf } from "../world/definition.ts";
import { Draft } from "../world/draft.ts";
import type { Extension } from "../world/extension.ts";
import { ROUND, TRACER } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { LifetimeComponent } from "../world/lifetime.ts";
import { type Pool, PoolComponent } from "../world/pool.ts";
import type { WhenFull } from "../world/pools.ts";
import { Velocity6DOFComponent } from "../world/pose.ts";
import type { Filter } from "../world/roster.ts";
import type { Simulation } from "../world/simulation.ts";
import type { CoreSystem } from "../world/system.ts";
import { cadenceSystem } from "./cadence.ts";
import { type Launcher, LauncherKinds, launcherOf, livingWith } from "./launcher.ts";
import { CADENCE_STATE, fireRateRule, hintIfDegrees, SALVO_FIELDS, triggerFields } from "./props.ts";
import type { Shot } from "./shot.ts";
import { WeaponEvents } from "./weapon-events.ts";

export const MachineGunEvents = Object.freeze({ FIRED: "wingman.gun.fired" } as const);

export interface MachineGunEventMap {
  "wingman.gun.fired": { ownerId: string; bulletId: string };
}

const SLOTS_PER_GUN = 256;

function tracers(): Draft {
  const draft = Draft.of(PoolComponent, { size: SLOTS_PER_GUN })
    .with(SpaceShooterBulletComponent)
    .with(LifetimeComponent, { remaining: 15 })
    .with(RenderableComponent, { shape: "tracer", r: 1, g: 0.6, b: 0.15, glow: true });
  draft.tags.push("bullet");
  return draft;
}

/** The pool that a gun takes from, if it exists yet. */
function findPool({ pools }: Simulation, name: string): Pool | undefined {
  return name === "" ? (pools.usersNamed("bullet") ?? pools.named("Bullets")) : pools.named(name);
}

function poolOf({ entity: { sim }, record }: Launcher<Gun>): Pool | undefined {
  return findPool(sim, record.pool) ?? (record.pool === "" ? sim.pools.own(OWN_POOL, tracers) : undefined);
}

const OWN_POOL = "bullet";

/** How many living guns take from the pool that the engine made for them. */
class OwnPoolUsers {
  private readonly sim: Simulation;
  private time = Number.NaN;
  private guns: readonly Handle[] = [];
  private count = 0;

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** Counted once in a pass at most, since every starving gun asks. */
  of(pool: Pool): number {
    const { sim } = this;
    const guns = sim.matching(GUNS);
    if (sim.time !== this.time || guns !== this.guns) {
      this.count = guns.filter((gun) => launcherOf(gun, MachineGunComponent).pool === pool).length;
    }
    this.time = sim.time;
    this.guns = guns;
    return this.count;
  }
}

function mostSlots(pool: Pool): number {
  const isGunsOwn = pool.blueprint.record(PoolComponent).role === OWN_POOL;
  return isGunsOwn ? SLOTS_PER_GUN * pool.blueprint.sim.use(OwnPoolUsers).of(pool) : 0;
}

/** Grows the guns' own pool by a quarter or so at a time. */
function makeRoom(pool: Pool, wanted: number): void {
  const size = Math.min(
    mostSlots(pool),
    SLOTS_PER_GUN * Math.ceil(Math.max(1.25 * pool.size, pool.inPlay + wanted) / SLOTS_PER_GUN),
  );
  if (size <= pool.size || pool.refusalOf(size)) return;
  pool.blueprint.record(PoolComponent).size = size;
  pool.grow();
}

/** A round that never ends would hold its slot for good. */
const whenFull = ({ blueprint }: Pool): WhenFull => (isBounded(blueprint.sheet) ? "skip" : "recycle");

function roundsDamage(gun: Handle): number {
  const blueprint = findPool(gun.sim, gun.record(MachineGunComponent).pool)?.blueprint;
  return blueprint && blueprint.sheet.traits & ROUND ? blueprint.column("damage") : 1;
}

/** The generator starts again, from the gun's own seed or else from the world's and the gun's id. */
function reseed(entity: Handle): void {
  const gun = entity.record(MachineGunComponent);
  gun.key = keyOf(gun.seed === undefined ? `${entity.sim.seed}/${entity.id}` : String(gun.seed));
  gun.shots = 0;
}

/** Streams pooled rounds off a ship's nose while isFiring is true. */
export const MachineGunComponent = define({
  name: "MachineGun",
  fields: {
    ...triggerFields(9),
    /** Muzzle speed, added to the ship's velocity. */
    bulletSpeed: amount(480),
    /** The damage of each round. Until it is given or written, it reads as the round's own. */
    bulletDamage: { ...amount(1), isUnhashed: ({ bulletDamage }: Values): boolean => bulletDamage === 1 },
    /** How far a Gunner or a Turret will shoot. The gun itself never reads it. */
    range: amount(800),
    /** Each shot is tilted by up to this many radians along the ship's X and Y. */
    spread: amount(0.012),
    /** If left out: "bullet", else "Bullets", else a pool of tracers with 256 slots for each gun that uses it. */
    pool: text(),
    /** Where rounds appear, in the ship's frame. */
    muzzle: vector({ default: [0, 0, 2.5] }),
    /** Seeds the spread, in place of the world's seed and the gun's id. */
    seed: asState(optional(number())),
    ...SALVO_FIELDS,
  },
  state: { key: number({ isWhole: true }), shots: amount(0), ...CADENCE_STATE },
  rebuilt: { bulletDamage: undefined as unknown as number },
  isStateful: true,
  takesFromPool: true,
  requires: [Velocity6DOFComponent],
  events: { ...WeaponEvents, GUN_FIRED: MachineGunEvents.FIRED },
  extensions: [asLauncher()],
  systems: (): CoreSystem[] => [MachineGunSystem],
  rules: {
    fireRate: fireRateRule((): Definition => MachineGunComponent),
    seed: { onWrite: reseed },
    bulletDamage: { shown: (gun, given): number => given ?? roundsDamage(gun) },
  },
  onEnter(sim, index): void {
    const entity = sim.entities.handle(index);
    reseed(entity);
    poolOf(launcherOf(entity, MachineGunComponent));
  },
  prepare: hintIfDegrees,
});

export type Gun = RecordOf<typeof MachineGunComponent>;

export const GUNS: Filter = livingWith(MachineGunComponent);

function aim(shot: Shot, launcher: Launcher<Gun>): void {
  const gun = launcher.record;
  const muzzle = shot.offsetOf(gun.muzzle);
  const { orientation, position, velocity } = shot.pose;
  const bore = shot.velocity;
  const spread = gun.spread + shot.bloom;
  bore.x = shot.hasSpread ? draw(gun.key, 2 * gun.shots) * SIGNED_UNIT * spread : 0;
  bore.y = shot.hasSpread ? draw(gun.key, 2 * gun.shots + 1) * SIGNED_UNIT * spread : 0;
  bore.z = 1;
  const { x, y, z } = orientation.rotate(bore);
  const speed = gun.bulletSpeed / Math.sqrt(x * x + y * y + z * z);
  shot.carried.copy(velocity);
  shot.velocity.x = velocity.x + x * speed;
  shot.velocity.y = velocity.y + y * speed;
  shot.velocity.z = velocity.z + z * speed;
  orientation.rotate(shot.muzzle.copy(muzzle)).add(position);
  shot.damage = gun.bulletDamage ?? Number.NaN;
  if (firesTracers(launcher)) shot.flags |= TRACER;
}

/** A muzzle behind the ship's centre would have its rounds culled as they appear. */
export const firesTracers = ({ entity, record, isPlayers }: Launcher<Gun>): boolean =>
  isPlayers && record.muzzle[2] >= 0 && !isMounted(entity);

function onLaunch({ entity, record }: Launcher<Gun>, round: number): void {
  record.shots++;
  if (entity.sim.events.isHeard(MachineGunEvents.FIRED)) announceGunShot(entity, round);
}

export function announceGunShot(gun: Handle, round: number, instant?: number): void {
  const { events, entities } = gun.sim;
  events.raise(MachineGunEvents.FIRED, { ownerId: carrierOf(gun).id, bulletId: entities.idOf(round) }, instant);
}

function asLauncher(): Extension {
  return LauncherKinds.add({ aim, onLaunch, poolOf, makeRoom, mostSlots, whenFull }, 1);
}

// Only ShotSystem has a higher order, so that no listener can come between a volley's plan and its start.
export const MachineGunSystem: CoreSystem = { ...cadenceSystem(MachineGunComponent), order: Number.MAX_SAFE_INTEGER };
