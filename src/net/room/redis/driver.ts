import { type IRoomCache, type MatchMakerDriver, matchMaker, type SortOptions } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import type { Connection } from "./connection.ts";

/** Milliseconds. Another process strikes off the rooms of one that it cannot reach, and that one is never told. */
const RELIST_INTERVAL = 5000;

/** Colyseus's list of rooms in Redis, made to outlast an outage: this process keeps its own part, and writes it again. */
export class Driver implements MatchMakerDriver {
  private shared: RedisDriver;
  /** By room id. */
  private readonly own = new Map<string, IRoomCache>();
  /** The ids of closed rooms that Redis may still list. */
  private readonly closed = new Set<string>();
  private readonly timer = setInterval(() => this.relist(), RELIST_INTERVAL);

  constructor(private readonly connection: Connection) {
    this.shared = new RedisDriver(connection.redis);
    connection.redis.on("ready", () => this.relist());
  }

  has(roomId: string): Promise<boolean> {
    return this.read(this.shared.has(roomId));
  }

  query(conditions: Partial<IRoomCache>, sort?: SortOptions): Promise<IRoomCache[]> {
    return this.read(this.shared.query(conditions, sort));
  }

  findOne(conditions: Partial<IRoomCache>, sort?: SortOptions): Promise<IRoomCache> {
    return this.read(this.shared.findOne(conditions, sort));
  }

  persist(room: IRoomCache, isNew = false): Promise<boolean> {
    if (isNew) this.own.set(room.roomId, room);
    return this.connection.write(this.shared.persist(room));
  }

  update(...change: Parameters<RedisDriver["update"]>): Promise<boolean> {
    return this.connection.write(this.shared.update(...change));
  }

  async remove(roomId: string): Promise<boolean> {
    this.own.delete(roomId);
    this.closed.add(roomId);
    return (await this.connection.write(this.shared.remove(roomId))) && this.closed.delete(roomId);
  }

  async cleanup(processId: string): Promise<void> {
    await this.connection.write(this.read(this.shared.cleanup(processId)));
  }

  clear(): void {
    this.shared.clear();
  }

  shutdown(): void {
    clearInterval(this.timer);
    this.connection.redis.disconnect();
  }

  private read<Answer>(command: PromiseLike<Answer>): Promise<Answer> {
    return this.connection.read(command).catch((error) => {
      // A RedisDriver keeps a failed read, and would give it as the answer to every later one.
      this.shared = new RedisDriver(this.connection.redis);
      throw error;
    });
  }

  private relist(): void {
    if (matchMaker.state !== matchMaker.MatchMakerState.READY) return;
    for (const room of this.own.values()) void this.persist(room);
    for (const roomId of this.closed) void this.remove(roomId);
    void matchMaker.stats.persist(true);
  }
}
