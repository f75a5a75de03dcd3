import { carrierOf, MountComponent } from "../features/mount/mount.ts";
import { RenderableComponent } from "../looks/renderable.ts";
import { draw, keyOf, SIGNED_UNIT } from "../math/random.ts";
import { Vec3 } from "../math/vector.ts";
import { SpaceShooterBulletComponent } from "../rounds/space-shooter-bullet.ts";
import { vector } from "../schema/compound.ts";
import { amount, number, optional, text } from "../schema/field.ts";
import { PLAYER } from "../space/sides.ts";
import { define, type RecordOf } from "../world/definition.ts";
import { Draft } from "../world/draft.ts";
import { TRACER } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { LifetimeComponent } from "../world/lifetime.ts";
import { type Pool, PoolComponent } from "../world/pool.ts";
import { Velocity6DOFComponent } from "../world/pose.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import type { CoreSystem } from "../world/system.ts";
import { Cadence, Turn } from "./cadence.ts";
import { type LauncherKind, livingWith, SALVO_FIELDS, SALVO_STATE, triggerFields, triggerOf } from "./launcher.ts";
import { Shot } from "./shot.ts";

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

function poolNamed({ pools }: Simulation, name: string): Pool | undefined {
  if (name !== "") return pools.named(name);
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
    seed: optional(number()),
    ...SALVO_FIELDS,
  },
  state: { key: number({ isWhole: true }), shots: amount(0), ...SALVO_STATE },
  isStateful: true,
  takesFromPool: true,
  requires: [Velocity6DOFComponent],
  rules: { seed: { onWrite: reseed } },
  onEnter(sim, index): void {
    const entity = sim.entities.handle(index);
    reseed(entity);
    poolNamed(sim, entity.record(MachineGunComponent).pool);
  },
});

type Gun = RecordOf<typeof MachineGunComponent>;

class GunTurn extends Turn<Gun> {
  readonly muzzle = new Vec3();
  flags = 0;
  pool: Pool | undefined = undefined;
  /** The world's pools when `pool` was looked up. */
  pools: readonly Pool[] | undefined = undefined;
}

function turnOf(sheet: Sheet): GunTurn {
  const turn = new GunTurn(sheet.find(MachineGunComponent) as Gun);
  turn.muzzle.fromTriple(turn.record.muzzle);
  // A muzzle behind the ship's centre would have its rounds culled as they appear.
  if (sheet.tags.has(PLAYER) && turn.muzzle.z >= 0 && !sheet.has(MountComponent)) turn.flags = TRACER;
  return turn;
}

class Guns extends Cadence<GunTurn> {
  private readonly shot = this.sim.use(Shot);
  /** The shot's direction in the ship's frame, before it is normalised. */
  readonly bore = new Vec3();

  aim(ship: Handle, { record: gun, muzzle, flags }: GunTurn): void {
    const { shot } = this;
    const { orientation, position, velocity } = shot.aimFrom(ship);
    const { x, y, z } = orientation.rotate(this.bore);
    const speed = gun.bulletSpeed / Math.sqrt(x * x + y * y + z * z);
    shot.velocity.x = velocity.x + x * speed;
    shot.velocity.y = velocity.y + y * speed;
    shot.velocity.z = velocity.z + z * speed;
    orientation.rotate(shot.muzzle.copy(muzzle)).add(position);
    shot.damage = gun.bulletDamage;
    shot.latency = gun.latency;
    shot.flags |= flags;
  }

  protected fire(turn: GunTurn): boolean {
    const { sim, bore } = this;
    const { entity: ship, record: gun } = turn;
    if (turn.pools !== sim.pools.all) {
      turn.pool = poolNamed(sim, gun.pool);
      turn.pools = sim.pools.all;
    }
    const { pool } = turn;
    if (pool === undefined) return false;
    for (let pellet = 0; pellet < gun.pellets; pellet++) {
      bore.x = draw(gun.key, 2 * gun.shots) * SIGNED_UNIT * gun.spread;
      bore.y = draw(gun.key, 2 * gun.shots + 1) * SIGNED_UNIT * gun.spread;
      bore.z = 1;
      this.aim(ship, turn);
      this.shot.isPaidFor = pellet > 0;
      const round = this.shot.launch(ship, pool, "skip");
      if (round < 0) return pellet > 0;
      gun.shots++;
      if (sim.events.isHeard(MachineGunEvents.FIRED)) {
        sim.events.raise(MachineGunEvents.FIRED, { ownerId: carrierOf(ship).id, bulletId: sim.entities.idOf(round) });
      }
    }
    return true;
  }
}

export const MACHINE_GUN: LauncherKind = {
  ...triggerOf(MachineGunComponent),
  inheritsVelocity: true,
  rangeOf: (ship) => ship.record(MachineGunComponent).range,
  poolOf: (ship) => poolNamed(ship.sim, ship.record(MachineGunComponent).pool),
  aim(ship) {
    const guns = ship.sim.use(Guns);
    guns.bore.set(0, 0, 1);
    guns.aim(ship, ship.sheet.derive(turnOf, ship.sim));
  },
};

export const MachineGunSystem: CoreSystem = {
  name: "MachineGun",
  priority: 77,
  query: livingWith(MachineGunComponent),
  run: (sim, ships) => sim.use(Guns).run(ships, turnOf),
};
