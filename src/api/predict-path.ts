import { launchersOf } from "../launchers/launcher.ts";
import { Shot } from "../launchers/shot.ts";
import type { Point } from "../math/vector.ts";
import { quote } from "../schema/problems.ts";
import { Level } from "../space/level.ts";
import { parentOf } from "../world/carriers.ts";
import { Draft } from "../world/draft.ts";
import { ROUND, SOLID, TRACER } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { PoolComponent } from "../world/pool.ts";
import { Simulation } from "../world/simulation.ts";

function copyInto(scratch: Simulation, original: Handle): Handle {
  const copy = scratch.entities.create(original.id, new Draft());
  const { store } = scratch;
  store.sheets[copy.index] = original.sheet.clone();
  store.setSource(copy.index, original.source);
  store.flags[copy.index] = original.sim.store.flags[original.index];
  store.writeRow(copy.index, original.sim.store.readRow(original.index));
  if (original.active) scratch.entities.resume(copy.index);
  return copy;
}

/** A world of its own, holding only what a shot could meet, and only the systems that move things. */
function rehearsalFor(launcher: Handle): Simulation {
  const { sim } = launcher;
  const scratch = new Simulation();
  scratch.seed = sim.seed;
  scratch.tables.add(sim.tables.entries);
  const { raycast } = sim.use(Level);
  if (raycast) scratch.use(Level).open(raycast, false);
  scratch.time = sim.time + sim.poseInstant;
  scratch.entities.nextLife = sim.entities.nextLife;
  for (const system of sim.systems.filter(({ movesThings }) => movesThings)) scratch.addSystem(system);
  for (const definition of sim.registry.definitions) definition.install?.(scratch);
  const cast = new Set(
    sim.entities.select({ excludedTraits: ROUND }).concat(sim.entities.select({ traits: ROUND | SOLID })),
  );
  for (let link: Handle | undefined = launcher; link; link = parentOf(link)) cast.add(link);
  for (const entity of cast) copyInto(scratch, entity);
  return scratch;
}

/** Flies a shot without spread through the real flight code, in a copy of the surroundings. */
export function rehearse(launcher: Handle, steps: number, dt: number): Point[] {
  const armament = launchersOf(launcher).at(0);
  if (!armament) throw new Error(`${quote(launcher.id)} has no launcher, such as a MassDriver, MachineGun or Cannon.`);
  const { pools, entities } = launcher.sim;
  const before = pools.all;
  const { pool } = armament;
  if (!pool) return [];
  const scratch = rehearsalFor(launcher);
  const blueprint = copyInto(scratch, pool.blueprint);
  // A launcher that has yet to fire may have made its own pool only because it was asked.
  if (!before.includes(pool)) entities.remove(pool.blueprint.index, "removed");
  blueprint.record(PoolComponent).size = 1;
  const rehearsalPool = scratch.pools.add(blueprint);

  const shooter = scratch.entities.find(launcher.id) as Handle;
  const shot = scratch.use(Shot);
  // Lent for the launch alone, for the sake of `round.` modifiers.
  shooter.effects = launcher.effects;
  shot.aimAsFired(launchersOf(shooter)[0]);
  shot.flags &= ~TRACER;
  shot.pellet = 1; // so that it costs no ammunition
  const body = scratch.entities.handle(shot.launch(launchersOf(shooter)[0], rehearsalPool, "recycle"));
  shooter.effects = undefined;
  const place = (): Point => ({ x: body.column("x"), y: body.column("y"), z: body.column("z") });
  const points = [place()];
  while (points.length <= steps && body.active) {
    scratch.step(dt);
    points.push(place());
  }
  return points;
}
