import { RenderableComponent } from "../looks/renderable.ts";
import { draw, keyOf, SIGNED_UNIT } from "../math/random.ts";
import { SpaceShooterBulletComponent } from "../rounds/space-shooter-bullet.ts";
import { vector } from "../schema/compound.ts";
import { amount, asState, number, optional, text } from "../schema/field.ts";
import { carrierOf, isMounted } from "../world/carriers.ts";
import { type Definition, define, type RecordOf } from "../world/definition.ts";
import { Draft } from "../world/draft.ts";
import type { Extension } from "../world/extension.ts";
import { TRACER } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { LifetimeComponent } from "../world/lifetime.ts";
import { type Pool, PoolComponent } from "../world/pool.ts";
import { Velocity6DOFComponent } from "../world/pose.ts";
import type { CoreSystem } from "../world/system.ts";
import { cadenceSystem } from "./cadence.ts";
import { type Launcher, LauncherKinds, launcherOf } from "./launcher.ts";
import { fireRateRule, SALVO_FIELDS, SALVO_STATE, triggerFields } from "./props.ts";
import type { Shot } from "./shot.ts";
import { WeaponEvents } from "./weapon-events.ts";

export const MachineGunEvents = Object.freeze({ FIRED: "wingman.gun.fired" } as const);

export interface MachineGunEventMap {
  "wingman.gun.fired": { ownerId: string; bulletId: string };
}

function tracers(): Draft {
  const draft = Draft.of(PoolComponent, { size: 256 })
    .with(SpaceShooterBulletComponent)
    .with(LifetimeComponent, { remaining: 15 })
    .with(RenderableComponent, { shape: "tracer", r: 1, g: 0.6, b: 0.15, glow: true });
  draft.tags.push("bullet");
  return draft;
}

function poolOf({ entity, record }: Launcher<Gun>): Pool | undefined {
  const { pools } = entity.sim;
  if (record.pool !== "") return pools.named(record.pool);
  return pools.usersNamed("bullet") ?? pools.named("Bullets") ?? pools.own("bullet", tracers);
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
    /** The damage of each round, in place of its blueprint's. */
    bulletDamage: amount(1),
    /** How far a Gunner or a Turret will shoot. The gun itself never reads it. */
    range: amount(800),
    /** Each shot is tilted by up to this many radians along the ship's X and Y. */
    spread: amount(0.012),
    /** If left out: "bullet", else "Bullets", else a pool of 256 tracers of its own. */
    pool: text(),
    /** Where rounds appear, in the ship's frame. */
    muzzle: vector({ default: [0, 0, 2.5] }),
    /** Seeds the spread, in place of the world's seed and the gun's id. */
    seed: asState(optional(number())),
    ...SALVO_FIELDS,
  },
  state: { key: number({ isWhole: true }), shots: amount(0), ...SALVO_STATE },
  isStateful: true,
  takesFromPool: true,
  requires: [Velocity6DOFComponent],
  events: { ...WeaponEvents, GUN_FIRED: MachineGunEvents.FIRED },
  extensions: [asLauncher()],
  systems: (): CoreSystem[] => [MachineGunSystem],
  rules: { fireRate: fireRateRule((): Definition => MachineGunComponent), seed: { onWrite: reseed } },
  onEnter(sim, index): void {
    const entity = sim.entities.handle(index);
    reseed(entity);
    poolOf(launcherOf(entity, MachineGunComponent));
  },
});

type Gun = RecordOf<typeof MachineGunComponent>;

function aim(shot: Shot, { entity, record: gun, isPlayers }: Launcher<Gun>): void {
  const { orientation, position, velocity } = shot.pose;
  const bore = shot.velocity;
  bore.x = shot.hasSpread ? draw(gun.key, 2 * gun.shots) * SIGNED_UNIT * gun.spread : 0;
  bore.y = shot.hasSpread ? draw(gun.key, 2 * gun.shots + 1) * SIGNED_UNIT * gun.spread : 0;
  bore.z = 1;
  const { x, y, z } = orientation.rotate(bore);
  const speed = gun.bulletSpeed / Math.sqrt(x * x + y * y + z * z);
  shot.carried.copy(velocity);
  shot.velocity.x = velocity.x + x * speed;
  shot.velocity.y = velocity.y + y * speed;
  shot.velocity.z = velocity.z + z * speed;
  orientation.rotate(shot.muzzle.fromTriple(gun.muzzle)).add(position);
  shot.damage = gun.bulletDamage;
  // A muzzle behind the ship's centre would have its rounds culled as they appear.
  if (isPlayers && gun.muzzle[2] >= 0 && !isMounted(entity)) shot.flags |= TRACER;
}

function onLaunch({ entity, record }: Launcher<Gun>, round: number): void {
  const { events, entities } = entity.sim;
  record.shots++;
  if (!events.isHeard(MachineGunEvents.FIRED)) return;
  events.raise(MachineGunEvents.FIRED, { ownerId: carrierOf(entity).id, bulletId: entities.idOf(round) });
}

function asLauncher(): Extension {
  return LauncherKinds.add({ aim, onLaunch, poolOf, whenFull: () => "skip" }, 1);
}

export const MachineGunSystem: CoreSystem = cadenceSystem(MachineGunComponent);
