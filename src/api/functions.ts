// The functions that act on a world from outside.

import { destroy } from "../damage/death.ts";
import { spawnDebris } from "../damage/debris.ts";
import { fitHull, fitHullOnce, LOADOUTS, ShipLoadoutComponent } from "../damage/loadout.ts";
import { type PartInput, partTable } from "../damage/part-defs.ts";
import { posedDef } from "../damage/part-poses.ts";
import { PartsComponent, partIndex } from "../damage/parts.ts";
import type { Point } from "../math/vector.ts";
import { readNumber } from "../schema/field.ts";
import { quote } from "../schema/problems.ts";
import { DEAD } from "../world/archetype.ts";
import type { Handle } from "../world/handle.ts";
import { registerEntry } from "../world/tables.ts";
import { rehearse } from "./predict-path.ts";
import type { Entity } from "./types.ts";
import type { World } from "./world.ts";

const MOST_PREDICTED_STEPS = 1_000_000;

function requireLoadout(world: World, entityOrId: Entity | string): Handle {
  const ship = world.requireHandle(entityOrId);
  if (!ship.sheet.has(ShipLoadoutComponent)) throw new Error(`${quote(ship.id)} has no ShipLoadout.`);
  return ship;
}

/** Kills a ship: its parts become debris and it explodes. Does nothing to one that is dead or out of play. */
export function destroyShip(world: World, entity: Entity | string, killerId = ""): void {
  const ship = world.handleOf(entity);
  if (ship) world.simulation.act(() => destroy(ship, killerId, ""), ["destroy", ship, killerId]);
}

/** Sheds shootable debris where a part is, and returns it. The part itself is left as it was. */
export function spawnDebrisHitbox(world: World, entity: Entity | string, part: string | PartInput): Entity | null {
  const sim = world.simulation;
  const ship = world.requireHandle(entity);
  const def =
    typeof part === "string"
      ? posedDef(ship.record(PartsComponent), partIndex(ship, part))
      : sim.read((place) => partTable.read([part], place.about({ entity: ship.id })))?.[0];
  if (!def) throw new Error(`${quote(ship.id)} has no Parts.`);
  return (sim.act(() => spawnDebris(ship, def), ["debris", ship, def]) as Entity | undefined) ?? null;
}

/** Gives a ship the hull that its ShipLoadout names, unless it has Parts already. */
export function attachLoadout(world: World, entity: Entity | string): void {
  const ship = requireLoadout(world, entity);
  world.simulation.act(() => fitHullOnce(ship), ["fit", ship]);
}

/** Gives a ship a new, whole hull from its ShipLoadout as that now stands. A dead ship lives again. */
export function refit(world: World, entity: Entity | string): void {
  const ship = requireLoadout(world, entity);
  world.simulation.act(() => {
    fitHull(ship);
    ship.untag(DEAD);
  }, ["refit", ship]);
}

/** Adds a table of parts to one world, for ships that enter play or are refitted from now on. */
export function registerLoadout(world: World, name: string, defs: readonly PartInput[]): void {
  registerEntry(world.simulation, LOADOUTS, name, defs);
}

/**
 * The path of a shot fired now without spread: the muzzle, then a point for each fixed step. If the shot ends
 * sooner, so does the path, where it ends. The world is left untouched.
 */
export function predictPath(world: World, launcher: Entity | string, seconds: number): Point[] {
  const entity = world.requireHandle(launcher);
  world.simulation.read((root) => {
    const place = root.about({ component: "predictPath", field: "seconds" });
    readNumber(seconds, place, { min: 0, max: MOST_PREDICTED_STEPS / world.hz });
  });
  return rehearse(entity, Math.floor(seconds * world.hz + 1e-6), 1 / world.hz);
}
