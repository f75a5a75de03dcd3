// `world.fire`, for a game that has its own triggers.

import { Shot } from "../launchers/shot.ts";
import type { VectorLike } from "../math/vector.ts";
import { vector } from "../schema/compound.ts";
import { amount, optional, readArguments, text, type ValuesOf } from "../schema/field.ts";
import { requireKeys } from "../schema/keys.ts";
import { sourceNamed } from "../space/sides.ts";
import { applyDraft, Draft, readComponents } from "../world/draft.ts";
import type { Handle } from "../world/handle.ts";
import type { Pool } from "../world/pool.ts";
import { Transform6DOFComponent } from "../world/pose.ts";
import type { Simulation } from "../world/simulation.ts";
import { findPool } from "./slips.ts";
import type { ComponentsJson } from "./types.ts";

export interface FireOptions {
  position: VectorLike;
  velocity: VectorLike;
  /** The round never hits its owner, and is on its team. */
  ownerId?: string;
  /** In place of the blueprint's. */
  damage?: number;
  /** It meets hulls where they stood this many seconds ago, up to the world's `history`. */
  latency?: number;
  /** Laid over the blueprint's. */
  components?: ComponentsJson;
}

const SHOT = {
  position: vector(),
  velocity: vector(),
  ownerId: optional(text()),
  damage: optional(amount(0)),
  latency: amount(0),
};
const FIRE_KEYS = [...Object.keys(SHOT), "components"];

export function fireOne(
  sim: Simulation,
  poolName: string,
  given: ValuesOf<typeof SHOT>,
  overlay: Draft,
): Handle | undefined {
  const shot = sim.use(Shot);
  const pool = sim.pools.named(poolName) as Pool;
  const index = shot.take(pool, "spareLiving");
  if (index < 0) return undefined;
  const round = sim.entities.handle(index);
  applyDraft(round, overlay);
  shot.startAt(shot.muzzle.fromTriple(given.position));
  shot.orientation.fromForward(shot.velocity.fromTriple(given.velocity));
  shot.setsOrientation = !overlay.components.get(Transform6DOFComponent)?.q;
  shot.damage = given.damage ?? Number.NaN;

  shot.latency = given.latency;
  const ownerId = given.ownerId ?? round.source.ownerId;
  sim.entities.find(ownerId)?.effects?.rounds?.load(pool, index, shot);
  shot.release(index, sourceNamed(sim, ownerId));
  return round;
}

export function fire(sim: Simulation, poolName: string, options: FireOptions): Handle | undefined {
  requireKeys("fire", options, FIRE_KEYS);
  const { components = {}, ...rest } = options;
  const shot = readArguments("fire", SHOT, rest, ["position", "velocity"]);
  const pool = findPool(sim, poolName);
  if (!pool) return undefined;
  const overlay = sim.read((root) =>
    readComponents(new Draft(), components, sim.registry, root.about({ entity: pool.name }), pool.blueprint),
  );
  return sim.act(() => fireOne(sim, poolName, shot, overlay), ["fire", poolName, shot, overlay]);
}
