import { once } from "node:events";
import { createServer, type Server as HttpServer, type IncomingMessage, type RequestListener } from "node:http";
import { type AddressInfo, connect, isIPv6 } from "node:net";
import { type ServerOptions as ColyseusOptions, type Room, Server } from "@colyseus/core";

export interface ServerOptions {
  /** Room classes, by the names that clients ask for. */
  rooms: Record<string, new () => Room>;
  /** The default is 2567; 0 takes a free one. */
  port?: number;
  /** The default is 127.0.0.1, which only this machine can reach. */
  host?: string;
  /** A `redis://` address. Processes that share one share their rooms. */
  redis?: string;
  /** With `redis`: the `host:port` at which clients reach this very process. The default is where it listens. */
  publicAddress?: string;
  /** Answers the HTTP requests that are not for Colyseus, such as those for the game's page. */
  onRequest?: RequestListener;
}

export interface RunningServer {
  /** For the Colyseus client. */
  readonly url: string;
  close(): Promise<void>;
}

/** Bytes in one message, or in one request for a room. */
const LARGEST_MESSAGE = 4096;
const REDIS_PORT = 6379;
const REDIS_TIMEOUT_MS = 5000;

/** The Redis client would try again for ever, and say little. */
async function requireRedis(address: string): Promise<void> {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url?.hostname || !/^rediss?:$/.test(url.protocol)) {
    throw new Error("The address of Redis must look like redis://127.0.0.1:6379.");
  }
  const socket = connect(Number(url.port || REDIS_PORT), url.hostname.replace(/^\[|\]$/g, ""));
  await once(socket, "connect", { signal: AbortSignal.timeout(REDIS_TIMEOUT_MS) })
    .catch((cause) => Promise.reject(new Error(`Redis does not answer at ${url.host}.`, { cause })))
    .finally(() => socket.destroy());
}

async function sharedThrough(redis: string): Promise<ColyseusOptions> {
  const { RedisPresence } = await import("@colyseus/redis-presence");
  const { RedisDriver } = await import("@colyseus/redis-driver");
  return { presence: new RedisPresence(redis), driver: new RedisDriver(redis) };
}

const isOversized = ({ headers }: IncomingMessage): boolean =>
  "transfer-encoding" in headers || Number(headers["content-length"]) > LARGEST_MESSAGE;

/** Colyseus takes every request, and reads a body of any length. This leaves it only short ones, for rooms. */
function route(http: HttpServer, onRequest: RequestListener): void {
  const matchmaking = http.listeners("request") as RequestListener[];
  http.removeAllListeners("request").on("request", (request, response) => {
    if (!request.url?.startsWith("/matchmake/")) onRequest(request, response);
    else if (isOversized(request)) response.writeHead(413, { connection: "close" }).end();
    else for (const listener of matchmaking) listener.call(http, request, response);
  });
}

/** Starts a Colyseus server on WebSockets. Colyseus allows one in a process. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { rooms, port = 2567, host = "127.0.0.1", redis } = options;
  const { WebSocketTransport } = await import("@colyseus/ws-transport");
  if (redis !== undefined) await requireRedis(redis);
  const http = createServer();
  await once(http.listen(port, host), "listening");
  const address = `${isIPv6(host) ? `[${host}]` : host}:${(http.address() as AddressInfo).port}`;
  const stopListening = (): void => http.close().closeAllConnections();

  try {
    const server = new Server({
      ...(redis !== undefined && { ...(await sharedThrough(redis)), publicAddress: options.publicAddress ?? address }),
      transport: new WebSocketTransport({ noServer: true, maxPayload: LARGEST_MESSAGE }).attachToServer(http),
      gracefullyShutdown: false,
      greet: false,
    });
    for (const [name, room] of Object.entries(rooms)) server.define(name, room);
    await server.serverless();
    route(http, options.onRequest ?? ((_, response) => response.writeHead(404).end()));
    return { url: `http://${address}`, close: () => server.gracefullyShutdown(false).finally(stopListening) };
  } catch (error) {
    stopListening();
    throw error;
  }
}
