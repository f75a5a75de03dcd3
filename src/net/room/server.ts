import { once } from "node:events";
import { createServer, type Server as HttpServer, type IncomingMessage, type RequestListener } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { type Room, Server } from "@colyseus/core";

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
  const shared = redis === undefined ? undefined : await (await import("./redis/index.ts")).shareThrough(redis);
  const http = createServer();
  const stopListening = (): void => http.close().closeAllConnections();

  try {
    await once(http.listen(port, host), "listening");
    const address = `${isIPv6(host) ? `[${host}]` : host}:${(http.address() as AddressInfo).port}`;
    const server = new Server({
      ...(shared && { ...shared, publicAddress: options.publicAddress ?? address }),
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
    shared?.presence.shutdown();
    shared?.driver.shutdown();
    throw error;
  }
}
