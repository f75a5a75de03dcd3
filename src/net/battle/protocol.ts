// All that passes between a room and its clients. Steps are numbered from 1; a tick is the number of the last one taken.
import type { PackedInput } from "./input.ts";

export { SIMULATION_VERSION } from "../../replay/format.ts";

export const PROTOCOL_VERSION = 2;

/** Colyseus message types. The frequent ones are short. */
export const MESSAGES = Object.freeze({
  /** From a client, with no payload: asks for a welcome. */
  HELLO: "gunnery.hello",
  /** From a client: a `SentInput`. */
  INPUT: "g.i",
  /** From the room: a `Welcome`. */
  WELCOME: "gunnery.welcome",
  /** From the room: the `Step`s that it has just taken. */
  STEPS: "g.s",
} as const);

/** `seen` is the tick that was on the player's screen. */
export type SentInput = [seen: number, input: PackedInput];

/** What a player holds down, and how many steps after the tick that they saw the room obeys it. */
export type Order = [delay: number, input: PackedInput];

export interface Kill {
  /** World seconds. */
  readonly time: number;
  readonly entityId: string;
  readonly killerId: string;
}

/** What a player has done, leaving out the times when the computer flew their ship. */
export interface Score {
  readonly kills: number;
  readonly deaths: number;
}

/** How many of the latest kills a room and its clients keep. */
export const KILLS_KEPT = 1000;

/** What went into one step, and the room's word on what came of it. A quiet step is empty. */
export interface Step {
  /** The seats whose orders changed. Null means that the player has gone. */
  orders?: [seat: number, order: Order | null][];
  /** Each is the JSON of `[name, payload]`. */
  events?: string[];
  kills?: Kill[];
  hash?: string;
}

/** What does not change in a room's life. */
export interface Setup {
  /** JSON text. */
  scene: string;
  /** The ids of the ships that players take. */
  seats: string[];
  hz: number;
  seed: number;
  maxLatency: number;
  respawnSeconds: number | undefined;
  reconnectSeconds: number;
}

export interface SeatState {
  order: Order | null;
  stepsDead: number;
}

export interface BattleState {
  tick: number;
  seats: SeatState[];
  snapshot: Uint8Array;
}

export interface Welcome {
  /** Of the protocol. */
  version: number;
  /** The version of the simulation. */
  simulation: number;
  /** The JSON of the rules' controls. */
  controls: string;
  setup: Setup;
  /** The client's own. */
  seat: number;
  state: BattleState;
  kills: readonly Kill[];
  score: Score;
}
