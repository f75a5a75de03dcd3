import { ObstacleComponent } from "../collision/obstacle.ts";
import { HealthComponent } from "../damage/health.ts";
import { Velocity6DOFSystem } from "../flight/bodies.ts";
import { CaptureZoneComponent, GravityMassComponent } from "../flight/gravity.ts";
import { GravityBodySystem } from "../flight/gravity-field.ts";
import type { Point } from "../math/vector.ts";
import { SpaceShooterBulletSystem } from "../rounds/system.ts";
import { quote } from "../schema/problems.ts";
import { Draft } from "../world/draft.ts";
import { TRACER } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { LifetimeSystem } from "../world/lifetime.ts";
import { PoolComponent } from "../world/pool.ts";
import type { Filter } from "../world/roster.ts";
import { Simulation } from "../world/simulation.ts";
import { CANNON } from "./cannon.ts";
import { Shot } from "./launch.ts";
import { MACHINE_GUN } from "./machine-gun.ts";
import { MASS_DRIVER } from "./mass-driver.ts";

const KINDS = [MASS_DRIVER, MACHINE_GUN, CANNON];
const IN_THE_WAY: Filter = { anyOf: [GravityMassComponent, CaptureZoneComponent, ObstacleComponent, HealthComponent] };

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
function rehearsalFor(launcher: Handle): Simulation {
  const { sim } = launcher;
  const scratch = new Simulation([]);
  scratch.seed = sim.seed;
  scratch.time = sim.time + sim.poseInstant;
  scratch.entities.nextLife = sim.entities.nextLife;
  for (const system of [GravityBodySystem, Velocity6DOFSystem, SpaceShooterBulletSystem, LifetimeSystem]) {
    scratch.addSystem(system);
  }
  for (const entity of new Set([...sim.entities.select(IN_THE_WAY), launcher])) copyInto(scratch, entity);
  return scratch;
}

/** Flies a shot without spread through the real flight code, in a copy of the surroundings. */
export function predictPath(launcher: Handle, steps: number, dt: number): Point[] {
  const kind = KINDS.find(({ component }) => launcher.sheet.has(component));
  if (!kind) throw new Error(`${quote(launcher.id)} has no MassDriver, MachineGun or Cannon.`);
  const pool = kind.poolOf(launcher);
  if (!pool) return [];
  const scratch = rehearsalFor(launcher);
  const blueprint = copyInto(scratch, pool.blueprint);
  blueprint.record(PoolComponent).size = 1;
  const rehearsalPool = scratch.pools.add(blueprint);

  const shooter = scratch.entities.find(launcher.id) as Handle;
  const shot = scratch.use(Shot);
  kind.aim(shooter, shot);
  shot.flags &= ~TRACER;
  const body = scratch.entities.handle(shot.launch(shooter, rehearsalPool, "recycle"));
  const place = (): Point => ({ x: body.column("x"), y: body.column("y"), z: body.column("z") });
  const points = [place()];
  while (points.length <= steps && body.active) {
    scratch.step(dt);
    points.push(place());
  }
  return points;
}
