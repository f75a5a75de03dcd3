import { createWorld } from "gunnery";
import { recordAll } from "../support/running.ts";

/** A world with some effects, its log, and the two commands. */
export function stage(effects, entities, options = {}) {
  const world = createWorld({ effects, entities }, options);
  const log = recordAll(world);
  return {
    world,
    log,
    heard: (name) => log.filter(({ event }) => event === name),
    apply: (entityId, effect, shooterId) => world.emit("effect.apply", { entityId, effect, shooterId }),
    remove: (entityId, effect) => world.emit("effect.remove", { entityId, effect }),
  };
}

/** The effect "e", with one modifier. */
export const modifying = (path, modifier, rest = {}) => ({ e: { modifiers: { [path]: modifier }, ...rest } });
export const reloaded = (world, options) => createWorld(JSON.stringify(world.serialize()), options);
