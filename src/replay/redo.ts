// How each kind of input is made again. Its details were checked when it was first made, and are used as they are.

import { refit } from "../api/functions.ts";
import { fireOne, moveAtOnce } from "../api/host-calls.ts";
import type { Entity } from "../api/types.ts";
import { acquireChecked, type World } from "../api/world.ts";
import { revive } from "../damage/commands.ts";
import { destroy } from "../damage/death.ts";
import { spawnDebris } from "../damage/debris.ts";
import { fitHullOnce } from "../damage/loadout.ts";
import { movePart, moveParts } from "../damage/parts.ts";
import { detonate } from "../features/splash/explode.ts";
import { latchTriggers } from "../launchers/pulls.ts";
import { createChecked, loadChecked, loadScene } from "../scene/load.ts";
import type { Values } from "../schema/names.ts";
import { applyDraft, type Draft } from "../world/draft.ts";
import type { Handle } from "../world/handle.ts";
import type { InputKind } from "../world/input.ts";
import type { Pool } from "../world/pool.ts";
import { writeChecked } from "../world/view.ts";
import { type PoseLayout, strideOf, writePoses } from "../world/write-poses.ts";
import { PoseDecoder } from "./pose-track.ts";

/** Each takes the details that were given to `Simulation.act`. */
export function redoersFor(world: World): Record<InputKind, (...details: never[]) => unknown> {
  const sim = world.simulation;
  const decoders = new Map<string, PoseDecoder>();
  return {
    write: writeChecked,
    add: applyDraft,
    remove: (entity: Entity, definition) => entity.remove(definition),
    tag: (entity: Handle, tag) => entity.tag(tag),
    untag: (entity: Handle, tag) => entity.untag(tag),
    command: (name: string, values: Values) => sim.emit(name, values),
    load: (entries, tables) => loadChecked(sim, { entries, tables, state: undefined }),
    loadSave: (save: string) => loadScene(sim, save),
    create: (id: string, draft: Draft) => createChecked(sim, id, draft),
    delete: (entity: Entity) => world.removeEntity(entity),
    acquire: (pool: string, overlay: Draft) => acquireChecked(sim, sim.pools.named(pool) as Pool, overlay),
    destroy: (ship: Handle, killerId: string) => destroy(ship, killerId, ""),
    debris: spawnDebris,
    fit: fitHullOnce,
    refit: (ship: Entity) => refit(world, ship),
    register: (table: string, name: string, value: unknown) => sim.tables.add([[table, name, value]]),
    teleport: moveAtOnce,
    fire: (pool: string, shot, overlay: Draft) => fireOne(sim, pool, shot, overlay),
    latch: () => latchTriggers(sim),
    explode: (values) => detonate(sim, values),
    revive,
    partPose: movePart,
    partPoses: moveParts,
    poses(name: string, layout: PoseLayout, nth: number, bytes: Uint8Array) {
      const pool = sim.pools.named(name) as Pool;
      const decoder = decoders.get(`${layout} ${name}`) ?? new PoseDecoder();
      decoders.set(`${layout} ${name}`, decoder);
      writePoses(sim, pool, decoder.decode(nth, pool.size * strideOf(layout), bytes), layout);
    },
    jump: (share: number) => sim.sweeper?.jump(share),
    restore: (snapshot: Uint8Array) => world.restore(snapshot),
  };
}
