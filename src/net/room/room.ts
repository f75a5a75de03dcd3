import { type Client, CloseCode, logger, matchMaker, Room } from "@colyseus/core";
import { WebSocket } from "ws";
import type { World } from "../../api/world.ts";
import { type Kill, MESSAGES, type Step } from "../battle/protocol.ts";
import { Authority } from "./authority.ts";
import { startClock } from "./clock.ts";
import { Departures } from "./departures.ts";
import { FloodLimit } from "./flood-limit.ts";
import { type RoomOptions, readRoomOptions } from "./options.ts";

/** A welcome costs a snapshot, so a client gets no more than one in this many seconds. */
const WELCOME_INTERVAL = 1;
/** An honest client sends one message a step at most. One that sends this many is disconnected. */
const FLOOD_PER_STEP = 5;

const TWO_COPIES =
  "This room and its server have different copies of @colyseus/core. Install one version of it, and load it and " +
  "gunnery/colyseus in the same way: both with import, or both with require.";

interface Player {
  readonly seat: number;
  /** Whether it has had a welcome on its present connection. */
  isFollowing: boolean;
  wantsWelcome: boolean;
  nextWelcome: number;
}

/** A Colyseus room that runs a scene. `createRoom` makes the class to give to a server, or to extend. */
export class BattleRoom extends Room {
  readonly #authority: Authority;
  readonly #departures: Departures;
  readonly #floodLimit: FloodLimit;
  /** By session id. */
  readonly #players = new Map<string, Player>();
  /** Seconds since the room began, and those yet to be stepped. */
  #age = 0;
  #carry = 0;
  #stopClock: (() => void) | undefined;

  /** @internal */
  constructor({ setup, rules }: ReturnType<typeof readRoomOptions>) {
    super();
    this.#authority = new Authority(setup, rules, (text) => logger.warn(`Room ${this.roomId}: ${text}`));
    this.#departures = new Departures(this, setup.reconnectSeconds, (client) => this.#vacate(client));
    this.maxClients = setup.seats.length;
    this.#floodLimit = new FloodLimit(this, FLOOD_PER_STEP * setup.hz);
  }

  /** The world that counts. A change made to it directly reaches clients within about a second, as a correction. */
  get world(): World {
    return this.#authority.battle.world;
  }

  /** The latest thousand, oldest first. */
  get kills(): readonly Kill[] {
    return this.#authority.kills;
  }

  shipIdOf(client: Client): string | undefined {
    const player = this.#players.get(client.sessionId);
    return player && this.#authority.battle.seats[player.seat].shipId;
  }

  /** Gives a command, or sends an event of your own, at the start of the next step on every machine. */
  emit(name: string, payload?: unknown): void {
    this.#authority.emit(name, payload);
  }

  override onCreate(_options?: unknown): void {
    if (matchMaker.state === undefined) throw new Error(TWO_COPIES);
    this.onMessage(MESSAGES.HELLO, (client) => {
      const player = this.#players.get(client.sessionId);
      if (player && !this.#departures.isKicked(client)) player.wantsWelcome = true;
    });
    this.onMessage(MESSAGES.INPUT, (client, message) => {
      const player = this.#players.get(client.sessionId);
      if (player) this.#authority.receive(player.seat, message);
    });
    // Colyseus would disconnect a client for a message of a type that nothing handles.
    this.onMessage("*", () => {});
    this.#stopClock ??= startClock((seconds) => this.#wake(seconds));
  }

  override onJoin(client: Client, _options?: unknown): void {
    const taken = new Set([...this.#players.values()].map(({ seat }) => seat));
    const seat = this.#authority.battle.seats.findIndex((_, at) => !taken.has(at));
    if (seat < 0) throw new Error("Every seat is taken.");
    this.#players.set(client.sessionId, { seat, isFollowing: false, wantsWelcome: false, nextWelcome: 0 });
    this.#authority.resetScore(seat);
    this.#departures.watch(client);
  }

  override onDrop(client: Client, _code?: number): void {
    this.#vacate(client);
    void this.#departures.keepSeat(client);
  }

  /** @internal */
  override checkReconnectionToken(token: string): string {
    const stale = this.clients.find(({ reconnectionToken }) => reconnectionToken === token);
    if (stale) this.#departures.replace(stale);
    return super.checkReconnectionToken(token);
  }

  override onLeave(client: Client, _code?: number): void {
    this.#vacate(client);
    this.#players.delete(client.sessionId);
  }

  override onDispose(): void {
    this.#stopClock?.();
    this.world.dispose();
  }

  #vacate(client: Client): void {
    const player = this.#players.get(client.sessionId);
    if (!player) return;
    player.isFollowing = player.wantsWelcome = false;
    this.#authority.vacate(player.seat);
  }

  #wake(seconds: number): void {
    try {
      this.#floodLimit.advance(seconds);
      this.#stepAndSend(seconds);
      for (const client of this.clients) this.#welcome(client);
    } catch (error) {
      // Left uncaught, a fault in one game's rules would end every room in the process.
      logger.error(error);
      this.#stopClock?.();
      this.#close().catch(logger.error);
    }
  }

  /** Async, since `disconnect` throws while a subclass's `onCreate` is still at work. */
  async #close(): Promise<void> {
    await this.disconnect(CloseCode.WITH_ERROR);
  }

  #stepAndSend(seconds: number): void {
    const dt = 1 / this.world.hz;
    const steps: Step[] = [];
    this.#age += seconds;
    for (this.#carry += seconds; this.#carry >= dt; this.#carry -= dt) steps.push(this.#authority.step());
    const except = this.clients.filter(({ sessionId }) => !this.#players.get(sessionId)?.isFollowing);
    if (steps.length > 0) this.broadcast(MESSAGES.STEPS, steps, { except });
  }

  #welcome(client: Client): void {
    const player = this.#players.get(client.sessionId);
    if (!player?.wantsWelcome || this.#age < player.nextWelcome) return;
    player.wantsWelcome = false;
    player.isFollowing = true;
    player.nextWelcome = this.#age + WELCOME_INTERVAL;
    client.send(MESSAGES.WELCOME, this.#authority.welcome(player.seat));
  }
}

/** Makes the class of a room for a scene. Nothing that a client sends when it asks for a room reaches these options. */
export function createRoom(options: RoomOptions): new () => BattleRoom {
  const checked = readRoomOptions(options);
  // Colyseus refuses every reconnection where this global is missing, as it is before Node 22.
  (globalThis as { WebSocket?: unknown }).WebSocket ??= WebSocket;
  return class extends BattleRoom {
    constructor() {
      super(checked);
    }
  };
}
