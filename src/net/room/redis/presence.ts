import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import { type Connection, LOADS, STAY_CONNECTED } from "./connection.ts";

/**
 * Colyseus's presence in Redis, made to outlast an outage. A game's own commands wait until Redis is back. Those that
 * Colyseus leaves unawaited never reject, and those that matchmaking and closing need never wait.
 */
export class Presence extends RedisPresence {
  constructor(
    address: string,
    private readonly connection: Connection,
  ) {
    // The client's own resubscribing ends the process if Redis refuses it.
    super(new Redis(address, { ...STAY_CONNECTED, maxRetriesPerRequest: null, autoResubscribe: false }));
    connection.redis.on("ready", () => this.resubscribeAll());
    // Colyseus would log every try to reconnect.
    for (const redis of [this.pub, this.sub]) redis.removeAllListeners("error").on("error", () => {});
  }

  override hgetall(key: string): Promise<Record<string, string>> {
    return key === LOADS ? this.connection.read(this.connection.redis.hgetall(key)) : super.hgetall(key);
  }

  override async hset(key: string, field: string, value: string): Promise<boolean> {
    if (key !== LOADS) return super.hset(key, field, value);
    const isWritten = await this.connection.write(this.connection.redis.hset(key, field, value));
    // Only this write is proof, since a Redis that is full still reads and deletes.
    if (isWritten) this.connection.reportRecovery();
    return isWritten;
  }

  override hdel(key: string, field: string): Promise<boolean> {
    return key === LOADS ? this.connection.write(this.connection.redis.hdel(key, field)) : super.hdel(key, field);
  }

  /** This counts the requests that are opening a room. Without the count, each goes ahead as if it were the first. */
  override hincrbyex(...args: Parameters<RedisPresence["hincrbyex"]>): Promise<number> {
    return this.orElse(super.hincrbyex(...args), 1);
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return this.orElse(super.publish(topic, data), undefined);
  }

  /** A subscription that fails is made again on reconnecting. */
  override subscribe(...args: Parameters<RedisPresence["subscribe"]>): Promise<this> {
    return this.orElse(super.subscribe(...args), this);
  }

  override unsubscribe(...args: Parameters<RedisPresence["unsubscribe"]>): Promise<this> {
    return this.orElse(super.unsubscribe(...args), this);
  }

  override shutdown(): void {
    for (const redis of [this.pub, this.sub]) {
      // Quitting lets the last commands through, but in an outage it would wait behind them for ever.
      if (this.connection.redis.status === "ready") redis.quit().catch(() => {});
      else redis.disconnect();
    }
  }

  protected override resubscribeAll(): void {
    const topics = this.subscriptions.eventNames() as string[];
    if (topics.length > 0) void this.orElse(this.sub.subscribe(...topics), 0);
  }

  private orElse<Answer>(command: Promise<Answer>, fallback: Answer): Promise<Answer> {
    return command.catch((error) => {
      this.connection.report(error);
      return fallback;
    });
  }
}
