import { once } from "node:events";
import { logger } from "@colyseus/core";
import { Redis, type RedisOptions } from "ioredis";

/** Milliseconds for which Redis may keep matchmaking waiting. */
const TIMEOUT = 3000;

/** The hash in which Colyseus keeps the load of each process. */
export const LOADS = "roomcount";

/** For every connection: it tries twice a second for ever, and finds out if the other end has vanished. */
export const STAY_CONNECTED: RedisOptions = { retryStrategy: () => 500, keepAlive: 5000 };

/** Never gives the password, since it goes into messages. */
function hostOf(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.hostname && /^rediss?:$/.test(url.protocol)) return url.host;
  throw new Error("The address of Redis must look like redis://127.0.0.1:6379, with any password percent-encoded.");
}

function explain(host: string, cause: Error): Error {
  const say = (text: string): Error => new Error(`Redis at ${host} ${text}`, { cause });
  if (cause.message.includes("NOAUTH")) return say(`wants a password. Give it as redis://:PASSWORD@${host}.`);
  if (cause.message.includes("WRONGPASS")) return say("refuses that user name or password.");
  return say(`${cause.name === "ReplyError" ? "refuses a command" : "does not answer"}: ${cause.message}`);
}

/** Matchmaking's connection to Redis. In an outage its commands fail at once, and the outage is reported once. */
export class Connection {
  private isFailing = false;

  private constructor(
    readonly redis: Redis,
    private readonly host: string,
  ) {
    redis.on("error", (error) => this.report(error));
    redis.on("reconnecting", () => this.report(new Error("The connection closed.")));
  }

  /** Rejects, with one sentence, if this Redis cannot be used. */
  static async open(address: string): Promise<Connection> {
    const host = hostOf(address);
    const failFast = { enableOfflineQueue: false, maxRetriesPerRequest: 0 };
    const timeouts = { connectTimeout: TIMEOUT, socketTimeout: TIMEOUT, disconnectTimeout: 0 };
    const redis = new Redis(address, { ...STAY_CONNECTED, ...failFast, ...timeouts }).on("error", () => {});
    try {
      await once(redis, "ready");
      // These change nothing, but a replica refuses the first, and a user with no channels the second.
      await Promise.all([redis.hdel(LOADS, ""), redis.publish("gunnery", "")]);
      return new Connection(redis, host);
    } catch (error) {
      redis.disconnect();
      throw explain(host, error as Error);
    }
  }

  /** For an answer that a request for a room needs. The player gets the error, so it names no address. */
  read<Answer>(command: PromiseLike<Answer>): Promise<Answer> {
    return Promise.resolve(command).catch((cause) => {
      this.report(cause);
      throw new Error("Matchmaking is down for now. Try again in a moment.", { cause });
    });
  }

  /** Says whether a write was made. Colyseus awaits few of its writes, so one that rejected would end the process. */
  async write(command: Promise<unknown>): Promise<boolean> {
    try {
      await command;
      return true;
    } catch (error) {
      this.report(error as Error);
      return false;
    }
  }

  reportRecovery(): void {
    if (this.isFailing) logger.warn(`Redis at ${this.host} is back.`);
    this.isFailing = false;
  }

  report(error: Error): void {
    if (this.isFailing || this.redis.status === "end") return;
    this.isFailing = true;
    logger.warn(`Redis at ${this.host} is out of service. Battles go on, but matchmaking does not. (${error.message})`);
  }
}
