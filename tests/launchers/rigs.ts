import { createWorld } from "gunnery";
import { record, recordAll } from "../support/running.ts";
import { blueprint, body } from "../support/scenes.ts";

export const LAUNCHED = "massdriver.launched";

/** The pool that a MassDriver takes from by default. */
export function rockPool({ size = 64, ...options } = {}) {
  return blueprint({ name: "rock", size }, { GravityBody: {}, ...options });
}

export const driver = (props = {}, options = {}) => body({ MassDriver: props, ...options });
export const cannon = (props = {}, options = {}) => body({ Cannon: props, ...options });

/** A world with the driver "Chute" and its rocks. `launches()` gives the log of its shots so far. */
export function chuteWorld(props = {}, more = {}) {
  const world = createWorld({ Rocks: rockPool(), Chute: driver(props), ...more });
  const log = recordAll(world);
  const launches = () => log.filter(({ event }) => event === LAUNCHED);
  return { world, log, launches, times: () => launches().map(({ at }) => at) };
}

/** A world with the cannon "Gun". `fire()` gives the id of the round that left, if one did. */
export function cannonWorld(props = {}, more = {}) {
  const world = createWorld({ Gun: cannon(props), ...more });
  const fired = record(world, "cannon.fired");
  const fire = () => {
    const before = fired.length;
    world.emit("cannon.fire", { cannonId: "Gun" });
    return fired[before]?.bulletId;
  };
  return { world, fired, fire };
}
