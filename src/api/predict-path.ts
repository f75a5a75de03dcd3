import { HealthComponent } from "../damage/health.ts";
import { GravityBodySystem } from "../features/gravity/field.ts";
import { CaptureZoneComponent, GravityMassComponent } from "../features/gravity/gravity.ts";
import { HomingRestSystem, HomingSystem } from "../features/homing/guidance.ts";
import { HomingComponent } from "../features/homing/homing.ts";
import { parentOf } from "../features/mount/mount.ts";
import { Velocity6DOFSystem } from "../flight/bodies.ts";
import { kindOf } from "../launchers/kinds.ts";
import { Shot } from "../launchers/shot.ts";
import type { Point } from "../math/vector.ts";
import { SpaceShooterBulletSystem } from "../rounds/pass.ts";
import { quote } from "../schema/problems.ts";
import { Level } from "../space/level.ts";
import { ObstacleComponent } from "../space/obstacle.ts";
import { Draft } from "../world/draft.ts";
import { ROUND, TRACER } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { LifetimeSystem } from "../world/lifetime.ts";
import { PoolComponent } from "../world/pool.ts";
import type { Filter } from "../world/roster.ts";
import { Simulation } from "../world/simulation.ts";

const IN_THE_WAY: Filter = { anyOf: [GravityMassComponent, CaptureZoneComponent, ObstacleComponent, HealthComponent] };
const MOVERS = [
  HomingSystem,
  GravityBodySystem,
  Velocity6DOFSystem,
  SpaceShooterBulletSystem,
  HomingRestSystem,
  LifetimeSystem,
];

function copyInto(scratch: Simulation, original: Handle): Handle {
  const copy = scratch.entities.create(original.id, new Draft());
  const { store } = scratch;
  store.sheets[copy.index] = original.sheet.clone();
  store.owners[copy.index] = original.owner;
  store.flags[copy.index] = original.sim.store.flags[original.index];
  store.writeRow(copy.index, original.sim.store.readRow(original.index));
  if (original.active) scratch.entities.resume(copy.index);
  return copy;
}

/** A world of its own, holding only what a shot could meet, and only the systems that move things. */
function rehearsalFor(launcher: Handle, blueprint: Handle): Simulation {
  const { sim } = launcher;
  const scratch = new Simulation([]);
  scratch.seed = sim.seed;
  scratch.use(Level).raycast = sim.use(Level).raycast;
  scratch.time = sim.time + sim.poseInstant;
  scratch.entities.nextLife = sim.entities.nextLife;
  for (const system of MOVERS) {
    scratch.addSystem(system);
  }
  const cast = new Set(
    sim.entities.select(blueprint.sheet.has(HomingComponent) ? { excludedTraits: ROUND } : IN_THE_WAY),
  );
  for (let link: Handle | undefined = launcher; link; link = parentOf(link)) cast.add(link);
  for (const entity of cast) copyInto(scratch, entity);
  return scratch;
}

/** Flies a shot without spread through the real flight code, in a copy of the surroundings. */
export function predictPath(launcher: Handle, steps: number, dt: number): Point[] {
  const kind = kindOf(launcher);
  if (!kind) throw new Error(`${quote(launcher.id)} has no MassDriver, MachineGun or Cannon.`);
  const { pools, entities } = launcher.sim;
  const before = pools.all;
  const pool = kind.poolOf(launcher);
  if (!pool) return [];
  const scratch = rehearsalFor(launcher, pool.blueprint);
  const blueprint = copyInto(scratch, pool.blueprint);
  // A launcher that has yet to fire may have made its own pool only because it was asked.
  if (!before.includes(pool)) entities.remove(pool.blueprint.index, "removed");
  blueprint.record(PoolComponent).size = 1;
  const rehearsalPool = scratch.pools.add(blueprint);

  const shooter = scratch.entities.find(launcher.id) as Handle;
  const shot = scratch.use(Shot);
  kind.aim(shooter, shot);
  shot.flags &= ~TRACER;
  shot.isPaidFor = true;
  const body = scratch.entities.handle(shot.launch(shooter, rehearsalPool, "recycle"));
  const place = (): Point => ({ x: body.column("x"), y: body.column("y"), z: body.column("z") });
  const points = [place()];
  while (points.length <= steps && body.active) {
    scratch.step(dt);
    points.push(place());
  }
  return points;
}
