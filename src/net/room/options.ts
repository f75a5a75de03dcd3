import { createWorld } from "../../api/all-features.ts";
import type { Scene } from "../../api/types.ts";
import type { World } from "../../api/world.ts";
import { amount, number, optional, readArguments } from "../../schema/field.ts";
import { LIMITS } from "../../schema/limits.ts";
import { quote } from "../../schema/problems.ts";
import { PLAYER } from "../../space/sides.ts";
import { arcadeFlight } from "../battle/arcade-flight.ts";
import { InputFormat } from "../battle/input.ts";
import type { Setup } from "../battle/protocol.ts";
import type { Rules } from "../battle/rules.ts";

export interface RoomOptions {
  scene: Scene;
  /** The default is `arcadeFlight()`. Clients must be given the same. */
  rules?: Rules;
  /** The ids of the ships that players take, in order. The default is all that are tagged `player`. */
  seats?: readonly string[];
  seed?: number;
  /** Steps a second. The default is 60. */
  hz?: number;
  /** The most seconds that a player's rounds look back. The default is 0.25. */
  maxLatency?: number;
  /** Brings a seat's ship back, where the scene put it, this long after it dies. By default it stays dead. */
  respawnSeconds?: number;
  /** How long a seat is kept for a player whose connection dropped. The default is 20. */
  reconnectSeconds?: number;
}

const NUMBERS = {
  seed: optional(number()),
  hz: number({ default: 60, min: 10, max: 240 }),
  maxLatency: number({ default: 0.25, min: 0, max: LIMITS.history }),
  respawnSeconds: optional(amount(0)),
  reconnectSeconds: number({ default: 20, min: 0, max: 86_400 }),
};

function seatsIn(world: World, given: readonly string[] | undefined): string[] {
  const seats = [...new Set(given ?? world.getEntitiesByTag(PLAYER).map(({ id }) => id))];
  const missing = seats.find((id) => !world.getEntity(id)?.active);
  if (missing !== undefined) throw new Error(`The scene has no entity ${quote(missing)} in play to be a seat.`);
  if (seats.length === 0) throw new Error(`The scene has no seats: tag each player's ship ${quote(PLAYER)}.`);
  return seats;
}

/** Throws if the scene or an option is wrong, so that a server fails as it starts and not when someone joins. */
export function readRoomOptions(options: RoomOptions): { setup: Setup; rules: Rules } {
  const { scene, rules = arcadeFlight(), seats, ...rest } = options;
  const numbers = readArguments("createRoom", NUMBERS, rest);
  new InputFormat(rules.controls);
  const world = createWorld(scene, { seed: numbers.seed, plugins: rules.plugins });
  const text = typeof scene === "string" ? scene : JSON.stringify(scene ?? {});
  const setup = { ...numbers, seed: world.seed, scene: text, seats: seatsIn(world, seats) };
  world.dispose();
  return { setup, rules };
}
